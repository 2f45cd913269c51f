"""The real program, which also answers over a socket what its user would see.

It only looks. Keys and clicks come from the desktop.
"""

import json
import os
import socket
import sys

from PySide6.QtCore import QEvent, QObject, QSocketNotifier, Qt
from PySide6.QtGui import QCursor, QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QMainWindow, QMenu, QTabBar

from bowlingqt.__main__ import main
from bowlingqt.domain.game.notation import game_marks
from bowlingqt.ui.application import start_qt
from bowlingqt.ui.views.common.notices import Notice
from bowlingqt.ui.views.sheet.sheet_page import SheetPage
from bowlingqt.ui.views.sheet.shot_box import ShotBox
from tests.ui.league.league_scores import shown_scores


def kind(widget):
    return widget and type(widget).__name__


def place(widget, rect=None):
    """Left, top, width and height on the screen, or None if it can't be clicked."""
    rect = rect or widget.rect()
    if not widget.visibleRegion().contains(rect.center()):
        return None
    return [*widget.mapToGlobal(rect.topLeft()).toTuple(), *rect.size().toTuple()]


class Observer(QObject):
    def __init__(self, app, line):
        super().__init__(app)
        self.line, self.markers = line, 0
        QSocketNotifier(line.fileno(), QSocketNotifier.Type.Read, self).activated.connect(
            self.answer
        )

    def eventFilter(self, watched, event):
        """F12 marks how far the desktop's keys and clicks have got."""
        if event.type() in (
            QEvent.Type.KeyPress,
            QEvent.Type.KeyRelease,
            QEvent.Type.ShortcutOverride,
        ):
            marker = event.key() == Qt.Key.Key_F12
            # Not its release, which might be taken for the next marker.
            self.markers += marker and event.type() == QEvent.Type.KeyPress
            return marker
        return False

    def answer(self):
        question = self.line.recv(1)
        if not question:
            os._exit(1)
        for window in QGuiApplication.topLevelWindows():
            window.installEventFilter(self)
        shown = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        window = next((each for each in shown if isinstance(each, QMainWindow)), None)
        look = {b"s": self.state, b"p": self.places}[question]
        self.line.sendall(json.dumps(window and look(window, shown)).encode() + b"\n")

    def state(self, window, shown):
        page = window.findChild(SheetPage)
        sheet = page.grid.model.sheet
        lit = [box for box in window.findChildren(ShotBox) if box.isVisible() and box.highlighted]
        rack = sheet.cursor and sheet.rack_at(sheet.cursor)
        menu, tabs = QApplication.activePopupWidget(), window.findChild(QTabBar)
        item = isinstance(menu, QMenu) and menu.activeAction()
        buttons = window.page_widget.findChildren(QAbstractButton)
        return {
            "markers": self.markers,
            "windows": sorted(map(kind, shown)),
            "active": kind(QApplication.activeWindow()),
            "modal": kind(QApplication.activeModalWidget()),
            "popup": kind(QApplication.activePopupWidget()),
            "item": item.text().replace("&", "") if item else "",
            "tabs": [tabs.tabText(at) for at in range(tabs.count())],
            "greyed": [x.text().replace("&", "") for x in buttons if not x.isEnabled()],
            "scores": shown_scores(window),
            "focus": kind(window.focusWidget()),
            "dialog_focus": kind((QApplication.activeModalWidget() or window).focusWidget()),
            "highlighted": [box.objectName() for box in lit],
            "rack": rack and rack[:2],
            "page": window.page,
            "headline": page.headline.text(),
            "status": window.statusBar().currentMessage(),
            "notices": [
                each.label.text() for each in window.findChildren(Notice) if each.isVisible()
            ],
            "ids": [line.id for line in sheet.lines],
            "names": [line.name.text() for line in page.grid.lines],
            "marks": [game_marks(line.game) for line in sheet.lines],
        }

    def places(self, window, shown):
        """Of boxes and names by object name, and of buttons and tabs by their text."""
        found = {each.objectName(): place(each) for each in window.findChildren(QLineEdit)}
        found |= {x.objectName(): place(x) for x in window.findChild(SheetPage).grid.between}
        for button in window.findChildren(QAbstractButton):
            if button.window() is window and (where := place(button)):
                found[button.objectName() or button.text().replace("&", "")] = where
        tabs = window.findChild(QTabBar)
        found |= {tabs.tabText(at): place(tabs, tabs.tabRect(at)) for at in range(tabs.count())}
        found["frame"] = list(window.frameGeometry().getRect())
        found["pointer"] = [*QCursor.pos().toTuple(), 0, 0]
        return {name: where for name, where in found.items() if name and where}


if __name__ == "__main__":
    app = start_qt()
    if points := os.environ.get("FONT_POINTS"):
        font = QApplication.font()
        font.setPointSize(int(points))
        QApplication.setFont(font)
    Observer(app, socket.socket(fileno=int(sys.argv[1])))
    sys.exit(main(sys.argv[2:]))
