"""One Undo step: the sheet before and after, cursor and turn included."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QUndoCommand

from bowlingqt.domain.sheet.sheet import Sheet


class Change(NamedTuple):
    before: Sheet
    after: Sheet
    undone: bool = False
    """Whether it goes back in time: games that vanish then were never bowled."""
    typing: bool = False
    """Whether it is a key in a name, which must keep the focus."""


class SheetCommand(QUndoCommand):
    def __init__(
        self, text: str, before: Sheet, after: Sheet, show: Callable[[Sheet, bool], None]
    ) -> None:
        super().__init__(text)
        self.before, self._after, self._show = before, after, show

    def redo(self) -> None:
        self._show(self._after, False)

    def undo(self) -> None:
        self._show(self.before, True)

    def extend(self, after: Sheet) -> None:
        """Take in one more change. Not by mergeWith: PySide never frees a merged command."""
        self._after = after
        self.redo()
