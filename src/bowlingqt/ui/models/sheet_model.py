"""The sheet as a table: a row a bowler, a column a box, and the scores as roles."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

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
from bowlingqt.domain.sheet import cursor, entry, lineup
from bowlingqt.domain.sheet.record import Line
from bowlingqt.domain.sheet.sheet import Edit, Place, Sheet
from bowlingqt.ui.models.frame_state import COLUMNS, frame_states
from bowlingqt.ui.models.sheet_change import Change, SheetCommand
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

Index = QModelIndex | QPersistentModelIndex

SCORE_ROLE = Qt.ItemDataRole.UserRole + 1
"""The score as of the box's frame, or None."""
SETTLED_ROLE = SCORE_ROLE + 1
BOX_ROLE = SCORE_ROLE + 2
"""A BoxState."""

ROOT = QModelIndex()
UNDO_STEPS = 5000

_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole)
_CLOSED = Qt.ItemFlag.NoItemFlags
_OPEN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsEditable | Qt.ItemFlag.ItemIsSelectable


class SheetModel(QAbstractTableModel):
    """Every change to the sheet goes through `change`, and so can be undone.

    `dataChanged` tells of the frames that have changed, and a row's `headerDataChanged` of all
    else on its line: the name, the turn and the totals.
    """

    changing = Signal()
    """An edit or a move is about to be worked out, saved and painted."""
    redrawn = Signal()
    """For what a view shows of the sheet as a whole, after the rows have been told."""
    changed = Signal(object)
    """Carries a Change, after it has been saved and the views have heard of it."""

    def __init__(
        self,
        sheet: Sheet,
        parent: QObject | None = None,
        apply: Callable[[Sheet, Edit], Sheet] = lambda sheet, edit: edit(sheet),
        save: Callable[[Change], object] = lambda change: None,
        undo_stack: QUndoStack | None = None,
    ) -> None:
        """The live sheet's `apply` adds to an edit what only the clock and the book know."""
        super().__init__(parent)
        self._sheet, self._apply, self._save = sheet, apply, save
        self._rows = [frame_states(sheet, row) for row in range(len(sheet.lines))]
        self._naming: tuple[int, SheetCommand] | None = None
        self.undo_stack = undo_stack or QUndoStack(self, undoLimit=UNDO_STEPS)

    @property
    def sheet(self) -> Sheet:
        return self._sheet

    def after(self, edit: Edit) -> Sheet:
        """What the sheet would be after an edit."""
        return self._apply(self._sheet, edit)

    def change(self, text: str, edit: Edit) -> bool:
        """Make an edit one Undo step. False if it changed nothing but the cursor or the turn."""
        self.changing.emit()
        return self._push(text, self.after(edit), typing=False) is not None

    def rename(self, row: int, name: str) -> None:
        """The keys of one name make one step, and only its last spelling has any effect."""
        self._name(row, partial(lineup.rename, index=row, name=name))

    def finish_name(self, row: int, line: Line) -> None:
        """What the book adds to a typed name, in the same step: its spelling, and its balls."""

        def edit(sheet: Sheet) -> Sheet:
            typed = replace(
                sheet.lines[row], bowlers=line.bowlers, typed_handicap=line.typed_handicap
            )
            return sheet.with_line(row, replace(typed, name=line.name, equipment=line.equipment))

        if line != self._sheet.lines[row]:
            self._name(row, edit)

    def move(self, step: Edit) -> None:
        """Move the cursor or the turn, which is no Undo step."""
        self.changing.emit()
        self._show(step(self._sheet))

    def amend(self, sheet: Sheet) -> None:
        """A change that nobody asked for: no Undo step, and a name that is being typed goes on."""
        self._show(sheet, typing=True)

    def adjust(self, sheet: Sheet) -> None:
        """Only the views hear of it: nothing is saved, and the focus stays where it is."""
        self._redraw(sheet)

    def stay_put(self) -> None:
        """A move that goes nowhere, after which the focus and the hint are the cursor's again."""
        self._show(self._sheet)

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
        box = BOXES[index.column()]
        state = self._rows[index.row()][box.frame]
        if role == BOX_ROLE:
            return state.box(box.ball)
        if role == SCORE_ROLE:
            return state.score
        if role == SETTLED_ROLE:
            return state.settled
        return state.frame.marks[box.ball : box.ball + 1] if role in _TEXT_ROLES else None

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
        if not index.isValid():
            return _CLOSED
        box = BOXES[index.column()]
        return _OPEN if box.ball < self._rows[index.row()][box.frame].open else _CLOSED

    def setData(self, index: Index, value: object, role: int = Qt.ItemDataRole.EditRole) -> bool:
        """Enter a mark, or a Ball from the pin deck. An illegal one changes nothing."""
        if role != Qt.ItemDataRole.EditRole or self.flags(index) != _OPEN:
            return False
        place = Place(index.row(), *BOXES[index.column()])

        def enter(sheet: Sheet) -> Sheet:
            if place != sheet.cursor:
                sheet = cursor.move_to(sheet, place)
            rack = sheet.rack_at(place)
            if rack is None:
                raise IllegalBallError("that box takes no ball")
            ball = value if isinstance(value, Ball) else ball_for(str(value), rack)
            return entry.enter(sheet, ball)

        try:
            self.change(tr("a ball", "what was undone"), enter)
        except IllegalBallError:
            return False
        return True

    def _name(self, row: int, edit: Edit) -> None:
        naming = self._naming
        if naming and naming[0] == row:
            # From the start, or "Alice" would take on the average of the "Al" that it passes.
            naming[1].extend(self._apply(naming[1].before, edit))
        else:
            command = self._push(tr("a name", "what was undone"), self.after(edit), typing=True)
            naming = (row, command) if command else None
        self._naming = naming

    def _push(self, text: str, after: Sheet, typing: bool) -> SheetCommand | None:
        before = self._sheet
        if after == replace(
            before, cursor=after.cursor, turn=after.turn, other_turn=after.other_turn
        ):
            self._show(after, typing=typing)
            return None
        command = SheetCommand(text, before, after, partial(self._step_to, typing=typing))
        self.undo_stack.push(command)
        return command

    def _step_to(self, sheet: Sheet, undone: bool, typing: bool) -> None:
        # Staying on a line is a switch, which Undo must not flip.
        self._show(replace(sheet, stay=self._sheet.stay), undone, typing)

    def _show(self, sheet: Sheet, undone: bool = False, typing: bool = False) -> None:
        change, self._naming = Change(self._sheet, sheet, undone, typing), None
        self._save(change)
        self._redraw(sheet)
        self.changed.emit(change)

    def _redraw(self, sheet: Sheet) -> None:
        before, rows = self._sheet, range(len(sheet.lines))
        if len(sheet.lines) != len(before.lines):
            self.beginResetModel()
            self._sheet, self._rows = sheet, [frame_states(sheet, row) for row in rows]
            self.endResetModel()
            return
        shared = [(x.night.terms, x.number, x.earlier, x.sitting_out) for x in (before, sheet)]
        marked = {at.line for at in (before.cursor, before.turn, sheet.cursor, sheet.turn) if at}
        alike = shared[0] == shared[1]
        changed = [row for row in rows if not alike or before.lines[row] is not sheet.lines[row]]
        old, self._sheet = self._rows[:], sheet
        for row in marked.union(changed):
            self._rows[row] = frame_states(sheet, row)
        for row in marked.union(changed):
            frames = [at for at, state in enumerate(self._rows[row]) if state != old[row][at]]
            if frames:
                first, last = COLUMNS[frames[0]][0], COLUMNS[frames[-1]][-1]
                self.dataChanged.emit(self.createIndex(row, first), self.createIndex(row, last))
            if row in changed or before.has_turn(row) != sheet.has_turn(row):
                self.headerDataChanged.emit(Qt.Orientation.Vertical, row, row)
        self.redrawn.emit()
