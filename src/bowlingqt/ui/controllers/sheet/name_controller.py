"""Typing a line's name."""

from functools import partial

from PySide6.QtCore import QObject

from bowlingqt.domain.sheet import lineup
from bowlingqt.domain.sheet.record import tidy
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage import history
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid
from bowlingqt.ui.views.sheet.line_view import LineView
from bowlingqt.ui.wording.translation import tr


class NameController(QObject):
    def __init__(self, grid: FrameGrid, book: BookController) -> None:
        super().__init__(grid)
        self._model, self._book = grid.model, book
        grid.for_each_line(self._join)

    def _join(self, line: LineView) -> None:
        line.name.begun.connect(lambda: line.name.offer(self._book.read(history.bowlers, [])))
        line.name.named.connect(partial(self._rename, line.row))
        line.name.done.connect(partial(self._finish, line.row))

    def _rename(self, row: int, name: str) -> None:
        self._model.change(tr("a name"), lambda sheet: lineup.rename(sheet, row, name), name=row)

    def _finish(self, row: int) -> None:
        typed = self._model.sheet.lines[row].name
        self._rename(row, self._book.read(lambda db: history.spelling(db, typed), tidy(typed)))
        self._model.move(Sheet.at_next_ball)
