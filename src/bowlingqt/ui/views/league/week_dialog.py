"""One week of the schedule: its date, and who meets whom on which lanes."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from bowlingqt.domain.league import schedule
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.schedule import Pairing
from bowlingqt.domain.league.season_plan import with_later_dates_following
from bowlingqt.domain.sheet.lanes import MOST_LANES
from bowlingqt.domain.sheet.record import NewId
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.league.edit_dialog import EditDialog, FigureEdit, OptionalDate, in_tab_order
from bowlingqt.ui.views.league.field_grid import FieldGrid
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

_SPARE_ROWS = 1


class WeekDialog(EditDialog):
    def __init__(self, parent: QWidget, league: League, week: int) -> None:
        super().__init__(parent, tr("Week {week}", week=week))
        self._week, self._teams = week, league.teams
        self.date = OptionalDate(tr("&Date"), league.date_of(week))
        self.follow = QCheckBox(tr("&Later weeks follow"))
        self.position = QCheckBox(tr("&Position round: first against second, third against fourth"))
        self.position.setChecked(league.weeks[week - 1].position_round)
        self.grid = FieldGrid([tr("Odd lane"), tr("Team"), tr("Opponent")], stretched=(1, 2))
        self.matches: list[tuple[FigureEdit, QComboBox, QComboBox]] = []
        self.left_out = plain_label()
        pairings = schedule.pairings_of(league, week)
        lane = max((x.lane + 2 for x in pairings if x.lane), default=league.settings.first_lane)
        for more in range(max(0, (len(league.teams) + 1) // 2 - len(pairings)) + _SPARE_ROWS):
            pairings.append(Pairing(min(lane + 2 * more, MOST_LANES), "", None))
        for pairing in pairings:
            self._add_match(pairing)

        self.date.addWidget(self.follow)
        self.date.addStretch()
        self.column.addLayout(self.date)
        self.column.addWidget(self.position)
        self.column.addWidget(self.grid, 1)
        self.column.addWidget(self.left_out)
        top = [self.date.known, self.date.edit, self.follow, self.position]
        in_tab_order([*top, *(field for row in self.matches for field in row), self.ok])
        self.grid.ended.connect(self.confirmed)
        self.position.toggled.connect(self._explain)
        self._explain()
        self.fit(38, 12 + 1.8 * len(pairings))
        (self.date.edit if self.date.date else self.date.known).setFocus()

    def edited(self, league: League, new_id: NewId) -> League:
        week, date = self._week, self.date.date
        if self.follow.isChecked():
            league = with_later_dates_following(league, week, date)
        elif date != league.date_of(week):
            league = schedule.with_date(league, week, date)
        if self.position.isChecked() != league.weeks[week - 1].position_round:
            league = schedule.with_position_round(league, week, new_id, self.position.isChecked())
        if self.position.isChecked():
            return league
        pairings = []
        for lane, *combos in self.matches:
            if teams := [combo.currentData() for combo in combos if combo.currentData()]:
                pairings.append(Pairing(lane.whole(1, MOST_LANES), teams[0], (*teams, None)[1]))
        return schedule.with_pairings(league, week, pairings, new_id)

    def _add_match(self, pairing: Pairing) -> None:
        lane, team, opponent = FigureEdit(tr("Odd lane"), pairing.lane), QComboBox(), QComboBox()
        for combo, title, nobody, chosen in (
            (team, tr("Team"), tr("No match"), pairing.team),
            (opponent, tr("Opponent"), tr("Bye"), pairing.opponent),
        ):
            combo.setAccessibleName(title)
            combo.setMinimumContentsLength(12)
            combo.setSizeAdjustPolicy(combo.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            combo.addItem(nobody)
            for name in self._teams:
                combo.addItem(name, name)
            combo.setCurrentIndex(self._teams.index(chosen) + 1 if chosen else 0)
            combo.currentIndexChanged.connect(self._explain)
        self.matches.append((lane, team, opponent))
        self.grid.add_row(lane, team, opponent)

    def _explain(self) -> None:
        chosen = {combo.currentData() for _, *combos in self.matches for combo in combos}
        others = words.listing(team for team in self._teams if team not in chosen)
        self.grid.setEnabled(not self.position.isChecked())
        if self.position.isChecked():
            self.left_out.setText(tr("The matches follow the standings until the week begins."))
        elif others:
            self.left_out.setText(tr("Without a match: {teams}.", teams=others))
        else:
            self.left_out.setText(tr("Every team has a match."))
