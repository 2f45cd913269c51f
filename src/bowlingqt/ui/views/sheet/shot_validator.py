"""Admits exactly the characters that are legal for one shot."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QValidator

from bowlingqt.domain.game.ball import IllegalBallError, Rack
from bowlingqt.domain.game.notation import ball_for


class ShotValidator(QValidator):
    refused = Signal(str)
    """Qt tells an assistive tool nothing when its text is turned down."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rack: Rack | None = None
        """What faces the box's ball, or None if the box takes none."""

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if not text:
            return QValidator.State.Intermediate, text, position
        if self.admits(text):
            return QValidator.State.Acceptable, text, position
        self.refused.emit(text)
        return QValidator.State.Invalid, text, position

    def admits(self, mark: str) -> bool:
        if self.rack is None:
            return False
        try:
            ball_for(mark, self.rack)
        except IllegalBallError:
            return False
        return True
