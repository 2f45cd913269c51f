"""The Bowler menu, which a right click on a line offers too."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt

from bowlingqt.domain.sheet import lineup
from bowlingqt.domain.sheet.sheet import MOST_LINES, Sheet
from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.views.sheet.line_view import LineView
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


class BowlerMenu(QObject):
    def __init__(self, parts: Scorebook) -> None:
        super().__init__(parts.window)
        self._parts, self._model, self._grid = parts, parts.model, parts.page.grid
        self._clicked: int | None = None
        self._moved: tuple[Sheet, int] | None = None
        actions = parts.actions
        actions.on(
            add=self._add,
            name=lambda: self._type_name(self._row()),
            line=self._details,
            absent=lambda: self._details(absent=True),
            sit_out=self._sit_out,
            move_up=partial(self._move, -1),
            move_down=partial(self._move, 1),
            remove=self._remove,
        )
        actions["stay"].toggled.connect(self._stay)
        self._grid.for_each_line(self._join)
        self._model.changed.connect(self._refresh)
        self._refresh()

    def _row(self) -> int:
        """The line meant: the one right-clicked, or whose name has the focus, or the cursor's."""
        if self._clicked is not None:
            return self._clicked
        naming = self._naming()
        return naming.row if naming else self._model.sheet.current

    def _naming(self) -> LineView | None:
        focused = self._grid.focusWidget()
        return next((line for line in self._grid.lines if line.name is focused), None)

    def _join(self, line: LineView) -> None:
        line.name.begun.connect(self._refresh)
        line.name.begun.connect(self._name_hint)
        line.name.done.connect(partial(self._late_hint, line))
        line.name.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        line.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        line.customContextMenuRequested.connect(partial(self._offer, line))

    def _name_hint(self) -> None:
        self._parts.window.say(tr("Type the bowler's name. Enter goes on to the next ball"))

    def _late_hint(self, view: LineView) -> None:
        sheet = self._model.sheet
        line = sheet.lines[view.row]
        if sheet.turn and sheet.turn.frame > 0 and not line.begun:
            text = tr("For {name} to catch up, click frame 1 and tick Bowler > Stay on this line")
            self._parts.window.say(text.format(name=words.bowler(line)))

    def _offer(self, line: LineView, point: QPoint) -> None:
        self._clicked = line.row
        self._refresh()
        menu = self._parts.actions.line_menu(balls=line.row == self._model.sheet.current)
        menu.destroyed.connect(self._forget_click)
        menu.popup(line.mapToGlobal(point))

    def _forget_click(self) -> None:
        self._clicked = None
        self._refresh()

    def _add(self) -> None:
        self._model.change(tr("Add bowler"), lambda sheet: lineup.add(sheet, self._parts.new_id()))
        self._parts.window.make_room()
        self._type_name(len(self._grid.lines) - 1)

    def _type_name(self, row: int) -> None:
        self._grid.lines[row].name.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self._grid.show_line(row)

    def _details(self, absent: bool = False) -> None:
        from bowlingqt.ui.controllers.sheet.details_dialogs import edit_line

        parts, row = self._parts, self._row()
        before = self._model.sheet.lines[row]

        def announce() -> None:
            after = self._model.sheet.lines[min(row, len(self._grid.lines) - 1)]
            same = after.id == before.id
            if note := words.cleared(before, after) if same else words.put_aside([before]):
                parts.window.say(note)

        dialog = edit_line(parts.window, self._model, parts.book, row, parts.new_id)
        dialog.accepted.connect(announce)
        if absent:
            dialog.ask_absent_total()

    def _stay(self, stay: bool) -> None:
        if stay != self._model.sheet.stay:
            self._model.move(lambda sheet: replace(sheet, stay=stay))

    def _sit_out(self) -> None:
        row, sheet = self._row(), self._model.sheet
        out = sheet.lines[row].id not in sheet.sitting_out
        self._model.change(tr("Sit out"), lambda sheet: lineup.sit_out(sheet, row, out))
        if out:
            text = tr("{name} sits out. To bring them back, click the name, then Bowler > Sit out")
            self._parts.window.say(text.format(name=words.bowler(sheet.lines[row])))

    def _move(self, by: int) -> None:
        row = self._row_to_move()
        self._model.change(tr("a move"), lambda sheet: lineup.move(sheet, row, row + by))
        self._moved = (self._model.sheet, row + by)
        self._refresh()

    def _row_to_move(self) -> int:
        """A move straight after another is meant for the same bowler, wherever the cursor went."""
        again = self._moved and self._moved[0] is self._model.sheet and self._clicked is None
        return self._moved[1] if self._moved and again and not self._naming() else self._row()

    def _remove(self) -> None:
        row, self._clicked = self._row(), None
        line = self._model.sheet.lines[row]
        self._model.change(tr("Remove bowler"), lambda sheet: lineup.remove(sheet, row))
        if note := words.put_aside([line]):
            self._parts.window.say(note)

    def _refresh(self) -> None:
        sheet, actions = self._model.sheet, self._parts.actions
        count = len(sheet.lines)
        row = min(self._row(), count - 1)
        actions["add"].setEnabled(count < MOST_LINES)
        actions["remove"].setEnabled(count > 1)
        actions["move_up"].setEnabled(self._row_to_move() > 0)
        actions["move_down"].setEnabled(self._row_to_move() < count - 1)
        actions["sit_out"].setChecked(sheet.lines[row].id in sheet.sitting_out)
        actions["stay"].setChecked(sheet.stay)
