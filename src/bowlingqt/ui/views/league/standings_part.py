"""The standings, what is to be said about them, and the adjustments in them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from bowlingqt.ui.views.common.drawing import LEFT
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.league.edit_dialog import titled_row
from bowlingqt.ui.views.league.list_part import ListPart, RowList
from bowlingqt.ui.wording.translation import tr

_MOST_LINES = 3


class StandingsPart(ListPart):
    def __init__(self) -> None:
        super().__init__(tr("Standings"))
        self.caption, self.parts = Label(None, LEFT, bold=True), QComboBox()
        self.parts.setAccessibleName(tr("Part of the season"))
        self.parts.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.notes = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.notes.setAccessibleName(tr("Notes"))
        self.adjustments = RowList(tr("Adjustments"))
        top = titled_row(self.caption, self.parts, stretch=False)
        top.setStretch(0, 1)
        self.column.insertLayout(0, top)
        self.column.insertWidget(2, self.adjustments, 3)
        self.column.insertWidget(3, self.notes)
        self.notes.hide()

    def show_notes(self, notes: Sequence[str]) -> None:
        self.notes.setPlainText("\n".join(notes))
        self.notes.setVisible(bool(notes))
        lines = min(len(notes), _MOST_LINES) + 1
        self.notes.setFixedHeight(lines * self.fontMetrics().lineSpacing())

    def show_adjustments(self, shown: bool) -> None:
        """In the place of the teams."""
        come, go = (self.adjustments, self.list) if shown else (self.list, self.adjustments)
        focused = go.table.hasFocus()
        come.show()
        self.setFocusProxy(come)
        if focused:
            self.setFocus()
        go.hide()
