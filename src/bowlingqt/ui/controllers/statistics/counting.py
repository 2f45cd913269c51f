"""The Statistics tab's long work, for a Job."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from bowlingqt.domain.sheet.record import name_key
from bowlingqt.domain.statistics.credit import ALL, By
from bowlingqt.storage import history
from bowlingqt.storage.book import Book
from bowlingqt.storage.counted_games import Look
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.storage.selection import Selection
from bowlingqt.storage.statistics import Breakdown, Sums, any_shared, examine
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.models import plots
from bowlingqt.ui.models.filters import Choices
from bowlingqt.ui.models.plots import Plot, Report, Side

_PLOTS = (plots.games_plot, plots.spread_plot, plots.frames_plot, plots.series_plot)
_LOCK_WAIT = 1.0  # Closing the window waits for the job, so the job must not wait long.


class Question(NamedTuple):
    sides: list[tuple[str, Selection]]
    by: By | None
    """For the first side. Without one, the first way that gives two groups is taken."""


class Counted(NamedTuple):
    choices: Choices
    any_shared: bool
    sides: list[Side]
    plots: list[Plot]
    trends: list[Plot]
    """For paper, one for each side."""
    ways: list[By]
    """The one asked for, and those that give more than one group."""
    breakdown: Breakdown | None
    unreadable: list[UnreadableGame]


def count(home: Path, asked: Question, job: Job) -> Counted:
    (name, selection), *others = asked.sides
    unreadable: list[UnreadableGame] = []

    def side(name: str, sums: Sums) -> Side:
        whole = sums.whole()
        job.report()
        practice = sums.practice()[ALL]
        unreadable.extend(whole.unreadable)
        return Side(name, whole.figures, whole.scores, practice)

    def first(sums: Sums) -> tuple[Side, list[By], Breakdown | None]:
        ways = [by for by in By if by is asked.by or sums.divides(by)]
        by = asked.by or next(iter(ways), None)
        return side(name, sums), ways, _table(sums, by) if by else None

    with _looks(home, job) as look:
        with look() as db:
            choices, shared = history.choices(db), any_shared(db)
        own, ways, breakdown = examine(look, selection, list(By), first)
        sides = [own, *(examine(look, each, (), partial(side, title)) for title, each in others)]
    charts = [plot(sides) for plot in _PLOTS]
    trends, named = list(map(plots.trend_plot, sides)), list(dict.fromkeys(unreadable))
    return Counted(choices, shared, sides, charts, trends, ways, breakdown, named)


def regroup(home: Path, selection: Selection, by: By, job: Job) -> Breakdown:
    with _looks(home, job) as look:
        return examine(look, selection, [by], partial(_table, by=by))


def squad(home: Path, asked: Question, job: Job) -> list[Report]:
    """A report for each bowler that the first filters leave, whichever bowler is chosen."""

    def reports(sums: Sums) -> list[Report]:
        practice = sums.practice(By.BOWLER)
        sides = [
            Side(*group, practice[name_key(group.name)])
            for group in sums.breakdown(By.BOWLER).groups
        ]
        return [Report(side, plots.trend_plot(side)) for side in sides]

    with _looks(home, job) as look:
        return examine(look, asked.sides[0][1]._replace(bowler=None), [By.BOWLER], reports)


def _table(sums: Sums, by: By) -> Breakdown:
    """Without the leaves, which it doesn't show: freeing them later would stall the window."""
    found = sums.breakdown(by)
    groups = [each._replace(figures=each.figures._replace(leaves=[])) for each in found.groups]
    return found._replace(groups=groups)


@contextmanager
def _looks(home: Path, job: Job) -> Iterator[Look]:
    @contextmanager
    def look() -> Iterator[Connection]:
        job.report()
        with book.reading() as db:
            yield db

    # A full collection among a large book's rows would hold the window's thread up.
    gc.disable()
    try:
        with Book(home, _LOCK_WAIT) as book:
            yield look
    finally:
        gc.enable()
