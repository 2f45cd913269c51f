"""The teams and their bowlers as of the week in view, and every change to them."""

from functools import partial
from typing import NamedTuple

from bowlingqt.domain.league.bowler_standings import BowlerStanding, bowler_standings
from bowlingqt.domain.league.imported_tables import Tables
from bowlingqt.domain.league.league import Member
from bowlingqt.domain.league.roster_edits import substitutes
from bowlingqt.domain.league.rosters import rosters_in
from bowlingqt.domain.league.season_plan import with_team_gone
from bowlingqt.storage import history
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.history.rename_controller import rename_bowler
from bowlingqt.ui.controllers.league.dialog_steps import carry_out, open_for_change
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.controllers.league.part_controller import PartController
from bowlingqt.ui.models.league_rows_model import ListRow
from bowlingqt.ui.views.league.list_part import ListPart
from bowlingqt.ui.views.league.roster_dialogs import PasteDialog, SubstitutesDialog, TeamDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import league_lists
from bowlingqt.ui.wording.translation import tr


class _Who(NamedTuple):
    team: str = ""
    """Empty for the substitutes."""
    bowler: str = ""


class BowlersController(PartController):
    def __init__(self, window: MainWindow, book: BookController, open_league: OpenLeague) -> None:
        super().__init__(window, open_league, view := ListPart(tr("Bowlers")))
        self._book = book
        self.edit = view.add_button(tr("Tea&m and roster…"), self._edit)
        self.paste = view.add_button(tr("Paste &rosters…"), self._paste)
        self.substitutes = view.add_button(tr("S&ubstitutes…"), self._edit_substitutes)
        self.rename = view.add_button(tr("Re&name or merge…"), self._rename)
        self.add = view.add_button(tr("Ne&w team…"), lambda: self._edit_team(""))
        self.remove = view.add_button(tr("Ta&ke the team out"), self._withdraw)
        view.list.opened.connect(self._edit)
        view.list.moved.connect(self._offer)

    @property
    def _chosen(self) -> _Who:
        return key if isinstance(key := self.widget.list.key, _Who) else _Who()

    def refresh(self) -> None:
        self._work_out(partial(bowler_standings, self._open.season, self._open.week), self._show)

    def _show(self, standings: list[BowlerStanding]) -> None:
        league, week = self._open.league, self._open.week
        figures = {row.bowler: row for row in standings}
        rosters = rosters_in(league, week) | {"": [x.name for x in substitutes(league, week)]}
        rows = []
        for team, bowlers in rosters.items():
            rows.append(ListRow(_Who(team), [team or tr("Substitutes")], bold=True))
            for name in bowlers:
                row = figures.get(name) or BowlerStanding(league.member_named(name) or Member(name))
                rows.append(ListRow(_Who(team, name), league_lists.bowler_cells(row)))
        self.widget.list.fill(league_lists.bowler_titles(), rows, range(1, 11))
        self._offer()

    def _offer(self) -> None:
        self.edit.setEnabled(bool(self._chosen.team))
        self.remove.setEnabled(bool(self._chosen.team))
        self.rename.setEnabled(bool(self._open.league.members))

    def _names(self) -> list[str]:
        return self._book.read(history.bowlers, [x.name for x in self._open.league.members])

    def _edit(self) -> None:
        team, bowler = self._chosen
        if team:
            self._edit_team(team, bowler)
        else:
            self._edit_substitutes(bowler)

    def _edit_team(self, team: str, bowler: str = "") -> None:
        league, step = self._open.league, tr("a roster")
        dialog = TeamDialog(self._window, league, team, self._open.week, self._names())
        following = league.teams[league.teams.index(team) + 1 :] if team else ()
        dialog.next.setVisible(bool(following))

        def go_on() -> None:
            if carry_out(dialog, self._open, step, dialog.edited):
                self.widget.list.choose(_Who(following[0]))
                self._edit_team(following[0])

        dialog.next_asked.connect(go_on)
        if bowler:
            dialog.go_to(bowler)
        open_for_change(dialog, self._open, step, dialog.edited)

    def _edit_substitutes(self, bowler: str = "") -> None:
        dialog = SubstitutesDialog(self._window, self._open.league, self._open.week, self._names())
        if bowler:
            dialog.go_to(bowler)
        open_for_change(dialog, self._open, tr("the substitutes"), dialog.edited)

    def _withdraw(self) -> None:
        team, new_id = self._chosen.team, self._open.new_id
        self.widget.setFocus()
        if not self._open.change(
            tr("taking a team out"), lambda x: with_team_gone(x, team, new_id)
        ):
            return
        if team in self._open.league.teams:
            text = tr("{team} keeps its results, and its opponents to come have the bye", team=team)
        else:
            text = tr("{team} has left the league. Undo brings it back", team=team)
        self._window.say(text)

    def _paste(self) -> None:
        # The readers take longer to load than the list does to show.
        from bowlingqt.formats.read.league.league_file import LeagueFile
        from bowlingqt.formats.read.league.pasted_roster import read_pasted_roster
        from bowlingqt.formats.read.unreadable import UnreadableError
        from bowlingqt.ui.controllers.league.league_import import import_into

        dialog, team = PasteDialog(self._window), self._chosen.team

        def read() -> None:
            try:
                rows = read_pasted_roster(dialog.text.toPlainText(), team)
            except UnreadableError as error:
                dialog.refuse(error)
                return
            if not rows:
                dialog.refuse(tr("There is no bowler in the text."))
            elif job := import_into(dialog, self._book, self._open, LeagueFile(Tables(rows))):
                job.stored.connect(dialog.accept)

        dialog.confirmed.connect(read)
        dialog.open()

    def _rename(self) -> None:
        bowler = self._chosen.bowler or self._open.league.members[0].name
        if (store := self._open.store).flush():
            rename_bowler(self._window, self._book, bowler, self._open.reload)
        else:
            self._window.warn(tr("Nothing was changed. {reason}", reason=store.fault))
