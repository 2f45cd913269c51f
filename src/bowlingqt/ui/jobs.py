"""Long work on a thread of its own, so that the window never freezes."""

import threading
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal


class CancelledError(Exception):
    """Raised within a job that has been cancelled, to end it."""


class Job(QObject):
    """Signals arrive on the window's thread, and none arrives after `cancel`.

    The work must touch no widget, and open its own Book.
    """

    reported = Signal(object)
    done = Signal(object)
    failed = Signal(Exception)
    """One of the `expected` errors. Any other is raised on the window's thread."""
    _arrived = Signal(str, object)

    def __init__(
        self,
        parent: QObject,
        work: Callable[["Job"], object],
        expected: tuple[type[Exception], ...] = (),
    ) -> None:
        super().__init__(parent)
        self.running = False
        self._expected = expected
        self._cancelled = False
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(self) -> None:
        self.running = True
        self._thread.start()

    def report(self, news: object = None) -> None:
        """For the work to call now and then. It ends the work if the job has been cancelled."""
        self.check()
        self._arrived.emit("reported", news)

    def check(self) -> None:
        """The same with nothing to tell, and cheap enough for an inner loop."""
        if self._cancelled:
            raise CancelledError

    def cancel(self) -> None:
        self._cancelled = True

    def wait(self) -> None:
        """Block until the work has ended and its signals have arrived."""
        if self.running:
            self._thread.join()
            QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def _run(self, work: Callable[["Job"], object]) -> None:
        try:
            self._arrived.emit("done", work(self))
        except Exception as error:
            self._arrived.emit("failed", error)

    def _deliver(self, kind: str, value: object) -> None:
        if kind != "reported":
            self._thread.join()  # It may still be within the signal that brought this.
            self.running = False
            self.deleteLater()
        if isinstance(value, Exception) and not isinstance(
            value, (CancelledError, *self._expected)
        ):
            raise value
        if not self._cancelled:
            getattr(self, kind).emit(value)


def stop_jobs(window: QObject) -> None:
    """Before the window goes: a thread must not outlive the object that it signals through."""
    for job in window.findChildren(Job):
        job.cancel()
        job.wait()
