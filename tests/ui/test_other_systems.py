"""What Windows and macOS need of the window, as far as it can be tried anywhere."""

import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QApplication

from bowlingqt.ui.controllers.book.closing_controller import ClosingController
from tests.support import CASES
from tests.ui.book.test_faults import locked


def shut_down(ui, interaction):
    """Whether the window objects. Only Qt can make a QSessionManager, and only when it is time."""
    objections = []
    manager = SimpleNamespace(
        allowsInteraction=lambda: interaction, cancel=lambda: objections.append(True)
    )
    ui.window.findChild(ClosingController).hold_shutdown(manager)
    return bool(objections)


def test_a_shutdown_is_held_only_for_games_that_are_not_saved(ui, home):
    assert not shut_down(ui.type("X"), interaction=True)
    with locked(home):
        ui.type("7")
        assert not shut_down(ui, interaction=False)
        assert shut_down(ui, interaction=True)
        assert "Not saved: 1 game." in ui.dialog().text()
    ui.dialog().reject()
    assert not shut_down(ui, interaction=True)
    assert ui.book() == [("", "X 7")]


def test_f1_is_help_and_native_dialogs_can_find_copy_and_paste(ui):
    assert QKeySequence("F1") in ui.action("Manual").shortcuts()
    roles = [ui.action(text).menuRole() for text in ("Copy", "Paste")]
    assert roles == [QAction.MenuRole.TextHeuristicRole] * 2


def test_without_a_printer_a_mac_says_so(ui, monkeypatch):
    if QPrinterInfo.availablePrinterNames():
        pytest.skip("there is a printer")
    dialog = ui.type("X<Print>").dialog()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        ui.push("Print", dialog)
    assert "No printer is set up" in QApplication.activeModalWidget().text()


def run_window(act):
    """The real start, `act` once it runs, and then the page in view and the notices."""
    code = f"""if True:
        from PySide6.QtCore import QTimer
        from PySide6.QtGui import QFileOpenEvent
        from PySide6.QtWidgets import QMainWindow
        from bowlingqt.__main__ import main
        from bowlingqt.ui.application import start_qt
        app = start_qt()
        def report():
            (window,) = [x for x in app.topLevelWidgets() if isinstance(x, QMainWindow)]
            print(window.page, window.notices.text("error"))
            app.exit()
        # Again and again, since an exit before the loop has begun does nothing.
        (timer := QTimer(interval=500)).timeout.connect(report)
        QTimer.singleShot(0, lambda: (timer.start(), {act}))
        main([])"""
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)


def test_a_file_from_the_finder_opens_in_its_tab():
    event = f"QFileOpenEvent({str(CASES / 'john.dat')!r})"
    assert run_window(f"app.sendEvent(app, {event})").stdout.strip().endswith("john.dat")


def test_an_exception_is_logged_and_shown_and_the_sheet_survives(home):
    assert "sheet Something went wrong: ZeroDivisionError" in run_window("1 / 0").stdout
    assert "Traceback" in (home / "bowlingqt.log").read_text(encoding="utf-8")
