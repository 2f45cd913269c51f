"""Drives the real window as a user does, and reads it by its widgets' names."""

import re
import time

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
)

from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.game.notation import game_marks
from bowlingqt.storage import reading
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.selection import KEPT, Selection
from bowlingqt.ui.application import close_window, open_window

GAME = "8/5490XX5/53639/9/X"
"""The keys of a game of 149."""
_KEYS = {"Left", "Right", "Up", "Down", "Home", "End", "Tab", "Backtab", "Escape", "Return"}
_KEYS |= {"Enter", "Backspace", "Delete"}
_SHORTCUTS = {"Undo": "Z", "Redo": "Y", "Copy": "C", "Paste": "V"}


class Driver:
    def __init__(self, qtbot, home):
        self.qtbot, self.home = qtbot, home
        self.hours_later = 0
        self.open()

    def open(self):
        self.parts = open_window(self.home, lambda: time.time() + self.hours_later * 3600)
        self.window = self.parts.window
        self.activate()

    def close(self):
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()
        close_window(self.parts)
        self.window.hide()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def restart(self):
        self.close()
        self.open()

    def activate(self, window=None):
        window = window or self.window
        window.activateWindow()
        # Not qWaitForWindowActive, for which a dialog is active while its parent is.
        for _ in range(500):
            QApplication.processEvents()
            if QApplication.activeWindow() is window:
                return
            QTest.qWait(10)
        raise TimeoutError("the window never became active")

    def type(self, keys):
        """Characters, <Return> and other keys, <Reset> and other actions, and <2.1> to click."""
        for key in re.findall(r"<[^>]+>|.", keys):
            name = key[1:-1]
            if len(key) == 1:
                self.press(key)
            elif re.fullmatch(r"[\d.]+", name):
                self.click(*map(int, name.split(".")))
            elif name in _SHORTCUTS:
                key = getattr(Qt.Key, f"Key_{_SHORTCUTS[name]}")
                QTest.keyClick(QApplication.focusWidget(), key, Qt.KeyboardModifier.ControlModifier)
            elif name in _KEYS:
                QTest.keyClick(QApplication.focusWidget(), getattr(Qt.Key, f"Key_{name}"))
            else:
                self.action(name).trigger()
        return self

    def press(self, text, modifiers=Qt.KeyboardModifier.NoModifier, held=False):
        key = ord(text.upper()) if text.isascii() else 0
        event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text, held)
        QApplication.sendEvent(QApplication.focusWidget(), event)

    def click(self, *place):
        box = self.box(*place) if len(place) == 3 else self.box(1, *place)
        QTest.mouseClick(box, Qt.MouseButton.LeftButton)

    def action(self, text):
        (action,) = [
            each for each in self.window.findChildren(QAction) if each.text().rstrip("…") == text
        ]
        return action

    def push(self, text, within=None):
        """Click the one visible button with this text."""
        (button,) = [
            each
            for each in (within or self.window).findChildren(QAbstractButton)
            if each.isVisible() and each.text().replace("&", "").rstrip("…") == text
        ]
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)

    def dialog(self):
        """The dialog on top, made active."""
        self.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
        dialog = QApplication.activeModalWidget()
        self.activate(dialog)
        return dialog

    def accept(self):
        self.dialog().accept()
        self.activate(QApplication.activeModalWidget())

    def choose_file(self, path):
        dialog = self.dialog()
        assert isinstance(dialog, QFileDialog)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        self.accept()

    def box(self, line, frame, ball):
        return self.window.findChild(QLineEdit, f"shot-{line}-{frame}-{ball}")

    def text(self, name):
        return (
            self.window.findChild(QLabel, name) or self.window.findChild(QLineEdit, name)
        ).text()

    @property
    def lines(self):
        return sum(
            each.objectName().startswith("name-") for each in self.window.findChildren(QLineEdit)
        )

    def marks(self, line=1):
        frames = [""] * 10
        for frame, ball in BOXES:
            frames[frame] += self.box(line, frame + 1, ball + 1).text()
        return " ".join(marks or "_" for marks in frames).rstrip("_ ")

    def scores(self, line=1):
        texts = (self.text(f"score-{line}-{frame}") for frame in range(1, 11))
        return [int(text) for text in texts if text]

    @property
    def cursor(self):
        """Line, frame and ball of the box with the focus, or None."""
        name = QApplication.focusWidget().objectName()
        return [int(part) for part in name.split("-")[1:]] if name.startswith("shot-") else None

    @property
    def status(self):
        return self.window.statusBar().currentMessage()

    def records(self, state=KEPT):
        """What the file on disk holds, read through a connection of its own."""
        with reading_book(self.home) as db:
            return list(reading.records(db, Selection().where(state)))

    def book(self, state=KEPT):
        return [(line.name, game_marks(line.game)) for _, _, line in self.records(state)]
