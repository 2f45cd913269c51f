"""What readers give and writers take."""

from collections.abc import Callable
from typing import NamedTuple

from bowlingqt.domain.sheet.identity import NO_IDENTITY, Identity
from bowlingqt.domain.sheet.record import Line, Night
from bowlingqt.formats.problems import Problem


class Entry(NamedTuple):
    """A game as a file gave it. An import makes a Record of it, once the whole file is read."""

    line: Line
    """Its game is always legal: where there are problems, it is the game as mended and scored."""
    night: Night = Night()
    """Without its date, since only the whole column can tell days from months."""
    number: int | None = None
    """Which game of the series it was, if the file says."""
    problems: tuple[Problem, ...] = ()
    line_number: int = 1
    """Where in the file it begins, from 1."""
    worksheet: str = ""
    written_date: str = ""
    exported: bool = False
    """Whether it is from our own export, which numbers its nights and knows each line's seat."""
    date_inferred: bool = False
    """Whether its date stands elsewhere than in its own row's column of dates."""
    identity: Identity = NO_IDENTITY

    @property
    def name(self) -> str:
        """Whose game it is: a bowler's, or a team's."""
        return self.line.owner


Item = Entry | Problem
"""A game, or a problem of the file itself."""

Progress = Callable[[int, int | None], object]
"""Told the bytes read so far, and the size where it is known. It may raise, to stop the work."""
