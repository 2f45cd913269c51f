"""Puts the window together, and runs it."""

import gc
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from bowlingqt import __version__
from bowlingqt.domain.sheet.night_rules import tonight
from bowlingqt.storage.book import back_up_if_due
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.home import home_folder
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.sheet_saver import SheetSaver
from bowlingqt.ui.controllers.book.backup_controller import BackupController
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.sheet.sheet_controller import SheetController
from bowlingqt.ui.controllers.window.actions import Actions, window_actions
from bowlingqt.ui.controllers.window.appearance_controller import AppearanceController
from bowlingqt.ui.controllers.window.language_controller import LanguageController, chosen_language
from bowlingqt.ui.crashes import CrashLog
from bowlingqt.ui.features import Features
from bowlingqt.ui.jobs import stop_jobs
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.single_instance import SingleInstance
from bowlingqt.ui.views.sheet.sheet_page import SheetPage
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.languages import install_translators

ICON = Path(__file__).parent.parent / "assets" / "icon.png"


class Application(QApplication):
    file_opened = Signal(str)
    """A Mac's Finder sends files this way, not as arguments."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(event.file())
            return True
        return super().event(event)


class OpenWindow(NamedTuple):
    """What the one who opened the window has of it. No controller is handed this."""

    window: MainWindow
    actions: Actions
    model: SheetModel
    page: SheetPage
    book_controller: BookController


def open_window(home: Path, clock: Callable[[], float] = time.time) -> OpenWindow:
    """The window, shown, with the last sheet restored and the focus on its cursor."""
    window, settings, new_id = MainWindow(), Settings(home), IdSource()
    actions = window_actions(window)
    appearance = AppearanceController(window, actions, settings)
    LanguageController(window, actions, settings)
    book = BookController(window, SheetSaver(home, new_id), clock, new_id)
    backups = BackupController(window, book, settings)
    book.model.move(lambda sheet: tonight(sheet, clock(), new_id))
    book.finish_start()
    sheet = SheetController(window, actions, book, clock)
    Features(window, actions, settings, book, backups, sheet)
    appearance.restore_size()
    window.show()
    window.activateWindow()
    return OpenWindow(window, actions, book.model, sheet.page, book)


def close_window(opened: OpenWindow) -> None:
    stop_jobs(opened.window)
    opened.book_controller.stop()


def start_qt() -> QCoreApplication:
    app = QApplication.instance() or Application(sys.argv[:1])
    QApplication.setApplicationName("bowlingqt")
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("bowlingqt")
    QApplication.setWindowIcon(QIcon(str(ICON)))
    install_translators(app, chosen_language(Settings(home_folder())))
    # A paint calls into Python hundreds of times, and each would wait this long for a busy Job.
    sys.setswitchinterval(0.0002)
    return app


class Program(QObject):
    """The one window of a running program, which is made anew for another language."""

    def __init__(
        self, app: QCoreApplication, home: Path, instance: SingleInstance, crashes: CrashLog
    ) -> None:
        super().__init__()
        self._app, self._home, self._instance = app, home, instance
        self.opened = self._open()
        crashes.failed.connect(self._tell_error)
        instance.notified.connect(self._come_forward)
        if isinstance(app, Application):
            app.file_opened.connect(self._come_forward)

    def _open(self) -> OpenWindow:
        opened = open_window(self._home)
        opened.book_controller.lost.connect(lambda _: self._instance.renew())
        opened.window.reopening.connect(self._reopen, Qt.ConnectionType.QueuedConnection)
        return opened

    def _reopen(self) -> None:
        QApplication.setQuitOnLastWindowClosed(False)
        if self.opened.window.close():  # It refuses while games are not saved.
            close_window(self.opened)
            self.opened.window.deleteLater()
            install_translators(self._app, chosen_language(Settings(self._home)))
            self.opened = self._open()
        QApplication.setQuitOnLastWindowClosed(True)

    def _tell_error(self, text: str) -> None:
        self.opened.window.notices.tell("error", text, alert=True)

    def _come_forward(self, file: str) -> None:
        window = self.opened.window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        if file:
            window.files_dropped.emit([file])


def run(file: str | None) -> int:
    app = start_qt()
    home = home_folder()
    instance = SingleInstance(home)
    if not instance.claim():
        instance.notify(file)
        return 0
    # Every ball is on disk already, so Ctrl+C may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    crashes = CrashLog(home)
    crashes.start()
    program = Program(app, home, instance, crashes)
    if file:
        program.opened.window.files_dropped.emit([file])
    app.processEvents()
    gc.freeze()
    gc.enable()
    status = app.exec()
    close_window(program.opened)
    crashes.stop()
    instance.release()
    with suppress(BookError):  # The next start tries again, and says what is wrong.
        back_up_if_due(home, wait=0)
    return status
