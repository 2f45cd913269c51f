"""Right-handed league bowlers for the manual's pictures, who leave and make what real ones do."""

import datetime
import itertools
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from bowlingqt.domain.game.ball import Rack
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.pins import Leave
from bowlingqt.domain.sheet.bowling_order import in_turn
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, Night, Record

# How often each is left, and how often in a hundred a bowler of about 170 makes it.
_LEAVES = {
    "10": (170, 72), "7": (70, 80), "5": (55, 90), "4": (45, 87), "6": (30, 86), "9": (20, 88),
    "2": (20, 90), "8": (12, 88), "3": (10, 90),
    "6-10": (60, 68), "3-6-10": (55, 56), "2-4-5": (45, 58), "1-2-4": (45, 64), "4-7": (30, 74),
    "3-6": (25, 75), "2-8": (22, 48), "2-4-5-8": (25, 46), "1-2": (18, 74), "1-3-6": (15, 64),
    "1-2-4-7": (18, 56), "5-8": (15, 70), "3-6-9-10": (12, 34), "1-2-4-10": (22, 26),
    "1-2-10": (12, 28),
    "3-10": (26, 28), "5-7": (16, 14), "4-6": (16, 0), "6-7-10": (16, 6), "4-6-7-10": (12, 0),
    "7-10": (10, 0), "5-10": (10, 14), "2-4-10": (14, 10), "4-9": (9, 12), "2-7": (8, 26),
    "4-6-7": (10, 0), "8-10": (6, 0),
}  # fmt: skip
_MADE = {frozenset(map(int, name.split("-"))): made / 100 for name, (_, made) in _LEAVES.items()}
_OFTEN = [often for often, _ in _LEAVES.values()]


class Bowler(NamedTuple):
    name: str
    strikes: float
    spares: float = 1
    """Against the usual rates."""


SQUAD = (
    *(Bowler("Avery", 0.38, 1.05), Bowler("Blake", 0.33), Bowler("Casey", 0.29, 0.9)),
    *(Bowler("Drew", 0.45, 1.08), Bowler("Ellis", 0.36, 0.85), Bowler("Finley", 0.27, 1.08)),
    Bowler("Gray", 0.24, 0.8),
)


def game_of(rng: Random, *bowlers: Bowler) -> Game:
    """Several bowlers take a frame each."""
    game = Game.of()
    while (box := game.next_box) and (rack := game.rack_at(box)):
        standing = _standing(rng, bowlers[box.frame % len(bowlers)], rack)
        game = game.bowl(rack.ball_leaving(standing))
    return game


def league_nights(weeks: int) -> Iterator[Record]:
    """Three bowlers' Tuesdays."""
    rng, ids = Random(4), itertools.count(1)
    for day in tuesdays(weeks):
        night = Night(next(ids), day, "Tuesday league", "Lakeside", terms=Terms(220, 90))
        for number, (seat, bowler) in itertools.product((1, 2, 3), enumerate(SQUAD[:3], 1)):
            line = Line(next(ids), bowler.name, game_of(rng, bowler), seat=seat)
            yield Record(night, number, line)


def school_matches(weeks: int) -> Iterator[Record]:
    """Five of the squad bowl two games each, and then three Baker games."""
    rng, ids = Random(1), itertools.count(1)
    for day in tuesdays(weeks):
        night, five = Night(next(ids), day, "Conference", "Lakeside"), rng.sample(SQUAD, 5)
        for number, (seat, bowler) in itertools.product((1, 2), enumerate(five, 1)):
            line = Line(next(ids), bowler.name, game_of(rng, bowler), seat=seat, team="Varsity")
            yield Record(night, number, line)
        order = in_turn([bowler.name for bowler in five])
        for number in (3, 4, 5):
            line = Line(next(ids), game=game_of(rng, *five), seat=6, team="Varsity", bowlers=order)
            yield Record(night, number, line)


def tuesdays(weeks: int) -> list[datetime.date]:
    """The last so many before today."""
    today = datetime.date.today()
    last = today - datetime.timedelta((today.weekday() - 2) % 7 + 1)
    return [last - datetime.timedelta(weeks=ago) for ago in reversed(range(weeks))]


def _standing(rng: Random, bowler: Bowler, rack: Rack) -> Leave:
    if rack.fresh or not rack.standing:
        return frozenset() if rng.random() < bowler.strikes else rng.choices([*_MADE], _OFTEN)[0]
    if rng.random() < _MADE[rack.standing] * bowler.spares:
        return frozenset()
    # A miss mostly takes all but the pin at the back.
    return frozenset(sorted(rack.standing)[-rng.choice((1, 1, 1, 2)) :])
