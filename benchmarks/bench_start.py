"""Start to first paint, memory, and the native folder's size. Needs Linux and Xvfb."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.books import data_folder
from benchmarks.measure import BOWLINGQT, ROOT, Result, ceiling, medians, ratio
from benchmarks.release import OURS, Release
from benchmarks.screen import virtual_screen

NATIVE = ROOT / "dist" / "bowlingqt"
RUNS = 15
LIMIT = 1.1
# Long enough for the backup that follows a start.
SETTLING_SECONDS = 4


def run(scratch: Path) -> Iterator[Result]:
    release = Release(scratch)
    books = {
        "20,000 games": (20_000, 1),
        "20,000 games, six lines, Outlook": (20_000, 6, ("outlook",)),
    }
    cases = {"no games": (scratch / "ours", scratch / "theirs")} | {
        name: (data_folder(scratch, *book), release.data_folder(*book))
        for name, book in books.items()
    }
    with virtual_screen(scratch) as screen:
        for name, (ours, theirs) in cases.items():
            starts = [((*OURS, *BOWLINGQT), ours), ((*release.prefix, *BOWLINGQT), theirs)]
            trials = (partial(lambda *start: screen.start(*start).seconds, *x) for x in starts)
            measure = f"Start to first paint, {name}, against release 1.0.0"
            yield ratio(measure, *medians(RUNS, *trials), LIMIT)
            sizes = (screen.start(*each, SETTLING_SECONDS).megabytes for each in starts)
            yield ratio(f"Memory, {name}, against release 1.0.0", *sizes, LIMIT, "MB")
    if NATIVE.exists():
        files = (path for path in NATIVE.rglob("*") if path.is_file() and not path.is_symlink())
        yield ceiling("Native folder", sum(path.stat().st_size for path in files) / 1e6, 280, "MB")
