"""All that the first paint does not need. Each is imported here, and made when first used."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from bowlingqt.domain.sheet.record import Record
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.controllers.book.backup_controller import BackupController
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.book.closing_controller import ClosingController
from bowlingqt.ui.controllers.sheet.sheet_controller import SheetController
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.controllers.window.appearance_controller import remember_switch
from bowlingqt.ui.controllers.window.page_controller import PageController, Pages
from bowlingqt.ui.settings import Settings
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
    from bowlingqt.ui.controllers.odds.forecaster import Forecaster
    from bowlingqt.ui.controllers.odds.outlook_controller import OutlookController
    from bowlingqt.ui.controllers.odds.scoreboard_controller import ScoreboardController
    from bowlingqt.ui.controllers.printing.print_controller import PrintController
    from bowlingqt.ui.controllers.sheet.details_dialogs import DetailsDialogs
    from bowlingqt.ui.controllers.sheet.lineup_controller import LineUpController
    from bowlingqt.ui.controllers.sheet.live_match_controller import LiveMatchController
    from bowlingqt.ui.controllers.sheet.result_controller import ResultController
    from bowlingqt.ui.controllers.sheet.scores_controller import ScoresController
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
        self._book, self._sheet, self._pages = book, sheet, Pages(window)
        self._pages.add("history", tr("History"), self._history)
        self._pages.add("statistics", tr("Statistics"), self._statistics)
        window.files_dropped.connect(self._open_files)
        ClosingController(window, book.saver, lambda close: self._backup_dialogs.offer_copy(close))
        actions.on(
            open=lambda: self._file_tabs.choose_file(),
            import_file=lambda: self._imports.choose_file(),
            past_imports=lambda: self._imports.choose_past_import(),
            export=self._export,
            new_league=lambda: self._new_league.ask(),
            print=self._print,
            back_up=lambda: self._backup_dialogs.back_up(),
            restore=lambda: self._backup_dialogs.choose_backup(backups.restore),
            quit=window.close,
            picture=lambda: self._printing.copy_picture(book.model.sheet),
            new_night=lambda: self._details.begin_night(),
            night=lambda: self._details.edit_night(),
            line=lambda: self._details.edit_line(sheet.bowler_menu.row()),
            absent=lambda: self._details.edit_line(sheet.bowler_menu.row(), absent=True),
            substitute=lambda: self._details.substitute(sheet.bowler_menu.row()),
            balls=lambda: self._details.choose_balls(sheet.bowler_menu.row()),
            line_up=lambda: self._line_ups.edit_line_up(),
            scores=lambda: self._scores.open(),
            sheet=lambda: window.show_page("sheet"),
            history=lambda: window.show_page("history"),
            statistics=lambda: window.show_page("statistics"),
            league=lambda: self._league_tab.show(),
            scoreboard=lambda: self._scoreboard.ask(),
            keys=lambda: self._help.show_keys(),
            manual=lambda: self._help.show_manual(),
            about=lambda: self._help.show_about(),
            about_qt=QApplication.aboutQt,
        )
        remember_switch(actions["dashes"], settings, "dashes", sheet.page.grid.show_dashes)
        remember_switch(actions["leaves"], settings, "leaves", self._show_leaves)
        remember_switch(actions["pins"], settings, "pins", self._show_deck)
        remember_switch(actions["outlook"], settings, "outlook", self._switch_outlook)
        sheet.teams.total_wanted.connect(lambda row: self._details.edit_line(row))
        sheet.page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._after_first_paint)
        return False

    def _after_first_paint(self) -> None:
        _ = self._results, self._league_tab
        self._book.changed.connect(self._look_for_a_match)
        self._look_for_a_match()
        if self._actions["outlook"].isChecked():
            self._switch_outlook(True)

    def _look_for_a_match(self) -> None:
        from bowlingqt.storage.league_list import league_of_night

        night = self._book.model.sheet.night.id
        if self._book.read(lambda db: league_of_night(db, night), None):
            _ = self._live_match

    def _switch_outlook(self, shown: bool) -> None:
        if self._window.isVisible():
            self._outlook.show(shown)

    def _show_leaves(self, shown: bool) -> None:
        self._sheet.page.grid.show_leaves(shown)
        self._window.make_room()

    def _show_deck(self, shown: bool) -> None:
        self._sheet.focus.focus()
        self._deck.setVisible(shown)
        self._window.make_room()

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
            bowl_live=lambda league_id, match_id: self._live_match.bowl(league_id, match_id),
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
    def _deck(self) -> QWidget:
        from bowlingqt.ui.controllers.sheet.pin_deck_controller import PinDeckController

        view = PinDeckController(self._book.model, self._sheet.keys, self._sheet.focus).view
        self._sheet.page.add_deck(view)
        return view

    @cached_property
    def _details(self) -> "DetailsDialogs":
        from bowlingqt.ui.controllers.sheet.details_dialogs import DetailsDialogs

        book = self._book
        return DetailsDialogs(self._window, book.model, book, self._window.say, book.new_id)

    @cached_property
    def _line_ups(self) -> "LineUpController":
        from bowlingqt.ui.controllers.sheet.lineup_controller import LineUpController

        return LineUpController(self._window, self._book)

    @cached_property
    def _scores(self) -> "ScoresController":
        from bowlingqt.ui.controllers.sheet.scores_controller import ScoresController

        return ScoresController(self._window, self._book)

    @cached_property
    def _live_match(self) -> "LiveMatchController":
        from bowlingqt.ui.controllers.sheet.live_match_controller import LiveMatchController

        return LiveMatchController(self._window, self._book, self._results.show_points)

    @cached_property
    def _results(self) -> "ResultController":
        from bowlingqt.ui.controllers.sheet.result_controller import ResultController

        return ResultController(self._sheet.page, self._book)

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

        home, report = self._book.home, self._printing.print_report
        return FileTabs(self._window, self._actions, self._pages, home, self._imports, report)

    @cached_property
    def _printing(self) -> "PrintController":
        from bowlingqt.ui.controllers.printing.print_controller import PrintController

        return PrintController(self._window, self._settings, self._book.home)

    @cached_property
    def _forecaster(self) -> "Forecaster":
        from bowlingqt.ui.controllers.odds.forecaster import Forecaster

        return Forecaster(self._book)

    @cached_property
    def _outlook(self) -> "OutlookController":
        from bowlingqt.ui.controllers.odds.outlook_controller import OutlookController

        return OutlookController(self._window, self._actions, self._sheet.page, self._forecaster)

    @cached_property
    def _scoreboard(self) -> "ScoreboardController":
        from bowlingqt.ui.controllers.odds.scoreboard_controller import ScoreboardController

        return ScoreboardController(
            self._window,
            self._actions,
            self._book.model,
            self._settings,
            self._forecaster,
            self._results,
        )

    @cached_property
    def _help(self) -> "HelpController":
        from bowlingqt.ui.controllers.window.help_controller import HelpController

        return HelpController(self._window, self._book.home)
