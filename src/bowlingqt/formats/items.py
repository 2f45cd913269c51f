"""What readers give and writers take."""

from collections.abc import Callable
from typing import NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.formats.problems import Problem


class Exported(NamedTuple):
    """What only our own exports know of a game."""

    night: int
    seat: int
    counted: bool
    base: int | None
    percent: int | None
    average: int | None
    average_typed: bool


class Facts(NamedTuple):
    """What a table says of a game beside its balls."""

    date: str = ""
    """As it was written: only the whole column can tell days from months."""
    label: str = ""
    centre: str = ""
    oil: str = ""
    note: str = ""
    team: str = ""
    ball: str = ""
    number: int | None = None
    """Which game of the series it was."""
    worksheet: str = ""
    exported: Exported | None = None


NO_FACTS = Facts()


class Entry(NamedTuple):
    """A game as a file gave it."""

    bowler: str
    game: Game
    """Always legal: where there are problems, it is the game as mended and scored."""
    problems: tuple[Problem, ...] = ()
    line: int = 1
    """The file's line on which it begins."""
    typed_total: int | None = None
    """The score of a game known only by its total."""
    facts: Facts = NO_FACTS

    @property
    def total(self) -> int:
        return self.game.total if self.typed_total is None else self.typed_total

    @property
    def complete(self) -> bool:
        return self.typed_total is not None or self.game.finished

    @property
    def name(self) -> str:
        """Whose game it is: a bowler's, or a team's."""
        return self.bowler or self.facts.team


Item = Entry | Problem
"""A game, or a problem of the file itself."""

Progress = Callable[[int, int | None], object]
"""Told the bytes read so far, and the size where it is known. It may raise, to stop the work."""
