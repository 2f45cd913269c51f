"""Scores typed into the League tab of a real window, on the book in the given folder."""

import gc
import json
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.in_sheet import press, wait
from benchmarks.in_window import focused, idle
from benchmarks.measure import percentile, seconds
from bowlingqt.ui.application import OpenWindow, close_window, open_window, start_qt

SCORES = 120


def type_scores(name: str, count: int, pause: int) -> dict[str, float]:
    """Of each score's three keys the slowest counts, since the first may begin the next match."""
    rng, times, processor = random.Random(1), [], []
    for _ in range(count):
        start = time.thread_time()
        times.append(max(press(digit) for digit in str(rng.randint(120, 230))))
        processor.append(1000 * (time.thread_time() - start))
        wait(rng.randint(20, pause))
    return {
        name: percentile(times, 95),
        f"{name} median": statistics.median(times),
        f"{name} processor": statistics.median(processor),
        f"{name} slowest": max(times),
    }


def ball_on_the_sheet() -> float:
    """What a saved key costs on this machine just now."""
    return statistics.median((press("4"), wait(40))[0] for _ in range(19))


def stall(step: Callable[[], object]) -> float:
    """With the work that it leaves for the background, and the showing of that."""
    longest = seconds(step)
    return 1000 * max(longest, idle(2))


def trial(parts: OpenWindow) -> dict[str, float]:
    ball = ball_on_the_sheet()
    opening = stall(parts.actions["league"].trigger)
    wait(300)
    typed = type_scores("typed", SCORES, 60)
    shown = {
        part: stall(partial(parts.window.page_widget.show_part, part))
        for part in ("standings", "bowlers", "schedule", "scores")
    }
    parts.actions["sheet"].trigger()
    parts.book_controller.note_change()  # As after a correction in History.
    shown["returning"] = stall(parts.actions["league"].trigger)
    parts.window.page_widget.weeks.activated.emit(2)
    wait(300)
    # With pauses in which the list of changes is begun, so that keys fall within that work.
    corrected = type_scores("corrected", 25, 900)
    return {"ball": ball, "opening": opening, **typed, **corrected, **shown}


def main(home: str) -> dict[str, float]:
    start_qt()
    parts = open_window(Path(home))
    focused(parts.window)
    gc.freeze()  # As the real start does.
    wait(2500)  # For the backup that follows a start.
    try:
        return trial(parts)
    finally:
        close_window(parts)


if __name__ == "__main__":
    print(json.dumps(main(sys.argv[1])))
