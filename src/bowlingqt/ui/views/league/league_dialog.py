"""A league's name, size and settings: for a new league, for next season, and to change them."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.league_edits import renamed, with_settings
from bowlingqt.domain.league.league_settings import MOST_TEAMS, MOST_WEEKS
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.season_plan import Plan, check_parts, with_plan
from bowlingqt.domain.sheet.record import NewId, name_key
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.league.edit_dialog import (
    EditDialog,
    FieldError,
    FigureEdit,
    OptionalDate,
    in_tab_order,
    scrolled,
    titled_row,
)
from bowlingqt.ui.views.league.settings_form import SettingsForm
from bowlingqt.ui.wording import setting_words, words
from bowlingqt.ui.wording.translation import tr, translated

LONGEST_TITLE = 80


class LeagueDialog(EditDialog):
    def __init__(self, parent: QWidget, title: str, league: League, plan: Plan) -> None:
        super().__init__(parent, title)
        self._league = league
        self.name = QLineEdit(league.name, placeholderText=tr("Such as Tuesday Mixed"))
        self.name.setMaxLength(max(LONGEST_TITLE, len(league.name)))
        self.centre = QLineEdit(league.centre, placeholderText=tr("Optional"))
        self.teams = FigureEdit(tr("Teams"), plan.teams or None, tr("None", "a setting left blank"))
        self.weeks = FigureEdit(tr("Weeks"), plan.weeks or None)
        self.first = OptionalDate(tr("First &date"), plan.first)
        self.plan_note, self.form = plain_label(), SettingsForm(league.settings)

        names = titled_row((tr("&Name"), self.name), (tr("C&entre"), self.centre), stretch=False)
        size = titled_row((tr("&Teams"), self.teams), (tr("&Weeks"), self.weeks), stretch=False)
        size.addLayout(self.first)
        size.addSpacing(8)
        size.addWidget(self.plan_note, 1)
        self.column.addLayout(names)
        self.column.addLayout(size)
        self.column.addSpacing(self.fontMetrics().height() // 2)
        self.column.addWidget(scrolled(self.form), 1)
        top = [self.name, self.centre, self.teams, self.weeks, self.first.known, self.first.edit]
        in_tab_order([*top, *self.form.fields, self.ok])
        for signal in (self.teams.textChanged, self.weeks.textChanged):
            signal.connect(self._explain)
        self.first.changed.connect(self._explain)
        self.form.changed.connect(self._explain)
        self._explain()
        self.fit(64, 37)
        self.name.setFocus()
        self.name.selectAll()

    def edited(self, league: League, new_id: NewId) -> League:
        if not name_key(self.name.text()):
            raise FieldError(tr("The league needs a name."), self.name)
        plan = self.plan()
        league = renamed(league, self.name.text(), self.centre.text())
        league = with_plan(with_settings(league, self.form.settings()), plan, new_id)
        check_parts(league)
        return league

    def plan(self) -> Plan:
        """A league that grows with its imports may have fewer than a schedule needs."""
        league = self._league
        teams = self.teams.whole(0, MOST_TEAMS) or 0
        if teams == 1 != len(league.teams):
            self.teams.needed(2, MOST_TEAMS)
        weeks = self.weeks.needed(1, MOST_WEEKS) if teams or self.weeks.text().strip() else 0
        return Plan(teams, weeks, self.first.date)

    def _explain(self) -> None:
        league, teams = self._league, len(self._league.teams)
        try:
            plan = self.plan()
            teams = plan.teams
            # Without teams no schedule is drawn, which would be too slow for every key.
            bare = replace(league, teams=(), rosters=(), matches=(), adjustments=())
            last = with_plan(bare, plan._replace(teams=0), int).scheduled_date(plan.weeks)
            note = setting_words.plan_note(plan, last)
            if league.matches and teams != len(league.teams):
                note = words.sentences(note, tr("The weeks to come may be paired anew."))
        except LeagueError as error:
            note = translated(error)
        self.plan_note.setText(note)
        self.form.explain(teams)
