"""One line of the review: its tick and note, its strip of the photo, and our grid under that."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from bowlingqt.domain.sheet.record import name_key
from bowlingqt.ui.models.review_line import ReviewLine
from bowlingqt.ui.views.common.drawing import LEFT
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.photos.strip_view import StripView
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural


class ReviewLineView(QWidget):
    def __init__(self, line: ReviewLine, parent: QWidget) -> None:
        super().__init__(parent)
        self.line = line
        self.tick = QCheckBox()
        self.tick.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.note = Label(self, LEFT, muted=True)
        self.strip = StripView(line.reading.strip) if line.reading else None
        self.grid = FrameGrid(line.model, editable=True)
        self.grid.drop_headings()
        self.grid.show_dashes(True)  # As nearly every screen does.
        self.grid.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._doubts: list[int] = []
        top = QHBoxLayout()
        top.setSpacing(12)
        top.addWidget(self.tick)
        top.addWidget(self.note, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addLayout(top)
        for part in filter(None, (self.strip, self.grid)):
            column.addWidget(part)
        self.tick.toggled.connect(line.want)
        line.changed.connect(self.refresh)
        line.model.redrawn.connect(self._point_at_cursor)
        self.outline(False)
        self.refresh()

    def outline(self, current: bool) -> None:
        """No line of a photo has the turn, so the outline shows where the user is."""
        (view,) = self.grid.lines
        view.outlined = current
        view.refresh_rest()

    def refresh(self) -> None:
        line = self.line
        with QSignalBlocker(self.tick):
            self.tick.setChecked(line.chosen and not line.in_book)
        self.tick.setEnabled(line.line.finished and not line.in_book)
        self.tick.setText(tr("Game {game}, line {line}", game=line.number, line=line.seat))
        self.note.setText(_note(line))
        self.grid.setAccessibleName(self.tick.text())
        if line.doubts != self._doubts:
            self._doubts = line.doubts
            self.grid.mark_faults(self._doubts)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.grid.setFixedHeight(self.grid.full_height(self.width()))
        if self.strip:
            self.strip.setFixedHeight(self.strip.height_for(self.width()))

    def _point_at_cursor(self) -> None:
        if self.strip:
            cursor = self.line.model.sheet.cursor
            self.strip.point_at(cursor.frame if cursor else None)


def _note(line: ReviewLine) -> str:
    shown, handicap = line.shown_name, line.reading.handicap if line.reading else None
    if line.in_book:
        state = tr("Already in the book")
    elif not line.line.begun:
        state = tr("Type its balls, or it is left out")
    elif not line.line.finished:
        state = tr("Unfinished: type the rest, or it is left out")
    elif not line.wanted:
        state = tr("Left out")
    else:
        count = len(line.doubts)
        state = words.dotted(
            tr_plural("{n} frame to check", "{n} frames to check", count) if count else "",
            "" if line.name else tr("Needs a name"),
        )
    return words.dotted(
        state,
        tr("Shown as “{name}”", name=shown)
        if name_key(shown) not in ("", name_key(line.name))
        else "",
        tr("The screen adds a handicap of {pins}", pins=handicap) if handicap else "",
    )
