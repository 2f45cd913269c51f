"""A second copy of the program, for a library that a bad file can make abort or take all memory."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO

if sys.platform != "win32":
    import resource


@contextmanager
def child(
    arguments: Sequence[str], source: IO[bytes] | int, out: IO[bytes] | int
) -> Iterator["subprocess.Popen[bytes]"]:
    """Runs a command of ours, since a native build has no other Python. Leaving ends it."""
    program = [] if getattr(sys, "frozen", False) else ["-P", "-m", "bowlingqt"]
    with subprocess.Popen(
        [sys.executable, *program, *arguments],
        bufsize=0,
        stdin=source,
        stdout=out,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def cap_memory(most: int) -> None:
    """For the child to call. It also leaves no core dump, which would hold the user's file."""
    if sys.platform != "win32":
        for limit, size in ((resource.RLIMIT_DATA, most), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):  # A lower cap is set already.
                resource.setrlimit(limit, (size, size))
