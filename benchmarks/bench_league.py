"""The largest league: its standings against `stats`, their growth, and one typed score."""

import csv
import datetime
import os
import random
import subprocess
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.measure import (
    BOWLINGQT,
    Result,
    ceiling,
    medians,
    percentile,
    process_seconds,
    ratio,
    seconds,
)
from bowlingqt.domain.league.match_edits import with_match, with_pins
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.storage.book import Book
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.league_list import leagues
from bowlingqt.storage.league_reading import load
from bowlingqt.storage.league_writing import save

TEAMS, BOWLERS, WEEKS = 48, 5, 36
FRAME_MS = 1000 / 60


def make_league(home: Path, weeks: int = WEEKS) -> Path:
    """A book with the league "Big", of 36 weeks, of which so many are bowled. It has match play."""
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
    size = (f"--teams={TEAMS}", f"--weeks={WEEKS}", f"--set=bowlers={BOWLERS}")
    for words in (("create", "Big", *size, "--set=bowler-points=1,1"), ("import", "Big", scores)):
        environment = {**os.environ, "BOWLINGQT_HOME": str(home)}
        command = [*BOWLINGQT, "league", *words]
        subprocess.run(command, check=True, env=environment, stdout=subprocess.DEVNULL)
    return home


def command_seconds(home: Path, *words: str) -> float:
    os.environ["BOWLINGQT_HOME"] = str(home)
    return process_seconds([*BOWLINGQT, *words, "--format", "json"])


def key_milliseconds(home: Path) -> tuple[list[float], list[float]]:
    """Each score of the last week's first matches, changed, checked, saved and scored.

    With the wait for the disk, and without it.
    """
    new_id, times, work = IdSource(), [], []
    with Book(home) as book:
        with book.reading() as db:
            league = load(db, leagues(db)[0].id).league
        season = Season(league)

        def key(at: int, game: int, place: int) -> None:
            nonlocal league
            start = time.perf_counter()
            match = with_pins(league.matches_of(WEEKS)[at], 0, game, place, 100)
            before, league = league, with_match(league, match)
            with book.writing() as db:
                save(db, before, league, new_id)
                season.score(match)
                work.append(1000 * (time.perf_counter() - start))

        for at in range(8):
            for game in range(3):
                times += [1000 * seconds(partial(key, at, game, x)) for x in range(BOWLERS)]
    return times, work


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
    measure = "A score of that league, saved and its match scored, 95th percentile"
    saved, work = (percentile(times, 95) for times in key_milliseconds(whole))
    yield ceiling(measure, saved, round(FRAME_MS, 1), "ms", f"{work:.1f} ms without the disk")
