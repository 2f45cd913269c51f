"""The Bowler menu, which a right click on a line offers too."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, QTimer
from PySide6.QtWidgets import QMenu

from bowlingqt.domain.sheet import lineup
from bowlingqt.domain.sheet.record import MOST_LINES, NewId, Status
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid
from bowlingqt.ui.views.sheet.line_view import LineView
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import sheet_words, words
from bowlingqt.ui.wording.translation import tr


class BowlerMenu(QObject):
    def __init__(
        self, window: MainWindow, actions: Actions, grid: FrameGrid, new_id: NewId
    ) -> None:
        super().__init__(window)
        self._window, self._actions, self._new_id = window, actions, new_id
        self._grid, self._model = grid, grid.model
        self._clicked: tuple[QMenu, int] | None = None
        self._moved: tuple[Sheet, int] | None = None
        actions.on(
            add=self._add,
            name=lambda: self._type_name(self.row()),
            sit_out=self._sit_out,
            move_up=partial(self._move, -1),
            move_down=partial(self._move, 1),
            remove=self._remove,
        )
        actions["stay"].toggled.connect(self._stay)
        grid.for_each_line(self._join)
        self._model.changed.connect(self._refresh)
        self._refresh()

    def row(self) -> int:
        """The line meant: the one right-clicked, or whose name has the focus, or the cursor's."""
        if self._clicked:
            return min(self._clicked[1], len(self._model.sheet.lines) - 1)
        naming = self._naming()
        return naming.row if naming else self._model.sheet.current

    def _naming(self) -> LineView | None:
        focused = self._grid.focusWidget()
        return next((line for line in self._grid.lines if line.name is focused), None)

    def _join(self, line: LineView) -> None:
        line.name.begun.connect(self._refresh)
        line.name.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        line.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        line.customContextMenuRequested.connect(partial(self._offer, line))

    def _offer(self, line: LineView, point: QPoint) -> None:
        # The click has given a name the focus, but the next keys are meant as balls.
        self._model.stay_put()
        menu = self._actions.line_menu(balls=line.row == self._model.sheet.current)
        self._clicked = (menu, line.row)
        self._refresh()
        # A menu hides before its action is triggered.
        menu.aboutToHide.connect(lambda: QTimer.singleShot(0, self, partial(self._forget, menu)))
        menu.popup(line.mapToGlobal(point))

    def _forget(self, menu: QMenu) -> None:
        if self._clicked and self._clicked[0] is menu:
            self._clicked = None
            self._refresh()

    def _add(self) -> None:
        row = lineup.row_to_add(self._model.sheet)
        self._model.change(
            tr("Add bowler", "what was undone"), lambda sheet: lineup.add(sheet, self._new_id())
        )
        self._window.make_room()
        self._type_name(row)

    def _type_name(self, row: int) -> None:
        self._grid.lines[row].name.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self._grid.show_line(row)

    def _stay(self, stay: bool) -> None:
        if stay != self._model.sheet.stay:
            self._model.move(lambda sheet: replace(sheet, stay=stay))

    def _sit_out(self) -> None:
        row, sheet = self.row(), self._model.sheet
        out = sheet.lines[row].id not in sheet.sitting_out
        self._model.change(
            tr("Sit out", "what was undone"), lambda sheet: lineup.sit_out(sheet, row, out)
        )
        if out:
            self._window.say(
                tr(
                    "{name} sits out. To bring them back, click the name, then Bowler > Sit out",
                    name=words.bowler(sheet.lines[row]),
                )
            )

    def _move(self, by: int) -> None:
        row = self._row_to_move()
        self._model.change(
            tr("a move", "what was undone: a bowler's, up or down"),
            lambda sheet: lineup.move(sheet, row, row + by),
        )
        self._moved = (self._model.sheet, row + by)
        self._refresh()

    def _row_to_move(self) -> int:
        """A move straight after another is meant for the same bowler, wherever the cursor went."""
        again = self._moved and self._moved[0] is self._model.sheet and self._clicked is None
        return self._moved[1] if self._moved and again and not self._naming() else self.row()

    def _remove(self) -> None:
        row, self._clicked = self.row(), None
        line = self._model.sheet.lines[row]
        self._model.change(
            tr("Remove bowler", "what was undone"), lambda sheet: lineup.remove(sheet, row)
        )
        if note := sheet_words.put_aside([line]):
            self._window.say(note)

    def _refresh(self) -> None:
        sheet, actions = self._model.sheet, self._actions
        count = len(sheet.lines)
        row, moving = self.row(), self._row_to_move()
        actions["add"].setEnabled(count < MOST_LINES)
        actions["remove"].setEnabled(count > 1)
        actions["absent"].setEnabled(sheet.lines[row].status is not Status.TEAM_TOTAL)
        actions["move_up"].setEnabled(moving > 0)
        actions["move_down"].setEnabled(moving < count - 1)
        actions["sit_out"].setChecked(sheet.lines[row].id in sheet.sitting_out)
        actions["stay"].setChecked(sheet.stay)
