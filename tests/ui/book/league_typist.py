"""Runs the real program while a league is typed, and prints the scores as they are painted."""

import json
import os
import random
import sys

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bowlingqt.__main__ import main
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.controllers.league.open_match import OpenMatch
from bowlingqt.ui.views.league.side_table import SideTable
from tests.ui.league.league_scores import shown_scores


class LeagueTypist(QObject):
    def __init__(self, app, seed):
        super().__init__(app)
        self.rng = random.Random(seed)
        app.installEventFilter(self)
        timer = QTimer(self, interval=1)
        timer.timeout.connect(self.type)
        timer.start()

    def type(self):
        focused, window = QApplication.focusWidget(), QApplication.activeWindow()
        if not isinstance(focused, SideTable):
            if window:
                QTest.keySequence(window, "Ctrl+4")
        elif all(result.decided for result in window.findChild(OpenMatch).results):
            league = window.findChild(OpenLeague)
            league.show_week(league.week + 1)
        else:
            QTest.keyClicks(focused, str(self.rng.randint(100, 300)))

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and isinstance(watched.parent(), SideTable):
            os.write(1, json.dumps(shown_scores(watched.window())).encode() + b"\n")
        return False


if __name__ == "__main__":
    LeagueTypist(QApplication([]), sys.argv[1])
    sys.exit(main([]))
