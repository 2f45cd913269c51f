from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from bowlingqt.formats.read.photo.anchors import Anchor
from bowlingqt.formats.read.photo.board import Board
from bowlingqt.formats.read.photo.cell_headers import headers_on
from bowlingqt.formats.read.photo.cell_reader import read_row, text_bands
from bowlingqt.formats.read.photo.pixels import Canvas, moved
from tests.drawn_photos import FRAME, OVERHEAD, screen

LINES = [("Ann", "X 7/ ⑧1 F9 X X 9- 8/ -7 XX9"), ("Bo", "9- -/ X 3"), ("Cy", "61")]
BORDERS = FRAME * (2.6 + np.r_[:10, 9 + OVERHEAD.tenth])
SLANT = np.array([[1, 0.2, -150], [-0.06, 1.1, -20], [1e-4, 3e-4, 1]])
"""From the photo to the screen."""


@pytest.fixture(scope="module")
def board():
    return board_of(screen(LINES))


def board_of(picture):
    numbers = SLANT.ravel()[:8].tolist()
    photo = picture.transform((2600, 900), Image.Transform.PERSPECTIVE, numbers, 2)
    # Off their frames' middles, as the numbers of some makes are.
    places = moved(np.linalg.inv(SLANT), BORDERS[:9] + FRAME * (0.38 + 0.46j))
    return Board(Canvas(photo), Anchor(np.arange(9), places, 40, True))


def test_a_slanted_grids_borders_are_found_all_the_way_down(board):
    starts = board.columns()[0]
    borders = np.r_[starts, board.tenth_ends(starts)[0]]
    for depth in (0, 180):
        on_screen = moved(SLANT @ board.matrix, borders + 1j * (board.anchor_row + depth))
        assert on_screen.real == pytest.approx(BORDERS, abs=0.06 * FRAME)
        assert np.ptp(on_screen.imag) < 0.08 * FRAME


def test_faint_lines_are_followed_through_a_row_of_inverted_colours():
    style = replace(OVERHEAD, rule=(120, 130, 180), rule_width=2, highlight=1, mark_size=0.4)
    drawn = board_of(screen(LINES, style))
    starts = drawn.columns()[0]
    on_screen = moved(SLANT @ drawn.matrix, starts + 1j * (drawn.anchor_row + 200))
    assert on_screen.real == pytest.approx(BORDERS[:10], abs=0.06 * FRAME)


def test_a_header_is_found_from_scores_that_were_taken_for_other_frames():
    places = BORDERS[2:8] + FRAME * (0.5 + 1.33j)
    scores = Anchor(np.arange(1, 7), places, 40, False)
    (header,) = headers_on(Board(Canvas(screen(LINES)), scores))
    assert len(header.frames) >= 8
    expected = BORDERS[header.frames] + FRAME * (0.5 + 0.46j)
    assert header.places == pytest.approx(expected, abs=0.1 * FRAME)


def test_rows_are_found_and_read_however_short(board):
    starts = board.columns()[0]
    borders = np.r_[starts, board.tenth_ends(starts)[0]]
    rows = [read_row(board, borders, band).cells for band in text_bands(board, starts)]
    assert [" ".join(cell.text for cell in row).strip() for row in rows] == [
        "X 7/ 81 F9 X X 9- 8/ -7 XX9",
        "20 38 47 56 85 104 113 123 130 159",
        "9- -/ X 3",
        "9 29",
        "61",
        "7",
    ]
    assert [(at, cell.rings) for at, cell in enumerate(rows[0]) if cell.rings] == [(2, {0})]
