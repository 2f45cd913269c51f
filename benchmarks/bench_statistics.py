"""`stats` over few games and many, and the Statistics tab's stalls, which need Linux and Xvfb."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.bench_window import STALL_MS
from benchmarks.books import make_book
from benchmarks.measure import BOWLINGQT, ROOT, Result, ceiling, medians, process_seconds, ratio
from benchmarks.screen import virtual_screen

SIZES = (20, 20_000, 200_000)


def stats_seconds(home: Path, *options: str) -> float:
    os.environ["BOWLINGQT_HOME"] = str(home)
    return process_seconds([*BOWLINGQT, "stats", "--format", "json", *options])


def run(scratch: Path) -> Iterator[Result]:
    for pins, kind in ((False, "without pin detail"), (True, "with pin detail")):
        books = [make_book(scratch / f"{games} {kind}", games, pins) for games in SIZES]
        few, many, most = medians(9, *(partial(stats_seconds, home) for home in books))
        yield ratio(f"`stats` over 20,000 games against 20, {kind}", many, few, 3)
        yield ratio(f"`stats` over 200,000 games against 20,000, {kind}", most, many, 12)
    with virtual_screen(scratch) as screen:
        command = [sys.executable, "-m", "benchmarks.in_statistics"]
        few, many, most = (
            json.loads(subprocess.check_output([*command, home], cwd=ROOT, env=screen.environment))
            for home in books
        )
    measure = "Statistics' longest stall while it opens, filters, compares and draws, 20,000 games"
    note = f"{few:.0f} ms at 20 games, {most:.0f} ms at 200,000"
    yield ceiling(measure, many, STALL_MS, "ms", note)
