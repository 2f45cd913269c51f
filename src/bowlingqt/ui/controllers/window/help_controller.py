"""The Help menu."""

from functools import cached_property
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bowlingqt.ui.views.window.manual import Manual, show_about


class HelpController:
    def __init__(self, window: QWidget, home: Path) -> None:
        self._window, self._home = window, home

    def show_manual(self) -> None:
        self._manual.open_at_keys()

    def show_about(self) -> None:
        show_about(self._window, self._home)

    @cached_property
    def _manual(self) -> Manual:
        return Manual(self._window)
