"""Puts a print-and-play PDF together from what each game's `sheet.py` describes."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from msgspec.structs import replace

from tablefolk.engine.catalogues import ENGLISH, Language
from tablefolk.engine.deck import Deck, WordRules
from tablefolk.engine.errors import BadSetup, Refusal, check_language, error_from, shown
from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.sheet import KitRequest, Pieces
from tablefolk.engine.position import opening
from tablefolk.engine.rules import Frozen, GameInfo, package_of
from tablefolk.engine.shelf import has_part, part_of, rules_of, translator_of
from tablefolk.paper.document import Document
from tablefolk.paper.fonts import family_for, hosts_font
from tablefolk.paper.guidance import blank_page, contents_page, crosses, footer
from tablefolk.paper.layout import PAPERS, Page, Paper, PaperName, leaves
from tablefolk.paper.rules_page import rules_page

PAPER = "tablefolk.paper"
MOST_TABLES = 30


class Kit(Frozen, frozen=True):
    info: GameInfo
    players: int
    pieces: Sequence[Pieces]
    tables: int = 1


def print_kit(
    games: Sequence[str],
    *,
    paper: PaperName = "a4",
    language: Language = "en",
    players: int | None = None,
    words: Sequence[str] = (),
    tables: int = 1,
    save_ink: bool = False,
    font: Path | None = None,
) -> bytes:
    """One PDF with the rules and components of each game. Raises `BadSetup`.

    `players` defaults to a full table. With several games, each takes the nearest head count
    that it seats. `words` replaces the pack of the games that have one. With several `tables`,
    each gets its own pieces, and the rules come once. `font` shows what the kit's own cannot.
    """
    try:
        _check(games, paper, language, tables)
        heads = {game: _nearest(game, players) if len(games) > 1 else players for game in games}
        with hosts_font(font):
            kits = [kit_for(game, heads[game], language, words, tables) for game in games]
            return _bound(kits, PAPERS[paper], language, save_ink=save_ink)
    except Refusal as refusal:
        raise error_from(BadSetup, refusal, PAPER) from None


def kit_for(
    game: str, players: int | None, language: Language, words: Sequence[str] = (), tables: int = 1
) -> Kit:
    rules = rules_of(game)
    spoken = language if language in rules.info.word_languages else ENGLISH
    built_in = rules.pack(spoken) if isinstance(rules, WordRules) else ()
    options = {"language": spoken, "words": words} if built_in else {}
    # The game itself refuses a head count or a pack that it cannot be played with.
    setup = opening(game, rules.info.max_players if players is None else players, options).setup
    pack = Deck(words or built_in).drawable(()) if built_in else []
    for word in pack:
        family_for(word)  # refuses before any page is laid out
    # A fixed seed, so that a spoilt page can be printed again.
    request = KitRequest(setup.players, translator_of(game, language), pack, Random(game))
    try:
        sets = [part_of(game, "sheet")(request) for _ in range(tables)]
    except Refusal as refusal:
        raise error_from(BadSetup, refusal, package_of(game)) from None
    pieces = [_together(alike) for alike in zip(*sets, strict=True)]
    return Kit(rules.info, setup.players, [each for each in pieces if each.faces], tables)


def _together(alike: Sequence[Pieces]) -> Pieces:
    """Several tables' pieces of one kind share their sheets."""
    faces = [face for pieces in alike for face in pieces.faces]
    return replace(alike[0], faces=faces, backs=[back for pieces in alike for back in pieces.backs])


def pages_of(kit: Kit, paper: Paper, language: Language, *, duplex: bool) -> list[Page]:
    """In duplex every sheet has two pages, so that nothing lands behind a piece but its back."""
    say = Translator(PAPER, language)
    pages = [rules_page(kit.info, translator_of(kit.info.id, language), say, paper)]
    if duplex:
        pages.append(contents_page(kit.pieces, kit.players, kit.tables, say, paper))
        pages = [replace(page, shapes=[*page.shapes, *crosses(paper)]) for page in pages]
    for leaf in leaves(kit.pieces, paper, say):
        pages.append(leaf.front)
        if duplex:
            pages.append(leaf.back if leaf.back.pieces else blank_page(say, paper))
    return pages


def _bound(kits: Sequence[Kit], paper: Paper, language: Language, *, save_ink: bool) -> bytes:
    say = Translator(PAPER, language)
    duplex = any(pieces.backs for kit in kits for pieces in kit.pieces)
    pages = [
        (kit.info, index == 0, page)
        for kit in kits
        for index, page in enumerate(pages_of(kit, paper, language, duplex=duplex))
    ]
    if not pages[-1][2].pieces:  # no sheet follows that a blank back would keep in step
        pages.pop()
    names = {kit.info.id: translator_of(kit.info.id, language)("name") for kit in kits}
    title = names[kits[0].info.id] if len(kits) == 1 else say("title")
    document = Document(title, paper, language, duplex=duplex, save_ink=save_ink)
    for number, (info, is_first, page) in enumerate(pages, 1):
        credit = say("credit", rulebook=info.rulebook)
        place = say("page", game=names[info.id], page=number, pages=len(pages))
        whole = replace(page, shapes=[*page.shapes, *footer(credit, place, say, paper)])
        document.add(whole, package_of(info.id), names[info.id] if is_first else None)
    return document.finish()


def _check(games: Sequence[str], paper: object, language: object, tables: object) -> None:
    if type(tables) is not int or not 1 <= tables <= MOST_TABLES:
        raise Refusal("bad_tables", most=MOST_TABLES)
    if not games or isinstance(games, str):
        raise Refusal("no_games")
    if paper not in tuple(PAPERS):
        raise Refusal("unknown_paper", paper=shown(paper))
    check_language(language)
    for info in (rules_of(game).info for game in games):
        if not has_part(info.id, "sheet"):
            raise Refusal("no_sheet", game=info.name)


def _nearest(game: str, players: int | None) -> int | None:
    info = rules_of(game).info
    if type(players) is not int or players < 1:  # no head count at all: the game will say so
        return players
    return min(max(players, info.min_players), info.max_players)


def check_font(font: Path) -> None:
    try:
        with hosts_font(font):
            pass
    except Refusal as refusal:
        raise error_from(BadSetup, refusal, PAPER) from None
