"""A total, with the same total after handicap in small print under it."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from bowlingqt.domain.sheet.totals import Totals
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.sheet.line_columns import Columns, Fonts
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.sheet_words import total_texts
from bowlingqt.ui.wording.translation import tr


class TotalCell:
    def __init__(self, parent: QWidget) -> None:
        self.scratch = Label(parent)
        self.handicapped = Label(parent, muted=True)
        self._cell: tuple[Columns, QRect] | None = None
        self._shown: tuple[str, Totals] | None = None

    def show_totals(self, title: str, totals: Totals) -> None:
        if (title, totals) == self._shown:
            return
        self._shown = (title, totals)
        scratch, handicapped = total_texts(totals)
        self.scratch.setText(scratch)
        spoken = scratch or tr("none yet")
        self.scratch.setAccessibleName(words.labelled(title, spoken))
        moved = bool(handicapped) != bool(self.handicapped.text())
        self.handicapped.setText(handicapped)
        if moved:
            self._place()

    def arrange(self, columns: Columns, cell: QRect, fonts: Fonts, visible: bool = True) -> None:
        self._cell = (columns, cell)
        self.scratch.setFont(fonts.total)
        self.handicapped.setFont(fonts.small)
        self.scratch.setVisible(visible)
        self.handicapped.setVisible(visible)
        self._place()

    def _place(self) -> None:
        if self._cell:
            columns, cell = self._cell
            above, below = columns.stacked(cell, bool(self.handicapped.text()))
            self.scratch.setGeometry(above)
            self.handicapped.setGeometry(below)
