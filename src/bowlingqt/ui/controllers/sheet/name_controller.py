"""Typing a line's name."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.views.common.completion import complete_from
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid
from bowlingqt.ui.views.sheet.line_view import LineView
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


class NameController(QObject):
    said = Signal(str)

    def __init__(self, grid: FrameGrid, book: BookController) -> None:
        super().__init__(grid)
        self._model, self._book = grid.model, book
        self._before: str | int = ""
        """Whose the line was when its name took the focus."""
        grid.for_each_line(self._join)

    def _join(self, line: LineView) -> None:
        line.name.begun.connect(partial(self._begin, line))
        line.name.named.connect(partial(self._model.rename, line.row))
        line.name.done.connect(partial(self._finish, line.row))

    def _begin(self, line: LineView) -> None:
        self._before = self._model.sheet.lines[line.row].who
        if line.name.isReadOnly():
            self.said.emit(
                tr("To change who bowls here, use Bowler > Substitute, or Game > Teams and line-up")
            )
            return
        complete_from(line.name, self._book.bowlers())
        self.said.emit(
            tr("Type the bowler's name, and any handicap: Lily +40. Enter goes on to the next ball")
        )

    def _finish(self, row: int) -> None:
        line = self._model.sheet.lines[row]
        name = self._book.spelling(line.name)
        line = replace(line, name=name)
        if line.who != self._before and not line.begun:
            line = replace(line, equipment=self._book.usual_balls(name))
        self._model.finish_name(row, line)
        self._model.move(Sheet.at_next_ball)
        sheet = self._model.sheet
        if sheet.turn and sheet.turn.frame > 0 and not (line := sheet.lines[row]).begun:
            self.said.emit(
                tr(
                    "For {name} to catch up, click frame 1 and tick Bowler > Stay on this line",
                    name=words.bowler(line),
                )
            )
