"""Begins a league: from nothing, from a file, or as the next season of another."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.next_season import GAMES_FOR_ENTERING, next_first_date, next_season
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.season_plan import Plan, with_plan
from bowlingqt.domain.sheet.record import tidy
from bowlingqt.storage import league_writing
from bowlingqt.storage.errors import BookError
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.league.league_import import LeagueImport, choose_league_file
from bowlingqt.ui.views.league.league_dialog import LeagueDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr

_USUAL_TEAMS, _USUAL_WEEKS = 8, 32


class NewLeagueController:
    def __init__(
        self, window: MainWindow, book: BookController, show: Callable[[int], object]
    ) -> None:
        """`show` is given the league's id, once the book has it."""
        self._window, self._book, self._show = window, book, show

    def ask(self) -> None:
        plan = Plan(_USUAL_TEAMS, _USUAL_WEEKS, datetime.date.fromtimestamp(self._book.clock()))
        league = League(self._book.new_id(), "")
        dialog = self._dialog(tr("New league"), league, plan)
        from_file = dialog.add_button(tr("From a &file…"))
        from_file.setToolTip(
            tr("Another secretary's export, or a spreadsheet of scores or rosters")
        )
        from_file.clicked.connect(lambda: self._choose_file(dialog, league, plan))
        dialog.open()

    def ask_next_season(self, league: League) -> None:
        name = tr("{league}, next season", league=league.name)
        following = next_season(league, name, self._book.new_id)
        plan = Plan(len(league.teams), len(league.weeks), next_first_date(league))
        dialog = self._dialog(tr("Next season"), following, plan)
        note = tr(
            "The teams and rosters carry over. "
            "A final average of {games} games or more is the entering average.",
            games=GAMES_FOR_ENTERING,
        )
        dialog.notices.post("note", note, alert=False)
        dialog.open()

    def _dialog(self, title: str, league: League, plan: Plan) -> LeagueDialog:
        dialog = LeagueDialog(self._window, title, league, plan)
        dialog.ok.setText(tr("Create"))
        dialog.confirmed.connect(lambda: self._create(dialog, league))
        return dialog

    def _create(self, dialog: LeagueDialog, begun: League) -> None:
        book = self._book
        try:
            league = dialog.edited(begun, book.new_id)
            with book.saver.writing() as db:
                league_writing.save(db, None, league, book.new_id)
        except (LeagueError, BookError) as error:
            dialog.refuse(error)
            return
        dialog.accept()
        book.note_change()
        self._show(league.id)

    def _choose_file(self, dialog: LeagueDialog, league: League, offered: Plan) -> None:
        """The file brings the teams, and the dates unless a first one was given."""
        try:
            plan = dialog.plan()
            plan = Plan(0, plan.weeks, None if plan.first == offered.first else plan.first)
            league = with_plan(league, plan, self._book.new_id)
            name, centre = tidy(dialog.name.text()), tidy(dialog.centre.text())
            league = replace(league, name=name, centre=centre, settings=dialog.form.settings())
        except LeagueError as error:
            dialog.refuse(error)
            return

        def stored() -> None:
            dialog.accept()
            # Two dialogs go at once, and a window manager may hand the focus to the other.
            self._window.activateWindow()
            self._show(league.id)

        def chosen(path: Path) -> None:
            LeagueImport(dialog, self._book, path, league, is_new=True).stored.connect(stored)

        choose_league_file(dialog, chosen)
