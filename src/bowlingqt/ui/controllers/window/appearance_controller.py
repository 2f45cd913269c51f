"""The window's size and the View menu's settings, remembered between starts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QPalette
from PySide6.QtWidgets import QApplication

from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.common.theme import outline_fields, own_palette
from bowlingqt.ui.views.window.main_window import MainWindow

_COLOURS = ("system", "light", "dark")


def remember_switch(
    action: QAction, settings: Settings, name: str, apply: Callable[[bool], object]
) -> None:
    """Apply a switch now if it was left on, and again whenever it is flipped."""
    action.toggled.connect(apply)
    action.setChecked(settings.flag(name))
    action.toggled.connect(partial(settings.put, name))


class AppearanceController(QObject):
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
        if actions["system"].isChecked():
            outline_fields()
        else:
            self._paint(chosen)
        # Queued, since the desktop's new palette comes after the news of it.
        QApplication.styleHints().colorSchemeChanged.connect(
            self._follow_desktop, Qt.ConnectionType.QueuedConnection
        )
        window.closing.connect(self._remember_size)

    def restore_size(self) -> None:
        window = self._window
        if not window.restoreGeometry(self._settings.data("geometry")):
            # The frame needs room too, and is not there to be measured yet.
            room = window.screen().availableSize() - QSize(1, 2) * window.fontMetrics().height()
            window.resize(window.sizeHint().boundedTo(room))

    def _remember_size(self) -> None:
        self._settings.put("geometry", self._window.saveGeometry())

    def _follow_desktop(self) -> None:
        outline_fields()

    def _choose(self, colours: str) -> None:
        self._settings.put("colours", colours)
        self._paint(colours)

    def _paint(self, colours: str) -> None:
        self._platform_style = self._platform_style or QApplication.style().name()
        # Fusion is the one style that obeys any palette.
        style = self._platform_style if colours == "system" else "fusion"
        if style != QApplication.style().name():
            QApplication.setStyle(style)
        palette = QPalette() if colours == "system" else own_palette(colours == "dark")
        QApplication.setPalette(palette)
        outline_fields()
