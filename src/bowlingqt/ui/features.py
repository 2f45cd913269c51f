"""All that the first paint does not need. Each is imported here, and made when first used."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer

from bowlingqt.domain.sheet.record import Record
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.controllers.book.backup_controller import BackupController
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.book.closing_controller import ClosingController
from bowlingqt.ui.controllers.sheet.sheet_controller import SheetController
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.controllers.window.page_controller import PageController, Pages
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.sheet_features import SheetFeatures
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr

if TYPE_CHECKING:
    from bowlingqt.ui.controllers.book.backup_dialogs import BackupDialogs
    from bowlingqt.ui.controllers.files.export_controller import ExportController
    from bowlingqt.ui.controllers.files.file_tabs import FileTabs
    from bowlingqt.ui.controllers.files.import_controller import ImportController
    from bowlingqt.ui.controllers.league.league_controller import LeagueController
    from bowlingqt.ui.controllers.league.league_tab import LeagueTab
    from bowlingqt.ui.controllers.league.new_league_controller import NewLeagueController
    from bowlingqt.ui.controllers.league.posting_controller import PostingController
    from bowlingqt.ui.controllers.printing.print_controller import PrintController
    from bowlingqt.ui.controllers.window.help_controller import HelpController


class Features(QObject):
    def __init__(
        self,
        window: MainWindow,
        actions: Actions,
        settings: Settings,
        book: BookController,
        backups: BackupController,
        sheet: SheetController,
    ) -> None:
        super().__init__(window)
        self._window, self._actions, self._settings = window, actions, settings
        self._book, self._pages = book, Pages(window)
        self._of_sheet = SheetFeatures(window, actions, settings, book, sheet)
        self._pages.add("history", tr("History"), self._history)
        self._pages.add("statistics", tr("Statistics"), self._statistics)
        window.files_dropped.connect(self._open_files)
        window.picture_dropped.connect(lambda picture: self._imports.offer_photo(picture))
        ClosingController(window, book.saver, lambda close: self._backup_dialogs.offer_copy(close))
        actions.on(
            open=lambda: self._file_tabs.choose_file(),
            past_imports=lambda: self._imports.choose_past_import(),
            export=self._export,
            new_league=lambda: self._new_league.ask(),
            print=self._print,
            back_up=lambda: self._backup_dialogs.back_up(),
            restore=lambda: self._backup_dialogs.choose_backup(backups.restore),
            quit=window.close,
            picture=lambda: self._printing.copy_picture(book.model.sheet),
            sheet=lambda: window.show_page("sheet"),
            history=lambda: window.show_page("history"),
            statistics=lambda: window.show_page("statistics"),
            league=lambda: self._league_tab.show(),
            manual=lambda: self._help.show_manual(),
            about=lambda: self._help.show_about(),
        )
        sheet.page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._after_first_paint)
        return False

    def _after_first_paint(self) -> None:
        self._of_sheet.after_first_paint()
        _ = self._league_tab

    def _open_files(self, files: list[str]) -> None:
        for file in files:
            self._file_tabs.open(Path(file))

    def _export(self) -> None:
        page = self._pages.current
        self._exports.ask(page.filters() if page and page.filters else None)

    def _print(self) -> None:
        if (page := self._pages.current) and page.print_page:
            page.print_page()
        else:
            self._printing.print_live(self._book.model.sheet)

    def _print_sheets(self, sheet: Sheet, night: list[Sheet]) -> None:
        self._printing.print_sheets(sheet, night)

    def _correct(self, record: Record) -> None:
        from bowlingqt.ui.controllers.history.game_controller import correct

        correct(self._window, self._book, record, self._settings)

    def _history(self) -> PageController:
        from bowlingqt.ui.controllers.history.history_controller import HistoryController

        return HistoryController(
            self._window, self._actions, self._book, self._correct, self._print_sheets
        )

    def _statistics(self) -> PageController:
        from bowlingqt.ui.controllers.statistics.statistics_controller import StatisticsController

        return StatisticsController(
            self._window, self._settings, self._book, self._correct, lambda: self._printing
        )

    def _league(self) -> "LeagueController":
        from bowlingqt.ui.controllers.league.league_controller import LeagueController

        return LeagueController(
            self._window,
            self._actions,
            self._book,
            self._settings,
            bowl_live=self._of_sheet.bowl_live,
            print_sheets=lambda season, week: self._postings.print_sheets(season, week),
            share=lambda season, week: self._postings.share(season, week),
        )

    @cached_property
    def _postings(self) -> "PostingController":
        from bowlingqt.ui.controllers.league.posting_controller import PostingController

        return PostingController(self._window, self._printing, self._book.home)

    @cached_property
    def _league_tab(self) -> "LeagueTab":
        from bowlingqt.ui.controllers.league.league_tab import LeagueTab

        return LeagueTab(self._window, self._actions, self._pages, self._book, self._league)

    @cached_property
    def _new_league(self) -> "NewLeagueController":
        from bowlingqt.ui.controllers.league.new_league_controller import NewLeagueController

        return NewLeagueController(self._window, self._book, self._league_tab.show)

    @cached_property
    def _backup_dialogs(self) -> "BackupDialogs":
        from bowlingqt.ui.controllers.book.backup_dialogs import BackupDialogs

        return BackupDialogs(self._window, self._book.saver)

    @cached_property
    def _imports(self) -> "ImportController":
        from bowlingqt.ui.controllers.files.import_controller import ImportController

        return ImportController(self._window, self._book)

    @cached_property
    def _exports(self) -> "ExportController":
        from bowlingqt.ui.controllers.files.export_controller import ExportController

        return ExportController(self._window, self._book)

    @cached_property
    def _file_tabs(self) -> "FileTabs":
        from bowlingqt.ui.controllers.files.file_tabs import FileTabs

        def report(path: Path, text: str) -> None:
            self._printing.print_report(path, text)

        home = self._book.home
        return FileTabs(self._window, self._actions, self._pages, home, self._imports, report)

    @cached_property
    def _printing(self) -> "PrintController":
        from bowlingqt.ui.controllers.printing.print_controller import PrintController

        return PrintController(self._window, self._settings, self._book.home)

    @cached_property
    def _help(self) -> "HelpController":
        from bowlingqt.ui.controllers.window.help_controller import HelpController

        return HelpController(self._window, self._book.home)
