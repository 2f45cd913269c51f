"""A team's name and roster, the substitutes, and rosters pasted as text."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from bowlingqt.domain.league import roster_edits
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.league_edits import with_team_renamed
from bowlingqt.domain.league.season_plan import free_team_name, with_team_joined
from bowlingqt.domain.sheet.record import NewId, name_key, tidy
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.league.edit_dialog import (
    EditDialog,
    FieldError,
    FigureEdit,
    in_tab_order,
    titled_row,
)
from bowlingqt.ui.views.league.field_grid import is_enter
from bowlingqt.ui.views.league.roster_grid import RosterGrid
from bowlingqt.ui.views.sheet.name_edit import LONGEST_NAME
from bowlingqt.ui.wording.translation import tr


class _BowlersDialog(EditDialog):
    def __init__(self, parent: QWidget, title: str, league: League, names: list[str]) -> None:
        super().__init__(parent, title)
        self.grid = RosterGrid(league, names)
        self.grid.refused.connect(self.refuse)
        self.column.addWidget(self.grid, 1)
        self.fit(38, 28)

    def go_to(self, bowler: str) -> None:
        names = [row.name.text() for row in self.grid.bowlers]
        self.grid.go(names.index(bowler) if bowler in names else 0, int(bool(bowler)))


class TeamDialog(_BowlersDialog):
    """Without a `team`, it adds one."""

    next_asked = Signal()

    def __init__(
        self, parent: QWidget, league: League, team: str, week: int, names: list[str]
    ) -> None:
        super().__init__(parent, tr("Team and roster") if team else tr("Add a team"), league, names)
        self._team, self._last = team, max(1, len(league.weeks))
        self.name = QLineEdit(team or free_team_name(league), maxLength=LONGEST_NAME)
        roster = roster_edits.roster_of(league, team, week) if team else []
        self.week = FigureEdit(tr("From week"), week if roster or league.last_week else 1)
        self.grid.show_members(roster)
        top = titled_row((tr("&Team"), self.name), (tr("From &week"), self.week), stretch=False)
        self.column.insertLayout(1, top)
        self.column.addWidget(
            plain_label(
                tr(
                    "In line-up order. Enter goes down, Alt+Up and Alt+Down move a bowler, and "
                    "Ctrl+V pastes a list. Clear a name to take it off. A group, such as Women, "
                    "has its own high scores; a cap is the bowler's most handicap."
                )
            )
        )
        self.next = self.add_button(tr("&Next team"))
        self.next.clicked.connect(self.next_asked)
        # Enter carries on through teams that have no bowlers yet.
        self.grid.ended.connect(
            lambda: (self.ok if roster or self.next.isHidden() else self.next).click()
        )
        self.name.installEventFilter(self)
        in_tab_order([self.name, self.week, *(x for row in self.grid.rows for x in row), self.ok])
        self.name.setFocus()
        self.name.selectAll()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter after the name of a team without bowlers leads to them."""
        if is_enter(event) and watched is self.name and not self.grid.bowlers[0].name.text():
            self.grid.go(0)
            return True
        return super().eventFilter(watched, event)

    def edited(self, league: League, new_id: NewId) -> League:
        name = tidy(self.name.text())
        if not name_key(name):
            raise FieldError(tr("The team needs a name."), self.name)
        week, members = self.week.needed(1, self._last), self.grid.members()
        if self._team:
            league = with_team_renamed(league, self._team, name)
        else:
            league = with_team_joined(league, name, new_id)
        return roster_edits.with_typed_roster(league, name, week, members)


class SubstitutesDialog(_BowlersDialog):
    def __init__(self, parent: QWidget, league: League, week: int, names: list[str]) -> None:
        super().__init__(parent, tr("Substitutes"), league, names)
        self._week = week
        self.grid.show_members(roster_edits.substitutes(league, week))
        self.grid.ended.connect(self.confirmed)
        note = tr(
            "They are on no team, and keep their own average whichever team they help. "
            "One who is first typed into a line-up joins them too."
        )
        self.column.addWidget(plain_label(note))
        in_tab_order([*(field for row in self.grid.rows for field in row), self.ok])
        self.grid.go(len(self.grid.rows) - 1)

    def edited(self, league: League, new_id: NewId) -> League:
        return roster_edits.with_substitutes(league, self._week, self.grid.members())


class PasteDialog(EditDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Paste rosters"))
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(tr("Rosters"))
        self.text.setPlaceholderText(tr("Pin Pals:\nAvery 171\nBlake 164\n\nSplitters:\nEden 150"))
        note = tr(
            "Paste a spreadsheet's columns of team, bowler and entering average. Or type a "
            "team and a colon, and under it a bowler a line. Ctrl+Enter shows the preview."
        )
        self.column.addWidget(plain_label(note))
        self.column.addWidget(self.text, 1)
        self.ok.setText(tr("Preview"))
        shortcut = QShortcut(self)
        shortcut.setKeys([QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")])
        shortcut.activated.connect(self.confirmed)
        self.fit(38, 28)
        self.text.setFocus()
