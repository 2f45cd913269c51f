"""Takes the cursor from one team to the other."""

from PySide6.QtCore import QObject, Signal

from bowlingqt.domain.sheet import teams
from bowlingqt.domain.sheet.record import Status
from bowlingqt.domain.sheet.teams import Team
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid
from bowlingqt.ui.wording.translation import tr


class TeamController(QObject):
    said = Signal(str)
    total_wanted = Signal(int)
    """With the row of an opponent who is a typed total."""

    def __init__(self, grid: FrameGrid, actions: Actions) -> None:
        super().__init__(grid)
        self._model, self._action = grid.model, actions["other_team"]
        actions.on(other_team=self.switch)
        grid.team_chosen.connect(self._choose)
        self._model.changed.connect(self._refresh)
        self._refresh()

    def switch(self) -> None:
        if team := teams.other_team(self._model.sheet):
            self._go_to(team)

    def _choose(self, row: int) -> None:
        self._go_to(next(team for team in teams.teams_of(self._model.sheet) if row in team.rows))

    def _go_to(self, team: Team) -> None:
        sheet, first = self._model.sheet, team.rows[0]
        self._model.move(lambda sheet: teams.go_to(sheet, team))
        if sheet.lines[first].status is Status.TEAM_TOTAL:
            self.total_wanted.emit(first)
        elif sheet.up_in_team(first) is None:
            self.said.emit(tr("Nobody is left to bowl for {team}", team=team.name))

    def _refresh(self) -> None:
        self._action.setVisible(not self._model.sheet.same_turn(0, -1))
