"""Puts the window together, and runs it."""

import gc
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from bowlingqt import __version__
from bowlingqt.domain.sheet import series
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.home import home_folder
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.sheet_saver import SheetSaver
from bowlingqt.ui.controllers.book.backup_controller import BackupController, back_up_if_due
from bowlingqt.ui.controllers.book.book_controller import BookController, last_sheet
from bowlingqt.ui.controllers.odds.odds_menu import OddsMenu
from bowlingqt.ui.controllers.sheet.secretary import complete, find_missing_averages
from bowlingqt.ui.controllers.sheet.sheet_controller import SheetController
from bowlingqt.ui.controllers.window.actions import window_actions
from bowlingqt.ui.controllers.window.appearance_controller import AppearanceController
from bowlingqt.ui.controllers.window.pages_controller import Pages
from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.crashes import CrashGuard
from bowlingqt.ui.jobs import stop_jobs
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.single_instance import SingleInstance
from bowlingqt.ui.views.sheet.sheet_page import SheetPage
from bowlingqt.ui.views.window.main_window import MainWindow

ICON = Path(__file__).parent.parent / "assets" / "icon.png"


def open_scorebook(home: Path, clock: Callable[[], float] = time.time) -> Scorebook:
    """The window, shown, with the last sheet restored and the focus on its cursor."""
    window, settings, saver, new_id = MainWindow(), Settings(home), SheetSaver(home), IdSource()
    actions = window_actions(window)
    appearance = AppearanceController(window, actions, settings)
    sheet = last_sheet(saver) or series.first_sheet(new_id)
    model = SheetModel(sheet, window)
    # Made first, so that a ball is on disk before any other controller hears of it.
    book = BookController(window, model, saver)
    page = SheetPage(model)
    parts = Scorebook(window, actions, model, page, book, settings, home, new_id, clock)
    model.complete = partial(complete, parts)
    book.reread.connect(partial(find_missing_averages, parts))
    # An empty sheet from a night that is over becomes tonight's.
    model.move(lambda sheet: series.tonight(sheet, clock(), new_id))
    SheetController(parts)
    Pages(parts)
    BackupController(parts)
    OddsMenu(parts)
    book.report()
    appearance.restore_size()
    window.show()
    window.activateWindow()
    return parts


def close_scorebook(parts: Scorebook) -> None:
    stop_jobs(parts.window)
    parts.book.stop()


def start_qt() -> QCoreApplication:
    app = QApplication.instance() or QApplication(sys.argv[:1])
    QApplication.setApplicationName("bowlingqt")
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("bowlingqt")
    QApplication.setWindowIcon(QIcon(str(ICON)))
    # A paint calls into Python hundreds of times, and each would wait this long for a busy Job.
    sys.setswitchinterval(0.0002)
    return app


def run(file: str | None) -> int:
    app = start_qt()
    home = home_folder()
    instance = SingleInstance(home)
    if not instance.claim():
        instance.notify(file)
        return 0
    # Every ball is on disk already, so Ctrl+C may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    parts = open_scorebook(home)
    CrashGuard(parts.window, home).install()
    instance.notified.connect(partial(_come_forward, parts.window))
    if file:
        parts.window.files_dropped.emit([file])
    app.processEvents()
    gc.freeze()
    gc.enable()
    status = app.exec()
    close_scorebook(parts)
    instance.release()
    with suppress(BookError):  # The next start tries again, and reports damage.
        back_up_if_due(home, wait=0)
    return status


def _come_forward(window: MainWindow, file: str) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    if file:
        window.files_dropped.emit([file])
