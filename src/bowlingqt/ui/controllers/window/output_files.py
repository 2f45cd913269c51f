"""Asks where to write a file, and never lets that be the book."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from bowlingqt.storage.book import refuse_own_file
from bowlingqt.storage.errors import BookError
from bowlingqt.ui.views.common.dialogs import choose_file
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr


class OutputFiles:
    def __init__(self, window: MainWindow, home: Path) -> None:
        self._window, self._home = window, home

    def choose(self, title: str, kinds: str, name: str, write: Callable[[Path], object]) -> None:
        """`name` is suggested. An OSError from `write` is explained."""

        def chosen(path: Path) -> None:
            try:
                refuse_own_file(self._home, path)
                write(path)
            except BookError as error:
                self._window.warn(tr("Nothing was written. {reason}", reason=error))
            except OSError as error:
                self._window.warn_unwritten(path, error)

        choose_file(QApplication.activeModalWidget() or self._window, title, kinds, chosen, name)


def file_stem(*names: object) -> str:
    """Their words joined by dashes, since a name may hold signs that a file's can't."""
    return "-".join(word for name in names for word in re.findall(r"\w+", str(name)[:60]))
