"""Figures over many counted games under one set of rules. docs/statistics.md gives the methods."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from bowlingqt.domain.game.pins import Leave
from bowlingqt.domain.game.rules import FRAMES, PINS, Rules
from bowlingqt.domain.sheet import handicap
from bowlingqt.domain.statistics.tally import Outcome

RECENT_GAMES = 6
GOOD_GAME, GOOD_SERIES, SERIES_GAMES = 200, 600, 3

Racks = list[tuple[Outcome, int]]
"""Each with how often it came. One may be listed more than once."""


class Score(NamedTuple):
    """A counted game. Scores sort in the order that they were bowled, those without a day first."""

    day: str
    """As YYYY-MM-DD, or empty."""
    night: int
    number: int
    id: int
    who: Hashable
    """Equal for all the games of one series."""
    total: int


@dataclass
class Tallies:
    """The sum of the games whose balls are known, and racks, from those and from others."""

    games: int = 0
    clean: int = 0
    strike_run: int = 0
    frames: list[int] = field(default_factory=lambda: [0] * FRAMES)
    racks: Racks = field(default_factory=list)
    extras: Racks = field(default_factory=list)
    """Those of the racks that came after a tenth's first."""
    tries: Racks = field(default_factory=list)
    """The racks at which a spare was tried, whoever bowled their first ball."""


class Rate(NamedTuple):
    made: int
    tried: int


class Series(NamedTuple):
    games: int
    pinfall: int


class SeriesGame(NamedTuple):
    """All the first games of a series, or all the second, and so on."""

    number: int
    games: int
    average: int


class LeaveRate(NamedTuple):
    leave: Leave
    rate: Rate
    cost: float
    """An estimate of the pins that missing it has lost."""


class Statistics(NamedTuple):
    games: int
    pinfall: int
    average: int | None
    high_game: int | None
    low_game: int | None
    high_series: list[Series]
    """The best of each length, the length bowled most often first, but two games last."""
    clean_games: Rate
    first_ball_average: float | None
    strike_run: int | None
    strikes: Rate
    spares: Rate
    single_pins: Rate
    splits: Rate
    leaves: list[LeaveRate]
    """The costliest first."""
    by_game: list[SeriesGame]
    by_frame: list[float]
    filled: Rate
    """Frames with a strike or a spare. The tenth is one frame."""
    splits_left: Rate
    recent_average: int | None
    """Over the last RECENT_GAMES, where there are more than those."""
    good_games: Rate
    good_series: Rate

    @property
    def has_racks(self) -> bool:
        return bool(self.strikes.tried or self.spares.tried)

    @property
    def other_frames(self) -> int:
        """Those that come from games which are not counted whole, such as shared ones."""
        return self.filled.tried - self.clean_games.tried * FRAMES

    @property
    def tells_splits(self) -> bool:
        """Counts alone don't: some ball must have a ring or its pins."""
        return bool(self.splits_left.made or self.leaves)


def statistics_of(scores: Sequence[Score], tallies: Tallies, rules: Rules) -> Statistics:
    """The scores come oldest first."""
    totals, racks = [score.total for score in scores], tallies.racks
    # Games without a day share a night only in that they came from one file.
    dated, tries = [score for score in scores if score.day], tallies.tries
    series, fresh = _series(dated), _count(racks)
    threes = [
        sum(games[end - SERIES_GAMES : end])
        for games in series
        for end in range(SERIES_GAMES, len(games) + 1, SERIES_GAMES)
    ]
    first_ball = _first_ball(racks)
    recent = totals[-RECENT_GAMES:] if len(totals) > RECENT_GAMES else []
    return Statistics(
        games=len(totals),
        pinfall=sum(totals),
        average=handicap.average(sum(totals), len(totals)),
        high_game=max(totals, default=None),
        low_game=min(totals, default=None),
        high_series=_high_series(series),
        clean_games=Rate(tallies.clean, tallies.games),
        first_ball_average=first_ball,
        strike_run=tallies.strike_run if tallies.games else None,
        strikes=Rate(sum([count for rack, count in racks if rack.strike]), fresh),
        spares=_cleared(tries),
        single_pins=_cleared([each for each in tries if each[0].first == PINS - 1]),
        splits=_cleared([each for each in tries if each[0].split]),
        # A spare ball has no first balls of its own.
        leaves=_leaves(tries, first_ball or _first_ball(tries) or 0, rules),
        by_game=_by_game(dated),
        by_frame=[pins / tallies.games for pins in tallies.frames] if tallies.games else [],
        filled=Rate(*map(sub, _cleared(racks), _cleared(tallies.extras))),
        splits_left=Rate(sum([count for rack, count in racks if rack.split]), fresh),
        recent_average=handicap.average(sum(recent), len(recent)),
        good_games=Rate(sum([total >= GOOD_GAME for total in totals]), len(totals)),
        good_series=Rate(sum([total >= GOOD_SERIES for total in threes]), len(threes)),
    )


def moving_average(totals: Sequence[int], span: int) -> list[float]:
    """The mean of each run of `span` games.

    >>> moving_average([100, 200, 150, 250], 3)
    [150.0, 200.0]
    """
    sums = [0, *accumulate(totals)]
    return [(after - before) / span for before, after in zip(sums, sums[span:], strict=False)]


def _count(racks: Racks) -> int:
    return sum([count for _, count in racks])


def _first_ball(racks: Racks) -> float | None:
    return sum([rack.first * count for rack, count in racks]) / _count(racks) if racks else None


def _cleared(racks: Racks) -> Rate:
    made = [count for rack, count in racks if rack.strike or rack.second == PINS - rack.first]
    return Rate(sum(made), _count(racks))


@cache
def pins_of(leave: Leave) -> tuple[int, ...]:
    return tuple(sorted(leave))


def _leaves(tries: Racks, first_ball: float, rules: Rules) -> list[LeaveRate]:
    by_leave = defaultdict[Leave, dict[int, int]](dict)
    for rack, count in tries:
        if rack.leave:
            counts, missed = by_leave[rack.leave], rack.missed
            counts[missed] = counts.get(missed, 0) + count
    ranked = []
    for leave, counts in by_leave.items():
        tried, made = sum(counts.values()), counts.pop(0, 0)
        # A miss loses the pins that stay up, and the spare's bonus.
        bonus = first_ball if rules.bonus_balls else PINS - len(leave)
        cost = sum([(missed + bonus) * count for missed, count in counts.items()])
        ranked.append((-cost, -tried, pins_of(leave), LeaveRate(leave, Rate(made, tried), cost)))
    return [each[-1] for each in sorted(ranked)]


def _series(scores: Iterable[Score]) -> list[list[int]]:
    nights = defaultdict(list)
    for score in scores:
        nights[score.night, score.who].append(score.total)
    return list(nights.values())


def _high_series(series: Iterable[list[int]]) -> list[Series]:
    by_length = defaultdict(list)
    for totals in series:
        if len(totals) > 1:
            by_length[len(totals)].append(sum(totals))
    usual = sorted(by_length, key=lambda games: (games == 2, -len(by_length[games]), -games))
    return [Series(games, max(by_length[games])) for games in usual]


def _by_game(scores: Iterable[Score]) -> list[SeriesGame]:
    by_number = defaultdict(list)
    for score in scores:
        by_number[score.number].append(score.total)
    return [
        SeriesGame(number, len(totals), handicap.average(sum(totals), len(totals)) or 0)
        for number, totals in sorted(by_number.items())
    ]
