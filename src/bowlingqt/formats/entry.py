"""What readers give and writers take."""

from typing import NamedTuple

from bowlingqt.domain.game import Game
from bowlingqt.formats.problems import Problem


class Entry(NamedTuple):
    """A game as a file gave it."""

    bowler: str
    game: Game
    """Always legal: where there are problems, it is the game as mended and scored."""
    problems: tuple[Problem, ...] = ()
    line: int = 1
    """The file's line on which it begins."""


Item = Entry | Problem
"""A game, or a problem of the file itself."""
