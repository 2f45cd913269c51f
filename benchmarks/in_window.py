"""One trial in a real window, in a process of its own. Prints milliseconds."""

import gc
import random
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from benchmarks.books import NAMES
from benchmarks.measure import percentile, seconds
from bowlingqt.domain.sheet import lineup, series
from bowlingqt.ui.application import OpenWindow, close_window, open_window, start_qt

KEYS = 400
# Seconds, so that keys fall before, within and after the work on the odds.
BETWEEN_KEYS = (0.02, 0.15)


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


def key_times(next_key: Callable[[], str]) -> float:
    def press(key: str) -> None:
        QTest.keyClick(QApplication.focusWidget(), key)
        QApplication.processEvents()

    times, rng = [], random.Random(1)
    for _ in range(KEYS):
        times.append(seconds(partial(press, next_key())))
        idle(rng.uniform(*BETWEEN_KEYS))
    return percentile(times, 99)


def bare_keys(_: Path) -> float:
    edit = QLineEdit()
    edit.show()
    focused(edit)
    return key_times(lambda: "\b" if edit.text() else "7")


def sync(folder: Path) -> float:
    with closing(sqlite3.connect(folder / "bare.sqlite", isolation_level=None)) as db:
        db.execute("CREATE TABLE ball (pins)")
        insert = partial(db.execute, "INSERT INTO ball VALUES (7)")
        return percentile([seconds(insert) for _ in range(KEYS)], 99)


def keys(parts: OpenWindow, lines: str, odds: str = "") -> float:
    model, rng = parts.model, random.Random(1)
    model.change("", lambda sheet: series.new_night(sheet, parts.book_controller.new_id))
    for row in range(len(model.sheet.lines), int(lines)):
        model.change("", lambda sheet: lineup.add(sheet, parts.book_controller.new_id()))
        model.change("", partial(lineup.rename, index=row, name=NAMES[row % len(NAMES)]))
    parts.window.make_room()
    if odds:
        parts.actions["outlook"].setChecked(True)
        open_scoreboard(parts)
        focused(parts.window)

    def next_key() -> str:
        if model.sheet.cursor is None:
            return "\r"
        rack = model.sheet.rack_at(model.sheet.cursor)
        return rng.choice(["X" if rack.fresh else "/", str(rng.randrange(rack.pins))])

    return key_times(next_key)


def open_scoreboard(parts: OpenWindow) -> None:
    parts.actions["scoreboard"].trigger()
    dialog = QApplication.activeModalWidget()
    dialog.odds.setChecked(True)
    dialog.accept()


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
    ]
    for step in steps:
        longest = max(longest, seconds(step), idle(0.5))
    return longest


def file(parts: OpenWindow, path: str) -> float:
    longest = seconds(lambda: parts.window.files_dropped.emit([path]))
    while not parts.window.page_widget.progress.isHidden():
        longest = max(longest, idle(0.5))
    return longest


def main(trial: str, home: str, *arguments: str) -> float:
    start_qt()
    if bare := {"bare_keys": bare_keys, "sync": sync}.get(trial):
        return bare(Path(home))
    parts = open_window(Path(home))
    focused(parts.window)
    gc.freeze()  # As the real start does.
    idle(0.2)
    try:
        return {"keys": keys, "history": history, "file": file}[trial](parts, *arguments)
    finally:
        close_window(parts)


if __name__ == "__main__":
    print(main(*sys.argv[1:]) * 1000)
