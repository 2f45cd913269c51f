"""The schedule: a row a week and a column a pair of lanes, with what is still missing."""

from functools import partial

from bowlingqt.domain.league import schedule
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.season_plan import redrawn, weeks_off_before
from bowlingqt.ui.controllers.league.dialog_steps import open_for_change
from bowlingqt.ui.controllers.league.open_league import LeagueEdit, OpenLeague
from bowlingqt.ui.controllers.league.part_controller import PartController
from bowlingqt.ui.models.league_rows_model import ListRow
from bowlingqt.ui.views.league.list_part import ListPart
from bowlingqt.ui.views.league.week_dialog import WeekDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import league_lists, words
from bowlingqt.ui.wording.translation import tr


class ScheduleController(PartController):
    """A row's key is its week. That of weeks off is the following week, made negative."""

    def __init__(self, window: MainWindow, open_league: OpenLeague) -> None:
        super().__init__(window, open_league, view := ListPart(tr("Schedule")))
        self._shown_for: object = None
        self.edit = view.add_button(tr("Edit the &week…"), self._edit)
        self.off = view.add_button(tr("Wee&k off before it"), lambda: self._shift(1))
        self.on = view.add_button(tr("&Remove the week off"), lambda: self._shift(-1))
        self.position = view.add_button(tr("Pos&ition round"), self._switch_position_round)
        self.position.setCheckable(True)
        self.draw = view.add_button(tr("Pair a&new"), self._redraw)
        self.draw.setToolTip(tr("New matches for every week after the last with scores"))
        view.list.opened.connect(self._edit)
        view.list.delete_asked.connect(self.on.click)
        view.list.moved.connect(self._offer)

    @property
    def _week(self) -> int:
        """The chosen one, or 0 while there is none."""
        return abs(key) if isinstance(key := self.widget.list.key, int) else 0

    def refresh(self) -> None:
        self._work_out(partial(self._open.season.missing, self._open.league.last_week), self._show)

    def _show(self, waiting: list[Match]) -> None:
        league = self._open.league
        lanes = sorted({match.lane for match in league.matches}, key=lambda x: (x is None, x))
        missing = {match.id for match in waiting}
        rows = []
        for week, (_, position_round) in enumerate(league.weeks, 1):
            if off := weeks_off_before(league, week):
                rows.append(ListRow(-week, ["", league_lists.weeks_off(off)]))
            matches, date = league.matches_of(week), league.date_of(week)
            state = league_lists.week_state(
                len(matches),
                sum(match.id in missing for match in matches),
                any(match.has_scores for match in matches),
                position_round,
            )
            cells = (
                words.listing(
                    league_lists.match_cell(x, x.id in missing) for x in matches if x.lane == lane
                )
                for lane in lanes
            )
            day = date and words.day(date)
            rows.append(ListRow(week, [week, day, state, *cells], bold=week == self._open.week))
        titles = [tr("Week"), tr("Date"), tr("State"), *map(league_lists.lanes_title, lanes)]
        self.widget.list.fill(titles, rows, (0,))
        if self._shown_for != (now := (league.id, self._open.week)):
            self._shown_for = now
            self.widget.list.choose(self._open.week)
        self._offer()

    def _offer(self) -> None:
        league, week = self._open.league, self._week
        known = 0 < week <= len(league.weeks)
        self.edit.setEnabled(known)
        self.off.setEnabled(league.scheduled_date(week) is not None)
        self.on.setEnabled(weeks_off_before(league, week) > 0)
        self.position.setEnabled(known and len(league.teams) > 1)
        self.position.setChecked(known and league.weeks[week - 1].position_round)
        self.draw.setEnabled(len(league.teams) > 1 and league.last_week < len(league.weeks))

    def _edit(self) -> None:
        if week := self._week:
            dialog = WeekDialog(self._window, self._open.league, week)
            open_for_change(dialog, self._open, tr("the schedule"), dialog.edited)

    def _shift(self, weeks: int) -> None:
        week = self._week
        if begun := [x.week for x in self._open.league.matches if x.begun and x.week >= week]:
            self._window.warn(
                tr(
                    "Week {week} has scores, whose date would move too. "
                    "To correct a date, edit its week.",
                    week=begun[0],
                )
            )
        else:
            self._change(lambda league: schedule.with_week_off(league, week, weeks))

    def _switch_position_round(self) -> None:
        week, wanted, new_id = self._week, self.position.isChecked(), self._open.new_id
        self._change(lambda league: schedule.with_position_round(league, week, new_id, wanted))

    def _redraw(self) -> None:
        week = self._open.league.last_week + 1
        if self._change(lambda league: redrawn(league, self._open.new_id)):
            self._window.say(tr("Paired anew from week {week}. Undo takes it back", week=week))

    def _change(self, edit: LeagueEdit) -> bool:
        self.widget.setFocus()
        done = self._open.change(tr("the schedule"), edit)
        self._offer()
        return done
