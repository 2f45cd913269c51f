"""The review's lines, night by night, under one row of frame numbers."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from bowlingqt.ui.models.review_line import ReviewLine
from bowlingqt.ui.models.review_nights import ReviewNight
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.common.fields import date_edit, date_of
from bowlingqt.ui.views.common.lifetime import discard
from bowlingqt.ui.views.photos.review_line_view import ReviewLineView
from bowlingqt.ui.views.sheet.frame_grid import Headings
from bowlingqt.ui.views.sheet.line_columns import Columns
from bowlingqt.ui.wording.translation import tr


class NightBar(QWidget):
    def __init__(self, night: ReviewNight, parent: QWidget) -> None:
        super().__init__(parent)
        self.date = date_edit(night.date)
        title = QLabel(tr("&Date"))
        title.setBuddy(self.date)
        remark = "" if night.taken else tr("The photo does not say when it was taken.")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(title)
        row.addWidget(self.date)
        row.addWidget(plain_label(remark), 1)


class ReviewList(QScrollArea):
    redated = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.views: dict[ReviewLine, ReviewLineView] = {}
        self.bars: list[NightBar] = []
        self._headings, self._body = Headings(self), QWidget()
        self._column = QVBoxLayout(self._body)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(self.fontMetrics().height() // 2)
        self.setWidget(self._body)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Lines are as tall as they are wide, so a bar that came and went would never settle.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setViewportMargins(0, round(self.fontMetrics().height() * 1.4), 0, 0)

    def make_view(self, line: ReviewLine) -> ReviewLineView:
        """It stays hidden until `arrange`."""
        view = self.views[line] = ReviewLineView(line, self._body)
        view.hide()
        view.resize(self._body.width(), view.height())
        return view

    def arrange(self, nights: list[ReviewNight]) -> None:
        """Each of their lines must have its view."""
        while self._column.takeAt(0):
            pass
        gone = self.views.keys() - {line for night in nights for line in night.lines}
        for widget in (*self.bars, *(self.views.pop(line) for line in gone)):
            discard(widget)
        self.bars = [NightBar(night, self._body) for night in nights]
        for night, bar in zip(nights, self.bars, strict=True):
            bar.date.dateChanged.connect(partial(self._redate, night, bar))
            self._column.addWidget(bar)
            bar.show()
            for view in map(self.views.__getitem__, night.lines):
                self._column.addWidget(view)
                view.refresh()
                view.show()
        self._column.addStretch()
        self.setMinimumWidth(
            max((view.minimumSizeHint().width() for view in self.views.values()), default=0)
            + self.verticalScrollBar().sizeHint().width()
        )

    def reveal(self, line: ReviewLine) -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        area = self.views[line].geometry()
        self.ensureVisible(0, area.center().y(), 0, area.height() // 2 + self._column.spacing())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            width, height = self._body.width(), self.viewportMargins().top()
            self._headings.columns = Columns(width, width)
            self._headings.setGeometry(0, 0, width, height)
        return super().eventFilter(watched, event)

    def _redate(self, night: ReviewNight, bar: NightBar, *_: object) -> None:
        night.date = date_of(bar.date)
        self.redated.emit()
