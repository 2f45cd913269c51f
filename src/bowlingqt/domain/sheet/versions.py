"""How a file's version of a game differs from the book's."""

from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from enum import Enum, auto
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from bowlingqt.domain.sheet.duplicates import Key
from bowlingqt.domain.sheet.identity import Identity, checksum_of
from bowlingqt.domain.sheet.record import Line, Night, Record, name_key, tidy


class Aspect(Enum):
    BOWLER = auto()
    BALLS = auto()
    RULES = auto()
    TEAM = auto()
    STATUS = auto()
    COUNTED = auto()
    HANDICAP = auto()
    EQUIPMENT = auto()
    LANES = auto()
    NOTE = auto()
    DATE = auto()
    LABEL = auto()
    CENTRE = auto()
    OIL = auto()
    TERMS = auto()
    NIGHT_LANES = auto()
    NIGHT_NOTE = auto()


class Hold(Enum):
    """Why the file's version can't be taken."""

    BEHIND = auto()
    """It is the book's game, before that got further."""
    LEAGUE = auto()
    """Who bowled in a match, and when, is the league's to say."""


class Kept(NamedTuple):
    """A game as the book has it."""

    record: Record
    deleted: bool = False
    in_league: bool = False
    imported: Key | None = None
    """Of a deleted game: as its file gave it."""


class Difference(NamedTuple):
    at: int
    """The game's place among its file's."""
    kept: Kept
    offered: Record
    """The file's version, with the book's id and seat."""
    aspects: tuple[Aspect, ...]
    hold: Hold | None = None
    stale: bool = False
    """Whether only the book's version has changed since the two were the same."""


class Exchange(NamedTuple):
    """What the ids of one file's games showed. Games are named by their places in it."""

    differences: Sequence[Difference] = ()
    taken: frozenset[int] = frozenset()
    copies: Sequence[int] = ()
    """Those that have another row's id, and are games of their own."""
    repeats: Sequence[int] = ()
    """Those that another row gives too, to the letter."""
    links: bool = False
    """Whether it has ids, for games of the book, that the book has yet to learn."""

    @property
    def open(self) -> int:
        """How many differences remain."""
        return len(self.differences) - len(self.taken)


# A file loses stray spaces, and each book has its own spelling of a name. The game's number and
# seat are not compared, since a night that is joined from parts may have to give others.
_OF_A_LINE: dict[Aspect, Callable[[Line], object]] = {
    Aspect.BOWLER: lambda line: [name_key(name) for name in (line.name, *line.bowlers)],
    Aspect.BALLS: lambda line: (line.typed_total, [frame.balls for frame in line.game.frames]),
    Aspect.RULES: lambda line: line.game.rules,
    Aspect.TEAM: lambda line: name_key(line.team),
    Aspect.STATUS: lambda line: line.status,
    Aspect.COUNTED: lambda line: line.counted,
    Aspect.HANDICAP: lambda line: (line.average, line.typed_handicap, line.team_handicap),
    Aspect.EQUIPMENT: lambda line: [(at, tidy(x), tidy(y)) for at, x, y in line.equipment],
    Aspect.LANES: lambda line: line.lanes,
    Aspect.NOTE: lambda line: tidy(line.note),
}
_OF_A_NIGHT: dict[Aspect, Callable[[Night], object]] = {
    Aspect.DATE: lambda night: night.date,
    Aspect.LABEL: lambda night: name_key(night.label),
    Aspect.CENTRE: lambda night: name_key(night.centre),
    Aspect.OIL: lambda night: name_key(night.oil),
    Aspect.TERMS: lambda night: night.terms,
    Aspect.NIGHT_LANES: lambda night: night.lanes,
    Aspect.NIGHT_NOTE: lambda night: tidy(night.note),
}
_CONTENT = attrgetter(*(each.name for each in fields(Line) if each.name not in ("id", "seat")))
_OF_A_KEY = {Aspect.BOWLER, Aspect.BALLS, Aspect.DATE}
_THE_LEAGUES = {Aspect.BOWLER, Aspect.STATUS, Aspect.DATE}


def lines_differ(one: Line, other: Line) -> tuple[Aspect, ...]:
    if _CONTENT(one) == _CONTENT(other):
        return ()
    return tuple(aspect for aspect, of in _OF_A_LINE.items() if of(one) != of(other))


@lru_cache(maxsize=16)  # A night's games come together.
def nights_differ(one: Night, other: Night) -> tuple[Aspect, ...]:
    return tuple(aspect for aspect, of in _OF_A_NIGHT.items() if of(one) != of(other))


def differ(one: Record, other: Record) -> tuple[Aspect, ...]:
    return lines_differ(one.line, other.line) + nights_differ(one.night, other.night)


def difference(at: int, kept: Kept, given: Record) -> Difference | None:
    """None if the file's version has nothing to add or to correct."""
    (night, number, own), line = kept.record, given.line
    if not differ(kept.record, given):
        return None
    if kept.deleted and Key.of(given) in (Key.of(kept.record), kept.imported):
        return None
    line = replace(line, id=own.id, seat=own.seat)
    if (
        line.typed_total is not None
        and line.total == own.total
        and own.game.finished
        and line.status.bowls
    ):
        line = replace(line, game=own.game, typed_total=None)
    offered = Record(given.night, given.number, line)
    if kept.in_league:
        dated = replace(night, date=given.night.date or night.date)
        offered = Record(dated, number, replace(line, team=own.team))
    if not (aspects := differ(kept.record, offered)):
        return None
    hold = None
    if kept.in_league and _THE_LEAGUES.intersection(aspects):
        hold = Hold.LEAGUE
    elif _is_behind(line, own):
        hold = Hold.BEHIND
    return Difference(at, kept, offered, aspects, hold)


def is_stale(found: Difference, given: Identity, received: Key | None) -> bool:
    """`received` is the book's game as it last came from a file, if it ever did."""
    offered, own = Key.of(found.offered), Key.of(found.kept.record)
    untouched = offered == received or given.checksum == checksum_of(offered)
    return untouched and own not in (received, offered) and _OF_A_KEY.issuperset(found.aspects)


def _is_behind(line: Line, own: Line) -> bool:
    if line.finished:
        return False
    balls, further = line.game.balls, own.game.balls
    return len(balls) < len(further) and balls == further[: len(balls)]
