"""`stats --by` against plain `stats`, over 20,000 games."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.bench_statistics import stats_seconds
from benchmarks.books import make_book
from benchmarks.measure import Result, medians, ratio

WAYS = ("bowler", "team", "season", "month", "label", "centre", "oil", "ball", "lane")
BOOKS = {
    "single bowlers": {},
    "teams, Baker games, balls and lanes": {"teams": True},
    "all that and pin detail": {"teams": True, "pins": True},
}


def run(scratch: Path) -> Iterator[Result]:
    for number, (kind, options) in enumerate(BOOKS.items()):
        plain = partial(stats_seconds, make_book(scratch / str(number), 20_000, **options))
        trials = (partial(plain, "--by", by, "--shared-frames") for by in WAYS)
        baseline, *times = medians(5, plain, *trials)
        for seconds, by in sorted(zip(times, WAYS, strict=True), reverse=True)[:2]:
            measure = f"`stats --by {by}`, one of the two slowest, against `stats`: {kind}"
            yield ratio(measure, seconds, baseline, 2)
