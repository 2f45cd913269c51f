"""A team's bar, or the notes or leaves under a line, on the screen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.views.sheet.band_picture import draw_band
from bowlingqt.ui.views.sheet.bands import Band, Kind
from bowlingqt.ui.views.sheet.line_columns import Columns
from bowlingqt.ui.wording import team_words, words


class BandView(QLabel):
    """Its text is for screen readers, and says all that is painted."""

    clicked = Signal()

    def __init__(self, parent: QWidget, band: Band, sheet: Sheet, in_play: bool) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self.band, self.columns = band, Columns(1, 1)
        self._sheet, self._in_play = sheet, in_play
        self._shown: object = None
        if band.kind is Kind.TEAM and in_play:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_sheet(sheet)

    def show_sheet(self, sheet: Sheet) -> None:
        (kind, row), self._sheet = self.band, sheet
        line = sheet.lines[row]
        if kind is Kind.TEAM:
            shown: object = (bar := team_words.bar(sheet, row, self._in_play))
            text = words.dotted(*bar[:-1])
        else:
            shown = (line, sheet.night.lanes, sheet.has_turn(row))
            if shown == self._shown:
                return
            parts = team_words.frame_notes if kind is Kind.NOTES else team_words.leaves
            text = team_words.by_frame(parts(line))
        if shown != self._shown:
            self._shown = shown
            self.setText(text)
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            sheet, theme = self._sheet, theme_of(self)
            draw_band(painter, self.columns, self.height(), sheet, self.band, theme, self._in_play)
