"""Balls typed in the real program, on a sheet of teams with the Outlook shown.

Its arguments are the number of keys and, for the scoreboard too, `scoreboard`.
"""

import random
import sys
import time

from PySide6.QtGui import QAction, QValidator
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QMainWindow

from benchmarks.in_sheet import press, report, wait
from bowlingqt.ui.controllers.odds.forecaster import Forecaster


def trial(keys: int, scoreboard: bool) -> dict[str, list[float]]:
    """Milliseconds from each key to its own paint, and to that of its odds."""
    (window,) = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)]
    actions = {each.text().rstrip("…"): each for each in window.findChildren(QAction)}
    actions["Outlook"].trigger()
    if scoreboard:
        actions["Scoreboard"].trigger()
        wait(150)
        QApplication.activeModalWidget().findChild(QCheckBox).setChecked(True)
        QApplication.activeModalWidget().accept()
    window.activateWindow()
    wait(2500)  # For the backup that follows a start.
    forecaster, arrivals = window.findChild(Forecaster), []

    def painted() -> None:
        if forecaster.current and not arrivals:
            QApplication.sendPostedEvents()
            arrivals.append(time.perf_counter())

    def settle() -> None:
        wait(60)
        while not forecaster.current:
            wait(20)

    forecaster.changed.connect(painted)
    settle()
    rng, times = random.Random(1), {"key": [], "odds": [], "hurried key": []}
    while len(times["odds"]) < keys:
        box = QApplication.focusWidget()
        if not isinstance(box, QLineEdit):
            if not actions["Next game"].isEnabled():
                raise RuntimeError(f"the focus has left the sheet, for {box}")
            actions["Next game"].trigger()
            settle()
            continue
        key = rng.choice(["X", "/", rng.choice("6789"), rng.choice("0123456789")])
        if box.validator().validate(key, 0)[0] != QValidator.State.Acceptable:
            continue
        # One key in four comes while the odds of the one before are being worked out.
        hurried = not forecaster.current
        arrivals.clear()
        start = time.perf_counter()
        times["hurried key" if hurried else "key"].append(press(key))
        if rng.random() < 0.25:
            wait(rng.randint(6, 12))
        else:
            settle()
            times["odds"].append((arrivals[0] - start) * 1000)
    return times


if __name__ == "__main__":
    report(lambda: trial(int(sys.argv[1]), "scoreboard" in sys.argv))
