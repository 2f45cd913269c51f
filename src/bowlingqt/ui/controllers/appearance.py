"""The window's size and the View menu's settings, remembered between starts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QPalette
from PySide6.QtWidgets import QApplication

from bowlingqt.ui.controllers.actions import Actions
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.main_window import MainWindow
from bowlingqt.ui.views.theme import own_palette

_COLOURS = ("system", "light", "dark")


def remember_switch(
    action: QAction, settings: Settings, name: str, apply: Callable[[bool], object]
) -> None:
    """Apply a switch now if it was left on, and again whenever it is flipped."""
    action.toggled.connect(apply)
    action.setChecked(settings.flag(name))
    action.toggled.connect(partial(settings.put, name))


class Appearance(QObject):
    def __init__(self, window: MainWindow, actions: Actions, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._platform_style = ""
        group = QActionGroup(window)
        for name in _COLOURS:
            group.addAction(actions[name])
            actions.on(**{name: partial(self._choose, name)})
        chosen = settings.text("colours")
        actions[chosen if chosen in _COLOURS else "system"].setChecked(True)
        if not actions["system"].isChecked():
            self._paint(chosen)
        window.closing.connect(self._remember_size)

    def restore_size(self) -> None:
        window = self._window
        if not window.restoreGeometry(self._settings.data("geometry")):
            window.resize(window.sizeHint().boundedTo(window.screen().availableSize()))

    def _remember_size(self) -> None:
        self._settings.put("geometry", self._window.saveGeometry())

    def _choose(self, colours: str) -> None:
        self._settings.put("colours", colours)
        self._paint(colours)

    def _paint(self, colours: str) -> None:
        self._platform_style = self._platform_style or QApplication.style().name()
        # Fusion is the one style that obeys any palette.
        style = self._platform_style if colours == "system" else "fusion"
        if style != QApplication.style().name():
            QApplication.setStyle(style)
        QApplication.setPalette(
            QPalette() if colours == "system" else own_palette(colours == "dark")
        )
