"""Finds a header among a board's own rows."""

from collections.abc import Iterator

import numpy as np

from bowlingqt.formats.read.photo.anchors import Anchor
from bowlingqt.formats.read.photo.board import FRAME, Board
from bowlingqt.formats.read.photo.cell_reader import read_row, text_bands
from bowlingqt.formats.read.photo.pixels import moved
from bowlingqt.formats.read.photo.row_kinds import numbered_frames


def headers_on(board: Board) -> Iterator[Anchor]:
    """Those above a row of scores, whichever frame that was taken to begin with."""
    starts = board.columns()[0]
    borders = np.r_[starts, starts[-1] + FRAME]
    for band in text_bands(board, starts):
        if band.bottom > board.anchor_row:
            break
        if frames := numbered_frames(read_row(board, borders, band)):
            middles = starts[list(frames)] + complex(FRAME / 2, band.middle)
            places = moved(board.matrix, middles)
            yield Anchor(np.array(list(frames.values())), places, board.anchor.height, True)
