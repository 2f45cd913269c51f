"""A game with all that is known of it: who bowled it, and on which night."""

import datetime
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from bowlingqt.domain.game.game import BOXES, Game
from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.sheet import bowling_order
from bowlingqt.domain.sheet.equipment import Equipment, carried_over
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.lanes import Lanes, lanes_in_game

NewId = Callable[[], int]
"""Gives an id that no game or night has yet."""

MOST_LINES = 12
MOST_TEAM_PINS = (MOST_LINES - 1) * PERFECT_GAME
_NARROW = {0x3000: " "} | {0xFEE0 + code: chr(code) for code in range(0x21, 0x7F)}


def tidy(text: str) -> str:
    """Text on one line, with single spaces."""
    return " ".join(text.split())


def narrow(text: str) -> str:
    """The full-width letters, digits, signs and space of an input method as plain ones.

    >>> narrow("\\uff0b\\uff14\\uff10")
    '+40'
    """
    return text.translate(_NARROW)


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
    lanes: Lanes = ()


class Status(StrEnum):
    BOWLED = "bowled"
    SUBSTITUTE = "substitute"
    """A whole game, bowled in another's place. It is the substitute's own."""
    ABSENT = "absent"
    VACANT = "vacant"
    TEAM_TOTAL = "team-total"
    """An opponent's pins, typed as one number."""

    @property
    def bowls(self) -> bool:
        return self in (Status.BOWLED, Status.SUBSTITUTE)

    @property
    def most_pins(self) -> int:
        return MOST_TEAM_PINS if self is Status.TEAM_TOTAL else PERFECT_GAME


@dataclass(frozen=True, slots=True)
class Line:
    """One bowler's game on a sheet. Its id is the game's id in the book."""

    id: int = 0
    name: str = ""
    game: Game = field(default_factory=Game.of)
    typed_total: int | None = None
    """The score of a game known only by its total."""
    counted: bool = True
    """False for a game marked "not counted": one with errors mended, or that nobody bowled."""
    team: str = ""
    equipment: Equipment = ()
    average: int | None = None
    """The average behind the handicap."""
    average_typed: bool = False
    seat: int = 1
    """Tells lines without a name apart, from game to game: "Bowler 2"."""
    status: Status = Status.BOWLED
    bowlers: bowling_order.Order = ()
    """Only for a shared game, which has no name and counts for its team."""
    typed_handicap: int | None = None
    """In place of the one that the average gives."""
    team_handicap: int = 0
    """Given to the team as a whole. Each of the team's lines has it, and it counts once."""
    note: str = ""
    lanes: Lanes = ()
    """Where they are not the night's in the usual order."""

    def __post_init__(self) -> None:
        if self.bowlers and (self.name or len(self.bowlers) != len(BOXES)):
            raise ValueError("a shared game has a bowler for each box, and no name")
        if not self.status.bowls and (self.counted or self.game.begun):
            raise ValueError("a line that nobody bowls has no balls, and is not counted")
        if self.typed_total is None:
            if self.absent:
                raise ValueError("an absent bowler's line has a total")
        elif not 0 <= self.typed_total <= self.status.most_pins:
            raise ValueError(f"a game scores from 0 to {self.status.most_pins}")
        elif self.game.begun:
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
        """Whether its total stands in for a bowler who is not there, or for a vacant place."""
        return self.status in (Status.ABSENT, Status.VACANT)

    @property
    def baker(self) -> bool:
        """Whether bowlers take its frames in turn, so that it is a team's whole game."""
        return bool(self.bowlers) and bowling_order.places(self.bowlers) > 1

    @property
    def owner(self) -> str:
        """The bowler or team that it counts for, if any."""
        of_team = self.bowlers or self.status is Status.TEAM_TOTAL
        return self.name or (self.team if of_team else "")

    @property
    def starter(self) -> str:
        """The bowler in whose place it stands, even if a substitute took it over."""
        return self.bowlers[0] if self.bowlers and not self.baker else self.name

    @property
    def who(self) -> str | int:
        """Equal for all the games of one series."""
        return name_key(self.name) or self.seat

    @property
    def enters_averages(self) -> bool:
        """Whether it is finished, really bowled, and not marked "not counted"."""
        return self.counted and self.finished and not self.game.simulated

    def emptied(self, line_id: int) -> "Line":
        """The same bowler's line, for another game. A substitute stays in."""
        line = replace(
            self,
            id=line_id,
            game=Game.of(rules=self.game.rules),
            typed_total=None,
            counted=self.status is not Status.TEAM_TOTAL,
            status=Status.BOWLED if self.absent else self.status,
            equipment=carried_over(self.equipment),
            note="",
        )
        if not any(self.bowlers):
            return line
        *others, name = names = bowling_order.finishers(self.bowlers)
        if others:
            return replace(line, bowlers=bowling_order.in_turn(names))
        # The average and the handicap were those of the bowler who left.
        line = replace(line, average=None, average_typed=False, typed_handicap=None)
        return replace(line, name=name, bowlers=(), status=Status.SUBSTITUTE)

    def handicap(self, terms: Terms | None) -> int | None:
        if self.typed_handicap is not None:
            return self.typed_handicap
        return None if terms is None or self.average is None else terms.handicap(self.average)


class Record(NamedTuple):
    """A game as the book keeps it."""

    night: Night
    number: int
    """Which game of the night's series it was, from 1."""
    line: Line

    @property
    def lanes(self) -> Lanes:
        """Where it was bowled."""
        return self.line.lanes or lanes_in_game(self.night.lanes, self.number)
