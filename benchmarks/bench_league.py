"""The largest league: its standings against `stats`, their growth, and typing in the window."""

import csv
import datetime
import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.bench_window import STALL_MS
from benchmarks.measure import (
    BOWLINGQT,
    ROOT,
    Result,
    ceiling,
    medians,
    process_seconds,
    ratio,
)
from benchmarks.screen import virtual_screen

TEAMS, BOWLERS, WEEKS = 48, 5, 36
FRAME_MS = 1000 / 60


def make_league(home: Path, weeks: int = WEEKS) -> Path:
    """A book with the league "Big", of which so many weeks are bowled. It has match play."""
    rng, scores = random.Random(1), home.with_suffix(".csv")
    with scores.open("w", newline="") as out:
        table = csv.writer(out)
        table.writerow(("Week", "Date", "Team", "Bowler", "Status", "Book", "G1", "G2", "G3"))
        for week in range(weeks):
            day = datetime.date(2026, 9, 1) + datetime.timedelta(weeks=week)
            for bowler in range(TEAMS * BOWLERS):
                absent, team = rng.random() < 0.05, f"Team {bowler // BOWLERS + 1}"
                games = ("" if absent else rng.randint(110, 240) for _ in range(3))
                who = (f"Bowler {bowler}", "absent" * absent, 150 + bowler % 50)
                table.writerow((week + 1, day, team, *who, *games))
    size = (f"--teams={TEAMS}", f"--weeks={WEEKS + 1}", f"--set=bowlers={BOWLERS}")
    for words in (("create", "Big", *size, "--set=bowler-points=1,1"), ("import", "Big", scores)):
        environment = {**os.environ, "BOWLINGQT_HOME": str(home)}
        command = [*BOWLINGQT, "league", *words]
        subprocess.run(command, check=True, env=environment, stdout=subprocess.DEVNULL)
    return home


def command_seconds(home: Path, *words: str) -> float:
    os.environ["BOWLINGQT_HOME"] = str(home)
    return process_seconds([*BOWLINGQT, *words, "--format", "json"])


def in_the_window(scratch: Path, home: Path) -> dict[str, float]:
    with virtual_screen(scratch) as screen:
        os.sync()  # Or the first saves would wait for the new books to reach the disk.
        command = [sys.executable, "-m", "benchmarks.in_league", str(home)]
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=screen.environment))


def run(scratch: Path) -> Iterator[Result]:
    third, whole = make_league(scratch / "third", WEEKS // 3), make_league(scratch / "whole")
    standings = ("league", "standings", "Big")
    stats, few, many = medians(
        5,
        partial(command_seconds, whole, "stats"),
        partial(command_seconds, third, *standings),
        partial(command_seconds, whole, *standings),
    )
    yield ratio("Standings of 48 teams of five after 36 weeks, against `stats`", many, stats, 4)
    yield ratio("Those standings after 36 weeks against 12", many, few, 3.3)
    times = in_the_window(scratch, whole)
    for measure, name in (
        ("A score of that league's week 37, key to repaint, 95th percentile", "typed"),
        ("The same for a correction of week 3", "corrected"),
    ):
        median = times[f"{name} median"]
        note = f"the median is {median:.3g} ms, {median / times['ball']:.1f}× a ball on the sheet"
        note += f", and the slowest {times[f'{name} slowest']:.3g} ms"
        note += f"; its three keys take {times[f'{name} processor']:.3g} ms of the processor"
        yield ceiling(measure, times[name], round(FRAME_MS, 1), "ms", note)
    steps = ("opening", "standings", "bowlers", "schedule", "returning")
    measure = "The League tab's longest stall on that league of 26,000 scores"
    note = ", ".join(f"{step} {times[step]:.0f}" for step in steps)
    note += f"; the standings command takes {1000 * many:.0f}"
    yield ceiling(measure, max(times[step] for step in steps), STALL_MS, "ms", note)
