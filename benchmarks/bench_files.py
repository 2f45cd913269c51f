"""`bowlingqt score`, as a whole process: one game, 100,000 and a million."""

import csv
import random
import subprocess
import sys
from functools import partial
from pathlib import Path

from benchmarks.measure import BOWLINGQT, ROOT, ceiling, medians, process_seconds, ratio
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.odds.simulation import bowl_game
from bowlingqt.domain.odds.skill import skill_for

PLAIN_SCORER = (sys.executable, Path(__file__).with_name("plain_scorer.py"))
GAMES = 100_000

# A small process starts the one measured, since a child's peak begins at its parent's size.
PEAK_OF = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def run(scratch):
    one = (*BOWLINGQT, "score", ROOT / "tests" / "cases" / "john.dat")
    ours, bare = medians(31, *timers(one, (sys.executable, "-c", "pass")))
    yield ratio("Score one game, against `python -c pass`", ours, bare, 6)

    games = ball_file_text(GAMES)
    many, million = scratch / "many.dat", scratch / "million.dat"
    many.write_text(games + "-2\n", encoding="utf-8")
    million.write_text(games * 10 + "-2\n", encoding="utf-8")
    check_totals_agree(many)
    ours, plain = medians(5, *timers(to_csv(many), (*PLAIN_SCORER, many)))
    yield ratio("100,000 games to CSV, against a script with no checks", ours, plain, 4)

    large, small = medians(3, *timers(to_csv(million), to_csv(many)))
    yield ratio("A million games to CSV, against 100,000", large, small, 11)
    if sys.platform != "win32":
        peak = int(output_of((sys.executable, "-c", PEAK_OF, *to_csv(million)))[0])
        megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
        yield ceiling("A million games to CSV, peak memory", megabytes, 150, "MB")


def ball_file_text(games):
    """Simulated games, a ball a line, each under a name of its own."""
    rng = random.Random(1)
    skills = [skill_for(average) for average in (100, 150, 200)]
    lines = []
    for number in range(games):
        game = bowl_game(Game.of(), rng.choice(skills), rng)
        lines += [f"Bowler {number}", *(str(ball.pins) for ball in game.balls), "-1"]
    return "\n".join(lines) + "\n"


def check_totals_agree(path):
    ours = [(row["bowler"], row["total"]) for row in csv.DictReader(output_of(to_csv(path)))]
    if ours != [tuple(row) for row in csv.reader(output_of((*PLAIN_SCORER, path)))]:
        raise SystemExit("bowlingqt and the baseline give different totals")


def to_csv(path):
    return (*BOWLINGQT, "score", path, "--format", "csv")


def timers(*commands):
    return [partial(process_seconds, command) for command in commands]


def output_of(command):
    return subprocess.check_output(command, encoding="utf-8").splitlines()
