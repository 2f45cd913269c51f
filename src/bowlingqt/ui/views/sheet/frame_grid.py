"""The sheet's view: the frame numbers, then a line a bowler, scaled to the room there is."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.sheet.sheet import Place
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.common.lifetime import discard
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.views.sheet.line_columns import SHORT, TALL, Columns, boxes_across
from bowlingqt.ui.views.sheet.line_view import LineView
from bowlingqt.ui.views.sheet.sheet_drawing import draw_headings
from bowlingqt.ui.views.sheet.shot_box import ShotBox
from bowlingqt.ui.wording.translation import tr


class _Headings(QWidget):
    columns = Columns(1, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_headings(painter, self.columns, self.height(), theme_of(self))


class FrameGrid(QScrollArea):
    _line_added = Signal(QWidget)
    key_pressed = Signal(QKeyEvent)
    """A key that no box took. Whoever acts on it accepts it."""

    def __init__(self, model: SheetModel, editable: bool = False, live: bool = False) -> None:
        """Only the `live` sheet's widgets carry object names; a preview is not `editable`."""
        super().__init__()
        self.model = model
        self.lines: list[LineView] = []
        self._editable, self._live = editable, live
        self._dashes = False
        self._faults: Collection[int] = ()
        # Wrapping the one that Qt made, PySide would load every kind of widget to find its type.
        self.setViewport(QWidget())
        self._headings = _Headings(self)
        self._body = QWidget()
        self.setWidget(self._body)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A click beside the boxes must not take the cursor away.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(tr("Score sheet"))
        self._text_height = self.fontMetrics().height()
        self.setViewportMargins(0, round(self._text_height * 1.7), 0, 0)
        model.dataChanged.connect(self._refresh_frames)
        model.headerDataChanged.connect(self._refresh_rest)
        model.modelReset.connect(self._match_rows)
        self._match_rows()

    def box(self, place: Place) -> ShotBox:
        return self.lines[place.line].boxes[place.box]

    def for_each_line(self, join: Callable[[LineView], object]) -> None:
        """Call `join` for each line there is, and for each to come."""
        for line in self.lines:
            join(line)
        self._line_added.connect(join)

    def show_dashes(self, dashes: bool) -> None:
        self._dashes = dashes
        self._match_rows()

    def mark_faults(self, frames: Collection[int]) -> None:
        self._faults = frames
        self._match_rows()

    def show_line(self, row: int) -> None:
        line = self.lines[row]
        self.ensureVisible(0, line.geometry().center().y(), 0, line.height() // 2 + 1)

    def full_height(self, width: int) -> int:
        """The height at which nothing is squeezed."""
        line = round(TALL * width / boxes_across(self._with_series()))
        return self.viewportMargins().top() + len(self.lines) * (line + self._gap())

    def least_height(self) -> int:
        """The height below which the lines scroll."""
        return self.viewportMargins().top() + len(self.lines) * (self._least_line() + self._gap())

    def sizeHint(self) -> QSize:
        width = round(boxes_across(False) * self._text_height * 2.4)
        return QSize(width, self.full_height(self.width() if self.isVisible() else width))

    def minimumSizeHint(self) -> QSize:
        return QSize(
            min(700, round(boxes_across(False) * self._text_height * 1.5)),
            self.viewportMargins().top() + self._least_line() + self._gap(),
        )

    def focusNextPrevChild(self, forward: bool) -> bool:
        # The focus chain decides where Tab goes, so it must arrive as a key.
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()
        self.key_pressed.emit(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()
        if self._editable:
            self.show_line(self.model.sheet.current)

    def _match_rows(self) -> None:
        while len(self.lines) > self.model.rowCount():
            discard(self.lines.pop())
        for row in range(len(self.lines), self.model.rowCount()):
            line = LineView(self.model, row, self._editable, self._body)
            self.lines.append(line)
            if self._live:
                line.name_objects()
            line.show()
            self._line_added.emit(line)
        for line in self.lines:
            line.show_options(self._dashes, self._faults)
        self._arrange()
        self.updateGeometry()

    def _refresh_frames(self, first: QModelIndex, last: QModelIndex) -> None:
        frames = range(BOXES[first.column()].frame, BOXES[last.column()].frame + 1)
        for line in self.lines[first.row() : last.row() + 1]:
            line.refresh_frames(frames)

    def _refresh_rest(self, _: Qt.Orientation, first: int, last: int) -> None:
        for line in self.lines[first : last + 1]:
            line.refresh_rest()
        if self._with_series() != self._headings.columns.with_series:
            self._arrange()

    def _with_series(self) -> bool:
        return bool(self.model.sheet.earlier)

    def _gap(self) -> int:
        return self._text_height // 3

    def _least_line(self) -> int:
        return round(self._text_height * 2.2 * SHORT)

    def _arrange(self) -> None:
        """Lines grow with the width, shrink to share the height, and scroll beyond that."""
        room, gap, with_series = self.viewport().size(), self._gap(), self._with_series()
        tall = round(TALL * room.width() / boxes_across(with_series))
        share = room.height() // len(self.lines) - gap
        columns = Columns(room.width(), max(self._least_line(), min(tall, share)), with_series)
        if columns != self._headings.columns:
            self._headings.columns = columns
            self._headings.update()
        self._headings.setGeometry(0, 0, room.width(), self.viewportMargins().top())
        for row, line in enumerate(self.lines):
            line.setGeometry(0, row * (columns.height + gap), columns.width, columns.height)
            line.arrange(columns)
        self._body.resize(columns.width, len(self.lines) * (columns.height + gap))
