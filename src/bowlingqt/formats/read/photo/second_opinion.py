"""Has the general text model read the digits of those cells where one model is not enough.

It knows more fonts than the cell model, but is poor at strikes, spares and dashes.
"""

import unicodedata
from functools import cache

import numpy as np
from PIL import Image

from bowlingqt.formats.read.photo.cell_reader import Cell, Row
from bowlingqt.formats.read.photo.pixels import Array
from bowlingqt.formats.read.photo.symbols import PLAIN
from bowlingqt.formats.read.photo.text_reader import HEIGHT, alphabet, character_chances

WIDTH = 88
SIDE = 8
"""Empty pixels on each side of the cell."""
INSET = 0.04
"""The share of a cell's width that is left off each side, with the grid's lines."""
ROOM = 0.2
"""Above and below the text, in its heights."""


@cache
def _folding() -> Array:
    """The alphabet × our symbols. Whatever is not a digit is nothing."""
    folding = np.zeros((len(alphabet()), len(PLAIN)), np.float32)
    for at, character in enumerate(alphabet()):
        plain = unicodedata.normalize("NFKC", character)
        folding[at, PLAIN.index(plain) if len(plain) == 1 and plain in "0123456789" else 0] = 1
    return folding


def with_digits(image: Image.Image, borders: Array, row: Row, frames: set[int]) -> Row:
    """The row, with a second reading of these frames' cells."""
    folding = _folding()

    def read(at: int) -> Cell:
        inset, room = INSET * (borders[at + 1] - borders[at]), ROOM * row.band.height
        box = (
            borders[at] + inset,
            row.band.top - room,
            borders[at + 1] - inset,
            row.band.bottom + room,
        )
        part = np.asarray(image.crop(box).resize((WIDTH - 2 * SIDE, HEIGHT)), np.float32)
        darkest, lightest = np.percentile(part, (1, 99))
        padded = np.tile(np.median(part, (0, 1)), (HEIGHT, WIDTH, 1))
        padded[:, SIDE:-SIDE] = part
        stretched = ((padded - darkest) * 255 / max(lightest - darkest, 40)).clip(0, 255)
        return row.cells[at]._replace(digits=character_chances(stretched[None])[0] @ folding)

    again = {at: read(at) for at in frames if row.cells[at].text}
    return Row(row.band, [again.get(at, cell) for at, cell in enumerate(row.cells)])
