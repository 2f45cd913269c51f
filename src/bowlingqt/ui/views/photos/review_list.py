"""The review's lines, night by night, under one row of frame numbers."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from bowlingqt.ui.models.review_line import ReviewLine
from bowlingqt.ui.models.review_nights import ReviewNight
from bowlingqt.ui.views.common.label import heading
from bowlingqt.ui.views.common.lifetime import discard
from bowlingqt.ui.views.photos.review_line_view import ReviewLineView
from bowlingqt.ui.views.sheet.frame_grid import Headings
from bowlingqt.ui.views.sheet.line_columns import Columns
from bowlingqt.ui.wording import words


class ReviewList(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.views: dict[ReviewLine, ReviewLineView] = {}
        self._titles: list[QWidget] = []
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
        for widget in (*self._titles, *(self.views.pop(line) for line in gone)):
            discard(widget)
        self._titles = [heading(words.day(night.date)) for night in nights]
        for night, title in zip(nights, self._titles, strict=True):
            self._column.addWidget(title)
            title.setVisible(len(nights) > 1)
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
