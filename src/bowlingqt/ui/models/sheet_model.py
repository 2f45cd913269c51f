"""The sheet as a table: a row a bowler, a column a box, and the scores as roles."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QUndoStack

from bowlingqt.domain.game.ball import Ball, IllegalBallError
from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.game.notation import ball_for
from bowlingqt.domain.sheet import cursor, entry
from bowlingqt.domain.sheet.sheet import Place, Sheet
from bowlingqt.ui.models.sheet_change import Change, SheetCommand
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

Index = QModelIndex | QPersistentModelIndex
Edit = Callable[[Sheet], Sheet]

SCORE_ROLE = Qt.ItemDataRole.UserRole + 1
"""The score as of the box's frame, or None."""
SETTLED_ROLE = SCORE_ROLE + 1
SHOT_ROLE = SCORE_ROLE + 2
RACK_ROLE = SCORE_ROLE + 3

ROOT = QModelIndex()
UNDO_STEPS = 5000

_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole)
_CLOSED = Qt.ItemFlag.NoItemFlags
_OPEN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsEditable | Qt.ItemFlag.ItemIsSelectable


class _Row(NamedTuple):
    scores: list[int | None]
    settled: int
    open: list[Place]


class SheetModel(QAbstractTableModel):
    """Every change to the sheet goes through `change`, and so can be undone."""

    changed = Signal(object)
    """Carries a Change, after the views have heard of it."""

    def __init__(self, sheet: Sheet, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._sheet = sheet
        self._rows: dict[int, _Row] = {}
        self._naming: tuple[int, SheetCommand] | None = None
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(UNDO_STEPS)
        self.complete: Callable[[Sheet, Edit], Sheet] = lambda sheet, edit: edit(sheet)
        """Applies an edit. The live sheet's adds what only the clock and the book know."""

    @property
    def sheet(self) -> Sheet:
        return self._sheet

    def change(self, text: str, edit: Edit, name: int | None = None) -> bool:
        """Make an edit one Undo step. False if it changed nothing but the cursor or the turn.

        `name` is the row whose name is being typed. The keys of one name make one step.
        """
        before = self._sheet
        after = self.complete(before, edit)
        typing, naming = name is not None, self._naming
        if after == replace(before, cursor=after.cursor, turn=after.turn):
            self._show(after, typing=typing)
            self._naming = naming if typing else None
            return False
        if naming and naming[0] == name:
            command = naming[1]
            command.extend(after)
        else:
            command = SheetCommand(text, before, after, partial(self._step_to, typing=typing))
            self.undo_stack.push(command)
        self._naming = None if name is None else (name, command)
        return True

    def move(self, step: Edit) -> None:
        """Move the cursor or the turn, which is no Undo step."""
        self._show(step(self._sheet))

    def load(self, sheet: Sheet) -> None:
        """Show another sheet, with no way back and nothing to save."""
        self.undo_stack.clear()
        self._naming = None
        self._redraw(sheet)
        self.changed.emit(Change(sheet, sheet))

    def index_of(self, place: Place) -> QModelIndex:
        return self.index(place.line, BOXES.index(place.box))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._sheet.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(BOXES)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        row, box = index.row(), BOXES[index.column()]
        frame = self._sheet.lines[row].game.frames[box.frame]
        if role in _TEXT_ROLES:
            return frame.marks[box.ball : box.ball + 1]
        if role == SHOT_ROLE:
            return frame.shots[box.ball] if box.ball < len(frame.shots) else None
        if role == RACK_ROLE:
            return frame.rack_at(box.ball)
        if role == SCORE_ROLE:
            return self._row(row).scores[box.frame]
        if role == SETTLED_ROLE:
            return box.frame < self._row(row).settled
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return words.bowler(self._sheet.lines[section])
        box = BOXES[section]
        return tr("Frame {frame}, ball {ball}", frame=box.frame + 1, ball=box.ball + 1)

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_open = index.isValid() and _place(index) in self._row(index.row()).open
        return _OPEN if is_open else _CLOSED

    def setData(self, index: Index, value: object, role: int = Qt.ItemDataRole.EditRole) -> bool:
        """Enter a mark, or a Ball from the pin deck. An illegal one changes nothing."""
        if role != Qt.ItemDataRole.EditRole or self.flags(index) != _OPEN:
            return False
        place = _place(index)

        def enter(sheet: Sheet) -> Sheet:
            if place != sheet.cursor:
                sheet = cursor.move_to(sheet, place)
            rack = sheet.rack_at(place)
            if rack is None:
                raise IllegalBallError("that box takes no ball")
            ball = value if isinstance(value, Ball) else ball_for(str(value), rack)
            return entry.enter(sheet, ball)

        try:
            self.change(tr("a ball"), enter)
        except IllegalBallError:
            return False
        return True

    def _row(self, row: int) -> _Row:
        if row not in self._rows:
            game = self._sheet.lines[row].game
            self._rows[row] = _Row(game.scores, game.settled, cursor.open_places(self._sheet, row))
        return self._rows[row]

    def _step_to(self, sheet: Sheet, undone: bool, typing: bool) -> None:
        # Staying on a line is a switch, which Undo must not flip.
        self._show(replace(sheet, stay=self._sheet.stay), undone, typing)

    def _show(self, sheet: Sheet, undone: bool = False, typing: bool = False) -> None:
        before, self._naming = self._sheet, None
        self._redraw(sheet)
        self.changed.emit(Change(before, sheet, undone, typing))

    def _redraw(self, sheet: Sheet) -> None:
        before = self._sheet
        if len(sheet.lines) != len(before.lines):
            self.beginResetModel()
            self._sheet, self._rows = sheet, {}
            self.endResetModel()
            return
        self._sheet, self._rows = sheet, {}
        for row in _touched_rows(before, sheet):
            self.dataChanged.emit(self.index(row, 0), self.index(row, len(BOXES) - 1))
            if before.lines[row].who != sheet.lines[row].who:
                self.headerDataChanged.emit(Qt.Orientation.Vertical, row, row)


def _place(index: Index) -> Place:
    return Place(index.row(), *BOXES[index.column()])


def _touched_rows(before: Sheet, after: Sheet) -> list[int]:
    rows = range(len(after.lines))
    shared = [(sheet.night.terms, sheet.earlier, sheet.sitting_out) for sheet in (before, after)]
    if shared[0] != shared[1]:
        return list(rows)
    marked = {at.line for at in (before.cursor, before.turn, after.cursor, after.turn) if at}
    return [row for row in rows if row in marked or before.lines[row] is not after.lines[row]]
