"""A night's scores without their frames: a row a bowler, a column a game."""

import datetime
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFormLayout, QGridLayout, QLineEdit, QSpinBox, QWidget

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.sheet.lineup import Member
from bowlingqt.domain.sheet.record import MOST_LINES, name_key, tidy
from bowlingqt.domain.sheet.totals import USUAL_GAMES
from bowlingqt.domain.sheet.typed_scores import Bowled, TypedSeries
from bowlingqt.ui.views.common.completion import complete_from
from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.views.common.drawing import RIGHT
from bowlingqt.ui.views.common.fields import date_edit
from bowlingqt.ui.views.common.keyboard import typed_text
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.sheet.number_edits import NumberEdit
from bowlingqt.ui.wording.translation import tr

MOST_GAMES = 10
_DIGITS = len(str(PERFECT_GAME))


class _ScoreEdit(NumberEdit):
    overflowed = Signal(str)
    """A digit that was typed after a whole score, and so belongs to the next."""

    def __init__(self) -> None:
        super().__init__(None)
        self.setAlignment(RIGHT)
        self.setFixedWidth(self.fontMetrics().height() * 7 // 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        full = len(self.text()) == _DIGITS == self.cursorPosition() and not self.hasSelectedText()
        if full and (text := typed_text(event)) and text in "0123456789":
            self.overflowed.emit(text)
        else:
            super().keyPressEvent(event)


class _Row:
    def __init__(self) -> None:
        self.name = QLineEdit()
        self.scores = [_ScoreEdit() for _ in range(MOST_GAMES)]
        self.series = Label(None, RIGHT, bold=True)

    @property
    def member(self) -> Member:
        return Member.of(tidy(self.name.text()))


class ScoresDialog(FormDialog):
    """It is kept when it closes, so that a slip of Esc loses nothing."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Type scores"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.ok.setText(tr("&Save"))
        self.date, self.label = date_edit(datetime.date.today()), QLineEdit()
        self.games = QSpinBox(minimum=1, maximum=MOST_GAMES, value=USUAL_GAMES)
        self._bowled: Bowled = {}
        self._first = 1
        """The number of the first column's game."""
        self.rows = [_Row() for _ in range(MOST_LINES)]
        self._titles = [Label(None, RIGHT, muted=True) for _ in range(MOST_GAMES + 1)]
        self.warning = plain_label()
        self.warning.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)

        form, grid = QFormLayout(), QGridLayout()
        form.addRow(tr("&Date"), self.date)
        form.addRow(tr("&League or event"), self.label)
        form.addRow(tr("&Games"), self.games)
        self.column.addLayout(form)
        self.column.addLayout(grid)
        grid.setSpacing(3)
        for number, title in enumerate(self._titles, 1):
            grid.addWidget(title, 0, number)
        for at, row in enumerate(self.rows, 1):
            row.name.setAccessibleName(tr("Name on line {line}", line=at))
            row.name.setMinimumWidth(self.fontMetrics().height() * 9)
            for column, widget in enumerate((row.name, *row.scores, row.series)):
                grid.addWidget(widget, at, column)
            for number, edit in enumerate(row.scores, 1):
                edit.setAccessibleName(tr("Line {line}, game {number}", line=at, number=number))
                edit.overflowed.connect(partial(self._overflow, edit))
            for field in (row.name, *row.scores):
                field.textChanged.connect(self._refresh)
        self.column.addStretch()
        self.column.addWidget(self.warning)
        self.games.valueChanged.connect(self._refresh)

    def offer(self, bowlers: list[str], labels: list[str]) -> None:
        complete_from(self.label, labels)
        for row in self.rows:
            complete_from(row.name, bowlers)

    def begin(self, names: list[str]) -> None:
        """Empty the scores, and start from these names."""
        for at, row in enumerate(self.rows):
            row.name.setText(names[at] if at < len(names) else "")
            for edit in row.scores:
                edit.clear()
        self._refresh()
        self._go_on(None)

    def show_night(self, bowled: Bowled) -> None:
        """Its games are shown in grey, and leave room for more."""
        self._bowled, last = bowled, max((number for _, number in bowled), default=0)
        if not self.typed():
            self._first = max(1, last + USUAL_GAMES + 1 - MOST_GAMES)
            self.games.setValue(max(USUAL_GAMES, last + 2 - self._first, self.games.value()))
        self._refresh()

    def typed(self) -> list[TypedSeries]:
        found = (TypedSeries(row.member, self._totals(row)) for row in self.rows)
        return [each for each in found if each.totals]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused, key = self.focusWidget(), event.key()
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(key), 0) * (
            self.games.value() + 1
        )
        fields = self._fields()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and focused not in self.buttons.buttons():
            if not event.isAutoRepeat():
                self._go_on(focused)
        elif step and isinstance(focused, QLineEdit) and focused in fields:
            if 0 <= (at := fields.index(focused) + step) < len(fields):
                fields[at].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    def _totals(self, row: _Row) -> dict[int, int]:
        edits = enumerate(row.scores[: self.games.value()], self._first)
        return {number: edit.number for number, edit in edits if edit.number is not None}

    def _fields(self) -> list[QLineEdit]:
        return [x for row in self.rows for x in (row.name, *row.scores) if not x.isHidden()]

    def _go_on(self, field: QWidget | None) -> None:
        """To the next score, past a name that is there. Enter on an empty name saves."""
        fields, names = self._fields(), [row.name for row in self.rows]
        if isinstance(field, _ScoreEdit) and (field.number or 0) > PERFECT_GAME:
            field.selectAll()
            return
        at = fields.index(field) + 1 if isinstance(field, QLineEdit) and field in fields else 0
        ahead = [
            each
            for each in fields[at:]
            if not (each.isReadOnly() or (each in names and each.text()))
        ]
        empty = isinstance(field, QLineEdit) and field in names and not field.text().strip()
        if not ahead or (empty and self.typed()):
            self.ok.click()
        else:
            ahead[0].setFocus(Qt.FocusReason.TabFocusReason)

    def _overflow(self, edit: _ScoreEdit, digit: str) -> None:
        if (edit.number or 0) > PERFECT_GAME or edit is self._fields()[-1]:
            return
        self._go_on(edit)
        if isinstance(following := self.focusWidget(), QLineEdit) and following is not edit:
            following.setText(digit)

    def _refresh(self) -> None:
        games, typed = self.games.value(), self.typed()
        used = (
            at for at, x in enumerate(self.rows, 1) if any(f.text() for f in (x.name, *x.scores))
        )
        rows = max(used, default=0) + 1
        for number, title in enumerate(self._titles):
            game = tr("Game {number}", number=self._first + number)
            title.setText(tr("Series") if number == MOST_GAMES else game)
            title.setVisible(number < games or number == MOST_GAMES)
        for at, row in enumerate(self.rows):
            shown = at < rows or self.focusWidget() in (row.name, *row.scores)
            row.name.setVisible(shown)
            row.name.setPlaceholderText(tr("A bowler") if at == rows - 1 else "")
            for number, edit in enumerate(row.scores):
                edit.setVisible(shown and number < games)
            totals = list(self._totals(row).values())
            for number, edit in enumerate(row.scores, self._first):
                there = self._bowled.get((name_key(row.member.name), number))
                edit.setPlaceholderText("" if there is None else str(there))
                edit.setReadOnly(there is not None and not edit.text())
                totals += [] if there is None else [there]
            row.series.setText(str(sum(totals)) if totals else "")
            row.series.setVisible(shown)
        fault = _fault(typed, self._bowled)
        self.ok.setEnabled(bool(typed) and not fault)
        self.warning.setText(
            fault or tr("Enter goes to the next score. In an empty name, it saves them all.")
        )


def _fault(typed: list[TypedSeries], bowled: Bowled) -> str:
    keys = [name_key(each.member.name) for each in typed]
    for (name, *_), totals in typed:
        if high := next((total for total in totals.values() if total > PERFECT_GAME), None):
            return tr(
                "{score} is too many: no game scores more than {most}.",
                score=high,
                most=PERFECT_GAME,
            )
        if name and keys.count(name_key(name)) > 1:
            return tr("{name} has two rows.", name=name)
        if number := next((each for each in totals if (name_key(name), each) in bowled), None):
            return tr("That night has game {number} of {name} already.", number=number, name=name)
        if name.isdecimal():
            return tr("{name} stands where a name is due.", name=name)
    return ""
