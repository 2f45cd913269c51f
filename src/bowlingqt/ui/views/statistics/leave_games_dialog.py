"""The games in which a leave was left, with the chosen one beneath."""

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from bowlingqt.domain.game.pins import Leave
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.models.statistics_models import LeaveGamesModel
from bowlingqt.ui.views.common.dialogs import FormDialog
from bowlingqt.ui.views.common.drawing import LEFT
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.common.row_table import day_width, row_table
from bowlingqt.ui.views.sheet.preview import Preview
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.practice_words import leave_title
from bowlingqt.ui.wording.translation import tr


class LeaveGamesDialog(FormDialog):
    def __init__(self, parent: QWidget, leave: Leave, model: LeaveGamesModel) -> None:
        title = tr("Games with the {leave} left", leave=leave_title(leave))
        super().__init__(parent, title)
        self._model = model
        self.games = row_table(model, title, (0, 3.3, 9, 3.3, 4))
        self.games.setColumnWidth(0, day_width(self.games))
        self._caption, self.preview = Label(self, LEFT, muted=True), Preview()
        self.column.addWidget(self.games, 1)
        self.column.addWidget(self._caption)
        self.column.addWidget(self.preview)
        self.ok.setText(tr("Open game"))
        self.buttons.button(QDialogButtonBox.StandardButton.Cancel).setText(tr("Close"))
        self.games.selectionModel().currentRowChanged.connect(self._show)
        self.games.activated.connect(self.accept)
        self.games.selectRow(0)
        self.games.setFocus()
        self.resize(parent.width() * 9 // 10, parent.height() * 4 // 5)

    def chosen(self) -> int | None:
        """The game's id."""
        record = self._model.record(self.games.currentIndex().row())
        return record.line.id if record else None

    def _show(self) -> None:
        record = self._model.record(self.games.currentIndex().row())
        self.ok.setEnabled(record is not None)
        self._caption.setText(words.whereabouts(record) if record else "")
        self.preview.show_sheet(
            Sheet.of(record.line, night=record.night, number=record.number) if record else None
        )
