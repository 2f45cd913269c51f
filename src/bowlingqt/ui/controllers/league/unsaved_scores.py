"""Says so while typed scores are not on the disk, and keeps the window open for them."""

from typing import cast

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QSessionManager
from PySide6.QtWidgets import QMessageBox

from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.views.common.message_box import message_box
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr

TOPIC = "league_unsaved"


class UnsavedScores(QObject):
    def __init__(self, window: MainWindow, book: BookController, league: OpenLeague) -> None:
        super().__init__(league)
        self._window, self._book, self._league, self._store = window, book, league, league.store
        self._store.fault_changed.connect(self._report)
        window.closing.connect(self._closing)
        app = cast(QGuiApplication, QGuiApplication.instance())
        app.commitDataRequest.connect(self.hold_shutdown, Qt.ConnectionType.DirectConnection)

    def hold_shutdown(self, manager: QSessionManager) -> None:
        if not self._all_saved() and manager.allowsInteraction():
            manager.cancel()
            self._ask()

    def _report(self) -> None:
        fault = self._store.fault
        # The book's own notice says as much, if the sheet can't be saved either.
        if fault and not self._book.saver.fault:
            text = tr(
                "The league's scores are not saved. {reason} "
                "You can go on typing; saving is tried again.",
                reason=fault,
            )
            self._window.notices.post(TOPIC, text)
        else:
            self._window.notices.withdraw(TOPIC)
        self._book.league_unsaved = fault is not None
        QTimer.singleShot(0, self._book, self._book.report)

    def _closing(self, event: QCloseEvent) -> None:
        if not self._all_saved():
            event.ignore()
            self._ask()

    def _all_saved(self) -> bool:
        self._league.leaving.emit()
        return self._store.flush()

    def _ask(self) -> None:
        text = tr("The scores typed last are not saved. {reason}", reason=self._store.fault)
        box = message_box(self._window, text)
        close = box.addButton(tr("Close without saving"), QMessageBox.ButtonRole.DestructiveRole)
        close.clicked.connect(self._close)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.open()

    def _close(self) -> None:
        self._store.give_up()
        QTimer.singleShot(0, self._window, self._window.close)
