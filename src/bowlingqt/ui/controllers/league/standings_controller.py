"""The standings as of the week in view, with their notes, roll-offs and adjustments."""

from bowlingqt.domain.league.league import Adjustment, League
from bowlingqt.domain.league.league_edits import with_adjustments
from bowlingqt.domain.league.opening_totals import has_opening_points
from bowlingqt.domain.league.standings import TeamStanding, team_standings
from bowlingqt.formats.write.league import league_words
from bowlingqt.phrases import Phrase
from bowlingqt.ui.controllers.league.dialog_steps import open_for_change
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.controllers.league.part_controller import PartController
from bowlingqt.ui.models.league_rows_model import ListRow
from bowlingqt.ui.views.league.adjustment_dialogs import (
    AdjustmentDialog,
    OpeningDialog,
    RollOffDialog,
)
from bowlingqt.ui.views.league.league_page import fill
from bowlingqt.ui.views.league.standings_part import StandingsPart
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import league_lists
from bowlingqt.ui.wording.translation import tr, translated


class StandingsController(PartController):
    def __init__(self, window: MainWindow, open_league: OpenLeague) -> None:
        self.view = view = StandingsPart()
        super().__init__(window, open_league, view)
        self._part = 0
        self._shown_for: object = None
        self._tied: list[str] = []
        self.adjust = view.add_button(tr("New ad&justment…"), self._add)
        self.listing = view.add_button("", self._switch_list)
        self.listing.setCheckable(True)
        self.change = view.add_button(tr("Change &it…"), self._edit)
        self.remove = view.add_button(tr("&Remove it"), self._remove)
        self.opening = view.add_button(tr("Ope&ning totals…"), self._open_totals)
        self.roll_off = view.add_button(tr("Roll-off's &winner…"), self._record_winner)
        self.roll_off.hide()
        view.parts.activated.connect(self._show_part)
        view.adjustments.opened.connect(self._edit)
        view.adjustments.delete_asked.connect(self._remove)

    def refresh(self) -> None:
        view, season, week = self.view, self._open.season, self._open.week
        league = season.league
        # The part that was chosen holds until the week in view is in another.
        if self._shown_for != (now := (league.id, league.settings.parts, league.part_of(week))):
            self._shown_for, self._part = now, league.part_of(week)
        parts = [
            league_lists.part_name(x, league.weeks_of(x)) for x in range(league.part_of(week) + 1)
        ]
        fill(view.parts, parts, self._part)
        view.parts.setVisible(bool(league.settings.parts))
        self._list_adjustments(league)
        counted, part = league.standings_week(week), self._part
        self._work_out(
            lambda: (team_standings(season, counted, part), [*league_words.notes(season, counted)]),
            lambda figures: self._show(league, counted, *figures),
        )

    def _show(
        self, league: League, counted: int, rows: list[TeamStanding], notes: list[Phrase]
    ) -> None:
        view = self.view
        view.caption.setText(
            tr("Standings after week {week} of {weeks}", week=counted, weeks=len(league.weeks))
            if counted
            else tr("Nothing has been bowled yet")
        )
        taken_over = has_opening_points(league, counted, self._part)
        listed = [ListRow(x.team, league_lists.team_cells(x, taken_over)) for x in rows]
        view.list.fill(league_lists.team_titles(), listed, (0, *range(2, 11)))
        view.show_notes([translated(note) for note in notes])

        recorded = dict(league.roll_offs).get(self._part)
        self._tied = [row.team for row in rows if row.won == rows[0].won]
        self.roll_off.setVisible(
            any(row.roll_off for row in rows) or (recorded in self._tied and len(self._tied) > 1)
        )

    def _list_adjustments(self, league: League) -> None:
        view = self.view
        adjustments = [ListRow(x, league_lists.adjustment_cells(x)) for x in league.adjustments]
        view.adjustments.fill(league_lists.adjustment_titles(), adjustments, (0, 2, 3, 4, 5))
        self.listing.setText(tr("Adjust&ments ({count})", count=len(adjustments)))
        self.listing.setChecked(self.listing.isChecked() and bool(adjustments))
        self.listing.setVisible(bool(adjustments))
        view.show_adjustments(self.listing.isChecked())
        for button in (self.change, self.remove):
            button.setVisible(self.listing.isChecked())
        for button in (self.adjust, self.opening):
            button.setEnabled(bool(league.teams))

    def _show_part(self, part: int) -> None:
        self._part = part
        self.refresh()

    def _switch_list(self) -> None:
        self.refresh()
        self.view.setFocus()

    def _add(self) -> None:
        week = min(self._open.week, self._open.league.last_week)
        self._adjust(Adjustment(week, "", str(self.view.list.key)), old=False)

    def _edit(self) -> None:
        if isinstance(chosen := self.view.adjustments.key, Adjustment):
            self._adjust(chosen, old=True)

    def _adjust(self, given: Adjustment, old: bool) -> None:
        dialog = AdjustmentDialog(self._window, self._open.league, given, old)
        open_for_change(dialog, self._open, tr("an adjustment"), dialog.edited)

    def _remove(self) -> None:
        def without(league: League) -> League:
            others = list(league.adjustments)
            others.remove(chosen)
            return with_adjustments(league, others)

        if isinstance(key := self.view.adjustments.key, Adjustment):
            chosen = key
            if self._open.change(tr("removing an adjustment"), without):
                self._window.say(tr("The adjustment is removed. Undo brings it back"))

    def _open_totals(self) -> None:
        dialog = OpeningDialog(self._window, self._open.league, self._open.week)
        dialog.accepted.connect(self._show_first_week)
        open_for_change(dialog, self._open, tr("the opening totals"), dialog.edited)

    def _show_first_week(self) -> None:
        self._open.show_week(max(self._open.week, self._open.league.last_week + 1))

    def _record_winner(self) -> None:
        dialog = RollOffDialog(self._window, self._open.league, self._part, self._tied)
        open_for_change(dialog, self._open, tr("a roll-off"), dialog.edited)
