"""Joins the Outlook panel to the forecast, and its choice of target to the forecaster."""

from PySide6.QtCore import QObject

from bowlingqt.domain.odds.forecast import in_the_race
from bowlingqt.domain.odds.prospects import Aim, Rival
from bowlingqt.ui.controllers.odds.forecaster import Forecaster
from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.views.odds.outlook_panel import OutlookPanel
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

# The choices of target. Any other is a rival's seat, counted from 1.
_WIN, _BEST, _SCORE = 0, -1, -2


class Outlook(QObject):
    def __init__(self, parts: Scorebook, forecaster: Forecaster) -> None:
        super().__init__(parts.window)
        self._parts, self._forecaster = parts, forecaster
        self._choices: dict[int, str] = {}
        self._panel = panel = OutlookPanel()
        parts.page.add_panel(panel)
        panel.score.setValue(forecaster.score)
        panel.target.activated.connect(self._choose)
        panel.score.valueChanged.connect(self._type)
        panel.score.left.connect(self._back_to_sheet)
        forecaster.changed.connect(self._refresh)

    def show(self, shown: bool) -> None:
        self._forecaster.watch(self, shown)
        if self._panel.score.hasFocus():
            self._back_to_sheet()
        self._panel.setVisible(shown)
        self._refresh()

    def _refresh(self) -> None:
        panel, forecaster, sheet = self._panel, self._forecaster, self._parts.model.sheet
        if panel.isHidden():
            return
        self._offer()
        rows = len(panel.rows)
        panel.show_forecast(forecaster.forecast, sheet, forecaster.current)
        # Not for longer advice: the window would undo the user's own size in the middle of a game.
        if len(panel.rows) > rows:
            self._parts.window.make_room()

    def _offer(self) -> None:
        lines, target = in_the_race(self._parts.model.sheet), self._forecaster.target
        choices = {_WIN: tr("The win")} if len(lines) > 1 else {}
        choices |= {_BEST: tr("A personal best"), _SCORE: tr("A score")}
        if len(lines) > 1:
            beat = tr("Beating {rival}")
            choices |= {line.seat: beat.format(rival=words.bowler(line)) for line in lines}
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
            self._back_to_sheet()

    def _type(self, score: int) -> None:
        self._forecaster.score = score
        self._forecaster.aim_at(score)

    def _back_to_sheet(self) -> None:
        # The focus follows the cursor after any move, even one that goes nowhere.
        self._parts.model.move(lambda sheet: sheet)
