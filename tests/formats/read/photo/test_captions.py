import datetime

import numpy as np
import pytest

from bowlingqt.formats.read.photo.board import Band
from bowlingqt.formats.read.photo.captions import Caption, written_day
from bowlingqt.formats.read.photo.line_names import name_among
from bowlingqt.formats.read.photo.text_reader import Word


@pytest.mark.parametrize(
    ("texts", "name"),
    [
        (["NO", "SKIP"], "NO"),
        (["1. Ann Lane HDCP 34"], "Ann Lane"),
        (["Max"], "Max"),
        (["Player 2"], "Player 2"),
        (["M.C.B."], "M.C.B."),
        (["A", "Ann"], "Ann"),
        (["佐藤"], "佐藤"),
        (["Game 2", "Lane 12", "Max 279", "XX", "145", "Player"], None),
    ],
)
def test_a_name_is_told_from_labels(texts, name):
    found = name_among(
        [Caption(x, 200 * at, 200 * at + 90, Band(0, 20), 1) for at, x in enumerate(texts)]
    )
    assert (found and found.text) == name


def test_a_name_found_in_two_parts_is_one():
    parts = [Caption("Ray", 52, 90, Band(1, 21), 1), Caption("Eli", 0, 50, Band(0, 20), 1)]
    assert name_among(parts).text == "Eli Ray"


@pytest.mark.parametrize(
    ("texts", "day"),
    [
        (["Lane 12 21 March 2026"], "2026-03-21"),
        (["Game 1", "Mar 5, 2026 7:30 PM"], "2026-03-05"),
        (["2026/03/05 19:30"], "2026-03-05"),
        (["Printed 3/22/2026", "Date: 3/21/26"], "2026-03-21"),
        (["21.03.2026"], "2026-03-21"),
        (["3/4/2026"], None),
        (["9/ 8/ 7/ 20", "7/8/9", "23.21 MPH"], None),
    ],
)
def test_a_printouts_day(texts, day):
    words = [Word(text, np.arange(len(text)), 20, 1) for text in texts]
    assert written_day(words) == (day and datetime.date.fromisoformat(day))
