"""A row of the Outlook panel: one bowler's figures and pictures, or the headings over them."""

from html import escape
from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from bowlingqt.domain.odds.forecast import Forecast
from bowlingqt.domain.odds.prospects import Aim
from bowlingqt.domain.sheet.record import Line
from bowlingqt.ui.views.common.drawing import LEFT, draw_text
from bowlingqt.ui.views.common.theme import Theme, sized, theme_of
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


def cells_of(width: int, height: int) -> _Cells:
    edges = [width * share // sum(_SHARES) for share in accumulate(_SHARES, initial=0)]
    gap = width // 70
    return _Cells(*(QRect(left, 0, right - left - gap, height) for left, right in pairwise(edges)))


class OutlookHeadings(QWidget):
    def __init__(self, rows: QWidget | None = None) -> None:
        """`rows` is for those that a scroll bar may make narrower than their headings."""
        super().__init__()
        self._rows = rows
        self.chance = self.last = ""
        self.setFixedHeight(self.fontMetrics().height())

    def name_chances(self, chance: str, last: str) -> None:
        if (chance, last) != (self.chance, self.last):
            self.chance, self.last = chance, last
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        cells, colour = cells_of((self._rows or self).width(), self.height()), theme_of(self).muted
        font = sized(self.font(), self.fontInfo().pixelSize() * 0.9)
        with QPainter(self) as painter:
            for cell, text in (
                (cells.expected, tr("Expected", "the final score")),
                (cells.likely | cells.spread, tr("Likely", "the range of final scores")),
                (cells.best, tr("Best", "the highest score still possible")),
                (cells.bar | cells.chance, self.chance),
                (cells.course, self.last),
            ):
                draw_text(painter, cell, text, font, colour, LEFT)


class Row(QLabel):
    """A label, so that screen readers take its name for text."""

    def __init__(self) -> None:
        super().__init__()
        self._current = False
        self.setFixedHeight(round(self.fontMetrics().height() * 1.6))

    def describe(self, summary: str) -> None:
        self._current = True
        self.setAccessibleName(summary)
        self.setToolTip(f"<p>{escape(summary)}</p>")
        self.update()

    def grey(self) -> None:
        self._current = False
        self.setAccessibleName(tr("Being worked out"))
        self.setToolTip("")
        self.update()

    def look(self) -> tuple[Theme, QFont, QFont]:
        """The colours, and the plain and the bold font."""
        font = sized(self.font(), self.fontInfo().pixelSize() * 1.08)
        theme = theme_of(self) if self._current else greyed(theme_of(self))
        return theme, font, sized(font, font.pixelSize(), bold=True)

    def draw_chance(self, painter: QPainter, cell: QRect, chance: float, theme: Theme) -> None:
        inset = self.height() // 4 + 1
        draw_bar(painter, cell.adjusted(0, inset, 0, -inset), chance, theme)


class OutlookRow(Row):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Forecast, Line, range] | None = None

    def show_line(self, forecast: Forecast, line: Line, scores: range) -> None:
        """`scores` are those that all the rows' pictures span, with any handicap."""
        before, self._shown = self._shown, (forecast, line, scores)
        # In a match a ball changes one bowler's row, and the rest would hold up the teams'.
        if not (self._current and before and _seen(*before) == _seen(*self._shown)):
            self.describe(forecast_words.summary(forecast, line))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        forecast, line, scores = self._shown
        cells, odds = cells_of(self.width(), self.height()), forecast.odds.get(line.id)
        theme, font, bold = self.look()
        with QPainter(self) as painter:
            draw_text(painter, cells.name, words.bowler(line), bold, theme.ink, LEFT)
            if odds is None:
                cell = cells.expected | cells.course
                draw_text(painter, cell, forecast_words.left_out(line), font, theme.muted, LEFT)
                return
            prospect, added = odds.prospect, odds.added
            for cell, text, colour in (
                (cells.expected, str(round(prospect.expected) + added), theme.ink),
                (cells.likely, forecast_words.likely(odds), theme.muted),
                (cells.best, str(prospect.best + added), theme.ink),
                (cells.chance, forecast_words.chance(forecast, odds), theme.ink),
            ):
                draw_text(painter, cell, text, font, colour, LEFT)
            own = range(scores.start - added, scores.stop - added)
            spread = cells.spread.adjusted(0, 3, -6, -3)
            draw_spread(painter, spread, prospect.distribution, prospect.likely, own, theme)
            if odds.chances:
                self.draw_chance(painter, cells.bar, odds.chances[-1], theme)
                draw_course(painter, cells.course.adjusted(0, 2, 0, -2), odds.chances, theme)


def _seen(forecast: Forecast, line: Line, scores: range) -> object:
    """All that a row rests on. Outside a match, its advice names rivals."""
    match = forecast.target is Aim.MATCH
    return (line, forecast.odds.get(line.id), scores) if match else (forecast, line, scores)
