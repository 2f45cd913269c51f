"""Where everything on the scoreboard stands."""

from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont

from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.views.common.theme import sized
from bowlingqt.ui.views.sheet import bands
from bowlingqt.ui.views.sheet.bands import Band
from bowlingqt.ui.views.sheet.line_columns import Columns, Fonts, boxes_across

# In boxes: the odds' width, and the most that a line's height can make use of.
_ODDS, _TEAM_ODDS = 2.8, 3.8
_TALLEST = 3.4


class _WallColumns(Columns):
    """Letters that fill their boxes, to be read from across a room."""

    @property
    def scale(self) -> float:
        return min(self.unit * 1.25, self.height / 1.5)

    def fonts(self, font: QFont) -> Fonts:
        fonts = super().fonts(font)
        return fonts._replace(name=sized(font, min(self.scale * 0.68, self.unit * 0.8), bold=True))


class Plan(NamedTuple):
    columns: Columns
    banner: QRect
    headings: QRect
    bands: dict[Band, QRect]
    odds: QRect
    """The column beside the headings and the lines."""
    advice: QRect
    foot: QRect

    def beside(self, rect: QRect) -> QRect:
        """In the column of odds."""
        return QRect(self.odds.x(), rect.y(), self.odds.width(), rect.height())


def plan_of(display: QRect, sheet: Sheet, with_odds: bool) -> Plan:
    margin, rows = display.height() // 60, bands.bands_of(sheet)
    area = display.adjusted(margin, 0, -margin, -margin // 2)
    with_series = sheet.has_series
    odds = _ODDS if sheet.same_team(0, -1) else _TEAM_ODDS
    unit = area.width() / (boxes_across(with_series) + odds * with_odds)
    width, gap = round(unit * boxes_across(with_series)), margin // 3
    banner, strip = display.height() // 13, display.height() // 28
    advice = strip * 3 // 2
    room = area.height() - banner - 2 * strip - advice
    line = min(bands.line_height(rows, room, gap), round(unit * _TALLEST) - gap)
    used = bands.height_of(rows, line, gap)
    # What the lines leave over goes to the banner, and then above and below.
    spare = room - used
    grown = min(spare, 2 * banner)
    left, top = area.left(), (spare - grown) // 2
    first = top + banner + grown + strip
    end = first + used
    return Plan(
        _WallColumns(width, line, with_series),
        QRect(left, top, area.width(), banner + grown),
        QRect(left, first - strip, width, strip),
        {
            band: QRect(left, first + down, width, height)
            for band, (down, height) in zip(rows, bands.spans(rows, line, gap), strict=True)
        },
        QRect(left + width + gap, first - strip, area.width() - width - gap, end - first + strip),
        QRect(left, end, area.width(), advice),
        QRect(left, area.bottom() - strip, area.width(), strip),
    )
