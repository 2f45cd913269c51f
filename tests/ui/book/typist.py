"""Runs the real program while keys arrive, and prints each line as it is painted."""

import os
import random
import sys

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bowlingqt.__main__ import main
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid


class Typist(QObject):
    def __init__(self, app, seed):
        super().__init__(app)
        self.rng = random.Random(seed)
        app.installEventFilter(self)
        timer = QTimer(self, interval=1)
        timer.timeout.connect(self.type)
        timer.start()

    def type(self):
        if focused := QApplication.focusWidget():
            QTest.keyClick(focused, self.rng.choice("XX//0123456789f\r"))

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and watched.objectName().startswith("shot-"):
            grid = watched.window().findChild(FrameGrid)
            marks = "".join(box.text() for box in grid.lines[0].boxes.values())
            os.write(1, f"{grid.model.sheet.lines[0].id}:{marks}\n".encode())
        return False


if __name__ == "__main__":
    Typist(QApplication([]), sys.argv[1])
    sys.exit(main([]))
