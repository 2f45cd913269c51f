"""Opens and closes the tabs in which files are shown."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from bowlingqt.formats.read.photo.photo_kinds import START_BYTES, is_photo
from bowlingqt.ui.controllers.files.import_controller import ImportController
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.controllers.window.output_files import OutputFiles
from bowlingqt.ui.controllers.window.page_controller import Pages
from bowlingqt.ui.views.common.dialogs import choose_file
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr

_LONGEST_TITLE = 25


class FileTabs(QObject):
    def __init__(
        self,
        window: MainWindow,
        actions: Actions,
        pages: Pages,
        home: Path,
        imports: ImportController,
        print_report: Callable[[Path, str], object],
    ) -> None:
        super().__init__(window)
        self._window, self._pages, self._imports = window, pages, imports
        self._files, self._print_report = OutputFiles(window, home), print_report
        self._close = actions["close_tab"]
        actions.on(close_tab=lambda: pages.remove(window.page))
        imports.imported.connect(lambda path: pages.remove(_key(path)))

    def choose_file(self) -> None:
        title = tr("Open games, a spreadsheet, another app's backup or photos")
        choose_file(self._window, title, tr("All files (*)"), self.open, several=True)

    def open(self, path: Path) -> None:
        """A file opened again is read again. A table is offered for import at once.

        A photo has no tab, only its review.
        """
        if _is_photo(path):
            self._imports.offer_photo(path)
            return
        # A photo does not wait for the other readers to load.
        from bowlingqt.formats.read.any_table import is_table
        from bowlingqt.ui.controllers.files.file_controller import FileController

        def make() -> FileController:
            made = FileController(
                self._window, self._files, path, self._imports.offer, self._print_report
            )
            made.page.addAction(self._close)
            made.page.close_tab.clicked.connect(self._close.trigger)
            return made

        name = path.name
        title = name if len(name) <= _LONGEST_TITLE else f"{name[: _LONGEST_TITLE - 1]}…"
        self._pages.remove(_key(path))
        self._pages.add(_key(path), title.replace("&", "&&"), make)
        self._window.show_page(_key(path))
        if is_table(path):
            self._imports.offer(path)


def _is_photo(path: Path) -> bool:
    try:
        if not path.is_file():
            return False  # A pipe would keep the window waiting.
        with path.open("rb") as stream:
            return is_photo(stream.read(START_BYTES))
    except OSError:
        return False


def _key(path: Path) -> str:
    return f"file:{path.absolute()}"
