"""A row of the Outlook panel: one bowler's figures and pictures, or the headings over them."""

from html import escape
from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from bowlingqt.domain.odds.forecast import Forecast
from bowlingqt.domain.sheet.record import Line
from bowlingqt.ui.views.common.drawing import LEFT, draw_text
from bowlingqt.ui.views.common.theme import sized, theme_of
from bowlingqt.ui.views.odds.chances import draw_bar, draw_course, draw_spread, greyed
from bowlingqt.ui.wording import forecast_words, words
from bowlingqt.ui.wording.translation import tr

_SHARES = (14, 11, 12, 18, 7, 18, 8, 12)


class _Cells(NamedTuple):
    name: QRect
    expected: QRect
    likely: QRect
    spread: QRect
    best: QRect
    bar: QRect
    chance: QRect
    course: QRect


def _cells(width: int, height: int) -> _Cells:
    edges = [width * share // sum(_SHARES) for share in accumulate(_SHARES, initial=0)]
    gap = width // 70
    return _Cells(*(QRect(left, 0, right - left - gap, height) for left, right in pairwise(edges)))


class OutlookHeadings(QWidget):
    def __init__(self, rows: QWidget) -> None:
        super().__init__()
        self._rows = rows
        self.chance = ""
        self.setFixedHeight(self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        cells, colour = _cells(self._rows.width(), self.height()), theme_of(self).muted
        font = sized(self.font(), self.fontInfo().pixelSize() * 0.9)
        with QPainter(self) as painter:
            for cell, text in (
                (cells.expected, tr("Expected", "the final score")),
                (cells.likely | cells.spread, tr("Likely", "the range of final scores")),
                (cells.best, tr("Best", "the highest score still possible")),
                (cells.bar | cells.chance, self.chance),
                (cells.course, tr("By frame", "how the chance has moved")),
            ):
                draw_text(painter, cell, text, font, colour, LEFT)


class OutlookRow(QLabel):
    """A label, so that screen readers take its name for text."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Forecast, Line, range] | None = None
        self._current = False
        self.setFixedHeight(round(self.fontMetrics().height() * 1.6))

    def show_line(self, forecast: Forecast, line: Line, scores: range) -> None:
        """`scores` are those that all the rows' pictures span, with any handicap."""
        self._shown, self._current = (forecast, line, scores), True
        summary = forecast_words.summary(forecast, line)
        self.setAccessibleName(summary)
        self.setToolTip(f"<p>{escape(summary)}</p>")
        self.update()

    def grey(self) -> None:
        self._current = False
        self.setAccessibleName(tr("Being worked out"))
        self.setToolTip("")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        forecast, line, scores = self._shown
        theme = theme_of(self) if self._current else greyed(theme_of(self))
        cells, odds = _cells(self.width(), self.height()), forecast.odds.get(line.id)
        font = sized(self.font(), self.fontInfo().pixelSize() * 1.08)
        bold = sized(font, font.pixelSize(), bold=True)
        with QPainter(self) as painter:
            draw_text(painter, cells.name, words.bowler(line), bold, theme.ink, LEFT)
            if odds is None:
                cell = cells.expected | cells.course
                draw_text(painter, cell, forecast_words.left_out(line), font, theme.muted, LEFT)
                return
            prospect, added = odds.prospect, odds.added
            for cell, text, colour, align in (
                (cells.expected, str(round(prospect.expected) + added), theme.ink, LEFT),
                (cells.likely, forecast_words.likely(odds), theme.muted, LEFT),
                (cells.best, str(prospect.best + added), theme.ink, LEFT),
                (cells.chance, forecast_words.chance(forecast, odds), theme.ink, LEFT),
            ):
                draw_text(painter, cell, text, font, colour, align)
            own = range(scores.start - added, scores.stop - added)
            draw_spread(painter, cells.spread.adjusted(0, 3, -6, -3), prospect, own, theme)
            if odds.chances:
                inset = self.height() // 4 + 1
                draw_bar(painter, cells.bar.adjusted(0, inset, 0, -inset), odds.chances[-1], theme)
                draw_course(painter, cells.course.adjusted(0, 2, 0, -2), odds.chances, theme)
