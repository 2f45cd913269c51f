"""The Game menu: Reset, the next game, a new night, and simulated balls."""

from PySide6.QtCore import QObject

from bowlingqt.domain.sheet import series
from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.models.sheet_model import Edit
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


class GameMenu(QObject):
    def __init__(self, parts: Scorebook) -> None:
        super().__init__(parts.window)
        self._parts, self._model = parts, parts.model
        parts.actions.on(
            reset=self.reset,
            next_game=self.next_game,
            new_night=self._new_night,
            night=self._night_details,
            simulate_frame=lambda: self._simulate(whole_game=False),
            simulate_game=lambda: self._simulate(whole_game=True),
        )
        self._model.changed.connect(self._refresh)
        self._refresh()

    def reset(self) -> None:
        self._put_aside(tr("Reset"), lambda sheet: series.reset(sheet, self._parts.new_id))

    def next_game(self) -> None:
        self._put_aside(tr("Next game"), lambda sheet: series.next_game(sheet, self._parts.new_id))

    def _put_aside(self, text: str, edit: Edit) -> None:
        lines = self._model.sheet.lines
        if self._model.change(text, edit) and (note := words.put_aside(lines)):
            self._parts.window.say(note)

    def _night_details(self) -> None:
        from bowlingqt.ui.controllers.sheet.details_dialogs import edit_night

        edit_night(self._parts.window, self._model, self._parts.book)

    def _new_night(self) -> None:
        from bowlingqt.ui.controllers.sheet.details_dialogs import edit_night

        parts, note = self._parts, words.put_aside(self._model.sheet.lines)
        dialog = edit_night(
            parts.window, self._model, parts.book, lambda s: series.new_night(s, parts.new_id)
        )
        dialog.setWindowTitle(tr("New night"))
        if note:
            dialog.accepted.connect(lambda: parts.window.say(note))

    def _simulate(self, whole_game: bool) -> None:
        from bowlingqt.domain.odds.autoplay import play

        if self._model.change(tr("the simulation"), lambda sheet: play(sheet, whole_game)):
            self._parts.window.say(tr("Simulated. A game with such balls counts for no average"))

    def _refresh(self) -> None:
        sheet, actions = self._model.sheet, self._parts.actions
        actions["next_game"].setEnabled(sheet.begun)
        for name in ("simulate_frame", "simulate_game"):
            actions[name].setEnabled(sheet.turn is not None)
        notices = self._parts.window.notices
        if sheet.begun and series.is_over(sheet, self._parts.clock()):
            text = tr("This sheet is from an earlier night, {date}. Reset begins a new one.")
            notices.post("earlier", text.format(date=words.day(sheet.night.date)), alert=False)
        else:
            notices.withdraw("earlier")
