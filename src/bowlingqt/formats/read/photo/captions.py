"""The text round a grid, with its totals and a printout's day."""

import datetime
import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from bowlingqt.formats.read.photo.board import FRAME, Band, Board
from bowlingqt.formats.read.photo.pixels import Array
from bowlingqt.formats.read.photo.text_reader import Word
from bowlingqt.formats.read.tables.dates import days_of

TOTALS_REACH = 4.5
"""How far from a line's tenth frame its totals may be, in frames."""
DIGITS_APART = 0.85
"""In heights of their box."""
LEAST_CONFIDENCE = 0.6
LEAST_HANDICAP = 10
"""A smaller number is as likely a place or a lane, and could explain away a misread ball."""
_DAY = re.compile(
    r"(?<![0-9])(?:[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}"
    r"|[0-9]{1,2}([-/.])[0-9]{1,2}\1(?:20)?[0-9]{2}"
    r"|(?:[0-9]{1,2}\w{0,2}[-. ]*[^\W\d]{3,9}"
    r"|[^\W\d]{3,9}\.? ?[0-9]{1,2}\w{0,2}?)[-., ]*20[0-9]{2})"
)


class Caption(NamedTuple):
    text: str
    left: float
    right: float
    band: Band
    confidence: float


class Captions:
    """A picture's words, where they lie on a board."""

    def __init__(self, board: Board, words: Sequence[Word]) -> None:
        self._words = []
        for word in words:
            if word.confidence >= LEAST_CONFIDENCE:
                places = board.from_picture(np.r_[word.places[0] + 1j * word.height, word.places])
                height = abs(places[0] - places[1])
                self._words.append(word._replace(places=places[1:], height=height))

    def within(self, left: float, right: float, band: Band, apart: float) -> Iterator[Caption]:
        """The text in a rectangle, cut at gaps of so many heights."""
        for word in self._words:
            if word.places[0].real > right or word.places[-1].real < left:
                continue
            across, down = word.places.real, word.places.imag
            inside = (across > left) & (across < right) & (down > band.top) & (down < band.bottom)
            kept = np.flatnonzero(inside & [character != " " for character in word.text])
            gaps = np.flatnonzero(np.diff(across[kept]) > apart * word.height) + 1
            for part in np.split(kept, gaps) if len(kept) else ():
                half, middle = word.height / 2, down[part].mean()
                yield Caption(
                    word.text[part[0] : part[-1] + 1],
                    across[part[0]] - half,
                    across[part[-1]] + half,
                    Band(middle - half, middle + half),
                    word.confidence,
                )

    def totals(self, borders: Array, band: Band) -> set[int]:
        """What the numbers after a line may make its total, since one may be a handicap.

        That may also stand before the frames.
        """
        after = self._numbers(borders[-1], borders[-1] + TOTALS_REACH * FRAME, band)
        before = self._numbers(borders[0] - TOTALS_REACH * FRAME, borders[0], band)
        return after | {a - b for a, b in product(after, after | before) if a > b >= LEAST_HANDICAP}

    def _numbers(self, left: float, right: float, band: Band) -> set[int]:
        found = self.within(left, right, band, DIGITS_APART)
        texts = [
            text for caption in found for text in (caption.text, caption.text.replace(" ", ""))
        ]
        return {int(digits) for text in texts for digits in re.findall("[0-9]{1,3}", text)}


def written_day(words: Sequence[Word]) -> datetime.date | None:
    """The earliest day on a page, since a printout may also say when it was printed.

    A date such as 3/4/25 gives none, for it could be either of two.
    """
    days: list[datetime.date] = []
    for word in words:
        for written in _DAY.finditer(word.text if word.confidence >= LEAST_CONFIDENCE else ""):
            readings = {day for day in days_of(written[0]) if day}
            if len(readings) > 1:
                return None
            days.extend(readings)
    return min(days, default=None)
