"""The sheet's view: the frame numbers, then a line a bowler, scaled to the room there is."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.sheet.sheet import Place
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.common.lifetime import discard
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.views.sheet import bands
from bowlingqt.ui.views.sheet.bands import Kind
from bowlingqt.ui.views.sheet.line_columns import (
    SHORT,
    SHORT_IN_A_MATCH,
    TALL,
    Columns,
    boxes_across,
)
from bowlingqt.ui.views.sheet.line_view import LineView
from bowlingqt.ui.views.sheet.sheet_drawing import draw_headings
from bowlingqt.ui.views.sheet.shot_box import ShotBox
from bowlingqt.ui.wording.translation import tr

if TYPE_CHECKING:
    from bowlingqt.ui.views.sheet.band_view import BandView


class Headings(QWidget):
    """The frame numbers."""

    columns = Columns(1, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_headings(painter, self.columns, self.height(), theme_of(self))


class FrameGrid(QScrollArea):
    _line_added = Signal(QWidget)
    team_chosen = Signal(int)
    """With the row of its first line."""
    key_pressed = Signal(QKeyEvent)
    """A key that no box took. Whoever acts on it accepts it."""

    def __init__(self, model: SheetModel, editable: bool = False, live: bool = False) -> None:
        """Only the `live` sheet's widgets carry object names; a preview is not `editable`."""
        super().__init__()
        self.model = model
        self.lines: list[LineView] = []
        self._editable, self._live = editable, live
        self.between: list[BandView] = []
        """The teams' bars, and the notes and leaves."""
        self._bands: list[bands.Band] = []
        self._dashes = self._leaves = False
        self._faults: Collection[int] = ()
        # Wrapping the one that Qt made, PySide would load every kind of widget to find its type.
        self.setViewport(QWidget())
        self._headings = Headings(self)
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
        model.redrawn.connect(self._match_bands)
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

    def show_leaves(self, leaves: bool) -> None:
        self._leaves = leaves
        self._match_bands()

    def drop_headings(self) -> None:
        """For a grid among others, which share theirs."""
        self._headings.hide()
        self.setViewportMargins(0, 0, 0, 0)

    def mark_faults(self, frames: Collection[int]) -> None:
        self._faults = frames
        self._match_rows()

    def show_line(self, row: int) -> None:
        rect = self.lines[row].geometry()
        for view in self.between:
            if view.band.row == row:
                rect |= view.geometry()
        self.ensureVisible(0, rect.center().y(), 0, rect.height() // 2 + 1)

    def full_height(self, width: int) -> int:
        """The height at which nothing is squeezed."""
        line = round(TALL * width / boxes_across(self._with_series()))
        return self.viewportMargins().top() + bands.height_of(self._bands, line, self._gap())

    def least_height(self) -> int:
        """The height below which the lines scroll."""
        lines = bands.height_of(self._bands, self._least_line(), self._gap())
        return self.viewportMargins().top() + lines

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
        self._bands = []
        self._match_bands()

    def _match_bands(self) -> None:
        sheet = self.model.sheet
        wanted = bands.bands_of(sheet, self._leaves, self._editable)
        if (wanted, self._with_series()) != (self._bands, self._headings.columns.with_series):
            self._bands = wanted
            while self.between:
                discard(self.between.pop())
            self.between += [self._band_view(x) for x in wanted if x.kind is not Kind.LINE]
            self._arrange()
            self.updateGeometry()
        for view in self.between:
            view.show_sheet(sheet)

    def _band_view(self, band: bands.Band) -> "BandView":
        # A plain sheet has none, and so the first paint does not need it.
        from bowlingqt.ui.views.sheet.band_view import BandView

        view = BandView(self._body, band, self.model.sheet, self._editable)
        if band.kind is Kind.TEAM:
            view.clicked.connect(partial(self.team_chosen.emit, band.row))
        if self._live:
            view.setObjectName(f"{band.kind.name.lower()}-{band.row + 1}")
        view.show()
        return view

    def _refresh_frames(self, first: QModelIndex, last: QModelIndex) -> None:
        frames = range(BOXES[first.column()].frame, BOXES[last.column()].frame + 1)
        for line in self.lines[first.row() : last.row() + 1]:
            line.refresh_frames(frames)

    def _refresh_rest(self, _: Qt.Orientation, first: int, last: int) -> None:
        for line in self.lines[first : last + 1]:
            line.refresh_rest()

    def _with_series(self) -> bool:
        return self.model.sheet.has_series

    def _gap(self) -> int:
        return self._text_height // 3

    def _least_line(self) -> int:
        in_a_match = self._bands[0].kind is Kind.TEAM
        return round(self._text_height * 2.2 * (SHORT_IN_A_MATCH if in_a_match else SHORT))

    def _arrange(self) -> None:
        """Lines grow with the width, shrink to share the height, and scroll beyond that."""
        room, gap, with_series = self.viewport().size(), self._gap(), self._with_series()
        tall = round(TALL * room.width() / boxes_across(with_series))
        share = bands.line_height(self._bands, room.height(), gap)
        columns = Columns(room.width(), max(self._least_line(), min(tall, share)), with_series)
        if columns != self._headings.columns:
            self._headings.columns = columns
            self._headings.update()
        self._headings.setGeometry(0, 0, room.width(), self.viewportMargins().top())
        between = iter(self.between)
        for band, span in zip(
            self._bands, bands.spans(self._bands, columns.height, gap), strict=True
        ):
            if band.kind is Kind.LINE:
                self.lines[band.row].setGeometry(0, span[0], columns.width, span[1])
                self.lines[band.row].arrange(columns)
            else:
                view = next(between)
                view.columns = columns
                view.setGeometry(0, span[0], columns.width, span[1])
        self._body.resize(columns.width, bands.height_of(self._bands, columns.height, gap))
