"""Starts the window, or says why it can't."""

import sys

from bowlingqt.ui.preflight import obstacle


def launch(file: str | None) -> int:
    if message := obstacle():
        print(message, file=sys.stderr)
        return 2
    # Only now: without its system libraries, importing Qt fails.
    from bowlingqt.ui.application import run

    return run(file)
