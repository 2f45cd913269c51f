"""Opens the dialogs for a night's and a line's details, and applies what they give."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from bowlingqt.domain.game.game import BOXES, Box
from bowlingqt.domain.sheet import series, substitution
from bowlingqt.domain.sheet.equipment import Choice
from bowlingqt.domain.sheet.line_details import LineDetails, with_balls, with_details
from bowlingqt.domain.sheet.lineup import Member
from bowlingqt.domain.sheet.record import Line, NewId, Status, name_key
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage import habits, history, labels
from bowlingqt.storage.league_list import league_of_night
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.sheet.frame_dialogs import BallsDialog, SubstituteDialog
from bowlingqt.ui.views.sheet.line_dialog import LineDialog
from bowlingqt.ui.views.sheet.night_dialog import NightDialog
from bowlingqt.ui.wording import sheet_words
from bowlingqt.ui.wording.translation import tr


class DetailsDialogs:
    def __init__(
        self,
        parent: QWidget,
        model: SheetModel,
        book: BookController,
        say: Callable[[str], object],
        new_id: NewId | None = None,
    ) -> None:
        """With `new_id`, a typed total puts the line's balls aside. Without, it replaces them."""
        self._parent, self._model, self._book = parent, model, book
        self._say, self._new_id = say, new_id

    def edit_night(self) -> None:
        self._open_night(new=False)

    def begin_night(self) -> None:
        self._open_night(new=True)

    def edit_line(self, row: int, absent: bool = False) -> None:
        night, line = self._model.sheet.night, self._model.sheet.lines[row]
        league = self._book.read(lambda db: league_of_night(db, night.id), None)
        in_league = bool(league and line.team) and line.status is not Status.TEAM_TOTAL
        if absent and in_league and line.status.bowls:
            # The league knows the score, so there is nothing to ask.
            self._revise(line, LineDetails.of(line)._replace(status=Status.ABSENT, typed_total=0))
            return
        dialog = LineDialog(self._parent, line, self._new_id is not None, in_league)
        dialog.accepted.connect(lambda: self._revise(line, dialog.details()))
        dialog.open()
        if absent and not in_league:
            dialog.ask_absent_total()

    def _revise(self, old: Line, details: LineDetails) -> None:
        model, step = self._model, tr("a bowler's details", "what was undone")
        if model.change(step, lambda sheet: with_details(sheet, old.id, details, self._new_id)):
            new = next((line for line in model.sheet.lines if line.id == old.id), None)
            if note := sheet_words.cleared(old, new) if new else sheet_words.put_aside([old]):
                self._say(note)

    def substitute(self, row: int) -> None:
        book, sheet = self._book, self._model.sheet
        line = sheet.lines[row]
        bowlers = book.bowlers()
        if line.status is Status.TEAM_TOTAL:
            self._say(tr("That line is a team's total, which nobody bowls"))
            return
        busy = partial(substitution.is_bowling, sheet, besides=row)
        dialog = SubstituteDialog(self._parent, line, self._box(row), bowlers, busy)

        def apply() -> None:
            typed = dialog.name.text()
            bare = Member.of(typed).name
            name = book.spelling(bare)
            balls = book.usual_balls(name)
            self._change_line(
                tr("the substitution", "what was undone"),
                line,
                lambda old, at: substitution.substitute(
                    old, at, dialog.box, name + typed[len(bare) :], balls
                ),
            )

        dialog.accepted.connect(apply)
        dialog.open()

    def choose_balls(self, row: int) -> None:
        line, box = self._model.sheet.lines[row], self._box(row)
        if line.baker or not line.status.bowls:
            self._say(tr("Only a bowler's own line has bowling balls"))
            return
        bowler = substitution.bowler_at(line, box)
        own: list[str] = self._book.read(lambda db: habits.balls_of(db, bowler), [])
        # The first ball named is the one that the game has been bowled with so far.
        dialog = BallsDialog(self._parent, line, box.frame * bool(line.equipment), own)

        def apply() -> None:
            known = {name_key(name): name for name in own}
            frame, strike, spare = dialog.choice()
            choice = Choice(frame, *(known.get(name_key(name), name) for name in (strike, spare)))
            step = tr("the bowling balls", "what was undone")
            self._change_line(step, line, lambda old, at: with_balls(old, at, choice))

        dialog.accepted.connect(apply)
        dialog.open()

    def _box(self, row: int) -> Box:
        """The ball that a change to this line most likely begins with."""
        sheet = self._model.sheet
        if sheet.cursor and sheet.cursor.line == row:
            return sheet.cursor.box
        return sheet.lines[row].game.next_box or BOXES[0]

    def _change_line(self, step: str, line: Line, edit: Callable[[Sheet, int], Sheet]) -> None:
        """The sheet may have been loaded anew under the dialog."""
        ids = [each.id for each in self._model.sheet.lines]
        if line.id in ids:
            self._model.change(step, lambda sheet: edit(sheet, ids.index(line.id)))

    def _open_night(self, new: bool) -> None:
        new_id, lines = self._book.new_id, self._model.sheet.lines
        note = sheet_words.put_aside(lines) if new else ""
        shown = self._model.after(lambda old: series.new_night(old, new_id) if new else old)
        dialog = NightDialog(
            self._parent,
            shown.night,
            labels=self._book.read(labels.latest_of_labels, {}),
            centres=self._book.read(lambda db: history.used(db, "centre"), []),
            oils=self._book.read(lambda db: history.used(db, "oil"), []),
        )
        if new:
            dialog.setWindowTitle(tr("New night"))
            dialog.clear_names.setVisible(any(line.owner for line in lines) or len(lines) > 1)
        if shown.earlier:
            text = tr(
                "These hold for the night's earlier games too, but a move to other lanes does not. "
                "Game > New night starts afresh."
            )
            dialog.column.addWidget(plain_label(text))

        def edit(sheet: Sheet) -> Sheet:
            if new:
                clear = dialog.clear_names.isChecked()
                sheet = series.first_sheet(new_id) if clear else series.new_night(sheet, new_id)
            return series.with_night(sheet, replace(dialog.night(), id=sheet.night.id))

        def apply() -> None:
            self._model.change(tr("the night's details", "what was undone"), edit)
            if note:
                self._say(note)

        dialog.accepted.connect(apply)
        dialog.open()
