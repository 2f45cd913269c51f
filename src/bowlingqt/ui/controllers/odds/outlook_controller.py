"""Joins the Outlook panel to the forecast, and its choice of target to the forecaster."""

from PySide6.QtCore import QObject

from bowlingqt.domain.odds.forecast import in_the_race
from bowlingqt.domain.odds.prospects import Aim, Rival
from bowlingqt.ui.controllers.odds.forecaster import Forecaster
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.views.odds.outlook_panel import OutlookPanel
from bowlingqt.ui.views.sheet.sheet_page import SheetPage
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

# The choices of target. Any other is a rival's seat, counted from 1.
_WIN, _BEST, _SCORE = 0, -1, -2


class OutlookController(QObject):
    def __init__(
        self, window: MainWindow, actions: Actions, page: SheetPage, forecaster: Forecaster
    ) -> None:
        super().__init__(window)
        self._window, self._model, self._forecaster = window, page.grid.model, forecaster
        self._choices: dict[int, str] = {}
        self._panel = panel = OutlookPanel()
        page.add_panel(panel)
        panel.addAction(actions["target"])
        actions.on(target=panel.target.showPopup)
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
        rows = len(panel.rows)
        panel.show_forecast(forecaster.forecast, sheet, forecaster.current)
        # Not for longer advice: the window would undo the user's own size in the middle of a game.
        if len(panel.rows) > rows:
            self._window.make_room()

    def _offer(self) -> None:
        lines, target = in_the_race(self._model.sheet), self._forecaster.target
        choices = {_WIN: tr("The win")} if len(lines) > 1 else {}
        choices |= {_BEST: tr("A personal best"), _SCORE: tr("A score")}
        if len(lines) > 1:
            choices |= {x.seat: tr("Beating {rival}", rival=words.bowler(x)) for x in lines}
        box = self._panel.target
        if list(choices.items()) != list(self._choices.items()):
            self._choices = choices
            box.clear()
            for choice, text in choices.items():
                box.addItem(text, choice)
        if isinstance(target, Rival):
            chosen = lines[target.contender].seat
        else:
            chosen = _SCORE if isinstance(target, int) else _WIN if target is Aim.WIN else _BEST
        if not box.view().isVisible():
            box.setCurrentIndex(box.findData(chosen))
        self._panel.score.setVisible(chosen == _SCORE)

    def _choose(self, index: int) -> None:
        choice, score = self._panel.target.itemData(index), self._panel.score
        if choice == _SCORE:
            self._forecaster.aim_at(score.value())
            score.show()
            score.setFocus()
            score.selectAll()
        else:
            self._forecaster.aim_at(Aim.PERSONAL_BEST if choice == _BEST else Aim.WIN, choice)
            self._model.stay_put()

    def _type(self, score: int) -> None:
        self._forecaster.score = score
        self._forecaster.aim_at(score)
