"""Which backup to restore."""

from pathlib import Path

from PySide6.QtWidgets import QDialogButtonBox, QListWidget, QWidget

from bowlingqt.ui.views.common.dialogs import FormDialog, button, choose_file, plain_label
from bowlingqt.ui.wording.translation import tr


class RestoreDialog(FormDialog):
    def __init__(self, parent: QWidget, backups: dict[Path, str]) -> None:
        """Each backup with its title."""
        super().__init__(parent, tr("Restore a backup"))
        self._paths = list(backups)
        self.choices = QListWidget()
        self.choices.setAccessibleName(tr("Backups"))
        self.choices.addItems(list(backups.values()))
        self.choices.setCurrentRow(0)
        text = tr("The backup takes the place of the whole book, which is backed up first.")
        self.column.addWidget(plain_label(text))
        self.column.addWidget(self.choices)
        self.ok.setText(tr("Restore"))
        self.ok.setEnabled(bool(backups))
        other = button(tr("Another file…"), self._browse)
        self.buttons.addButton(other, QDialogButtonBox.ButtonRole.ResetRole)
        self.setMinimumWidth(self.fontMetrics().height() * 30)

    def path(self) -> Path:
        return self._paths[self.choices.currentRow()]

    def _browse(self) -> None:
        choose_file(self, self.windowTitle(), tr("Books (*.sqlite);;All files (*)"), self._add)

    def _add(self, path: Path) -> None:
        self._paths.insert(0, path)
        self.choices.insertItem(0, str(path))
        self.choices.setCurrentRow(0)
        self.ok.setEnabled(True)
