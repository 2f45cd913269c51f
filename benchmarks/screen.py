"""A virtual X screen whose pixels can be read, to time a program's first paint from outside."""

import mmap
import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

_WIDTH, _HEIGHT = 1920, 1080


class Start(NamedTuple):
    seconds: float
    megabytes: float


class Screen:
    def __init__(self, display: str, pixels: mmap.mmap) -> None:
        self._pixels = pixels
        self.environment = {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        # The data folder is found as it is for a user.
        self.environment.pop("BOWLINGQT_HOME", None)

    def start(self, command: Sequence[str | Path], data: Path, linger: float = 0) -> Start:
        """Seconds to the first pixel, and the resident memory `linger` seconds later."""
        while self._painted():
            time.sleep(0.01)
        begun = time.perf_counter()
        with subprocess.Popen(command, env=self.environment | {"XDG_DATA_HOME": data}) as process:
            try:
                while not self._painted():
                    if process.poll() is not None:
                        raise RuntimeError(f"{command} ended without painting")
                    time.sleep(0.001)
                seconds = time.perf_counter() - begun
                time.sleep(linger)
                pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
            finally:
                process.kill()
        return Start(seconds, pages * mmap.PAGESIZE / 1e6)

    def _painted(self) -> bool:
        rows = (len(self._pixels) - (_HEIGHT - y) * _WIDTH * 4 for y in (100, _HEIGHT // 2))
        return any(self._pixels[row : row + _WIDTH * 4].strip(b"\0") for row in rows)


@contextmanager
def virtual_screen(scratch: Path) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{_WIDTH}x{_HEIGHT}x24"]
    command += ["-br", "-nocursor", "-noreset", "-fbdir", str(scratch)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            with (scratch / "Xvfb_screen0").open("rb") as file:
                yield Screen(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        finally:
            server.terminate()
