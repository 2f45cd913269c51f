"""Fields for a score or the like, and for lanes."""

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator

from bowlingqt.domain.sheet.lanes import Lanes, lanes_of, spell_lanes
from bowlingqt.ui.views.common.keyboard import DirectEdit
from bowlingqt.ui.wording.translation import tr


class NumberEdit(DirectEdit):
    def __init__(
        self, number: int | None, placeholder: str = "", digits: int = 3, signed: bool = False
    ) -> None:
        super().__init__("" if number is None else str(number), placeholderText=placeholder)
        pattern = QRegularExpression(f"{'[-+]?' * signed}[0-9]{{0,{digits}}}")
        self.setValidator(QRegularExpressionValidator(pattern, self))

    @property
    def number(self) -> int | None:
        return int(self.text()) if self.text().lstrip("+-").isdecimal() else None


class LanesEdit(DirectEdit):
    def __init__(self, lanes: Lanes, placeholder: str) -> None:
        super().__init__(spell_lanes(lanes), placeholderText=placeholder)
        self.setToolTip(self.advice())

    @property
    def lanes(self) -> Lanes | None:
        """None if the text is neither a lane nor a pair."""
        try:
            return lanes_of(self.text())
        except ValueError:
            return None

    @staticmethod
    def advice() -> str:
        return tr("Type one lane, or a pair such as 7-8, with the lane of the first frame first.")
