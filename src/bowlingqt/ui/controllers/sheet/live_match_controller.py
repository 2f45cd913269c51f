"""A league's match on the live sheet: puts it there, and keeps its handicaps and points."""

import datetime
from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMessageBox

from bowlingqt.domain.league import live_match, misfits
from bowlingqt.domain.league.league_settings import points_text
from bowlingqt.domain.league.results import MatchResult
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.sheet.record import Status
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.phrases import phrase
from bowlingqt.storage import league_reading, open_sheet
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.league_games import lines_of_night
from bowlingqt.storage.league_list import league_of_night
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.views.common.message_box import message_box
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import sheet_words, words
from bowlingqt.ui.wording.translation import tr


class LiveMatchController(QObject):
    def __init__(
        self, window: MainWindow, book: BookController, show_points: Callable[[str], object]
    ) -> None:
        super().__init__(window)
        self._window, self._book, self._model = window, book, book.model
        self._show_points = show_points
        self._season: Season | None = None
        self._result: MatchResult | None = None
        self._decided_by: object = None
        self._misfits = ""
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        book.match_rules = self._apply
        book.changed.connect(self._book_changed)
        self._model.changed.connect(lambda: self._soon.start())
        self._book_changed()

    def bowl(self, league_id: int, match_id: int) -> None:
        sheet = self._model.sheet
        if sheet.night.id == match_id:
            self._window.show_page("sheet")
        elif unfinished := [line for line in sheet.lines if line.begun and not line.finished]:
            text = tr("The sheet has a game in progress.")
            box = message_box(
                self._window, words.sentences(text, sheet_words.put_aside(unfinished))
            )
            go_on = box.addButton(tr("Bowl the match"), QMessageBox.ButtonRole.AcceptRole)
            box.addButton(QMessageBox.StandardButton.Cancel)
            go_on.clicked.connect(lambda: self._put_up(league_id, match_id))
            box.open()
        else:
            self._put_up(league_id, match_id)

    def _put_up(self, league_id: int, match_id: int) -> None:
        """No Undo step, which would unmake the scores that the match had before."""
        if self._book.write(partial(self._open, league_id=league_id, match_id=match_id)):
            self._window.show_page("sheet")
            self._tell_if_ahead(match_id)
            self._window.make_room()

    def _tell_if_ahead(self, match_id: int) -> None:
        league = self._season and self._season.league
        if league and (match := league.match_with_id(match_id)) and not match.has_scores:
            due, today = league.day_bowled(match), self._model.sheet.night.date
            if due and today and today < due:
                text = tr(
                    "This match is due on {date}. Bowled today, it counts as bowled ahead.",
                    date=words.day(due),
                )
                self._window.notices.tell("ahead", text)

    def _open(self, db: Connection, league_id: int, match_id: int) -> None:
        league = league_reading.load(db, league_id).league
        if (match := league.match_with_id(match_id)) is None:
            raise BookError(phrase("That match is no longer in the schedule."))
        today, stored = (
            datetime.date.fromtimestamp(self._book.clock()),
            lines_of_night(db, match_id),
        )
        sheet = live_match.sheet_of(Season(league), match, stored, today, self._book.new_id)
        if all(line.status is Status.VACANT for line in sheet.lines):
            raise BookError(phrase("Neither team has a bowler yet. Fill in their rosters first."))
        open_sheet.save(db, sheet, {x.line.id: x for x in (*sheet.earlier, *sheet.records)})

    def _of_the_league(self, sheet: Sheet) -> Season | None:
        known = self._season and self._season.league.match_with_id(sheet.night.id)
        return self._season if known else None

    def _apply(self, before: Sheet, after: Sheet) -> Sheet:
        if season := self._of_the_league(before):
            return live_match.under_league_rules(season, before, after, self._book.new_id)
        return after

    def _book_changed(self) -> None:
        """A correction to an earlier week changes tonight's handicaps."""
        self._refresh()  # A match that has just left the sheet is still owed its last word.
        sheet = self._model.sheet

        def load(db: Connection) -> Season | None:
            league = league_of_night(db, sheet.night.id)
            return None if league is None else Season(league_reading.load(db, league, False).league)

        # Undo may bring back a match that has left the sheet, so its league is kept.
        found = self._book.read(load, self._season)
        self._season = found if found or self._of_the_league(sheet) else self._season
        self._decided_by = self._result = None
        self._refresh()
        if self._result and (due := live_match.with_handicaps(sheet, self._result)) is not sheet:
            self._model.amend(due)

    def _refresh(self) -> None:
        sheet = self._model.sheet
        self._warn_of_misfits(sheet)
        if (decided_by := live_match.what_decides(sheet)) == self._decided_by:
            return
        season, before = self._of_the_league(sheet), self._result
        self._decided_by = decided_by
        self._result = live_match.result_of(season, sheet) if season else None
        self._show_points(_points(self._result) if self._result else "")
        if self._result:
            self._book.matches_shown.add(sheet.night.id)
            self._window.notices.withdraw("match")
        elif before:
            self._window.notices.withdraw("ahead")
            self._window.notices.tell("match", _farewell(before), alert=not before.decided)

    def _warn_of_misfits(self, sheet: Sheet) -> None:
        season = self._season
        match = season.league.match_with_id(sheet.night.id) if season else None
        twice = misfits.on_two_lines(sheet) if match else []
        outside = misfits.outsiders(season.league, match, sheet) if season and match else []
        text = words.sentences(
            *(tr("{name} is on two lines. Correct one of the names.", name=x) for x in twice),
            *(
                tr(
                    "{name} has no place in either line-up, so the league leaves that game out.",
                    name=words.bowler(line),
                )
                for line in outside
            ),
        )
        if text == self._misfits:
            return
        self._misfits = text
        if text:
            self._window.notices.tell("misfits", text, alert=True)
        else:
            self._window.notices.withdraw("misfits")


def _points(result: MatchResult) -> str:
    sides = (f"{side.team} {points_text(side.points.won)}" for side in result.sides)
    title = tr("Points in week {week}", week=result.match.week)
    return words.labelled(title, words.listing(sides))


def _farewell(result: MatchResult) -> str:
    if result.decided:
        return tr(
            "{points}. The match is over, and what is bowled now is not the league's.",
            points=_points(result),
        )
    return tr(
        "This sheet is no longer the league's match. Bowl live, in the League tab, brings it back."
    )
