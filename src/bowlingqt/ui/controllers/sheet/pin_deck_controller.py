"""Enters balls from the pin deck, by the same road as keys."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent

from bowlingqt.domain.game.ball import Ball, IllegalBallError, Rack
from bowlingqt.domain.game.notation import ball_for
from bowlingqt.domain.game.pins import ALL_PINS, Leave, is_split, leave_name
from bowlingqt.ui.controllers.sheet.focus_chain import FocusChain
from bowlingqt.ui.controllers.sheet.key_controller import KeyController
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.common.keyboard import typed_text
from bowlingqt.ui.views.sheet.pin_deck import PinDeck
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

_PIN_KEYS = {str(pin % 10): pin for pin in ALL_PINS}


class PinDeckController(QObject):
    def __init__(self, model: SheetModel, keys: KeyController, focus: FocusChain) -> None:
        super().__init__(keys)
        self._model, self._keys, self._focus = model, keys, focus
        self.view = focus.beyond = PinDeck()
        for mark, button in self.view.marks.items():
            button.clicked.connect(partial(self._press, mark))
        self.view.enter.clicked.connect(self._enter)
        self.view.back.clicked.connect(keys.take_back)
        self.view.marked.connect(lambda: self._show(self.view.standing))
        self.view.key_pressed.connect(self._key)
        model.changed.connect(self._refresh)
        self._refresh()

    def _rack(self) -> Rack | None:
        sheet = self._model.sheet
        return sheet.rack_at(sheet.cursor) if sheet.cursor else None

    def _ball(self, mark: str) -> Ball | None:
        """What a button or key stands for, with the pins that it is known to leave."""
        if rack := self._rack():
            with suppress(IllegalBallError):
                ball = ball_for(mark, rack)
                if ball.pins == rack.pins:
                    return rack.ball_leaving(frozenset())
                return ball._replace(standing=rack.standing)
        return None

    def _bowl(self, ball: Ball) -> None:
        if cursor := self._model.sheet.cursor:
            self._keys.enter(cursor, ball)

    def _press(self, mark: str) -> None:
        if ball := self._ball(mark):
            self._bowl(ball)

    def _enter(self) -> None:
        if rack := self._rack():
            self._bowl(rack.ball_leaving(self.view.standing))

    def _key(self, event: QKeyEvent) -> None:
        key, text = event.key(), typed_text(event)
        event.accept()
        if event.isAutoRepeat():
            return
        if text in _PIN_KEYS:
            self.view.pins[_PIN_KEYS[text]].click()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.view.enter.click()
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            self._focus.focus()
            self._keys.hint()
        elif self._ball(text):
            self._press(text)
        else:
            self._keys.command(event)

    def _refresh(self) -> None:
        sheet = self._model.sheet
        ball = sheet.ball_at(sheet.cursor) if sheet.cursor else None
        self._show((ball and ball.standing) or frozenset())
        for mark, button in self.view.marks.items():
            button.setEnabled(self._ball(mark) is not None)
        self.view.back.setEnabled(sheet.begun)

    def _show(self, standing: Leave) -> None:
        rack = self._rack()
        self.view.show_rack(rack, standing)
        self.view.title.setText(self._title(rack, standing))

    def _title(self, rack: Rack | None, standing: Leave) -> str:
        sheet, place = self._model.sheet, self._model.sheet.cursor
        if rack is None or place is None:
            return tr("Nothing left to bowl")
        bowler = words.bowler_at(sheet.lines[place.line], place.box)
        if not standing:
            return tr("{bowler}: mark the pins left standing", bowler=bowler)
        values = {
            "bowler": bowler,
            "pins": rack.pins - len(standing),
            "leave": leave_name(standing),
        }
        if rack.fresh and is_split(standing):
            return tr("{bowler}: {pins} down, leaving the {leave} split", **values)
        return tr("{bowler}: {pins} down, leaving {leave}", **values)
