"""Embeds Colour Courier's English table for the optional model. Run it after editing the table.

python -m tools.embed_hues
"""

from pathlib import Path

import numpy as np

from tablefolk.bots.meaning import WordModel, download
from tablefolk.games.colour_courier import hunch
from tablefolk.games.colour_courier.word_hues import table


def main() -> None:
    path = Path(hunch.__file__).parent / hunch.SIGNS
    signs = hunch.signs_of(WordModel(download()), list(table("en")))
    np.save(path, signs)
    print(f"{len(signs)} words in {path}")


if __name__ == "__main__":
    main()
