"""Works the Statistics tab in a process of its own. Prints its longest stall in milliseconds."""

import gc
import sys
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from benchmarks.in_window import focused, idle
from benchmarks.measure import seconds
from bowlingqt.ui.application import close_window, open_window, start_qt
from bowlingqt.ui.jobs import Job


def main(home: str) -> float:
    start_qt()
    parts = open_window(Path(home))
    focused(parts.window)
    gc.freeze()  # As the real start does.
    idle(0.2)
    longest = seconds(parts.actions["statistics"].trigger)
    page = parts.window.page_widget
    while not page.save.isEnabled():
        longest = max(longest, idle(0.5))
    steps = [
        *(partial(page.filters[0].lists["bowler"].setCurrentIndex, at) for at in (1, 0)),
        page.compare.click,
        *(partial(page.views.setCurrentIndex, at) for at in (1, 2, 3, 4, 5)),
        *(
            partial(page.breakdown.by.setCurrentIndex, at)
            for at in range(page.breakdown.by.count())
        ),
        partial(page.views.setCurrentIndex, 0),
        *(partial(page.practice.kinds.setCurrentIndex, at) for at in (1, 2, 0)),
        page.practice.games.click,
        lambda: QApplication.activeModalWidget().reject(),
        page.print.click,
        lambda: QApplication.activeModalWidget().reject(),
    ]
    for step in steps:
        longest = max(longest, seconds(step), idle(0.3))
        while any(job.running for job in page.findChildren(Job)):
            longest = max(longest, idle(0.5))
    close_window(parts)
    return longest


if __name__ == "__main__":
    print(main(sys.argv[1]) * 1000)
