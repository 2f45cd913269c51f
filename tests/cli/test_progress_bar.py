import os
import subprocess
import sys

import pytest

# Processes are spawned on macOS. Waiting for any child is an error only where there is none.
SHOW_A_BAR = """
import multiprocessing, os, time
from bowlingqt.cli.console import SECONDS_BEFORE_PROGRESS, ProgressBar

multiprocessing.set_start_method("spawn")
with ProgressBar("B") as progress:
    time.sleep(SECONDS_BEFORE_PROGRESS)
    progress(1, 2)
try:
    os.waitpid(-1, os.WNOHANG)
except ChildProcessError:
    print("alone")
"""


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX terminal")
def test_a_bar_starts_no_other_process():
    import select
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    done = subprocess.run(
        [sys.executable, "-c", SHOW_A_BAR], stdout=subprocess.PIPE, stderr=terminal
    )
    shown = os.read(screen, 1000) if select.select([screen], [], [], 5)[0] else b""
    os.close(screen)
    os.close(terminal)
    assert b"50%|" in shown
    assert done.stdout == b"alone\n"
