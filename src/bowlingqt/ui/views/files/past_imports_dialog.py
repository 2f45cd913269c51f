"""Which import to take back."""

from PySide6.QtWidgets import QListWidget, QWidget

from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.wording.translation import tr


class PastImportsDialog(FormDialog):
    def __init__(self, parent: QWidget, imports: list[str]) -> None:
        super().__init__(parent, tr("Take back an import"))
        self.choices = QListWidget()
        self.choices.setAccessibleName(tr("Imports"))
        self.choices.addItems(imports)
        self.choices.setCurrentRow(0)
        text = tr(
            "All the import's games leave the book, those corrected since too. "
            "The book is backed up first, and the file can be imported again."
        )
        self.column.addWidget(plain_label(text if imports else tr("Nothing has been imported.")))
        self.column.addWidget(self.choices)
        self.ok.setText(tr("Take back", "an import"))
        self.ok.setEnabled(bool(imports))
        self.setMinimumWidth(self.fontMetrics().height() * 32)
