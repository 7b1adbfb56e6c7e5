"""Common Ground: two nouns from the bowl, and everyone looks for the word that links them."""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby
from typing import Any, ClassVar

from msgspec.structs import replace

from tablefolk.engine.built_in_pack import BuiltInPack
from tablefolk.engine.catalogues import languages_with
from tablefolk.engine.deck import Deck, WordRules
from tablefolk.engine.errors import Refusal, shown
from tablefolk.engine.rules import GameInfo, Result, group_result, with_item
from tablefolk.engine.secret import Secret
from tablefolk.engine.word_forms import new_nouns
from tablefolk.engine.words import LONGEST_WORD, bare, fold, same_word, tidy, words_in
from tablefolk.games.common_ground.matching import WordSet, alike
from tablefolk.games.common_ground.moves import (
    Abstain,
    Agree,
    Alike,
    Chance,
    Decline,
    Draw,
    GroundOptions,
    Link,
    Move,
    Nouns,
    Propose,
    Ready,
    SetAside,
)
from tablefolk.games.common_ground.state import NOUNS_EACH, PAIRS, Board, Group, Pair, Phase, State

#: Far fewer than the built-in pack holds, so that six pairs can always be played.
MOST_SET_ASIDE = 100
#: Enough for the built-in packs. More would only make views large.
_WORN_SHOWN = 500


def check_typed(text: str) -> None:
    # What tidying removes does not count, but a record has to keep it, so it has a limit too.
    if len(text) > 4 * LONGEST_WORD or len(bare(text)) > LONGEST_WORD:
        raise Refusal("too_long", longest=LONGEST_WORD)
    if not fold(text):
        raise Refusal("no_word")


def check_link(text: str) -> None:
    check_typed(text)
    if (count := len(words_in(text))) > 1:
        raise Refusal("one_word", count=count)


def mixed(scraps: Iterable[Sequence[str]]) -> list[str]:
    """Everyone's nouns, in an order that does not depend on who wrote them."""
    nouns = (bare(noun) for written in scraps for noun in written)
    return sorted(nouns, key=lambda noun: (fold(noun), noun))


def asking(state: State, phase: Phase, proposal: str | None = None) -> State:
    """Puts a new question to the table. Answers to the last one no longer count."""
    state = replace(state, willing=frozenset(), links=Secret.among(state.players))
    return replace(state, phase=phase, proposal=proposal, question=state.question + 1)


def next_pair(state: State) -> State:
    state = replace(state, abstaining=frozenset())
    if len(state.pairs) == PAIRS:
        return asking(state, "over")
    return replace(asking(state, "links"), prompts=(None, None))


def to_compare(state: State) -> Sequence[str]:
    """The nouns or the links, once the last is in and until the dictionary has compared them."""
    if state.phase == "nouns":
        return mixed(state.nouns.revealed or ())
    return state.links.revealed or ()


def all_groups(verdict: Alike, count: int) -> list[tuple[int, ...]]:
    """The verdict's groups, and one for each word that is like no other, in order."""
    alone = set(range(count)).difference(*verdict.groups)
    return sorted([*verdict.groups, *((place,) for place in alone)])


def is_well_formed(verdict: Alike, words: Sequence[str]) -> bool:
    """No word is in two groups, and words that were typed the same are in the same one."""
    places = sorted(chain.from_iterable(groups := all_groups(verdict, len(words))))
    if places != [*range(len(words))] or not all(g and g == tuple(sorted(g)) for g in groups):
        return False
    spelt = [{fold(words[place]) for place in group} for group in groups]
    return sum(map(len, spelt)) == len(set(map(fold, words)))


def with_bowl(state: State, nouns: Sequence[str], verdict: Alike) -> State:
    """Duplicates count once."""
    groups = [[nouns[place] for place in group] for group in all_groups(verdict, len(nouns))]
    forms = (tuple(next(same) for _, same in groupby(group, key=fold)) for group in groups)
    variants = tuple(each for each in forms if len(each) > 1)
    bowl = tuple(group[0] for group in groups)
    return replace(asking(state, "bowl"), bowl=bowl, variants=variants)


def with_set_aside(state: State, word: str) -> State:
    """A prompt on the table is replaced, and the links that were meant for it are dropped."""
    bowl = tuple(noun for noun in state.bowl if noun != word)
    prompts = tuple(None if prompt == word else prompt for prompt in state.prompts)
    state = replace(state, bowl=bowl, prompts=prompts, aside=(*state.aside, word))
    return asking(state, "links") if state.phase == "links" else state


def with_reveal(state: State, links: Sequence[str], verdict: Alike) -> State:
    """All links are revealed together. Any two that are the same word make a match."""
    groups = tuple(
        Group(seats, tuple(links[seat] for seat in seats))
        for seats in sorted(all_groups(verdict, len(links)), key=len, reverse=True)
    )
    pair = Pair(state.to_link, groups, matched=len(groups[0].seats) > 1)
    state = replace(state, prompts=(), pairs=(*state.pairs, pair))
    return asking(state, "match" if pair.matched else "rescue")


def with_answer(state: State, seat: int, *, willing: bool) -> State:
    """Once nobody's answer is missing, the table goes on: with a rescue, if one was proposed."""
    if willing:
        state = replace(state, willing=state.willing | {seat}, abstaining=state.abstaining - {seat})
    else:
        state = replace(state, abstaining=state.abstaining | {seat})
    if len(state.willing | state.abstaining) < state.players:
        return state
    if state.proposal:
        rescued = replace(state.pairs[-1], rescue=state.proposal)
        state = replace(state, pairs=(*state.pairs[:-1], rescued))
    return next_pair(state)


def points(pairs: Sequence[Pair]) -> tuple[int, int]:
    """The matches and the rescues."""
    return sum(pair.matched for pair in pairs), sum(pair.rescue is not None for pair in pairs)


class CommonGround(WordRules[State, Board, Move, GroundOptions]):
    built_in = BuiltInPack(__package__, "words/nouns-{}.txt")
    info = GameInfo(
        id="common-ground",
        min_players=3,
        max_players=8,
        minutes=15,
        kind="words",
        rulebook="Gremulaxi",
        cooperative=True,
        colour="#0e6f73",
        word_languages=built_in.languages,
        bot_languages=languages_with(__package__, "words/links-{}/shared.txt"),
    )
    options_type: ClassVar[Any] = GroundOptions
    board_type = Board
    move_type = Move
    chance_type: ClassVar[Any] = Chance
    has_secrets = True
    version = 2

    def setup(self, players: int, options: GroundOptions) -> State:
        if len(options.bots) > players or not set(options.bots) <= set(range(players)):
            raise Refusal("no_such_seat", seat=shown(options.bots), last=players - 1)
        deck = Deck(options.words or self.pack(options.language), options.stale)
        state = State(players, options, deck, Secret.among(players), Secret.among(players))
        return state if options.own_nouns else next_pair(state)

    def chances(self, state: State) -> list[tuple[Chance, int]]:
        if words := to_compare(state):
            return [(Alike(alike(words, state.options.language)), 1)]
        if None not in state.prompts:
            return []
        return [(Draw(word), 1) for word in state.bowl or self.top_up(state)]

    def top_up(self, state: State) -> list[str]:
        """The pack stands in for an empty bowl, and the game's own for a pack that is used up."""
        gone, language = state.turned_up, state.options.language
        words = new_nouns(state.deck, gone, language)
        return words or new_nouns(Deck(self.pack(language)), gone, language)

    def can_happen(self, state: State, outcome: Chance) -> bool:
        """Any verdict and any new word will do, so that a record outlives dictionary and pack."""
        words = to_compare(state)
        if isinstance(outcome, Alike):
            return bool(words) and is_well_formed(outcome, words)
        if words or (isinstance(outcome, SetAside) and len(state.aside) == MOST_SET_ASIDE):
            return False
        word = outcome.word
        if word in state.bowl:
            return True
        if isinstance(outcome, Draw) and len(state.bowl) >= state.prompts.count(None):
            return False
        is_word = len(word) <= 2 * LONGEST_WORD and word == tidy(word) and bool(fold(word))
        return is_word and fold(word) not in map(fold, (*state.turned_up, *state.bowl))

    def resolve(self, state: State, outcome: Chance) -> State:
        if isinstance(outcome, Alike):
            settle = with_bowl if state.phase == "nouns" else with_reveal
            return settle(state, to_compare(state), outcome)
        if isinstance(outcome, SetAside):
            return with_set_aside(state, outcome.word)
        bowl = tuple(noun for noun in state.bowl if noun != outcome.word)
        prompts = with_item(state.prompts, state.prompts.index(None), outcome.word)
        return replace(state, bowl=bowl, prompts=prompts)

    def awaited(self, state: State) -> tuple[int, ...]:
        if state.phase == "over" or None in state.prompts:
            return ()
        if state.phase in ("nouns", "links"):
            return (state.nouns if state.phase == "nouns" else state.links).waiting
        answered = state.willing | state.abstaining
        return tuple(seat for seat in range(state.players) if seat not in answered)

    def moves(self, state: State, seat: int) -> list[Move]:
        moves: list[Move] = []
        if state.phase in ("bowl", "match", "rescue") and seat not in state.willing:
            moves.append(Agree() if state.proposal else Ready())
        if state.proposal:
            moves.append(Decline())
        if state.phase == "rescue" and seat in self.awaited(state):
            moves.append(Abstain())
        if len(state.aside) < MOST_SET_ASIDE:
            # Open to seats that are done too, or being awaited would give the player away.
            showing = state.bowl if state.phase == "bowl" else filter(None, state.prompts)
            moves += map(SetAside, showing)
        return moves

    def open_moves(self, state: State, seat: int) -> tuple[str, ...]:
        if state.phase == "rescue":
            return () if state.proposal else ("propose",)
        if seat not in self.awaited(state):
            return ()
        return {"nouns": ("nouns",), "links": ("link",)}.get(state.phase, ())

    def check(self, state: State, seat: int, move: Move) -> None:
        match move:
            case Nouns(words) if state.phase == "nouns":
                if len(words) != NOUNS_EACH:
                    raise Refusal("four_nouns", count=len(words))
                for word in words:
                    check_typed(word)
            case Link(word) if state.phase == "links":
                if seat not in state.links.waiting:
                    raise Refusal("already_linked")
                check_link(word)
                self.check_no_prompt(state, word)
            case Propose() if state.proposal:
                raise Refusal("one_proposal")
            case Propose(word) if state.phase == "rescue":
                check_link(word)
                self.check_no_prompt(state, word)
            case Propose() if state.phase == "match":
                raise Refusal("no_rescue_needed")
            case SetAside() if len(state.aside) == MOST_SET_ASIDE:
                raise Refusal("too_many_aside", most=MOST_SET_ASIDE)
            case SetAside():
                raise Refusal("not_a_prompt")

    def check_no_prompt(self, state: State, link: str) -> None:
        if any(same_word(link, prompt) for prompt in state.to_link):
            raise Refusal("is_a_prompt", word=bare(link))

    def look_up(self, state: State, seat: int, move: Move) -> None:
        """Nor is a link the plural or the singular of a prompt."""
        language = state.options.language
        if isinstance(move, Link | Propose) and move.word in WordSet(state.to_link, language):
            raise Refusal("is_a_prompt", word=bare(move.word))

    def apply(self, state: State, seat: int, move: Move) -> State:
        match move:
            case Nouns(words):
                return replace(state, nouns=state.nouns.choose(seat, tuple(map(bare, words))))
            case SetAside(word):
                return with_set_aside(state, word)
            case Link(word):
                return replace(state, links=state.links.choose(seat, bare(word)))
            case Propose(word):
                return with_answer(asking(state, "rescue", bare(word)), seat, willing=True)
            case Decline():
                return replace(asking(state, "rescue"), abstaining=state.abstaining - {seat})
            case Ready() | Agree() | Abstain():
                return with_answer(state, seat, willing=not isinstance(move, Abstain))

    def board(self, state: State, seat: int | None) -> Board:
        writing = state.phase == "nouns"
        bowl = state.bowl if state.phase == "bowl" else ()
        worn = state.options.stale[-_WORN_SHOWN:]
        matches, rescues = points(state.pairs)
        return Board(
            phase=state.phase,
            bowl=bowl,
            variants=tuple(forms for forms in state.variants if forms[0] in bowl),
            in_bowl=NOUNS_EACH * (state.players - len(state.nouns.waiting))
            if writing
            else len(state.bowl),
            aside=len(state.aside),
            prompts=tuple(filter(None, state.prompts)),
            own_nouns=state.nouns.own(seat) if writing else None,
            own_link=state.links.own(seat),
            worn=worn if writing and seat in state.nouns.waiting else (),
            pairs=state.pairs,
            proposal=state.proposal,
            abstaining=tuple(sorted(state.abstaining)),
            matches=matches,
            rescues=rescues,
        )

    def result(self, state: State) -> Result | None:
        if state.phase != "over":
            return None
        score = sum(points(state.pairs))
        return group_result(state.players, score, won=score > 0)

    def words_used(self, state: State) -> tuple[str, ...]:
        return state.turned_up


RULES = CommonGround()
