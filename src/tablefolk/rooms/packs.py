"""Reads a word pack, however people have saved or typed it."""

import codecs
import csv
import html
import io
import re
from collections.abc import Iterable

from tablefolk.engine.deck import LARGEST_PACK
from tablefolk.engine.errors import Refusal, shown
from tablefolk.engine.words import LONGEST_WORD, bare, tidy

SMALLEST_PACK = 12
LARGEST_FILE = 512 * 1024
#: Themes are phrases, so an entry may be longer than a word.
LONGEST_ENTRY = 2 * LONGEST_WORD

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (
    b"%PDF",
    b"PK\x03\x04",
    b"{\\rtf",
    b"\xd0\xcf\x11\xe0",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF8",
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b\x1f]")
_SEPARATORS = "\t;,"
_OTHER_SEPARATORS = str.maketrans("，、،；|•", ",,,;;;")
_WEB_PAGE = re.compile(r"\s*<(?:!doctype|html|\?xml)", re.IGNORECASE)
#: A spreadsheet's `sep=;` line, and the fence around a list that was copied from a chat.
_WRAPPING = re.compile(r'\A"?sep=."?$|^ *```\w* *$', re.MULTILINE)
_BRACKETED_LIST = re.compile(r"""\A\[(\s*["'].*["'][\s,]*)\]\Z""", re.DOTALL)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
_BULLET = re.compile(
    r"""^(?:
        [-–—*+·‣⁃◦▪▫■□●○☐☑✓✔→➢➤>\uf0b7\uf0a7]\s*
      | \[[ xX]?\]\s*                                  # a tick box
      | \(?\d{1,4}(?:\.?\)|\.(?!\d)|:\s|\s[-–]\s)\s*   # 1.  1)  (1)  1:  1 -
      | \(?[a-z]\)\s+ | \#+\s+
    )+""",
    re.VERBOSE,
)
_EMPHASIS = re.compile(r"(\*\*|__|`)(.+?)\1")
_QUOTED = re.compile(r"""^(["'])(?!.*\1\s)(.+)\1$""")
#: A row number, a count or a date from a spreadsheet's other columns.
_FIGURE = re.compile(r"[\d\s.,:/%+-]*")
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")
_WESTERN_LETTERS = frozenset("äöüßÄÖÜéèêàâçñáíóúôîïëû’“”„–•")


def read_pack(data: bytes) -> list[str]:
    """The pack's words, in order and without repeats. Raises `Refusal`."""
    if len(data) > LARGEST_FILE:
        raise Refusal("pack_too_large", most=LARGEST_FILE // 1024)
    if data.startswith(_DOCUMENTS):
        raise Refusal("pack_not_text")
    text = _decode(data).replace("\ufeff", "")
    if _CONTROL.search(text) or _WEB_PAGE.match(text):
        raise Refusal("pack_not_text")
    text = _ENTITY.sub(lambda found: html.unescape(found[0]), text)
    lines = "\n".join(text.translate(_OTHER_SEPARATORS).splitlines())
    lines = _BRACKETED_LIST.sub(r"\1", _WRAPPING.sub("", lines).strip())
    entries = map(_without_decoration, dict.fromkeys(_cells(lines)))
    return checked_pack(entry for entry in entries if not _FIGURE.fullmatch(entry))


def checked_pack(entries: Iterable[str]) -> list[str]:
    words: dict[str, str] = {}
    for entry in map(tidy, entries):
        if len(entry) > LONGEST_ENTRY:
            raise Refusal("pack_entry_too_long", entry=shown(entry), most=LONGEST_ENTRY)
        if key := bare(entry).casefold():
            words.setdefault(key, entry)
        if len(words) > LARGEST_PACK:
            raise Refusal("pack_too_many", most=LARGEST_PACK)
    if len(words) < SMALLEST_PACK:
        raise Refusal("pack_too_short", count=len(words), least=SMALLEST_PACK)
    return list(words.values())


def _without_decoration(cell: str) -> str:
    entry = tidy(cell)
    if len(entry) > 2 * LONGEST_ENTRY:  # too long with or without it
        return entry
    return _QUOTED.sub(r"\2", _BULLET.sub("", _EMPHASIS.sub(r"\2", entry)))


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\x00" in data:
        even, odd = data[::2].count(0), data[1::2].count(0)
        if max(even, odd) > 4 * min(even, odd) and max(even, odd) > len(data) // 40:
            encoding = "utf-16-be" if even > odd else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8" or b"\x00" in data:
            raise Refusal("pack_not_text") from None
    # Lists that were joined together may be UTF-8 in part.
    mixed = data.decode("utf-8", "surrogateescape")
    strays = sum(map(len, _STRAY_BYTES.findall(mixed)))
    letters = sum(char in _WESTERN_LETTERS for char in mixed)
    if letters and strays < len(data) / 8:
        return _STRAY_BYTES.sub(_as_western, mixed)
    return _decode_legacy(data)


def _as_western(strays: re.Match[str]) -> str:
    return strays[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace")


def _decode_legacy(data: bytes) -> str:
    """A short list is too little for a detector, so the usual Western encodings go first."""
    high = sum(byte > 127 for byte in data)
    if high < len(data) / 3:
        readings = [data.decode(name, "replace") for name in ("cp1252", "mac-roman", "cp850")]
        best = max(readings, key=lambda text: sum(char in _WESTERN_LETTERS for char in text))
        if "\ufffd" not in best:
            return best
    from charset_normalizer import from_bytes

    if (guess := from_bytes(data).best()) is None:
        raise Refusal("pack_not_text")
    return str(guess)


def _cells(text: str) -> list[str]:
    """Splits at line ends and at every separator that stands outside a CSV's quotes."""
    quoted_or_separator = re.compile(r'(?<![^\n\t;, ])"(?:[^"]|"")*"(?= *(?:[\n\t;,]|\Z))|[\t;]|"')

    def plain_csv(found: re.Match[str]) -> str:
        # A quote that opens no cell must not swallow the lines after it.
        return "," if found[0] in _SEPARATORS else found[0] if len(found[0]) > 1 else "\ue000"

    rows = csv.reader(io.StringIO(quoted_or_separator.sub(plain_csv, text)), skipinitialspace=True)
    try:
        return [
            line.replace("\ue000", '"') for row in rows for cell in row for line in cell.split("\n")
        ]
    except csv.Error:  # a cell beyond the reader's own limit
        raise Refusal("pack_entry_too_long", entry=shown(text), most=LONGEST_ENTRY) from None
