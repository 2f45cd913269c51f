"""Release 1.0.0, taken from the git history, as the baseline for the window's speed and memory."""

import compileall
import subprocess
import sys
from pathlib import Path

from benchmarks.measure import ROOT

COMMIT = "a786092"


class Release:
    def __init__(self, scratch: Path) -> None:
        self.root = scratch / "release"
        self.root.mkdir()
        archive = subprocess.check_output(["git", "archive", COMMIT, "src", "benchmarks"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", self.root], input=archive, check=True)
        compileall.compile_dir(self.root / "src", quiet=1)
        self.prefix = ("env", f"PYTHONPATH={self.root / 'src'}")
        """Before a command, it makes `bowlingqt` the release's."""

    def data_folder(self, games: int, lines: int, switches: tuple[str, ...] = ()) -> Path:
        """As `books.data_folder`, by the release's own code, and so in its format."""
        code = (
            "from pathlib import Path; from benchmarks.bench_start import data_folder;"
            f"print(data_folder(Path.cwd(), {games}, {lines}, {switches}))"
        )
        command = [*self.prefix, sys.executable, "-c", code]
        return Path(subprocess.check_output(command, cwd=self.root, text=True).strip())


OURS = ("env", f"PYTHONPATH={ROOT / 'src'}")
"""The same prefix for this source, so that both start alike."""
