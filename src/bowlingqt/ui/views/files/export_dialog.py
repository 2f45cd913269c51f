"""Which games to export, and in which format."""

from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from bowlingqt.formats.write.book_export import SUFFIXES
from bowlingqt.ui.models.filters import Choices, Filters
from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.views.common.filter_bar import FilterBar
from bowlingqt.ui.wording.translation import tr, tr_plural


class ExportDialog(FormDialog):
    def __init__(self, parent: QWidget, choices: Choices, start: Filters | None) -> None:
        super().__init__(parent, tr("Export"))
        self.filters, self.count = FilterBar(), plain_label()
        self.column.addWidget(self.count)
        self.column.addWidget(self.filters)
        self.filters.offer(choices)
        if start:
            self.filters.choose(start)
        self._formats = QButtonGroup(self)
        texts = {
            ".xlsx": tr("&Workbook (xlsx), with a summary, to hand to a teammate"),
            ".csv": tr("&CSV, for any spreadsheet"),
            ".json": tr("&JSON, for programs"),
        }
        self.column.addSpacing(8)
        for at, suffix in enumerate(SUFFIXES):
            choice = QRadioButton(texts[suffix])
            choice.setChecked(not at)
            self._formats.addButton(choice, at)
            self.column.addWidget(choice)
        self.column.addWidget(plain_label(tr("Each can be imported again, with nothing lost.")))
        self.column.addStretch()
        self.ok.setText(tr("Export…"))

    def suffix(self) -> str:
        return SUFFIXES[self._formats.checkedId()]

    def show_count(self, count: int) -> None:
        text = tr_plural("{n} game to export", "{n:,} games to export", count)
        self.count.setText(text if count else tr("No games match"))
        self.ok.setEnabled(bool(count))
