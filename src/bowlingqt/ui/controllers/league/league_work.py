"""Reading or scoring a long season, in the background."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from bowlingqt.ui.jobs import Job

T = TypeVar("T")

MANY_MATCHES = 100
"""Bowled ones. Fewer are read or scored within a twentieth of a second."""


class LeagueWork(QObject):
    """Keys and clicks for the page wait for the work, so none is lost or meets old figures."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self._job: Job | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """In place of any that is going on."""
        self.cancel()
        self._job = job = Job(self, lambda _: work())
        job.done.connect(self.cancel)
        job.done.connect(then)
        self._page.setCursor(Qt.CursorShape.BusyCursor)
        self._page.window().windowHandle().installEventFilter(self)
        job.start()

    def finish(self) -> None:
        if job := self._job:
            self._job = None  # Even if it ends in an error.
            self._page.unsetCursor()
            job.wait()

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None
            self._page.unsetCursor()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self._job:
            watched.removeEventFilter(self)
        elif self._is_for_the_page(event):
            self.finish()
            # A league that has been read sets the list in view to work.
            for following in self._page.findChildren(LeagueWork):
                following.finish()
        return False

    def _is_for_the_page(self, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            at = self._page.mapFrom(self._page.window(), event.position().toPoint())
            return self._page.rect().contains(at)
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.KeyRelease:
            control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            to_a_tab = control and Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9
            return not to_a_tab and event.key() != Qt.Key.Key_Control
        return False
