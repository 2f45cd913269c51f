"""One Undo step: the sheet before and after, cursor and turn included."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QUndoCommand

from bowlingqt.domain.sheet import Sheet


class Change(NamedTuple):
    before: Sheet
    after: Sheet
    undone: bool = False
    """Whether it goes back in time: games that vanish then were never bowled."""
    typing: bool = False
    """Whether it is a key in a name, which must keep the focus."""


class SheetCommand(QUndoCommand):
    def __init__(
        self, text: str, before: Sheet, after: Sheet, show: Callable[[Sheet, bool], None], name: int
    ) -> None:
        """`name` is the row whose name is being typed, or -1. Keys in one name make one step."""
        super().__init__(text)
        self._before = before
        self.after = after
        self._show = show
        self._name = name

    def redo(self) -> None:
        self._show(self.after, False)

    def undo(self) -> None:
        self._show(self._before, True)

    def id(self) -> int:
        return self._name

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, SheetCommand):
            return False
        self.after = other.after
        return True
