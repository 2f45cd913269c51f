"""What to print and on which paper, beside a picture of the first page."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPageSize, QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QWidget,
)

from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.wording.translation import tr, tr_plural

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}


class PrintDialog(FormDialog):
    def __init__(self, parent: QWidget, choices: list[str]) -> None:
        super().__init__(parent, tr("Print"))
        self.what, self.paper = QComboBox(), QComboBox()
        self.what.addItems(choices)
        self.header = QLineEdit(placeholderText=tr("Your name, team or course"))
        self.header.setMinimumWidth(self.fontMetrics().height() * 14)
        self.paper.addItem(tr("A4"), "A4")
        self.paper.addItem(tr("Letter", "the size of paper"), "Letter")
        self._pages = plain_label()
        self._preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._preview.setAccessibleName(tr("The first page"))
        form = QFormLayout()
        form.addRow(tr("&What"), self.what)
        form.addRow(tr("P&aper"), self.paper)
        form.addRow(tr("&Heading"), self.header)
        form.addRow("", self._pages)
        row = QHBoxLayout()
        row.addLayout(form)
        row.addWidget(self._preview)
        self.column.addLayout(row)
        self.ok.setText(tr("Print…"))
        self.pdf = QPushButton(tr("&Save as PDF…"), autoDefault=False)
        self.buttons.addButton(self.pdf, QDialogButtonBox.ButtonRole.ActionRole)

    def show_pages(self, first: QImage, count: int) -> None:
        ratio = self.devicePixelRatioF()
        height = min(self.fontMetrics().height() * 26, self.screen().availableSize().height() - 120)
        smooth = Qt.TransformationMode.SmoothTransformation
        picture = QPixmap.fromImage(first.scaledToHeight(round(height * ratio), smooth))
        picture.setDevicePixelRatio(ratio)
        self._preview.setPixmap(picture)
        self._pages.setText(tr_plural("{n} page", "{n:,} pages", count))
