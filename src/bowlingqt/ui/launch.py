"""Starts the window, or says why it can't."""

import gc
import sys

from bowlingqt.ui.preflight import obstacle


def launch(file: str | None) -> int:
    if message := obstacle():
        print(message, file=sys.stderr)
        return 2
    # The start makes many lasting objects and no garbage. `run` switches collecting on again.
    gc.disable()
    # Only now: without its system libraries, importing Qt fails.
    from bowlingqt.ui.application import run

    return run(file)
