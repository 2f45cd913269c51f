"""The command line. Nothing here imports Qt."""

import argparse
from collections.abc import Callable, Sequence

from bowlingqt import __version__


def run(arguments: Sequence[str], open_window: Callable[[str | None], int]) -> int:
    """Carry out a command line and return the exit status."""
    parser = argparse.ArgumentParser(
        prog="bowlingqt", description="A scorer for ten-pin bowling.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"bowlingqt {__version__}")
    parser.add_argument("file", nargs="?", metavar="FILE", help="a file of games to show")
    return open_window(parser.parse_args(arguments).file)
