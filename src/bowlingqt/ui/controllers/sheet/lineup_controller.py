"""Opens the dialog for teams and the line-up, and applies what it gives."""

from dataclasses import replace
from itertools import count

from bowlingqt.domain.sheet import series
from bowlingqt.domain.sheet.lineup import Member
from bowlingqt.domain.sheet.record import Line
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.sides import Side, with_sides
from bowlingqt.storage import habits
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.views.sheet.lineup_dialog import LineUpDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import sheet_words
from bowlingqt.ui.wording.translation import tr


class LineUpController:
    def __init__(self, window: MainWindow, book: BookController) -> None:
        self._window, self._book, self._model = window, book, book.model

    def edit_line_up(self) -> None:
        book, sheet = self._book, self._model.sheet
        trial_id = count(-1, -1).__next__
        following = series.next_game(sheet, trial_id) if sheet.finished else None

        def cost(sides: list[Side]) -> str:
            if following and dialog.for_next.isChecked():
                return ""
            kept = {line.id for line in with_sides(sheet, sides, trial_id).lines}
            return sheet_words.put_aside([line for line in sheet.lines if line.id not in kept])

        def apply() -> None:
            sides, for_next = list(map(self._spelt, dialog.sides())), dialog.for_next.isChecked()
            note = cost(sides)

            def edit(old: Sheet) -> Sheet:
                old = series.next_game(old, book.new_id) if for_next else old
                new = with_sides(old, sides, book.new_id, dialog.one_lane.isChecked())
                ids = {line.id for line in old.lines}
                return replace(
                    new, lines=tuple(x if x.id in ids else self._equipped(x) for x in new.lines)
                )

            self._model.change(tr("the line-up", "what was undone"), edit)
            self._window.make_room()
            if note:
                self._window.say(note)

        bowlers = book.bowlers()
        earlier: list[habits.LineUp] = book.read(habits.line_ups, [])
        dialog = LineUpDialog(self._window, sheet, following, bowlers, earlier)
        dialog.explain_with(cost)
        dialog.accepted.connect(apply)
        dialog.open()

    def _spelt(self, side: Side) -> Side:
        members = (
            x._replace(name=self._book.spelling(x.name)) if isinstance(x, Member) else x
            for x in side.members
        )
        return side._replace(members=tuple(members))

    def _equipped(self, line: Line) -> Line:
        return replace(line, equipment=self._book.usual_balls(line.name))
