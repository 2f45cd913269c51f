"""The keys of a league match: digits, A and V, names, and moving about."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence

from bowlingqt.domain.league.rosters import bowlers_like
from bowlingqt.domain.league.typing_order import Spot, spots
from bowlingqt.ui.controllers.league.name_entry import NameEntry
from bowlingqt.ui.controllers.league.open_match import OpenMatch
from bowlingqt.ui.controllers.league.place_edits import PlaceEdits
from bowlingqt.ui.models.score_validator import DIGITS
from bowlingqt.ui.models.side_model import SideModel
from bowlingqt.ui.views.common.keyboard import typed_text
from bowlingqt.ui.wording.translation import tr

Key = Qt.Key
_ENTER = (Key.Key_Return, Key.Key_Enter)
_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_MARKS = frozenset("av")


class ScoreKeys(QObject):
    typing_changed = Signal()
    refused = Signal(str)

    def __init__(self, match: OpenMatch, edits: PlaceEdits, models: list[SideModel]) -> None:
        super().__init__(match)
        self._open, self._edits, self._models = match, edits, models
        self._digits = ""
        self.name: NameEntry | None = None
        self._moved_on = False
        """Whether the last key ended an entry by itself, so that an Enter now is only habit."""
        self._marks, self._marks_from = "", (0, match.spot)
        """The As and Vs just typed, which may yet prove to begin a name; the steps and the spot."""
        for model in models:
            model.entered.connect(self._entered)

    @property
    def typing(self) -> str | None:
        """What is not entered yet."""
        return self.name.text if self.name else self._digits or None

    def press(self, event: QKeyEvent) -> bool:
        key, text = Key(event.key()), typed_text(event)
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if not self._open.results:
            return False
        if event.isAutoRepeat() and key not in _ARROWS and self.typing is None:
            return True  # A key held too long must not fill or empty a column.
        if text:
            self.type(text, shift)
        elif key in _ENTER:
            self._enter(shift)
        elif key == Key.Key_Escape or event.matches(QKeySequence.StandardKey.Undo):
            self.drop()
            self._open.move(self._open.spot)
        elif key in (Key.Key_Backspace, Key.Key_Delete):
            self._erase(back=key == Key.Key_Backspace)
        elif self.name and key in (Key.Key_Up, Key.Key_Down):
            self.name.turn(_ARROWS[key][1])
        elif key in _ARROWS or key in (Key.Key_Home, Key.Key_End):
            self._move(key)
        else:
            return False
        self.typing_changed.emit()
        return True

    def type(self, text: str, shift: bool = False) -> None:
        for letter in text if self._open.results else "":
            marks, self._marks = self._marks, ""
            if self.name:
                self._name_letter(self.name, letter)
            elif letter.isdecimal():
                self._digit(letter)
            elif letter.isalpha():
                self._letter(letter, marks, shift)
            elif letter == " ":
                self._enter(False)
            else:
                self.refused.emit(tr("Type a score, A for absent, V for vacant, or a name."))
        self.typing_changed.emit()

    def begin_name(self, text: str = "") -> None:
        match = self._open.match
        self._open.move(self._open.spot)
        self.name = NameEntry(self._open.league, match.week, match.teams[self._open.spot.side])
        self.name.set_text(text)
        self.typing_changed.emit()

    def finish(self) -> None:
        """The cursor is leaving: a short score is entered, and half a name is not."""
        spot, digits = self._open.spot, self._digits
        self.drop()
        if digits and self._open.league.match_with_id(self._open.match.id):
            self._set(digits)
            self._open.move(spot)

    def drop(self) -> None:
        was, self._digits, self.name = self.typing, "", None
        self._marks, self._moved_on = "", False
        if was is not None:
            self.typing_changed.emit()

    def _entered(self, spot: Spot, pins: int) -> None:
        self._open.spot = spot
        self._edits.score(pins)

    def _set(self, digits: str) -> bool:
        model = self._models[self._open.spot.side]
        return model.setData(model.index_of(self._open.spot), digits)

    def _has_place(self) -> bool:
        """Past the end of a match, the typing goes on in the next."""
        if not self._open.ended:
            return True
        if (at := self._open.next_open) is None:
            self.refused.emit(tr("All of this week's matches are typed."))
            return False
        self._open.show(at)
        return True

    def _digit(self, digit: str) -> None:
        if not self._has_place():
            return
        self._digits += digit
        self._moved_on = len(self._digits) == DIGITS
        if self._moved_on:
            digits, self._digits = self._digits, ""
            if not self._set(digits):
                text = tr("{pins} is above 300. A score under 100 ends with Enter.", pins=digits)
                self.refused.emit(text)

    def _letter(self, letter: str, marks: str, shift: bool) -> None:
        if marks.islower() and letter.isupper():
            marks = ""  # A capital begins a name of its own.
        if marks and self._is_name(marks + letter):
            steps, spot = self._marks_from
            self._edits.take_back_to(steps)
            self._open.move(spot)
            self.begin_name(marks + letter)
            return
        if self._digits:
            self._enter(False)
        match_at = self._open.at
        if not self._has_place():
            return
        if letter.lower() not in _MARKS:
            self.begin_name(letter)
            return
        if not marks or match_at != self._open.at:
            marks, self._marks_from = "", (self._edits.steps, self._open.spot)
        (self._edits.absent if letter.lower() == "a" else self._edits.vacant)(one_game=shift)
        self._marks, self._moved_on = marks + letter, True

    def _is_name(self, letters: str) -> bool:
        """So Al is, and Av; aa and av are only where somebody's name begins so."""
        marks = set(letters.lower()) <= _MARKS and not letters.istitle()
        return not marks or bool(bowlers_like(self._open.league, letters))

    def _name_letter(self, name: NameEntry, letter: str) -> None:
        if not letter.isdecimal() or name.goes_on_with(letter):
            name.set_text(name.text + letter)
        elif self._take_name(name, one_game=False):
            self._digit(letter)

    def _take_name(self, name: NameEntry, one_game: bool) -> bool:
        self.drop()
        return bool(name.choices) and self._edits.name(name.choices[0], one_game)

    def _enter(self, shift: bool) -> None:
        name, digits, habit = self.name, self._digits, self._moved_on
        self.drop()
        if name:
            self._take_name(name, one_game=shift)
        elif digits:
            self._set(digits)
        elif habit:
            pass
        elif self._open.ended:
            self._has_place()
        else:
            self._open.advance(retyping=True)

    def _erase(self, back: bool) -> None:
        if self.name and self.name.text:
            self.name.set_text(self.name.text[:-1])
        elif self.typing is not None:
            self._digits, self.name = self._digits[:-1], None
        else:
            self.drop()
            cell = self._open.cell
            if back and (cell is None or cell.pins is None) and (spot := self._open.last_typed):
                self._open.move(spot)
            self._open.move(self._open.spot)
            self._edits.clear()

    def _move(self, key: Key) -> None:
        self.finish()
        spot, result = self._open.spot, self._open.result
        every = spots(result, self._open.order)
        if key not in _ARROWS:
            self._open.move(every[0 if key == Key.Key_Home else -1])
            return
        across, down = _ARROWS[key]
        last = every[-1]
        # Over a team's edge lies the other team, whether it stands beside it or beneath.
        over_games, game = divmod(spot.game + across, last.game + 1)
        over_places, place = divmod(spot.place + down, last.place + 1)
        wanted = Spot(spot.side + over_games + over_places, game, place)
        self._open.move(wanted if wanted in every else spot)
