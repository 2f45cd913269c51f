"""Keeps the window open, and the system running, while games are not saved."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QSessionManager

from bowlingqt.storage.sheet_saver import SheetSaver
from bowlingqt.ui.views.window.main_window import MainWindow


class ClosingController(QObject):
    def __init__(
        self,
        window: MainWindow,
        saver: SheetSaver,
        offer_copy: Callable[[Callable[[], object]], object],
    ) -> None:
        """`offer_copy` is given what closes the window after all."""
        super().__init__(window)
        self._window, self._saver, self._offer_copy = window, saver, offer_copy
        self._may_close = False
        window.closing.connect(self._closing)
        # A Windows shutdown sends no close event, only this.
        app = cast(QGuiApplication, QGuiApplication.instance())
        app.commitDataRequest.connect(self.hold_shutdown, Qt.ConnectionType.DirectConnection)

    def hold_shutdown(self, manager: QSessionManager) -> None:
        # A Mac asks at every Quit, allows nothing, and then sends the close event.
        if self._would_lose_games() and manager.allowsInteraction():
            manager.cancel()
            self._offer_copy(self._close)

    def _closing(self, event: QCloseEvent) -> None:
        if self._would_lose_games():
            event.ignore()
            self._offer_copy(self._close)

    def _would_lose_games(self) -> bool:
        return not self._may_close and bool(self._saver.unsaved) and not self._saver.save()

    def _close(self) -> None:
        self._may_close = True
        QTimer.singleShot(0, self._window, self._window.close)
