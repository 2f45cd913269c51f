"""Admits the scores that a game can have."""

from PySide6.QtGui import QValidator

from bowlingqt.domain.game.rules import PERFECT_GAME

DIGITS = len(str(PERFECT_GAME))


class ScoreValidator(QValidator):
    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if not text:
            return QValidator.State.Intermediate, text, position
        legal = text.isdecimal() and len(text) <= DIGITS and int(text) <= PERFECT_GAME
        return QValidator.State.Acceptable if legal else QValidator.State.Invalid, text, position
