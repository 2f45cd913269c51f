"""What every benchmark shares: a result beside its target, and ways to time things."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
BOWLINGQT = (sys.executable, "-m", "bowlingqt")


class Result(NamedTuple):
    measure: str
    figure: str
    target: str
    met: bool


def ratio(measure: str, ours: float, baseline: float, limit: float, unit: str = "s") -> Result:
    figure = f"{ours / baseline:.2f}× ({ours:.3g} {unit} against {baseline:.3g} {unit})"
    return Result(measure, figure, f"{limit:g}×", ours <= limit * baseline)


def ceiling(measure: str, ours: float, limit: float, unit: str, note: str = "") -> Result:
    figure = f"{ours:.3g} {unit}" + (f" ({note})" if note else "")
    return Result(measure, figure, f"{limit:g} {unit}", ours <= limit)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def process_seconds(command: Sequence[str | Path]) -> float:
    return seconds(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))


def medians(runs: int, *trials: Callable[[], float]) -> list[float]:
    """Each trial's median. They take turns, so that a busy moment slows them all alike."""
    rounds = [[trial() for trial in trials] for _ in range(runs)]
    return [statistics.median(figures) for figures in zip(*rounds, strict=True)]


def percentile(figures: Sequence[float], percent: int) -> float:
    return statistics.quantiles(figures, n=100, method="inclusive")[percent - 1]


def cpu_ticks() -> tuple[int, int]:
    """Time that the machine has worked, and time that its host has withheld. Linux alone tells."""
    stat = Path("/proc/stat")
    if not stat.exists():
        return 0, 0
    user, nice, system, _, _, _, _, stolen = map(int, stat.read_text().split()[1:9])
    return user + nice + system, stolen
