"""The longest stalls of History, of a large file and of photos. Needs Linux and Xvfb."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.books import make_book
from benchmarks.measure import ROOT, Result, ceiling
from benchmarks.screen import virtual_screen
from tests import drawn_photos

STALL_MS = 100


def run(scratch: Path) -> Iterator[Result]:
    untouched = make_book(scratch / "untouched", 20_000)
    largest = make_book(scratch / "largest", 200_000)
    large_file = scratch / "million.txt"
    large_file.write_text("Avery: X 7/ 9- X -8 8/ -6 X X X81\n" * 1_000_000)
    os.sync()  # Or the first saves would wait for these files to reach the disk.
    with virtual_screen(scratch) as screen:

        def trial(*arguments: object) -> float:
            command = [sys.executable, "-m", "benchmarks.in_window", *map(str, arguments)]
            return json.loads(subprocess.check_output(command, cwd=ROOT, env=screen.environment))

        few = trial("history", make_book(scratch / "few", 20))
        most = trial("history", largest)
        note = f"{few:.0f} ms at 20 games, {most:.0f} ms at 200,000"
        measure = (
            "History's longest stall to open, filter, sort, scroll and select all, 20,000 games"
        )
        yield ceiling(measure, trial("history", untouched), STALL_MS, "ms", note)
        measure = "The window's longest stall while a file of a million games is read"
        yield ceiling(measure, trial("file", scratch / "new", large_file), STALL_MS, "ms")
        measure = "The window's longest stall while three photos of five lines are read and shown"
        yield ceiling(measure, trial("photos", untouched, *_evening(scratch)), STALL_MS, "ms")


def _evening(scratch: Path) -> Iterator[Path]:
    for game in range(3):
        lines = [
            (name, f"X 7/ {game + 1}{seat + 1} X 18 8/ 63 X X X81")
            for seat, name in enumerate(("AVERY", "BLAKE", "CASEY", "DREW", "EMERY"))
        ]
        drawn_photos.screen(lines).resize((4000, 3000)).save(path := scratch / f"{game}.jpg")
        yield path
