"""A total, with the same total after handicap in small print under it."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from bowlingqt.domain.sheet.series import Totals
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.sheet.line_columns import Columns, Fonts
from bowlingqt.ui.wording.translation import tr


def total_texts(totals: Totals) -> tuple[str, str]:
    if not totals.games:
        return "", ""
    if totals.with_handicap is None:
        return str(totals.scratch), ""
    return str(totals.scratch), tr("{total} with hcp", total=totals.with_handicap)


class TotalCell:
    def __init__(self, parent: QWidget) -> None:
        self.scratch = Label(parent)
        self.handicapped = Label(parent, muted=True)
        self._cell: tuple[Columns, QRect] | None = None

    def show_totals(self, title: str, totals: Totals) -> None:
        scratch, handicapped = total_texts(totals)
        self.scratch.setText(scratch)
        self.scratch.setAccessibleName(f"{title}: {scratch or tr('none yet')}")
        self.handicapped.setText(handicapped)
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
