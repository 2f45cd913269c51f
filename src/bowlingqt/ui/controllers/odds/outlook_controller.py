"""Joins the Outlook panel to the forecast, and its choice of target to the forecaster."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QComboBox

from bowlingqt.domain.odds.forecast import in_the_race
from bowlingqt.domain.odds.prospects import Aim, Rival
from bowlingqt.domain.odds.team_odds import LONGEST_SERIES, games_so_far, is_match, series_length
from bowlingqt.domain.sheet.teams import teams_of
from bowlingqt.ui.controllers.odds.forecaster import Forecaster
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.views.odds.outlook_panel import OutlookPanel
from bowlingqt.ui.views.sheet.sheet_page import SheetPage
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import match_words, words
from bowlingqt.ui.wording.translation import tr

# The choices of target. Any other is a rival's seat, counted from 1.
_WIN, _BEST, _SCORE, _MATCH = 0, -1, -2, -3
_AIMS = {_WIN: Aim.WIN, _BEST: Aim.PERSONAL_BEST, _MATCH: Aim.MATCH}


class OutlookController(QObject):
    def __init__(
        self, window: MainWindow, actions: Actions, page: SheetPage, forecaster: Forecaster
    ) -> None:
        super().__init__(window)
        self._window, self._model, self._forecaster = window, page.grid.model, forecaster
        self._panel = panel = OutlookPanel()
        page.add_panel(panel)
        panel.addActions([actions["target"], actions["series"]])
        actions.on(target=panel.target.showPopup, series=self._ask_series)
        panel.series.setToolTip(
            tr("How many games the teams' series has ({keys})", keys=actions.keys_of("series"))
        )
        panel.series.activated.connect(self._choose_series)
        panel.target.setToolTip(
            tr("What the advice is for ({keys})", keys=actions.keys_of("target"))
        )
        panel.score.setValue(forecaster.score)
        panel.target.activated.connect(self._choose)
        panel.score.valueChanged.connect(self._type)
        panel.score.left.connect(self._model.stay_put)
        forecaster.changed.connect(self._refresh)

    def show(self, shown: bool) -> None:
        self._forecaster.watch(self, shown)
        if self._panel.score.hasFocus():
            self._model.stay_put()
        self._panel.setVisible(shown)
        self._refresh()

    def _refresh(self) -> None:
        panel, forecaster, sheet = self._panel, self._forecaster, self._model.sheet
        if panel.isHidden():
            return
        self._offer()
        self._offer_series()
        rows = len(panel.rows) + len(panel.teams)
        panel.show_forecast(forecaster.forecast, sheet, forecaster.current)
        # Not for longer advice: the window would undo the user's own size in the middle of a game.
        if len(panel.rows) + len(panel.teams) > rows:
            self._window.make_room()

    def _offer(self) -> None:
        sheet, target = self._model.sheet, self._forecaster.target
        lines = in_the_race(sheet)
        choices = {_MATCH: tr("The team's win")} if is_match(sheet) else {}
        if len(lines) > 1:
            choices[_WIN] = tr("The high game") if teams_of(sheet) else tr("The win")
        choices |= {_BEST: tr("A personal best"), _SCORE: tr("A score")}
        if len(lines) > 1:
            choices |= {x.seat: tr("Beating {rival}", rival=words.bowler(x)) for x in lines}
        if isinstance(target, Rival):
            chosen = lines[target.contender].seat
        else:
            chosen = next((choice for choice, aim in _AIMS.items() if aim is target), _SCORE)
        _fill(self._panel.target, choices, chosen)
        self._panel.score.setVisible(chosen == _SCORE)

    def _offer_series(self) -> None:
        sheet = self._model.sheet
        games = series_length(sheet, self._forecaster.games)
        lengths = range(games_so_far(sheet), max(games, LONGEST_SERIES) + 1)
        _fill(
            self._panel.series, {each: match_words.series_heading(each) for each in lengths}, games
        )
        self._panel.series.setVisible(bool(teams_of(sheet)))

    def _ask_series(self) -> None:
        if self._panel.series.isVisible():
            self._panel.series.showPopup()

    def _choose_series(self, index: int) -> None:
        self._forecaster.play_to(self._panel.series.itemData(index))
        self._model.stay_put()

    def _choose(self, index: int) -> None:
        choice, score = self._panel.target.itemData(index), self._panel.score
        if choice == _SCORE:
            self._forecaster.aim_at(score.value())
            score.show()
            score.setFocus()
            score.selectAll()
        else:
            # The win, chosen before there were teams, is theirs once there are.
            plain = choice == _WIN and not teams_of(self._model.sheet)
            self._forecaster.aim_at(Aim.MATCH if plain else _AIMS.get(choice, Aim.WIN), choice)
            self._model.stay_put()

    def _type(self, score: int) -> None:
        self._forecaster.score = score
        self._forecaster.aim_at(score)


def _fill(box: QComboBox, choices: dict[int, str], chosen: int) -> None:
    if [(box.itemData(at), box.itemText(at)) for at in range(box.count())] != [*choices.items()]:
        box.clear()
        for choice, text in choices.items():
            box.addItem(text, choice)
    if not box.view().isVisible():
        box.setCurrentIndex(box.findData(chosen))
