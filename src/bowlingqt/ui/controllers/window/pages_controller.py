"""The tabs and windows beyond the sheet. Each is imported when first used, to start quickly."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.wording.translation import tr

if TYPE_CHECKING:
    from bowlingqt.ui.views.window.manual import Manual


class Pages(QObject):
    def __init__(self, parts: Scorebook) -> None:
        super().__init__(parts.window)
        self._parts, window = parts, parts.window
        window.add_page("history", tr("History"), self._history)
        window.add_page("statistics", tr("Statistics"), self._statistics)
        window.files_dropped.connect(self.open_files)
        parts.actions.on(
            sheet=lambda: window.show_page("sheet"),
            history=lambda: window.show_page("history"),
            statistics=lambda: window.show_page("statistics"),
            import_file=self._import,
            past_imports=self._past_imports,
            export=self._export,
            open=self._choose_file,
            print=self._print,
            picture=self._copy_picture,
            keys=lambda: self._manual.open_at(0),
            manual=lambda: self._manual.open_at(None),
            about=self._about,
            about_qt=QApplication.aboutQt,
            quit=window.close,
        )

    def open_files(self, files: list[str]) -> None:
        from bowlingqt.ui.controllers.files.file_controller import open_file

        for file in files:
            open_file(self._parts, Path(file))

    @cached_property
    def _manual(self) -> "Manual":
        from bowlingqt.ui.views.window.manual import Manual

        return Manual(self._parts.window)

    def _history(self) -> QWidget:
        from bowlingqt.ui.controllers.history.history_controller import HistoryController

        return HistoryController(self._parts).page

    def _statistics(self) -> QWidget:
        from bowlingqt.ui.controllers.statistics.statistics_controller import StatisticsController

        return StatisticsController(self._parts).page

    def _import(self) -> None:
        from bowlingqt.ui.controllers.files.import_controller import choose_import

        choose_import(self._parts)

    def _past_imports(self) -> None:
        from bowlingqt.ui.controllers.files.import_controller import show_past_imports

        show_past_imports(self._parts)

    def _export(self) -> None:
        from bowlingqt.ui.controllers.files.export_controller import choose_export

        choose_export(self._parts)

    def _choose_file(self) -> None:
        from bowlingqt.ui.views.common.dialogs import choose_file

        title, kinds = tr("Open a file of games"), tr("All files (*)")
        choose_file(self._parts.window, title, kinds, lambda path: self.open_files([str(path)]))

    def _print(self) -> None:
        from bowlingqt.ui.controllers.printing.print_controller import print_live

        window = self._parts.window
        # A page with something of its own to print has a button for it.
        if button := window.page_widget.findChild(QPushButton, "print"):
            button.click()
        else:
            print_live(window, self._parts.settings, self._parts.model.sheet)

    def _copy_picture(self) -> None:
        from bowlingqt.ui.controllers.printing.print_controller import copy_picture

        copy_picture(self._parts.window, self._parts.model.sheet, self._parts.settings)

    def _about(self) -> None:
        from bowlingqt.ui.views.window.manual import show_about

        show_about(self._parts.window, self._parts.home)
