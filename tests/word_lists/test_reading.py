"""A list reads the same however people save or type it."""

import csv
import io
import json
import unicodedata
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tablefolk.engine.catalogues import LANGUAGES
from tablefolk.engine.deck import LARGEST_PACK
from tablefolk.engine.errors import Refusal
from tablefolk.engine.messages import Translator
from tablefolk.engine.words import tidy
from tablefolk.word_lists.entries import LONGEST_ENTRY, SMALLEST_PACK, checked_pack
from tablefolk.word_lists.reading import LARGEST_FILE, read_list
from tests.support.sampling import sample

WORDS = [
    *["apple", "Bär", "ice cream", "Käsebrot", "café", "T-shirt", "Straße"],
    *["grandma's hat", "3D printer", "Übung", "river", "spoon", "7 dwarfs"],
]
KINDS = ("things", "nature")
LINES = "\n".join(WORDS)
seeded = settings(
    derandomize=True, deadline=None, database=None, max_examples=sample(100, quick=25)
)


def read_pack(data, **choices):
    return checked_pack(read_list(data, **choices).entries)


def read(text, **choices):
    return read_pack(text.encode(), **choices)


def told(text):
    """What the reader says of its work. It can say it in every language."""
    notes = read_list(text if isinstance(text, bytes) else text.encode()).notes
    english, *others = (
        [*map(Translator("tablefolk.word_lists", each).phrase, notes)] for each in LANGUAGES
    )
    assert all(set(english).isdisjoint(other) for other in others)
    return " ".join(english)


def lines(pattern):
    return "\n".join(
        pattern.format(word, n=n, kind=KINDS[n % 2]) for n, word in enumerate(WORDS, 1)
    )


def refusal_of(data):
    with pytest.raises(Refusal) as refused:
        read_pack(data)
    return refused.value


@pytest.mark.parametrize(
    "encoding",
    [
        *["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"],
        *["cp1252", "latin-1"],
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_end(encoding, line_end):
    assert read_pack(line_end.join(WORDS).encode(encoding)) == WORDS


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("яблоко дерево река облако ложка сад лампа окно улица кошка собака книга", "cp1251"),
        ("りんご さくら かわ くも スプーン にわ ランプ まど 道路 ねこ いぬ 学校", "shift-jis"),
        ("りんご さくら かわ くも スプーン にわ ランプ まど 道路 ねこ いぬ 学校", "utf-16"),
        ("🍎 🌳 🌊 ☁️ 🥄 🏡 💡 🪟 🐈 🐕 📕 👩‍🚀", "utf-8"),
    ],
)
def test_other_scripts(words, encoding):
    assert read_pack("\r\n".join(words.split()).encode(encoding)) == words.split()


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
def test_an_old_encoding_is_said_to_be_assumed_and_can_be_chosen(encoding):
    assert "was read as" in told(LINES.encode(encoding))
    assert read_pack(LINES.encode(encoding), encoding=encoding) == WORDS
    assert not told(LINES)


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "rot13", "\0"])
def test_an_encoding_that_does_not_fit_is_refused(encoding):
    with pytest.raises(Refusal, match="pack_wrong_encoding"):
        read_list(LINES.encode("cp1252"), encoding=encoding)


@pytest.mark.parametrize("separator", [",", ", ", ";", " ; ", "\t", ",\n", "\n\n \n", " | ", " • "])
def test_any_separator(separator):
    assert read(separator.join(WORDS) + separator) == WORDS


@pytest.mark.parametrize(
    "line",
    [
        *["- {}", "* {}", "•\t{}", "– {}", "  ◦ {}", "\uf0b7\t{}", "- [ ] {}", "[x] {}"],
        *["{n}. {}", "{n}.\t{}", "{n}) {}", "({n}) {}", "{n}: {}", "{n} - {}", "a) {}"],
        *["- **{}**", "`{}`", '"{}"', "“{}”", "| {} |", "{}&nbsp;", "\u200b{}\u00a0 "],
        *["{}:{n}", "{}: 0.{n}", "{}#{kind}", "{} # {kind}", "<b>{}</b>", "{} {n}00", "{n} {}"],
        *["{}\tmeaning of {n}th", "{} - meaning of {n}th", "{},{kind},easy", "w{n},{kind},{}"],
        *["{n},{}", "{};{n}.5;2024-01-{n}", '"{n}";"{}";""'],
    ],
)
def test_bullets_numbers_and_other_decoration(line):
    assert read(lines(line)) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        f"sep=;\n{LINES}",
        f"```text\n{LINES}\n```\n",
        f"| --- |\n{LINES}\n-----\n\x1a",
        f"# a title\n{LINES}\n// more to come\n#igloo",
        f"Word\n{LINES}",
        "Our list,,\n,,\nKind,Wort,Notes\n" + lines("{kind},{},"),
        "thing;score\n" + lines("{};{n}"),
        "word,note\n" + lines("{},").replace(",", ',"two\nlines, and ' + "long " * 30 + '"', 1),
        lines("{},,").replace(",,", ",#DIV/0!,5 Jan 2024", 2),
        "#separator:tab\n#deck column:1\n" + lines("Deck {n}a\t{}\t{n}th meaning"),
        f"Things: {', '.join(WORDS[:5])}\nOthers: {', '.join(WORDS[5:])}",
        str(WORDS),
        json.dumps(WORDS),
        json.dumps({"name": "Ours", "tags": ["fun"], "words": WORDS}),
        json.dumps({"home": WORDS[:6], "outdoors": WORDS[6:]}),
        json.dumps([{"category": "a", "words": WORDS[:6]}, {"category": "b", "words": WORDS[6:]}]),
        json.dumps([{"id": n, "word": word, "tags": ["x"]} for n, word in enumerate(WORDS)]),
        json.dumps(dict.fromkeys(WORDS, 3)),
        json.dumps([[word, 1] for word in WORDS]),
        "\n".join(json.dumps({"level": "easy", "text": word}) for word in WORDS),
        json.dumps(WORDS, ensure_ascii=False, indent=2),
        unicodedata.normalize("NFD", LINES).replace("'", "’"),
        LINES.replace("ä", "&auml;"),
    ],
)
def test_wrapping_is_left_out(text):
    assert read(text) == WORDS


def test_a_repeat_counts_once_in_its_first_spelling():
    assert read(f"{LINES}\nAPPLE\napple!\nbär\nSTRASSE") == WORDS


def test_a_quoted_cell_keeps_its_commas_and_quotes():
    assert read(f'"Oh no, the ""cake"""\n{LINES}') == ['Oh no, the "cake"', *WORDS]


def test_a_stray_quote_swallows_nothing():
    assert read(f'"fish\n{LINES}\n12" ruler') == ['"fish', *WORDS, '12" ruler']


@pytest.mark.parametrize(
    "entries",
    [
        ["C", "C++", "C#"],
        ["1984", "007"],
        ["Ready, steady, go"],
        ["1. FC Köln", "9 - 5 job"],
        ["R&B", "<script>"],
    ],
)
def test_entries_that_look_like_something_else_stay(entries):
    assert read("\n".join([*entries, *WORDS])) == [*entries, *WORDS]


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        (f"# second try\n{LINES}", "second try"),
        (f"{LINES}\nApple", "Apple"),
        (f"{LINES}\n#DIV/0!", "#DIV/0!"),
        (lines("{n}. {}"), "“1. apple” is now “apple”"),
        ("word,kind\n" + lines("{},{kind}"), "column 1, “word”"),
        (json.dumps({"author": "me", "words": WORDS}), "author"),
    ],
    ids=range(6),
)
def test_nothing_is_dropped_or_changed_without_a_word(text, quoted):
    assert quoted in told(text)


def test_another_column_can_be_chosen():
    table = "English,German\n" + lines("{},{n}tes Wort")
    assert read(table) == WORDS
    assert read(table, column="german") == read(table, column="2") != WORDS
    assert len(read(table, column="all")) == 2 * len(WORDS)
    assert read(table, column="lines")[1] == "apple,1tes Wort"
    with pytest.raises(Refusal, match="pack_no_such_column"):
        read(table, column="French")


def xlsx(rows):
    from openpyxl import Workbook

    book, file = Workbook(), io.BytesIO()
    book.active.append(["How to use this"])
    sheet = book.create_sheet("List")
    for row in rows:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


def ods(rows):
    from odf import opendocument, table, text

    book, sheet, file = opendocument.OpenDocumentSpreadsheet(), table.Table(name="L"), io.BytesIO()
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for value in row:
            line.addElement(cell := table.TableCell(valuetype="string"))
            cell.addElement(text.P(text=str(value)))
    book.spreadsheet.addElement(sheet)
    book.write(file)
    return file.getvalue()


@pytest.mark.parametrize("saved", [xlsx, ods])
def test_a_workbook(saved):
    rows = [["No.", "Word"], *([n, word] for n, word in enumerate([*WORDS, 1984]))]
    assert read_pack(saved(rows)) == [*WORDS, "1984"]


def test_a_list_over_the_limit_gives_a_random_part_when_asked():
    words = [f"w{n}" for n in range(2 * LARGEST_PACK)]
    reading = read_list("\n".join(words).encode())
    reading.take_random_part()
    assert len(checked_pack(reading.entries)) == LARGEST_PACK
    assert reading.entries != words[:LARGEST_PACK]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "pack_too_short"),
        (b"one\n" * 50, "pack_too_short"),
        (b"x" * (LARGEST_FILE + 1), "pack_too_large"),
        (" ".join(WORDS).encode(), "pack_entry_too_long"),
        (b"x" * LARGEST_FILE, "pack_entry_too_long"),
        (b"".join(b"w%d\n" % n for n in range(LARGEST_PACK + 1)), "pack_too_many"),
        (b"%PDF-1.7\n" + LINES.encode(), "pack_not_text"),
        (b"PK\x03\x04" + LINES.encode(), "pack_not_text"),
        (b"{\\rtf1 " + LINES.encode(), "pack_not_text"),
        (b"<!DOCTYPE html>\n" + LINES.encode(), "pack_not_text"),
        (Random(1).randbytes(3000), "pack_not_text"),
        (LINES.encode("utf-16")[:-1], "pack_wrong_encoding"),
        (json.dumps(WORDS)[:-9].encode(), "pack_bad_json"),
        (("e" + "\u0301\u0316" * 40_000 + f"\n{LINES}").encode(), "pack_entry_too_long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(data, code):
    refusal = refusal_of(data)
    assert refusal.code == code
    assert len({refusal.message(each) for each in LANGUAGES}) == len(LANGUAGES)


def assert_a_pack_or_refused(data):
    try:
        words = read_pack(data)
    except Refusal as refusal:
        assert refusal.code.startswith("pack_")  # noqa: PT017 - either outcome is fine
        return
    assert SMALLEST_PACK <= len(words) == len(set(words)) <= LARGEST_PACK
    assert all(word == tidy(word) and 0 < len(word) <= LONGEST_ENTRY for word in words)
    assert json.dumps(words, ensure_ascii=False).encode()


@seeded
@given(st.binary(), st.sampled_from([b"", LINES.encode(), LINES.encode("utf-16")]))
def test_any_bytes_are_read_or_refused(noise, start):
    assert_a_pack_or_refused(start + noise)


@seeded
@given(st.text(st.sampled_from("\"',;\t\n\r -*[]&#1a") | st.characters(codec="utf-8")))
@example("&#0;&#xD800;&#1114112;&#13;")
def test_any_text_is_read_or_refused(noise):
    assert_a_pack_or_refused(f"{noise}\n{LINES}".encode())


@seeded
@given(
    st.lists(
        st.from_regex(r"z[a-zäöü]{3,8}(,? [a-zéñ]{1,8})?", fullmatch=True),
        min_size=SMALLEST_PACK,
        max_size=20,
        unique=True,
    ),
    st.sampled_from(",;\t"),
    st.sampled_from([1, 3, 4, 5]),
)
def test_a_spreadsheet_of_any_width_reads_back(words, delimiter, width):
    sheet = io.StringIO()
    rows = (words[first : first + width] for first in range(0, len(words), width))
    csv.writer(sheet, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(rows)
    assert read(sheet.getvalue()) == words


@pytest.mark.parametrize(
    "heading", ["Animals,Food,Places", "Easy,Medium,Hard", "Tiere,Essen,Orte", "Col 1,Col 2,Col 3"]
)
def test_a_grid_under_names_of_groups_is_read_whole_without_them(heading):
    rows = [",".join(WORDS[at : at + 3]) for at in range(0, len(WORDS), 3)]
    assert read("\n".join([heading, *rows])) == WORDS


@pytest.mark.parametrize(
    "heading",
    [
        "Your name,What word do you suggest?",
        "Name,Suggestion",
        "Submitted by,Noun",
        "Player,Answer",
    ],
)
def test_of_a_forms_answers_the_words_are_taken_and_not_who_gave_them(heading):
    rows = [f"{letter}nna,{word}" for letter, word in zip("ABCDEFGHIJKLM", WORDS, strict=True)]
    assert read("\n".join([heading, *rows])) == WORDS


@pytest.mark.parametrize("between", [",", "\t"])
def test_flash_cards_on_one_line_give_their_terms(between):
    assert read(";".join(f"{word}{between}the {word}" for word in WORDS)) == WORDS


@pytest.mark.parametrize(
    "text", [f"Things:\n{LINES}\n\nMore:\napple", f"Things for Friday\n\n{lines('{n}. {}')}"]
)
def test_labels_and_a_numbered_lists_title_are_left_out_and_named(text):
    assert read(text) == WORDS
    assert "“Things" in told(text)


def test_a_guessed_encoding_is_shown_on_a_word_that_it_decides():
    assert "as in “Bär”" in told(LINES.encode("cp1252"))
