"""The page of an import's preview on which the user chooses between two versions of a game."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from bowlingqt.ui.models.differences_model import DifferencesModel
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.common.row_table import row_table
from bowlingqt.ui.wording.translation import tr


class DifferencesPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.model = DifferencesModel()
        self.table = row_table(self.model, tr("Differences"), (4.5, 8, 8, 3.2))
        self.in_full = plain_label()
        self.take_all = QCheckBox(tr("&Take the file’s version of all"))
        hint = plain_label(
            tr("Tick a game to take the file’s version. The others stay as they are.")
        )
        column = QVBoxLayout(self)
        for part in (hint, self.table, self.in_full, self.take_all):
            column.addWidget(part, int(part is self.table))
        # A whole row is chosen, so the key must not depend on the column.
        space = QShortcut(QKeySequence(Qt.Key.Key_Space), self.table)
        space.setContext(Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(self._toggle)
        self.take_all.clicked.connect(self.model.tick_all)
        self.model.choice_changed.connect(self._refresh)
        self.table.selectionModel().currentRowChanged.connect(self._refresh)

    def _toggle(self) -> None:
        self.model.toggle(self.table.currentIndex().row())

    def _refresh(self) -> None:
        model, row = self.model, self.table.currentIndex().row()
        if row < 0 and model.size():
            self.table.selectRow(row := 0)
        self.in_full.setText(model.texts(row)[-1] if row >= 0 else "")
        self.take_all.setEnabled(bool(model.offered))
        self.take_all.setChecked(model.all_ticked)
