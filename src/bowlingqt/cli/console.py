"""The standard streams: their encoding, their absence, and how a command ends."""

import errno
import gc
import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn, Self

from bowlingqt.formats.plain import printable

if TYPE_CHECKING:
    from tqdm import tqdm

CLEAN = 0
PROBLEMS = 1
REFUSED = 2
INTERRUPTED = 130

SECONDS_BEFORE_PROGRESS = 0.5


def run_quietly(command: Callable[[], int]) -> int:
    """Run a command with the streams made ready, and end it without a traceback."""
    _prepare_streams()
    try:
        try:
            return command()
        finally:
            sys.stdout.flush()
            sys.stderr.flush()
    except KeyboardInterrupt:
        _drop_output()
        return INTERRUPTED
    except OSError as error:
        _drop_output()
        # Windows calls a closed pipe an invalid argument.
        if isinstance(error, BrokenPipeError) or (os.name, error.errno) == ("nt", errno.EINVAL):
            return CLEAN
        complain(f"The output can't be written: {error.strerror or error}.")
        return REFUSED


def complain(text: str) -> None:
    sys.stdout.flush()  # Where both streams go to one place, the order holds.
    print(f"bowlingqt: {printable(text)}", file=sys.stderr, flush=True)


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work on many games, which it would search time and again for cycles that aren't there."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class ProgressBar:
    """Shown on a terminal once the work proves long. Call it with what is done, and of what."""

    def __init__(self, unit: str, label: str = "", beside_results: bool = True) -> None:
        self._unit = unit
        self._label = printable(label)
        # Results that scroll by are their own progress, and a bar would break their lines.
        self._wanted = sys.stderr.isatty() and not (beside_results and sys.stdout.isatty())
        self._due = time.monotonic() + SECONDS_BEFORE_PROGRESS
        self._bar: tqdm[NoReturn] | None = None

    def __call__(self, done: int, total: int | None) -> None:
        if self._bar is not None:
            self._bar.total = total
            self._bar.update(done - self._bar.n)
        elif self._wanted and time.monotonic() >= self._due:
            from threading import RLock

            from tqdm import tqdm

            # tqdm's own lock starts a helper process on macOS, and from Python 3.14 on Linux.
            # In the native build that would be a second copy of this program.
            tqdm.set_lock(RLock())
            self._bar = tqdm(
                desc=self._label,
                total=total,
                initial=done,
                unit=self._unit,
                unit_scale=True,
                leave=False,
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # A windowed program on Windows.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace", write_through=False)


def _drop_output() -> None:
    """Python flushes once more as it exits, and would complain if that failed too."""
    try:
        sys.stdout.flush()
    except (OSError, KeyboardInterrupt):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
