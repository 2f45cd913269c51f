"""The review of photos: the whole picture on the left, and its lines on the right."""

import datetime

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from bowlingqt.ui.views.common.completion import complete_from
from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.views.common.drawing import LEFT
from bowlingqt.ui.views.common.fields import date_edit, rules_combo
from bowlingqt.ui.views.common.handed_over import has_files_or_picture
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.common.notices import Notices
from bowlingqt.ui.views.photos.review_list import ReviewList
from bowlingqt.ui.views.photos.whole_photo import WholePhoto
from bowlingqt.ui.wording.translation import tr


class PhotoDialog(FormDialog):
    """It stays open until the games are stored, so its buttons only ask."""

    confirmed = Signal()
    leave_asked = Signal()
    dropped = Signal(QMimeData)

    def __init__(self, parent: QWidget, labels: list[str]) -> None:
        super().__init__(parent, tr("Import photos"))
        self.setAcceptDrops(True)
        self.summary, self.status = Label(self, LEFT, bold=True), Label(self, LEFT, muted=True)
        self.notices = Notices()
        self.progress = QProgressBar(textVisible=False, maximum=100)
        self.progress.setMaximumHeight(8)
        self.stop = QPushButton(tr("&Stop reading"))
        self.pages = QComboBox(minimumContentsLength=12)
        self.pages.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.pages.setAccessibleName(tr("Photo"))
        self.photo, self.lines = WholePhoto(), ReviewList()
        self.add_line = QPushButton(tr("Add a &missed line"))
        self.add_photos = QPushButton(tr("Add &photos…"))
        self.label = QLineEdit(placeholderText=tr("A league, a tournament, practice"))
        complete_from(self.label, labels)
        self.rules, self.date = rules_combo(), date_edit(datetime.date.today())
        self.undated = plain_label(tr("The photo does not say when it was taken."))

        self.body = QSplitter(childrenCollapsible=False)
        self.body.addWidget(self._left_side())
        self.body.addWidget(self.lines)
        self.body.setStretchFactor(1, 1)
        self.body.hide()
        self._reading = QWidget()
        row = QHBoxLayout(self._reading)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.progress, 1)
        row.addWidget(self.stop)
        self.column.addWidget(self.summary)
        self.column.addWidget(self._reading)
        self.column.addLayout(self.notices)
        self.column.addWidget(self.body, 100)
        self.column.addStretch(1)
        self.column.addWidget(self.status)
        self.buttons.addButton(self.add_photos, QDialogButtonBox.ButtonRole.ResetRole)
        # Enter confirms a frame, and must not press a button that doesn't have the focus.
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(button is self.ok)
        self.ok.setText(tr("&Import"))
        self.on_ok(self.confirmed.emit)
        wanted = QSize(84, 50) * self.fontMetrics().height()
        self.resize(wanted.boundedTo(self.screen().availableSize() * 0.93))
        self.body.setSizes([self.width() // 3, self.width() * 2 // 3])

    def show_progress(self, percent: int | None) -> None:
        """None when no photo is being read."""
        self._reading.setVisible(percent is not None)
        self.progress.setValue(percent or 0)

    def close_for_good(self) -> None:
        super().reject()

    def reject(self) -> None:
        self.leave_asked.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if has_files_or_picture(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dropped.emit(event.mimeData())

    def _left_side(self) -> QWidget:
        form = QFormLayout()
        form.addRow(tr("&Date"), self.date)
        form.addRow("", self.undated)
        form.addRow(tr("&League or event"), self.label)
        form.addRow(tr("&Rules"), self.rules)
        column = QVBoxLayout(side := QWidget())
        column.setContentsMargins(0, 0, self.fontMetrics().height() // 2, 0)
        column.addWidget(self.pages)
        column.addWidget(self.photo, 1)
        column.addWidget(
            plain_label(tr("The rows that were found are outlined. Scroll to zoom in."))
        )
        column.addWidget(self.add_line, 0, Qt.AlignmentFlag.AlignLeft)
        column.addLayout(form)
        return side
