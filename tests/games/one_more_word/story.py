"""Short ways to tell a story in a test."""

import pytest

import tablefolk


def begin(players=4, theme="An impossible picnic", **options):
    match = tablefolk.start("one-more-word", players=players, seed=1, options=options)
    return match.play(0, {"type": "theme", "text": theme})


def move(match, kind, by=None, **fields):
    return match.play(match.to_act[0] if by is None else by, {"type": kind, **fields})


def tell(match, text):
    """Each word in turn. A full stop ends the sentence."""
    for word in text.split():
        if table(match)["must_repeat"]:
            so_far = [tile["text"] for tile in table(match, match.to_act[0] - 1)["sentence"]]
            match = move(match, "repeat", text=" ".join(so_far))
        match = move(match, "add", word=word.removesuffix("."), ends=word.endswith("."))
    return match


def table(match, seat=None):
    return match.view(None if seat is None else seat % match.players)["table"]


def seen(match, seat):
    return " ".join(tile["text"] or "_" for tile in table(match, seat)["sentence"])


def refusal(match, kind, by=None, **fields):
    with pytest.raises(tablefolk.IllegalMove) as refused:
        move(match, kind, by, **fields)
    return refused.value.code


def ten_stories():
    return tell(begin(), " ".join(f"Ants need {number}." for number in range(10)))
