"""What is drawn over a line as its game goes on: turkeys, its place, and its series' games."""

from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from bowlingqt.domain.game.game import Box
from bowlingqt.domain.sheet import winners
from bowlingqt.domain.sheet.feats import Marks, turkeys, usual_average
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.totals import over_average, series_lines
from bowlingqt.ui.views.common.drawing import draw_card, draw_text
from bowlingqt.ui.views.common.theme import Theme, sized, theme_of
from bowlingqt.ui.views.sheet.line_columns import Columns
from bowlingqt.ui.views.sheet.line_view import LineView
from bowlingqt.ui.wording import result_words, words
from bowlingqt.ui.wording.translation import tr


class Honours(NamedTuple):
    place: int = 0
    turkeys: tuple[tuple[Box, Box], ...] = ()
    """The first and last strike of each."""
    games: str = ""
    over_average: str = ""


def honours_of(sheet: Sheet, row: int, marks: Marks) -> Honours:
    line = sheet.lines[row]
    series = series_lines(sheet, row) if sheet.has_series else []
    return Honours(
        winners.places(sheet).get(line.id, 0),
        tuple((run[0], run[-1]) for run in turkeys(line.game)),
        result_words.games(series),
        result_words.over_average(over_average(series, usual_average(line, marks))),
    )


def draw_honours(painter: QPainter, columns: Columns, honours: Honours, theme: Theme) -> None:
    fonts, thick = columns.fonts(painter.font()), max(2, round(columns.scale * 0.07))
    for first, last in honours.turkeys:
        left, right = columns.box(first).left() + thick, columns.box(last).right() - thick
        bar = QRect(left + 1, columns.waist - thick // 2, right - left, thick)
        draw_card(painter, bar, theme.accent, QPen(Qt.PenStyle.NoPen), thick / 2)
    if columns.with_series and honours.games:
        above, below = columns.stacked(columns.games, bool(honours.over_average))
        font = sized(fonts.small, fonts.small.pixelSize() * 1.25)
        draw_text(painter, above, honours.games, font, theme.ink)
        draw_text(painter, below, honours.over_average, fonts.small, theme.muted)
    if honours.place:
        text, won = result_words.place(honours.place), honours.place == 1
        font = sized(fonts.small, fonts.small.pixelSize(), bold=True)
        size = QFontMetrics(font).size(0, text)
        pill = QRect(0, thick + 1, size.width() + size.height() * 2 // 3, size.height())
        pill.moveRight(columns.name.right() - thick)
        fill, ink = (theme.accent, theme.card) if won else (theme.card, theme.muted)
        draw_card(
            painter, pill, fill, QPen(theme.accent if won else theme.rule, 1), size.height() / 2
        )
        draw_text(painter, pill, text, font, ink)


class HonoursView(QLabel):
    """Lies over a whole line. Its text is for screen readers."""

    def __init__(self, line: LineView) -> None:
        super().__init__(line, textFormat=Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(line.rect())
        self._line, self.honours = line, Honours()

    def show_honours(self, honours: Honours) -> None:
        if honours != self.honours:
            self.honours = honours
            place = result_words.place(honours.place) if honours.place else ""
            self.setText(words.dotted(place, tr("turkey") * bool(honours.turkeys), *honours[2:]))
            self.setVisible(any(honours))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        columns, honours = self._line.columns, self.honours
        # Most paints are for a box or a total, or for the edge that shows the turn.
        if not event.region().intersects(columns.stacked(columns.games, False)[0]):
            honours = honours._replace(games="", over_average="")
        if any(honours):
            with QPainter(self) as painter:
                draw_honours(painter, columns, honours, theme_of(self))
