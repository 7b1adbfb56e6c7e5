"""Reads a word pack, however people have saved or typed it."""

import codecs
import csv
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
_WIDE_SEPARATORS = str.maketrans("，、；", ",,;")
_SPREADSHEET_HINT = re.compile(r'\A"?sep=."?\n')
_BULLET = re.compile(
    r"^(?:[-–—*+•·‣◦▪▫■□●○☐☑✓✔>\uf0b7\uf0a7]\s*|\[[ xX]?\]\s*|\(?\d{1,4}[.)](?!\d)\s*)+"
)
_WESTERN_LETTERS = frozenset("äöüßÄÖÜéèêàâçñáíóúôîïëû’“”„–•")


def read_pack(data: bytes) -> list[str]:
    """The pack's words, in order and without repeats. Raises `Refusal`."""
    if len(data) > LARGEST_FILE:
        raise Refusal("pack_too_large", most=LARGEST_FILE // 1024)
    text = _decode(data)
    if data.startswith(_DOCUMENTS) or _CONTROL.search(text):
        raise Refusal("pack_not_text")
    lines = "\n".join(text.replace("\ufeff", "").translate(_WIDE_SEPARATORS).splitlines())
    cells = _cells(_SPREADSHEET_HINT.sub("", lines))
    entries = (_BULLET.sub("", tidy(cell)) for cell in cells)
    # A number on its own is a spreadsheet's row number or a count, not a word.
    return checked_pack(entry for entry in entries if not entry.isdecimal())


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
    return _decode_legacy(data)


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
