"""Figures over many counted games under one set of rules. docs/statistics.md gives the methods."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from bowlingqt.domain.game.pins import Leave
from bowlingqt.domain.game.rules import FRAMES, PINS, Rules
from bowlingqt.domain.sheet import handicap
from bowlingqt.domain.statistics.tally import Outcome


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
    """The sum of the games whose balls are known."""

    games: int = 0
    clean: int = 0
    strike_run: int = 0
    frames: list[int] = field(default_factory=lambda: [0] * FRAMES)
    racks: Counter[Outcome] = field(default_factory=Counter)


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


def statistics_of(scores: Sequence[Score], tallies: Tallies, rules: Rules) -> Statistics:
    totals, racks = [score.total for score in scores], tallies.racks
    # Games without a day share a night only in that they came from one file.
    dated = [score for score in scores if score.day]
    fresh, tries = racks.total(), [each for each in racks.items() if each[0].second is not None]
    first_ball = sum(rack.first * count for rack, count in racks.items()) / fresh if fresh else None
    return Statistics(
        games=len(totals),
        pinfall=sum(totals),
        average=handicap.average(sum(totals), len(totals)),
        high_game=max(totals, default=None),
        low_game=min(totals, default=None),
        high_series=_high_series(dated),
        clean_games=Rate(tallies.clean, tallies.games),
        first_ball_average=first_ball,
        strike_run=tallies.strike_run if tallies.games else None,
        strikes=Rate(sum(count for rack, count in racks.items() if rack.strike), fresh),
        spares=_spared(tries),
        single_pins=_spared([each for each in tries if each[0].first == PINS - 1]),
        splits=_spared([each for each in tries if each[0].split]),
        leaves=_leaves(tries, first_ball or 0, rules),
        by_game=_by_game(dated),
        by_frame=[pins / tallies.games for pins in tallies.frames] if tallies.games else [],
    )


def moving_average(totals: Sequence[int], span: int) -> list[float]:
    """The mean of each run of `span` games.

    >>> moving_average([100, 200, 150, 250], 3)
    [150.0, 200.0]
    """
    sums = [0, *accumulate(totals)]
    return [(after - before) / span for before, after in zip(sums, sums[span:], strict=False)]


def _spared(tries: Sequence[tuple[Outcome, int]]) -> Rate:
    made = sum(count for rack, count in tries if not rack.missed)
    return Rate(made, sum(count for _, count in tries))


def _leaves(
    tries: Iterable[tuple[Outcome, int]], first_ball: float, rules: Rules
) -> list[LeaveRate]:
    by_leave = defaultdict(list)
    for rack, count in tries:
        if rack.leave:
            by_leave[rack.leave].append((rack, count))
    found = []
    for leave, racks in by_leave.items():
        # A miss loses the pins that stay up, and the spare's bonus.
        bonus = first_ball if rules.bonus_balls else PINS - len(leave)
        cost = sum((rack.missed + bonus) * count for rack, count in racks if rack.missed)
        found.append(LeaveRate(leave, _spared(racks), cost))
    return sorted(found, key=lambda each: (-each.cost, -each.rate.tried, sorted(each.leave)))


def _high_series(scores: Iterable[Score]) -> list[Series]:
    nights = defaultdict(list)
    for score in scores:
        nights[score.night, score.who].append(score.total)
    by_length = defaultdict(list)
    for totals in nights.values():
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
