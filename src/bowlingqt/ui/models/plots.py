"""What each chart shows. Plain data, so that a Job can work it out."""

import datetime
import random
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale, QTimeZone

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.statistics.figures import Score, Statistics, moving_average
from bowlingqt.domain.statistics.practice import Practice
from bowlingqt.formats.write.statistics_report import GAMES_SHOWN
from bowlingqt.ui.wording import statistics_words
from bowlingqt.ui.wording.statistics_words import no_whole_games
from bowlingqt.ui.wording.translation import tr

_MOST_DOTS = 2000
_WEEK = 7 * 24 * 60 * 60
_BAND = 10
_COLUMNS, _FEW_COLUMNS, _MOST_STACKED = 100, 20, 4
"""Games crowd a chart of so many columns when they fill only a few, with more than this in each."""
_SPANS = ((5000, 200), (600, 50), (24, 12), (0, 3))
"""From how many games on the moving average is over how many."""


class Side(NamedTuple):
    """The games that one row of filters picks. A comparison has two."""

    name: str
    figures: Statistics
    scores: list[Score]
    practice: Practice


class Point(NamedTuple):
    x: float
    y: float
    text: str = ""
    """What a bar says under the mouse."""
    figure: str = ""
    """What is written above a bar."""
    game: int | None = None
    stretch: int = 0
    """A line joins only the points of one stretch."""


class Layer(NamedTuple):
    name: str
    points: Sequence[Point]
    line: Sequence[Point] = ()


class Plot(NamedTuple):
    title: str
    layers: Sequence[Layer]
    note: str = ""
    """What is left out or, where there are no points, why."""
    bar_step: float = 0
    """The distance from bar to bar, or 0 for dots."""
    ticks: Sequence[tuple[float, str]] | None = None
    """None to let the chart name the months or years. Days are seconds since 1970."""


class Report(NamedTuple):
    """What one printed page shows."""

    side: Side
    plot: Plot


def games_plot(sides: Sequence[Side]) -> Plot:
    """Over time or, where days are mostly unknown or crowd together, one game after another."""
    dated = [[score for score in side.scores if score.day] for side in sides]
    pairs = list(zip(sides, dated, strict=True))
    days = [_seconds(score) for scores in dated for score in scores[:1] + scores[-1:]] or [0]
    mostly_dated = all(2 * len(some) >= len(side.scores) for side, some in pairs)
    over_weeks = mostly_dated and max(days) - min(days) >= _WEEK
    by_day = over_weeks and not _crowded(dated, min(days), max(days))
    shown = dated if by_day else [side.scores for side in sides]
    most = max(map(len, shown))
    span = next(span for least, span in _SPANS if most >= least)
    layers = [
        _games_layer(side.name, scores, by_day, span)
        for side, scores in zip(sides, shown, strict=True)
    ]
    note = statistics_words.games_note(
        one_by_one=not by_day and most > 1,
        undated=sum(len(side.scores) for side in sides) - sum(map(len, shown)),
        sampled=most > _MOST_DOTS,
    )
    note = note if most else no_whole_games()
    title = statistics_words.games_title(span if most > span else None)
    ticks = _weeks(min(days), max(days)) if by_day else _counting(most)
    if over_weeks and not by_day and len(sides) == 1:
        ticks = _months(shown[0])
    return Plot(title, layers, note, ticks=ticks)


def trend_plot(side: Side) -> Plot:
    """For paper: game after game, so that three weekends in a season still show a trend."""
    scores = side.scores
    span = next(span for least, span in _SPANS if len(scores) >= least)
    title = statistics_words.games_title(span if len(scores) > span else None)
    note = statistics_words.games_note(len(scores) > 1, 0, len(scores) > _MOST_DOTS)
    layer = _games_layer(side.name, scores, False, span)
    note = note if scores else no_whole_games()
    return Plot(title, [layer], note, ticks=_months(scores) or _counting(len(scores)))


def spread_plot(sides: Sequence[Side]) -> Plot:
    """In percent, so that many games can stand beside few."""
    layers = []
    for side in sides:
        points = []
        for band, count in sorted(Counter(each.total // _BAND for each in side.scores).items()):
            low, share = band * _BAND, 100 * count / len(side.scores)
            scores = str(low) if low == PERFECT_GAME else f"{low}–{low + _BAND - 1}"
            text = statistics_words.spread_tip(scores, count, len(side.scores))
            points.append(Point(low + _BAND / 2, share, text))
        layers.append(Layer(side.name, points))
    ticks = [(score, str(score)) for score in range(0, PERFECT_GAME + 1, 2 * _BAND)]
    note = "" if any(side.scores for side in sides) else no_whole_games()
    return Plot(tr("Spread of scores, in percent of games"), layers, note, _BAND, ticks)


def frames_plot(sides: Sequence[Side]) -> Plot:
    layers = [
        Layer(
            side.name,
            [
                Point(number, pins, statistics_words.frame_tip(number, pins), f"{pins:.1f}")
                for number, pins in enumerate(side.figures.by_frame, 1)
            ],
        )
        for side in sides
    ]
    lacking = tr("These games are known only by totals")
    if any(side.figures.has_racks for side in sides):
        lacking = no_whole_games()
    return _numbered(tr("Average by frame"), layers, lacking)


def series_plot(sides: Sequence[Side]) -> Plot:
    layers = [
        Layer(
            side.name,
            [
                Point(number, mean, statistics_words.series_tip(number, mean, games), str(mean))
                for number, games, mean in side.figures.by_game
                if number <= GAMES_SHOWN
            ],
        )
        for side in sides
    ]
    lacking = tr("Games without a date belong to no series")
    if not any(side.scores for side in sides):
        lacking = no_whole_games()
    return _numbered(tr("Average by game of the series"), layers, lacking)


def extent(points: Sequence[Point], bar_step: float) -> tuple[float, float, float, float]:
    """Left, right, low and high, with room round the points. Bars stand on 0."""
    xs, ys = [point.x for point in points], [point.y for point in points]
    margin = max((max(xs) - min(xs)) * 0.03, bar_step * 0.6, 0.5)
    low, high = (0, max(*ys, 1) * 1.12) if bar_step else (min(ys) - 12, max(ys) + 12)
    return min(xs) - margin, max(xs) + margin, low, high


def score_ticks(low: float, high: float) -> list[int]:
    gap = next((gap for gap in (1, 2, 5, 10, 25) if high - low <= 6 * gap), 50)
    return [value for value in range(0, PERFECT_GAME + 1, gap) if low <= value <= high]


def _numbered(title: str, layers: Sequence[Layer], lacking: str) -> Plot:
    numbers = sorted({point.x for layer in layers for point in layer.points})
    return Plot(title, layers, "" if numbers else lacking, 1, [(x, str(x)) for x in numbers])


def _games_layer(name: str, scores: Sequence[Score], by_day: bool, span: int) -> Layer:
    def x_of(index: int) -> float:
        return _seconds(scores[index]) if by_day else index + 1

    totals = [score.total for score in scores]
    # Not every third game, which might be the first of every series.
    drawn = set(random.Random(0).sample(range(len(totals)), min(len(totals), _MOST_DOTS)))
    if totals:
        drawn |= {totals.index(max(totals)), totals.index(min(totals)), len(totals) - 1}
    dots = [Point(x_of(at), totals[at], game=scores[at].id) for at in sorted(drawn)]
    means = moving_average(totals, span)
    stretches = _stretches(scores)
    # Of a day's averages, the last one stands.
    last = {x_of(at): at for at in sorted(drawn) if at >= span - 1}
    line = [Point(x, means[at - span + 1], stretch=stretches[at]) for x, at in last.items()]
    return Layer(name, dots, line)


def _stretches(scores: Sequence[Score]) -> list[int]:
    """For each game, how many breaks of a calendar month or more came before it."""
    months = [int(day[:4]) * 12 + int(day[5:7]) if day else 0 for day, *_ in scores]
    breaks = (bool(before) and after - before > 1 for before, after in pairwise(months))
    return list(accumulate(breaks, initial=0))


def _seconds(score: Score) -> int:
    return int(datetime.datetime.fromisoformat(f"{score.day}T00:00Z").timestamp())


def _crowded(sides: Sequence[Sequence[Score]], first: int, last: int) -> bool:
    """As with a few tournaments in a year, or with one game from long before the rest."""
    days = {score.day: score for scores in sides for score in scores}
    columns = len({(_seconds(x) - first) * _COLUMNS // (last - first) for x in days.values()})
    return columns < _FEW_COLUMNS and max(map(len, sides)) > columns * _MOST_STACKED


def _months(scores: Sequence[Score]) -> list[tuple[float, str]]:
    """For games one after another: a tick where a month begins, as far as there is room."""
    ticks: list[tuple[float, str]] = []
    for number, (day, *_) in enumerate(scores, 1):
        has_room = not ticks or number - ticks[-1][0] >= len(scores) / 10
        if day and has_room and (not ticks or day[:7] != scores[number - 2].day[:7]):
            ticks.append((number, statistics_words.month(int(day[:4]), int(day[5:7]))))
    return ticks


def _weeks(first: int, last: int) -> list[tuple[float, str]] | None:
    """A tick a week over a short stretch, where the chart's own would be hours or bare numbers."""
    if last - first > 9 * _WEEK:
        return None
    days = {
        at: QDateTime.fromSecsSinceEpoch(at, QTimeZone.utc())
        for at in range(first, last + 1, _WEEK)
    }
    return [
        (
            at,
            QLocale().toString(day.date(), tr("d MMM", "a date, in the letters of QDate.toString")),
        )
        for at, day in days.items()
    ]


def _counting(most: int) -> list[tuple[float, str]]:
    """About ten round numbers up to this one."""
    steps = (factor * 10**power for power in range(12) for factor in (1, 2, 5))
    step = next(step for step in steps if most <= 10 * step)
    return [(number, f"{number:,}") for number in range(step, most + 1, step)]
