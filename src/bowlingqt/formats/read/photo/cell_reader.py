"""Reads a board's cells with the cell model, which also tells where their rows really are."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image

from bowlingqt.formats.read.photo.board import FRAME, TEXT_HEIGHTS, Band, Board
from bowlingqt.formats.read.photo.models import CELL_READER, session, side_by_side
from bowlingqt.formats.read.photo.pixels import Array, moved
from bowlingqt.formats.read.photo.spelling import likeliest
from bowlingqt.formats.read.photo.symbols import (
    CELL_WIDTH,
    CROP_HEIGHT,
    CROP_WIDTH,
    OTHER,
    PLAIN,
    RINGED,
    SYMBOLS,
    TEXT_HEIGHT,
)

BATCH = 16
PROBED = (0, 1, 4, 7)
"""The frames that are read to see whether a band is a row."""
LEAST_LEGIBLE = 0.5
SAME_ROW = 0.8
OVERLAP = 0.3
"""Two rows can't share more of the lower one's height."""
RING_CHANCE = 0.5
_DIGITS = slice(PLAIN.index("1"), PLAIN.index("1") + len(RINGED))


class Cell(NamedTuple):
    steps: Array
    """The chance of each plain symbol, at each step across."""
    text: str
    rings: frozenset[int]
    """Which characters of the text are ringed."""
    band: Band
    digits: Array | None = None
    """Steps as a second model has them, which knows nothing but digits."""

    @property
    def legibility(self) -> float:
        """From 0 to 1, how plainly it shows marks or a score."""
        if OTHER in self.text or not self.text:
            return 0.0
        return float(np.sort(self.steps.max(1))[:3].prod())


class Row(NamedTuple):
    band: Band
    cells: list[Cell]


Place = tuple[float, float, Band]
"""A cell's left and right borders, and its row."""


def crop(image: Image.Image, place: Place) -> Array:
    left, right, band = place
    across = (right - left) * CROP_WIDTH / CELL_WIDTH / 2
    down = band.height * CROP_HEIGHT / TEXT_HEIGHT / 2
    middle = (left + right) / 2
    box = np.array([middle - across, band.middle - down, middle + across, band.middle + down])
    whole = np.r_[np.floor(box[:2]), np.ceil(box[2:])]
    part = image.crop(tuple(whole.tolist()))
    within = tuple((box - np.tile(whole[:2], 2)).tolist())
    return np.asarray(part.resize((CROP_WIDTH, CROP_HEIGHT), Image.Resampling.BILINEAR, within))


def read_cells(image: Image.Image, places: Sequence[Place]) -> list[Cell]:
    model = session(CELL_READER)

    def read(batch: Sequence[Place]) -> Iterator[Cell]:
        crops = np.array([crop(image, place) for place in batch])
        symbols, seen = model.run(None, {"crops": crops})
        return map(_cell, np.exp(symbols), seen, [band for _, _, band in batch])

    batches = [places[start : start + BATCH] for start in range(0, len(places), BATCH)]
    return [cell for cells in side_by_side(read, batches) for cell in cells]


def _cell(steps: Array, seen: Array, cut: Band) -> Cell:
    top, bottom = (cut.middle + (seen - CROP_HEIGHT / 2) * cut.height / TEXT_HEIGHT).tolist()
    band = Band(top, max(bottom, top + 1))
    plain = steps[:, : len(PLAIN)].copy()
    plain[:, _DIGITS] += steps[:, len(PLAIN) : len(SYMBOLS)]
    best = plain.argmax(1)
    written = np.flatnonzero((best > 0) & (np.diff(best, prepend=0) != 0))
    ringed = steps[written, len(PLAIN) :].sum(1) > RING_CHANCE * plain[written].max(1)
    return Cell(plain, likeliest(plain), frozenset(np.flatnonzero(ringed).tolist()), band)


def read_row(board: Board, borders: Sequence[float], band: Band) -> Row:
    """The cells between these borders. One that the picture's edge cuts off is hidden."""
    cells = read_cells(board.image, [(left, right, band) for left, right in pairwise(borders)])
    middles = (np.array(borders[:-1]) + borders[1:]) / 2 + 1j * band.middle
    for at in np.flatnonzero(~board.canvas.holds(moved(board.matrix, middles))):
        hidden = np.zeros_like(cells[at].steps)
        hidden[:, PLAIN.index(OTHER)] = 1
        cells[at] = Cell(hidden, OTHER, frozenset(), band)
    return Row(band, cells)


def text_bands(board: Board, starts: Array) -> list[Band]:
    """The rows that hold marks or numbers, from the top down."""
    probed = _probed(board, starts, board.bands(starts))
    bands: list[Band] = []
    for _, band in probed:
        if all(band.likeness(other) < SAME_ROW for other in bands):
            bands.append(band)
    kept: list[Band] = []
    for _, band in _probed(board, starts, bands):
        if all(band.shared(other) < OVERLAP * min(band.height, other.height) for other in kept):
            kept.append(band)
    return sorted(band for band in kept if not board.anchor.header or band.top > board.anchor_row)


def _probed(board: Board, starts: Array, bands: Sequence[Band]) -> list[tuple[float, Band]]:
    """The legible bands, the most legible first, each moved onto its text."""
    places = [(starts[at], starts[at + 1], band) for band in bands for at in PROBED]
    cells = read_cells(board.image, places)
    found = []
    for at, band in enumerate(bands):
        row = cells[at * len(PROBED) : (at + 1) * len(PROBED)]
        # A dash tells little of its row's height, and a grid's lines look like dashes.
        weights = [cell.legibility * (1 if cell.text.strip("-") else 0.2) for cell in row]
        if sum(weights) >= LEAST_LEGIBLE:
            seen = Band(*np.average([cell.band for cell in row], 0, weights).tolist())
            if TEXT_HEIGHTS[0] < seen.height / FRAME < TEXT_HEIGHTS[1]:
                found.append((sum(weights) * seen.likeness(band), seen))
    return sorted(found, reverse=True)
