"""Takes a night's typed scores to the sheet, or to their own night in the book."""

import datetime
from dataclasses import replace
from itertools import count
from sqlite3 import Connection

from bowlingqt.domain.sheet import series, typed_scores
from bowlingqt.domain.sheet.record import NewId, Night, Record, name_key, tidy
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.typed_scores import TypedSeries
from bowlingqt.storage import habits, history, labels, writing
from bowlingqt.storage.league_list import league_named
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.views.common.fields import date_of
from bowlingqt.ui.views.common.message_box import message_box
from bowlingqt.ui.views.sheet.scores_dialog import ScoresDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural


class ScoresController:
    def __init__(self, window: MainWindow, book: BookController) -> None:
        self._window, self._book, self._model = window, book, book.model
        dialog = self._dialog = ScoresDialog(window)
        dialog.accepted.connect(self._save)
        dialog.date.dateChanged.connect(self._show_night)
        dialog.label.textChanged.connect(self._show_night)

    def open(self) -> None:
        book, dialog, sheet = self._book, self._dialog, self._model.sheet
        dialog.offer(book.bowlers(), book.read(lambda db: history.used(db, "label"), []))
        fresh = not dialog.typed()
        if fresh:
            date = None if series.is_over(sheet, book.clock()) else sheet.night.date
            dialog.date.setDate(date or datetime.date.fromtimestamp(book.clock()))  # type: ignore[arg-type]
            dialog.label.setText(sheet.night.label)
        self._show_night()
        if fresh:
            dialog.begin([line.name for line in sheet.lines if line.name])
        dialog.open()

    def _chosen(self) -> tuple[datetime.date, str]:
        return date_of(self._dialog.date), tidy(self._dialog.label.text())

    def _sheet(self, sheet: Sheet, new_id: NewId) -> Sheet | None:
        return typed_scores.sheet_for(sheet, *self._chosen(), self._book.clock(), new_id)

    def _stored(self, db: Connection) -> list[Record]:
        return habits.night_of(db, *self._chosen())

    def _show_night(self, *_: object) -> None:
        sheet = self._sheet(self._model.sheet, count(-1, -1).__next__)
        stored: list[Record] = [] if sheet else self._book.read(self._stored, [])
        records = [*sheet.earlier, *sheet.records] if sheet else stored
        self._dialog.show_night(typed_scores.bowled_in(records))

    def _save(self) -> None:
        book, (date, label) = self._book, self._chosen()
        if book.read(lambda db: league_named(db, label), None) is not None:
            # A match has a place for each score, and these have none. The dialog still has them.
            text = tr(
                "{name} is a league. Type its scores in the League tab, or name another event.",
                name=label,
            )
            message_box(self._window, text).open()
            return
        typed = list(map(self._spelt, self._dialog.typed()))

        def join(old: Sheet) -> Sheet:
            sheet = self._sheet(old, book.new_id) or old
            return typed_scores.with_scores(sheet, typed, book.clock(), book.new_id, book.average)

        if self._sheet(self._model.sheet, book.new_id):
            self._model.change(tr("the typed scores", "what was undone"), join)
        else:
            there: list[Record] = book.read(self._stored, [])
            usual: dict[str, Night] = book.read(labels.latest_of_labels, {})
            night = replace(
                usual.get(name_key(label), Night(label=label)), id=book.new_id(), date=date
            )
            night, known = there[0].night if there else night, [x.line for x in reversed(there)]
            records = typed_scores.records_of(night, known, typed, book.new_id, book.average)
            if not book.write(lambda db: writing.store(db, records)):
                return  # The dialog still has them.
        self._dialog.begin([])
        games = sum(len(each.totals) for each in typed)
        self._window.say(
            tr_plural(
                "{n} game of {date} is in History",
                "{n} games of {date} are in History",
                games,
                date=words.day(date),
            )
        )

    def _spelt(self, typed: TypedSeries) -> TypedSeries:
        name = self._book.spelling(typed.member.name)
        return typed._replace(member=typed.member._replace(name=name))
