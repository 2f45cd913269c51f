"""Each finished game's tally, which spares statistics from scoring every game again.

A tally's racks are spelt `10X 8s[7-10],1 9,1 7`: a strike, two spare tries and a last fill ball.
"""

from collections.abc import Iterable
from functools import lru_cache
from sqlite3 import Connection

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.frame import frame_of
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.pins import ALL_PINS, leave_name
from bowlingqt.domain.game.rules import FRAMES, PINS, Rules
from bowlingqt.domain.statistics.tally import Outcome, outcomes, strike_run


def store(db: Connection, games: Iterable[tuple[int, Game]]) -> None:
    """Tally finished games, given with their ids. The book drops a tally when its balls change."""
    db.executemany(
        f"INSERT OR REPLACE INTO tally VALUES (?, ?, ?, ?{', ?' * FRAMES})",
        [(line_id, *row(game)) for line_id, game in games],
    )


def row(game: Game) -> tuple[str | int, ...]:
    """The racks, whether the game is clean, its run of strikes, and each frame's score."""
    frames = game.frames
    racks = " ".join([_spell_racks(x.rules, x.tenth, x.balls) for x in frames])
    return (racks, int(game.clean), strike_run(frames), *game.gains)


@lru_cache(maxsize=16384)
def read_rack(word: str) -> Outcome:
    """Raises ValueError for a word that is no rack."""
    rack = _parse_rack(word)
    if 0 <= rack.missed <= PINS - rack.first <= PINS and (rack.leave or ALL_PINS) <= ALL_PINS:
        return rack
    raise ValueError(f"{word!r} is not a rack")


def _parse_rack(word: str) -> Outcome:
    if word.endswith("X"):
        return Outcome(int(word[:-1]), strike=True)
    first, tried, second = word.partition(",")
    if not tried:
        return Outcome(int(first))
    count, known, pins = first.partition("[")
    leave = frozenset(map(int, pins[:-1].split("-"))) if known else None
    return Outcome(int(count.rstrip("s")), False, int(second), count.endswith("s"), leave)


@lru_cache(maxsize=8192)
def _spell_racks(rules: Rules, tenth: bool, balls: tuple[Ball, ...]) -> str:
    """By a frame's parts, which are quicker to hash than the frame."""
    return " ".join(map(_spell_rack, outcomes(frame_of(rules, tenth, balls))))


def _spell_rack(rack: Outcome) -> str:
    if rack.second is None:
        return f"{rack.first}{'X' * rack.strike}"
    leave = "" if rack.leave is None else f"[{leave_name(rack.leave)}]"
    return f"{rack.first}{'s' * rack.split}{leave},{rack.second}"
