"""Loads pyqtgraph without stopping the window, which importing it would do for half a second."""

from itertools import islice

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QObject, QTimer, Signal

from bowlingqt.ui.jobs import Job

_NAMES_A_STEP = 40


class ChartLoader(QObject):
    loaded = Signal(object)
    """With the class of charts."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._started = False
        # PySide builds each class when it is first named, and pyqtgraph names them all.
        # Only the window's thread may build them, so it does that first, a few at a time.
        self._names = ((each, name) for each in (QtCore, QtGui, QtWidgets) for name in dir(each))
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._step)

    def start(self) -> None:
        if not self._started:
            self._started = True
            self._timer.start()

    def _step(self) -> None:
        if not [getattr(module, name) for module, name in islice(self._names, _NAMES_A_STEP)]:
            self._timer.stop()
            job = Job(self, _load)
            job.done.connect(self.loaded)
            job.start()


def _load(_: Job) -> type:
    from bowlingqt.ui.views.statistics.chart import Chart

    return Chart
