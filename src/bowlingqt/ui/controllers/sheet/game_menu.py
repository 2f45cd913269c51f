"""The Game menu: Reset, the next game, and simulated balls."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from bowlingqt.domain.sheet import series, teams
from bowlingqt.domain.sheet.record import NewId
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.models.sheet_change import Change
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import sheet_words, words
from bowlingqt.ui.wording.translation import tr


class GameMenu(QObject):
    def __init__(
        self,
        window: MainWindow,
        actions: Actions,
        model: SheetModel,
        clock: Callable[[], float],
        new_id: NewId,
    ) -> None:
        super().__init__(window)
        self._window, self._actions, self._model = window, actions, model
        self._clock, self._new_id = clock, new_id
        actions.on(
            reset=self.reset,
            next_game=self.next_game,
            simulate_frame=lambda: self._simulate(whole_game=False),
            simulate_game=lambda: self._simulate(whole_game=True),
        )
        model.changed.connect(self._refresh)
        model.changed.connect(self._withdraw_undo)
        self._refresh()

    def reset(self) -> None:
        old, now = self._model.sheet, self._clock()
        if self._model.change(
            tr("Reset", "what was undone"), lambda sheet: series.reset(sheet, now, self._new_id)
        ):
            again = tr(
                "Game {number} starts again. Reset once more clears the series too.",
                number=old.number,
            )
            restarted = again if series.restarts_game(old, now) else ""
            if note := words.sentences(restarted, sheet_words.put_aside(old.lines)):
                self._window.say(note)

    def next_game(self) -> None:
        old = self._model.sheet
        self._model.change(
            tr("Next game", "what was undone"), lambda sheet: series.next_game(sheet, self._new_id)
        )
        note = sheet_words.put_aside(old.lines)
        self._window.say(note)
        unfinished = any(line.begun and not line.finished for line in old.lines)
        if unfinished or teams.awaited_total(old) is not None:
            text = words.sentences(tr("Game {number} was not finished.", number=old.number), note)
            self._window.notices.tell("unfinished", text, [(tr("Undo"), self._undo)])

    def _undo(self) -> None:
        self._window.show_page("sheet")
        self._actions["undo"].trigger()

    def _withdraw_undo(self, change: Change) -> None:
        """After any other step, the notice's Undo would undo that."""
        if change.after != change.before or not self._model.undo_stack.canUndo():
            self._window.notices.withdraw("unfinished")

    def _simulate(self, whole_game: bool) -> None:
        # The simulator is not needed for the first paint.
        from bowlingqt.domain.odds.autoplay import play

        if self._model.change(
            tr("the simulation", "what was undone"), lambda sheet: play(sheet, whole_game)
        ):
            self._window.say(tr("Simulated. A game with such balls counts for no average"))

    def _refresh(self) -> None:
        sheet, actions = self._model.sheet, self._actions
        actions["next_game"].setEnabled(sheet.begun)
        for name in ("simulate_frame", "simulate_game"):
            actions[name].setEnabled(sheet.turn is not None)
        if sheet.begun and series.is_over(sheet, self._clock()):
            date = words.day(sheet.night.date)
            text = tr(
                "This sheet is from an earlier night, {date}. Reset begins a new one.", date=date
            )
            self._window.notices.post("earlier", text, alert=False)
        else:
            self._window.notices.withdraw("earlier")
