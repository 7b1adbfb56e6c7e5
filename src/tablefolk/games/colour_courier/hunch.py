"""The optional model's feeling for an English word that the table lacks: that of its neighbours."""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from tablefolk.bots.meaning import WordModel
from tablefolk.games.colour_courier.palette import PALETTE, Colour
from tablefolk.games.colour_courier.word_hues import table, with_neighbours

#: The signs of the model's vector for each word of the English table, in its order. Embedding them
#: all takes seconds, so `python -m tools.embed_hues` does it ahead.
SIGNS = "tables/hues-en.npy"
#: How much more a closer word counts. This predicted a held-out fifth of the table best.
_SHARPNESS = 25


def hunch(model: WordModel, word: str) -> dict[Colour, float]:
    """Strengths on the table's scale, above or below those of an average word."""
    votes = np.exp(_SHARPNESS * (_directions() @ model.embed([word])[0]))
    return dict(zip(PALETTE, (votes @ _strengths() / votes.sum()).tolist(), strict=True))


def signs_of(model: WordModel, entries: list[str]) -> NDArray[np.uint8]:
    return np.packbits(model.embed([entry.replace("_", " ") for entry in entries]) > 0, axis=1)


def shipped_signs() -> NDArray[np.uint8]:
    with files(__package__).joinpath(SIGNS).open("rb") as file:
        signs: NDArray[np.uint8] = np.load(file)
    return signs


@cache
def _directions() -> NDArray[np.float32]:
    bits = np.unpackbits(shipped_signs(), axis=1)
    length = np.float32(bits.shape[1] ** -0.5)
    return np.where(bits, length, -length)


@cache
def _strengths() -> NDArray[np.float32]:
    rows = np.array([_row(tuple(hues.items())) for hues in table("en").values()], np.float32)
    centred: NDArray[np.float32] = rows - rows.mean(axis=0)
    return centred


@cache
def _row(hues: tuple[tuple[Colour, float], ...]) -> list[float]:
    spread = with_neighbours(dict(hues))
    return [spread.get(colour, 0) for colour in PALETTE]
