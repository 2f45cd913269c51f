"""Keys typed on twelve lines of the real program, which may be any release's.

Its arguments are the number of keys and, for the Outlook, the scoreboard and Next game, `odds`.
"""

import json
import random
import statistics
import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QEventLoop, Qt, QThread, QTimer
from PySide6.QtGui import QAction, QValidator
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QMainWindow

from bowlingqt.__main__ import main
from bowlingqt.ui.application import start_qt

NEXT_GAMES = 10
NAMES = [
    "Avery",
    "Blake",
    "Casey",
    "Drew",
    "Ellis",
    "Finley",
    "Gray",
    "Harper",
    "Indy",
    "Jules",
    "Kit",
    "Lee",
]
# Milliseconds, so that keys fall before, within and after the work on the odds.
BETWEEN_KEYS = (20, 150)


def wait(milliseconds: int) -> None:
    """Not QTest.qWait, which polls, and keeps other threads waiting meanwhile."""
    loop = QEventLoop()
    timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(milliseconds)
    loop.exec()


def press(key: str) -> float:
    """Milliseconds from the key to the end of its paint."""
    start = time.perf_counter()
    QTest.keyClick(QApplication.focusWidget(), key)
    QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def trial(keys: int, odds: bool) -> dict[str, float]:
    (window,) = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)]
    actions = {each.text().rstrip("…"): each for each in window.findChildren(QAction)}
    rng = random.Random(1)

    def do(text: str) -> None:
        actions[text].trigger()
        wait(150)

    window.activateWindow()
    wait(2500)  # For the backup that follows a start.
    do("Reset")
    for name in NAMES[1:]:
        do("Add bowler")
        QTest.keyClicks(QApplication.focusWidget(), name)
        press("\r")
    if odds:
        do("Outlook")
        do("Scoreboard")
        QApplication.activeModalWidget().findChild(QCheckBox).setChecked(True)
        QApplication.activeModalWidget().accept()
        window.activateWindow()
    wait(1000)

    balls, processor = [], 0.0
    while len(balls) < keys:
        box = QApplication.focusWidget()
        if not isinstance(box, QLineEdit):
            do("Next game")
            continue
        key = rng.choice(["X", "/", rng.choice("0123456789")])
        if box.validator().validate(key, 0)[0] == QValidator.State.Acceptable:
            start = time.process_time()
            balls.append(press(key))
            wait(rng.randint(*BETWEEN_KEYS))
            processor += time.process_time() - start

    next_games = []
    for number in range(NEXT_GAMES if odds else 0):
        do("Simulate the rest of the game")
        wait(300)
        next_games.append(press("\r"))
        if number % 3 == 2:
            do("Reset")
    return {
        "processor": processor / keys * 1000,
        "median": statistics.median(balls),
        "99th": statistics.quantiles(balls, n=100, method="inclusive")[-1],
        "next game": max(next_games, default=0),
        "usual next game": statistics.median(next_games or [0]),
    }


def report(work: Callable[[], object]) -> None:
    """Start the program, and print as JSON what `work` finds in it."""

    def begin() -> None:
        if not QThread.currentThread().loopLevel():
            # After a slow start the program's own loop has yet to begin, and could not be ended.
            QTimer.singleShot(500, begin)
            return
        try:
            print(json.dumps(work()))
        finally:
            QApplication.exit()

    start_qt()
    QTimer.singleShot(500, begin)
    main([])


if __name__ == "__main__":
    report(lambda: trial(int(sys.argv[1]), odds="odds" in sys.argv))
