"""Photos: how many lines are read right, and the time and memory that 12 megapixels take.

`BOWLINGQT_PHOTO` names a photo to time in place of the drawn one. `BOWLINGQT_PHOTO_BASELINE` is the
command of another reader to time it against, which is given the photo's path.
"""

import json
import os
import random
import shlex
import sys
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.bench_files import PEAK_OF, output_of, to_csv
from benchmarks.measure import Result, ceiling, process_seconds, ratio
from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.game.rules import TEN_PIN
from bowlingqt.formats.read.photo.page_reader import read_page
from bowlingqt.formats.read.photo.pictures import pictures_of
from tests.drawn_photos import photographed, screen
from tests.drawn_scenes import KINDS, NAMES, bowled, scene
from tests.support import outside

HELD_OUT = range(9100, 9100 + 2 * len(KINDS))
"""Seeds that the reader was never tuned on. Whoever mends it for one of them picks new ones."""
PLAIN_READER = (sys.executable, Path(__file__).with_name("plain_reader.py"))
CAMERA = (4032, 3024)
RUNS = 3


def run(scratch):
    yield from speed(os.environ.get("BOWLINGQT_PHOTO") or drawn_photo(scratch / "photo.jpg"))
    yield from accuracy("Drawn photos", drawn_tallies())
    try:
        labels = outside("photos/labels.json")
    except pytest.skip.Exception:
        return
    yield from accuracy("Real photos, used in tuning", real_tallies(labels))


def drawn_photo(path):
    rng = random.Random(1)
    lines = [(name, bowled(rng)) for name in NAMES[:4]]
    photo = photographed(screen(lines), 1, CAMERA[0], blur=2, room=0.2)
    margin = (CAMERA[1] - photo.height) // 2
    photo.crop((0, -margin, CAMERA[0], CAMERA[1] - margin)).save(path, quality=92)
    return path


def speed(photo):
    other = shlex.split(os.environ.get("BOWLINGQT_PHOTO_BASELINE", ""))
    against, limit = ("another reader", 0.5) if other else ("reading all its text on one core", 1)
    commands = (to_csv(photo), (*(other or PLAIN_READER), photo))
    runs = [[both_times(command) for command in commands] for _ in range(RUNS)]
    ours, baseline = (sorted(times)[RUNS // 2] for times in zip(*runs, strict=True))
    result = ratio(f"Score a 12-megapixel photo, against {against}", ours[0], baseline[0], limit)
    if sys.platform == "win32":  # It tells neither a child's processor time nor its memory.
        yield result
        return
    note = f"; processor time {ours[1]:.3g} s against {baseline[1]:.3g} s"
    yield result._replace(figure=result.figure + note)
    peak = int(output_of((sys.executable, "-c", PEAK_OF, *commands[0]))[0])
    megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
    yield ceiling("Score a 12-megapixel photo, peak memory", megabytes, 1000, "MB")


def both_times(command):
    """On the clock, and on all processors together."""
    before = os.times()
    wall, after = process_seconds(command), os.times()
    return wall, sum(after[2:4]) - sum(before[2:4])


def drawn_tallies():
    for _, picture, lines in map(scene, HELD_OUT):
        yield tally(picture, [game_marks(game) for _, game in lines])


def real_tallies(labels):
    for name, label in json.loads(labels.read_text(encoding="utf-8")).items():
        picture = next(pictures_of(labels.with_name(name).read_bytes()).each)
        marks = [line["marks"] for line in label["lines"]]
        yield tally(picture, marks, label["unfinished_lines_not_listed"])


def tally(picture, shown, finished_only=False):
    """How the lines that are read compare with the marks that are shown."""
    counts, left = Counter(photos=1, lines=len(shown)), list(shown)
    for line in read_page(picture, TEN_PIN).lines:
        if (marks := game_marks(line.game)) in left:
            left.remove(marks)
            counts.update(right=1, sure=not line.doubts)
        elif line.game.finished or not finished_only:
            counts.update(misled=not line.doubts)
    return counts


def accuracy(photos, tallies):
    counts = sum(tallies, Counter())
    lines = counts["lines"]

    def share(measure, count, percent):
        figure = f"{count / lines:.0%} ({count} of {lines} lines in {counts['photos']} photos)"
        return Result(f"{photos}: {measure}", figure, f"{percent}%", 100 * count <= percent * lines)

    yield share("lines missed, or with a wrong ball", lines - counts["right"], 10)
    yield share("lines called sure that are wrong", counts["misled"], 0)
    yield share("lines not both right and sure", lines - counts["sure"], 50)
