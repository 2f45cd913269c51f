"""A key's processor time, and the time to its repaint. Needs Linux and Xvfb."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.books import data_folder
from benchmarks.measure import ROOT, Result, ceiling, medians, ratio
from benchmarks.release import OURS, Release
from benchmarks.screen import virtual_screen

FRAME_MS = 1000 / 60
ROUNDS = 5


def run(scratch: Path) -> Iterator[Result]:
    release = Release(scratch)
    forms = [
        (OURS, data_folder(scratch, 20_000, 1)),
        (release.prefix, release.data_folder(20_000, 1)),
    ]
    with virtual_screen(scratch) as screen:

        def trial(prefix: tuple[str, ...], data: Path, *arguments: str) -> dict[str, float]:
            copy = shutil.copytree(data, mkdtemp(dir=scratch), dirs_exist_ok=True)
            os.sync()  # Or the first saves would wait for that copy to reach the disk.
            command = [*prefix, sys.executable, "-m", "benchmarks.in_sheet", *arguments]
            environment = screen.environment | {"XDG_DATA_HOME": str(copy)}
            return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))

        ours, theirs = medians(
            ROUNDS,
            *(partial(lambda *form: trial(*form, "80")["processor"], *each) for each in forms),
        )
        measure = "Processor time of a key on twelve lines, against release 1.0.0"
        yield ratio(measure, ours, theirs, 0.75, "ms")
        ours, theirs = (trial(*form, "400", "odds") for form in forms)
        for figure, median, measure, frames in (
            (
                "99th",
                "median",
                "Key to repaint, 99th percentile, twelve lines, Outlook and scoreboard",
                1,
            ),
            ("next game", "usual next game", "The same for Next game, the slowest of ten", 2),
        ):
            note = f"{ours[figure] / theirs[figure]:.2f}× release 1.0.0's {theirs[figure]:.3g} ms"
            note += f"; the median is {ours[median]:.3g} ms"
            yield ceiling(measure, ours[figure], round(frames * FRAME_MS, 1), "ms", note)
