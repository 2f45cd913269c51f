"""A game with all that is known of it: who bowled it, and on which night."""

import datetime
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.sheet.handicap import Terms

NewId = Callable[[], int]
"""Gives an id that no game or night has yet."""


def tidy(text: str) -> str:
    """Text on one line, with single spaces."""
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What two spellings of one name share.

    >>> name_key("  MARY  ann") == name_key("Mary Ann")
    True
    """
    return tidy(unicodedata.normalize("NFKC", name)).casefold()


@dataclass(frozen=True, slots=True)
class Night:
    id: int = 0
    date: datetime.date | None = None
    label: str = ""
    centre: str = ""
    oil: str = ""
    note: str = ""
    terms: Terms | None = None


@dataclass(frozen=True, slots=True)
class Line:
    """One bowler's game on a sheet. Its id is the game's id in the book."""

    id: int = 0
    name: str = ""
    game: Game = field(default_factory=Game.of)
    typed_total: int | None = None
    """The score of a game known only by its total."""
    counted: bool = True
    """False for a game marked "not counted": an absent bowler's, or one with errors mended."""
    team: str = ""
    """A game that several bowlers shared has a team and no name."""
    equipment: str = ""
    """The bowling ball used."""
    average: int | None = None
    """The average behind the handicap."""
    average_typed: bool = False
    seat: int = 1
    """Tells lines without a name apart, from game to game: "Bowler 2"."""

    def __post_init__(self) -> None:
        if self.typed_total is None:
            return
        if not 0 <= self.typed_total <= PERFECT_GAME:
            raise ValueError(f"a game scores from 0 to {PERFECT_GAME}")
        if self.game.begun:
            raise ValueError("a line has balls or a typed total, not both")

    @property
    def total(self) -> int:
        return self.game.total if self.typed_total is None else self.typed_total

    @property
    def begun(self) -> bool:
        return self.typed_total is not None or self.game.begun

    @property
    def finished(self) -> bool:
        return self.typed_total is not None or self.game.finished

    @property
    def absent(self) -> bool:
        return self.typed_total is not None and not self.counted

    @property
    def who(self) -> str | int:
        """Equal for all the games of one series."""
        return name_key(self.name or self.team) or self.seat

    @property
    def enters_averages(self) -> bool:
        """Whether it is finished, really bowled, and not marked "not counted"."""
        return self.counted and self.finished and not self.game.simulated

    def emptied(self, line_id: int) -> "Line":
        """The same bowler's line, for another game."""
        game = Game.of(rules=self.game.rules)
        return replace(self, id=line_id, game=game, typed_total=None, counted=True)

    def handicap(self, terms: Terms | None) -> int | None:
        return None if terms is None or self.average is None else terms.handicap(self.average)


class Record(NamedTuple):
    """A game as the book keeps it."""

    night: Night
    number: int
    """Which game of the night's series it was, from 1."""
    line: Line
