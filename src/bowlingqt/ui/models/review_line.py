"""A photo's line while it is reviewed: its own sheet, its doubts, and whether it is wanted."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.sheet import lineup
from bowlingqt.domain.sheet.record import Line, tidy
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.formats.read.photo.readings import PhotoLine
from bowlingqt.ui.models.sheet_change import Change
from bowlingqt.ui.models.sheet_model import SheetModel


class Page(NamedTuple):
    """One picture of those that are reviewed together."""

    photo: int
    page: int


class ReviewLine(QObject):
    changed = Signal()

    def __init__(
        self, line: Line, page: Page, reading: PhotoLine | None, steps: QUndoStack
    ) -> None:
        """A line that the reader missed has no `reading`. All lines share their Undo `steps`."""
        super().__init__(steps)
        self.page, self.reading = page, reading
        self.model = SheetModel(replace(Sheet.of(line), cursor=None), self, undo_stack=steps)
        self.number, self.seat = 1, 1
        """Which game of its night, and which row of that game."""
        self.wanted, self.in_book = True, False
        self.typed_name = line.name
        self.edited = False
        self.passed = False
        """Whether the user has seen that it is unfinished, and gone on."""
        self._checked: set[tuple[int, tuple[Ball, ...]]] = set()
        self.model.changed.connect(self._follow)

    @property
    def line(self) -> Line:
        return self.model.sheet.lines[0]

    @property
    def name(self) -> str:
        return tidy(self.line.name)

    @property
    def shown_name(self) -> str:
        return self.reading.name if self.reading else ""

    @property
    def doubts(self) -> list[int]:
        """Those that are neither confirmed nor changed, so that Undo brings one back."""
        if not self.reading:
            return []
        now, read = self.line.game.frames, self.reading.game.frames
        unchanged = (at for at in self.reading.doubts if now[at].balls == read[at].balls)
        return sorted(at for at in unchanged if (at, now[at].balls) not in self._checked)

    @property
    def chosen(self) -> bool:
        """Whether Import takes it, unless the book has it."""
        return self.wanted and self.line.finished

    def check(self, frame: int) -> None:
        """As it stands. Other balls in it later, by Undo, are not checked."""
        self._checked.add((frame, self.line.game.frames[frame].balls))
        self.edited = True
        self.changed.emit()

    def want(self, wanted: bool) -> None:
        self.wanted = wanted
        self.changed.emit()

    def rename(self, typed: str) -> None:
        """No Undo step, since one name may go to several lines."""
        self.typed_name = typed
        self.model.adjust(lineup.rename(self.model.sheet, 0, typed))
        self.changed.emit()

    def leave(self) -> None:
        """Only one line has a cursor."""
        self.model.adjust(replace(self.model.sheet, cursor=None))

    def _follow(self, change: Change) -> None:
        if change.before.lines != change.after.lines:
            self.edited = True
            self.rename(self.typed_name)  # Undo has brought back the name of its time.
