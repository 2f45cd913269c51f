"""Where everything on a line stands. The screen, the printer and the scoreboard share it."""

from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont

from bowlingqt.domain.game.game import BOXES, Box
from bowlingqt.domain.game.rules import TENTH
from bowlingqt.ui.views.common.theme import sized

# Widths, in boxes.
NAME = 4.2
TOTAL = 2.7
GAMES = 3.3
# A line's height, in boxes: as drawn with room to spare, and the least that is still legible.
TALL = 2.1
SHORT = 1.4
SHORT_IN_A_MATCH = 1.05


class Fonts(NamedTuple):
    name: QFont
    mark: QFont
    score: QFont
    unsettled: QFont
    total: QFont
    heading: QFont
    small: QFont


def boxes_across(series: bool) -> float:
    return NAME + len(BOXES) + TOTAL + (GAMES + TOTAL) * series


class Columns(NamedTuple):
    width: int
    height: int
    with_series: bool = False

    @property
    def unit(self) -> float:
        """The width of a box."""
        return self.width / boxes_across(self.with_series)

    @property
    def scale(self) -> float:
        """What letters are sized by, so that they fit a box both ways."""
        return min(self.unit, self.height / 1.9)

    @property
    def edge(self) -> int:
        """The width of the line round the bowler who has the turn."""
        return max(2, int(self.scale // 16))

    @property
    def waist(self) -> int:
        """The rule between the boxes and the scores."""
        return round(self.height * 0.46)

    @property
    def name(self) -> QRect:
        return self._span(0, NAME, 0, self.height)

    @property
    def frames(self) -> QRect:
        return self._span(NAME, len(BOXES), 0, self.height)

    @property
    def total(self) -> QRect:
        return self._span(NAME + len(BOXES), TOTAL, 0, self.height)

    @property
    def games(self) -> QRect:
        return self._span(NAME + len(BOXES) + TOTAL, GAMES, 0, self.height)

    @property
    def series(self) -> QRect:
        return self._span(NAME + len(BOXES) + TOTAL + GAMES, TOTAL, 0, self.height)

    def box(self, box: Box) -> QRect:
        return self._span(NAME + 2 * box.frame + box.ball, 1, 0, self.waist)

    def frame(self, frame: int) -> QRect:
        return self._span(NAME + 2 * frame, 3 if frame == TENTH else 2, 0, self.height)

    def score(self, frame: int) -> QRect:
        return self.frame(frame).adjusted(0, self.waist, 0, 0)

    def stacked(self, cell: QRect, small_print: bool) -> tuple[QRect, QRect]:
        """A name's or total's cell, parted into the text and the small print under it."""
        margin = round(self.scale * 0.2)
        inner = cell.adjusted(margin, margin, -margin, -margin)
        below = round(inner.height() * 0.38) if small_print else 0
        return inner.adjusted(0, 0, 0, -below), inner.adjusted(0, inner.height() - below, 0, 0)

    def fonts(self, font: QFont) -> Fonts:
        scale = self.scale
        return Fonts(
            name=sized(font, max(scale * 0.46, min(13, self.unit * 0.46)), bold=True),
            mark=sized(font, scale * 0.54),
            score=sized(font, scale * 0.58, bold=True),
            unsettled=sized(font, scale * 0.58, italic=True),
            total=sized(font, scale * 0.74, bold=True),
            heading=sized(font, max(scale * 0.34, 11), bold=True),
            small=sized(font, max(scale * 0.3, 10)),
        )

    def _span(self, start: float, boxes: float, top: int, bottom: int) -> QRect:
        left, right = round(start * self.unit), round((start + boxes) * self.unit)
        return QRect(left, top, right - left, bottom - top)
