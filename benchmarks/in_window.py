"""One trial in a real window, in a process of its own. Prints milliseconds."""

import gc
import sys
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.measure import seconds
from bowlingqt.ui.application import OpenWindow, close_window, open_window, start_qt


def idle(duration: float) -> float:
    """Let the window work. Returns the longest that it kept a key waiting."""
    longest, end = 0.0, time.perf_counter() + duration
    while time.perf_counter() < end:
        longest = max(longest, seconds(lambda: (QApplication.processEvents(), time.sleep(0.001))))
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return longest


def focused(window: QWidget) -> None:
    window.activateWindow()
    if not QTest.qWaitForWindowActive(window):
        raise RuntimeError("the window never got the focus")


def history(parts: OpenWindow) -> float:
    longest = seconds(parts.actions["history"].trigger)
    page = parts.window.page_widget
    bar, header = page.games.verticalScrollBar(), page.games.horizontalHeader()
    steps = [
        lambda: None,
        *(partial(header.setSortIndicator, at, Qt.SortOrder.AscendingOrder) for at in range(6)),
        *(lambda share=share: bar.setValue(bar.maximum() * share // 9) for share in range(10)),
        *(partial(page.search.setText, words) for words in ("e", "avery 2019", "")),
        *(partial(page.filters.lists["bowler"].setCurrentIndex, at) for at in (1, 0)),
        *(partial(page.nights.selectRow, row) for row in (1, 0)),
        page.games.selectAll,
        *(partial(bar.setValue, at) for at in (bar.maximum(), 0)),
    ]
    for step in steps:
        longest = max(longest, seconds(step), idle(0.5))
    return longest


def file(parts: OpenWindow, path: str) -> float:
    longest = seconds(lambda: parts.window.files_dropped.emit([path]))
    while not parts.window.page_widget.progress.isHidden():
        longest = max(longest, idle(0.5))
    return longest


def photos(parts: OpenWindow, *paths: str) -> float:
    longest = seconds(lambda: parts.window.files_dropped.emit(list(paths)))
    # Only now, for the first photo to pay for the import.
    from bowlingqt.ui.controllers.photos.photo_review import PhotoReview

    review = parts.window.findChild(PhotoReview)
    while review.busy:
        longest = max(longest, idle(0.5))
    if not review.nights.lines:
        raise RuntimeError("no line was read")
    return max(longest, idle(1))


def main(trial: str, home: str, *arguments: str) -> float:
    start_qt()
    parts = open_window(Path(home))
    focused(parts.window)
    gc.freeze()  # As the real start does.
    idle(0.2)
    try:
        return {"history": history, "file": file, "photos": photos}[trial](parts, *arguments)
    finally:
        close_window(parts)


if __name__ == "__main__":
    print(main(*sys.argv[1:]) * 1000)
