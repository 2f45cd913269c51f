"""Which import to take back."""

from PySide6.QtWidgets import QListWidget, QWidget

from bowlingqt.storage.imports import PastImport
from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


class PastImportsDialog(FormDialog):
    def __init__(self, parent: QWidget, imports: list[PastImport]) -> None:
        super().__init__(parent, tr("Take back an import"))
        self._imports = imports
        self.choices = QListWidget()
        self.choices.setAccessibleName(tr("Imports"))
        for each in imports:
            parts = (each.source, words.games(each.games), words.moment(each.made))
            self.choices.addItem(words.DOT.join(parts))
        self.choices.setCurrentRow(0)
        text = tr(
            "All the import's games leave the book, those corrected since too. "
            "The book is backed up first, and the file can be imported again."
        )
        self.column.addWidget(plain_label(text if imports else tr("Nothing has been imported.")))
        self.column.addWidget(self.choices)
        self.ok.setText(tr("Take back"))
        self.ok.setEnabled(bool(imports))
        self.setMinimumWidth(self.fontMetrics().height() * 32)

    def chosen(self) -> PastImport:
        return self._imports[self.choices.currentRow()]
