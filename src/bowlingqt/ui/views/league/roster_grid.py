"""Bowlers in order, each with an entering average, a group and a cap. The last row is blank."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.league.league import League, Member
from bowlingqt.domain.league.match_edits import MOST_HANDICAP
from bowlingqt.domain.sheet.record import name_key
from bowlingqt.formats.read.tables.stand_ins import is_vacant
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.ui.views.common.completion import complete_from
from bowlingqt.ui.views.league.edit_dialog import FieldError, FigureEdit
from bowlingqt.ui.views.league.field_grid import FieldGrid, is_enter
from bowlingqt.ui.views.sheet.name_edit import LONGEST_NAME
from bowlingqt.ui.wording.translation import tr, translated

_MOST_PASTED = 500


class _Row:
    def __init__(self, league: League, names: list[str]) -> None:
        self._league = league
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("Bowler"))
        self.entering, self.cap = FigureEdit(tr("Entering average")), FigureEdit(tr("Cap"))
        self.group = QLineEdit(maxLength=LONGEST_NAME)
        self.group.setAccessibleName(tr("Group"))
        self.group.setMaximumWidth(self.group.fontMetrics().height() * 8)
        self.fields = (self.name, self.entering, self.group, self.cap)
        self._own: list[str] | None = None
        """The details as they were, while a known bowler's stand in their place."""
        complete_from(self.name, names)
        complete_from(self.group, sorted({member.group for member in league.members} - {""}))
        self.name.textChanged.connect(self._recall)

    @property
    def texts(self) -> list[str]:
        return [field.text() for field in self.fields]

    def show(self, values: Sequence[object]) -> None:
        for field, value in zip(self.fields, values, strict=True):
            field.setText("" if value is None else str(value))
        self._own = None

    def member(self) -> Member | None:
        name = self.name.text()
        if not name_key(name) and "".join(self.texts).strip():
            raise FieldError(
                tr("A row has figures and no name. Give one, or clear them."), self.name
            )
        if not name_key(name) or is_vacant(name):
            return None
        entering, cap = self.entering.whole(0, PERFECT_GAME), self.cap.whole(0, MOST_HANDICAP)
        return Member(name, entering, self.group.text(), cap)

    def _recall(self, name: str) -> None:
        """A known bowler brings their details along, and a name cleared takes them away."""
        details: Sequence[object]
        if known := self._league.member_named(name):
            details, self._own = known[1:], self._own or self.texts[1:]
        elif self._own or not name:
            details, self._own = self._own if name and self._own else [""] * 3, None
        else:
            return
        for field, value in zip(self.fields[1:], details, strict=True):
            field.setText("" if value is None else str(value))


class _EnterThrough(QObject):
    """Enter goes on to the next row even while completions are on offer."""

    def __init__(self, field: QLineEdit) -> None:
        super().__init__(field)
        self._field = field
        if popup := field.completer().popup():
            popup.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if is_enter(event) and isinstance(watched, QWidget):
            watched.hide()
            QGuiApplication.sendEvent(self._field, event)
            return True
        return False


class RosterGrid(FieldGrid):
    refused = Signal(str)

    def __init__(self, league: League, names: list[str]) -> None:
        super().__init__([tr("Bowler"), tr("Entering"), tr("Group"), tr("Cap")])
        self._new_row = partial(_Row, league, names)
        self.bowlers: list[_Row] = []
        self._grow()

    def members(self) -> list[Member]:
        return [member for row in self.bowlers if (member := row.member())]

    def show_members(self, members: Sequence[Member]) -> None:
        for row in self.bowlers:
            row.show([""] * 4)
        for at, member in enumerate(members):
            self.bowlers[at].show(member)

    def take_key(self, field: QWidget, event: QKeyEvent) -> bool:
        at, key = self.row_of(field), event.key()
        if event.matches(QKeySequence.StandardKey.Paste) and field is self.bowlers[at].name:
            return self._paste(at, QGuiApplication.clipboard().text())
        if event.modifiers() & Qt.KeyboardModifier.AltModifier:
            if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                self._move(at, at + (1 if key == Qt.Key.Key_Down else -1))
                return True
        elif is_enter(event) and not any(row.name.text() for row in self.bowlers[at:]):
            self.ended.emit()
            return True
        return super().take_key(field, event)

    def _grow(self) -> None:
        if not self.bowlers or self.bowlers[-1].name.text():
            self.bowlers.append(row := self._new_row())
            self.add_row(*row.fields)
            row.name.textChanged.connect(self._grow)
            for field in (row.name, row.group):
                _EnterThrough(field)

    def _move(self, at: int, to: int) -> None:
        if min(at, to) >= 0 and max(at, to) < len(self.bowlers) - 1:
            one, other = self.bowlers[at], self.bowlers[to]
            texts = one.texts
            one.show(other.texts)
            other.show(texts)
            self.go(to)

    def _paste(self, at: int, text: str) -> bool:
        """Several lines, or a spreadsheet's row, fill the rows from this one on."""
        if not {"\n", "\t"} & set(text.strip()):
            return False
        # The readers are slow to load, and few rosters are pasted.
        from bowlingqt.formats.read.league.pasted_roster import read_pasted_roster

        try:
            rows = read_pasted_roster(text)
        except UnreadableError as error:
            self.refused.emit(translated(error))
            return True
        if len({row.team for row in rows}) > 1 or len(rows) > _MOST_PASTED:
            self.refused.emit(tr("That is more than one roster. Give it to Paste rosters."))
            return True
        for row, (_, member) in enumerate(rows, at):
            self.bowlers[row].name.clear()
            for field, value in zip(self.bowlers[row].fields, member, strict=True):
                if value not in (None, ""):
                    field.setText(str(value))
        self.go(at + len(rows))
        return True
