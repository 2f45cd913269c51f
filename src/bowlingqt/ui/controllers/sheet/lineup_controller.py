"""Opens the dialogs that take a whole night at once: its line-up, and its scores."""

import datetime
from dataclasses import replace
from functools import cached_property
from itertools import count

from bowlingqt.domain.sheet import series, typed_scores
from bowlingqt.domain.sheet.lineup import Member
from bowlingqt.domain.sheet.record import Line, Night, name_key, tidy
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.sides import Side, with_sides
from bowlingqt.storage import habits, history, labels, writing
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.views.common.fields import date_of
from bowlingqt.ui.views.sheet.lineup_dialog import LineUpDialog
from bowlingqt.ui.views.sheet.scores_dialog import ScoresDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import sheet_words, words
from bowlingqt.ui.wording.translation import tr, tr_plural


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
                new = with_sides(old, sides, book.new_id)
                ids = {line.id for line in old.lines}
                return replace(
                    new, lines=tuple(x if x.id in ids else self._equipped(x) for x in new.lines)
                )

            self._model.change(tr("the line-up", "what was undone"), edit)
            self._window.make_room()
            if note:
                self._window.say(note)

        bowlers: list[str] = book.read(history.bowlers, [])
        earlier: list[habits.LineUp] = book.read(habits.line_ups, [])
        dialog = LineUpDialog(self._window, sheet, following, bowlers, earlier)
        dialog.explain_with(cost)
        dialog.accepted.connect(apply)
        dialog.open()

    def type_scores(self) -> None:
        book, dialog = self._book, self._scores
        dialog.offer(
            book.read(history.bowlers, []), book.read(lambda db: history.used(db, "label"), [])
        )
        if not dialog.typed():
            sheet, now = self._model.after(lambda sheet: sheet), book.clock()
            date = None if series.is_over(sheet, now) else sheet.night.date
            names = [line.name for line in sheet.lines if line.name]
            dialog.begin(date or datetime.date.fromtimestamp(now), sheet.night.label, names)
        dialog.open()

    @cached_property
    def _scores(self) -> ScoresDialog:
        dialog = ScoresDialog(self._window)
        dialog.accepted.connect(self._save_scores)
        return dialog

    def _save_scores(self) -> None:
        book, dialog, now = self._book, self._scores, self._book.clock()
        date, label = date_of(dialog.date), tidy(dialog.label.text())
        typed = [each._replace(name=self._spelling(each.name)) for each in dialog.typed()]
        if typed_scores.is_of_the_sheet(self._model.after(lambda sheet: sheet), date, label, now):
            self._model.change(
                tr("the typed scores", "what was undone"),
                lambda sheet: typed_scores.with_scores(
                    sheet, typed, now, book.new_id, book.average
                ),
            )
        else:
            known: dict[str, Night] = book.read(labels.latest_of_labels, {})
            night = replace(
                known.get(name_key(label), Night(label=label)), id=book.new_id(), date=date
            )
            records = typed_scores.records_of(night, typed, book.new_id, book.average)
            if not book.write(lambda db: writing.store(db, records)):
                return  # The dialog still has them.
        games = sum(total is not None for each in typed for total in each.totals)
        dialog.begin(date, label, [])
        self._window.say(
            tr_plural(
                "{n} game of {date} is in History",
                "{n} games of {date} are in History",
                games,
                date=words.day(date),
            )
        )

    def _spelling(self, name: str) -> str:
        return self._book.read(lambda db: history.spelling(db, name), tidy(name))

    def _spelt(self, side: Side) -> Side:
        members = (
            x._replace(name=self._spelling(x.name)) if isinstance(x, Member) else x
            for x in side.members
        )
        return side._replace(members=tuple(members))

    def _equipped(self, line: Line) -> Line:
        return replace(
            line, equipment=self._book.read(lambda db: habits.usual_balls(db, line.name), ())
        )
