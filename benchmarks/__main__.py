"""Runs the benchmarks named, or all, and prints a Markdown table.

A benchmark is a module `bench_<name>` whose `run(scratch)` yields Results.
"""

import argparse
import compileall
import importlib
import os
import tempfile
from pathlib import Path

from benchmarks.measure import ROOT, cpu_ticks

NAMES = sorted(
    path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    names = parser.parse_args().names or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    # An installed program has its bytecode, whatever PYTHONDONTWRITEBYTECODE says.
    compileall.compile_dir(ROOT / "src", quiet=1)
    print("| Measure | Figure | Target, at most | | Stolen |\n|---|---|---|---|---|")
    before = cpu_ticks()
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["BOWLINGQT_HOME"] = str(Path(scratch, "home"))
            for result in importlib.import_module(f"benchmarks.bench_{name}").run(Path(scratch)):
                verdict = "met" if result.met else "**missed**"
                now = cpu_ticks()
                used, stolen = now[0] - before[0], now[1] - before[1]
                # Figures that come together were measured together.
                share = f"{stolen / (used + stolen):.0%}" if used > 20 else ""
                print("|", " | ".join((*result[:3], verdict, share)), "|", flush=True)
                before = now


if __name__ == "__main__":
    main()
