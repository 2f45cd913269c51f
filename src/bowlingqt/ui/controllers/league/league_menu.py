"""What is done to a league as a whole: its settings, imports, export, next season and deletion.

Each is imported when it is chosen, so that the tab opens without them.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QMessageBox

from bowlingqt.storage import league_writing
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.ids import IdSource
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.controllers.window.output_files import OutputFiles, file_stem
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.common.message_box import message_box
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr


class LeagueMenu(QObject):
    def __init__(
        self,
        window: MainWindow,
        book: BookController,
        open_league: OpenLeague,
        show: Callable[[int], object],
    ) -> None:
        """`show` opens a league that was just made, by its id."""
        super().__init__(open_league)
        self._window, self._book, self._open = window, book, open_league
        self._show = show
        self.menu = menu = QMenu(window)
        self.destroyed.connect(menu.deleteLater)
        menu.aboutToShow.connect(open_league.settle)
        menu.addAction(tr("&Settings…"), self._edit_settings)
        menu.addSeparator()
        menu.addAction(tr("&Import scores, rosters or a schedule…"), self._choose_import)
        menu.addAction(tr("&Export the whole league…"), self._choose_export)
        menu.addSeparator()
        menu.addAction(tr("Ne&xt season…"), self._ask_next_season)
        menu.addAction(tr("&Delete the league…"), self._ask_to_delete)

    def _edit_settings(self) -> None:
        from bowlingqt.ui.controllers.league.dialog_steps import open_settings

        open_settings(self._window, self._open)

    def _ask_next_season(self) -> None:
        from bowlingqt.ui.controllers.league.new_league_controller import NewLeagueController

        NewLeagueController(self._window, self._book, self._show).ask_next_season(self._open.league)

    def _choose_import(self) -> None:
        from bowlingqt.ui.controllers.league.league_import import choose_league_file, import_into

        choose_league_file(self._window, partial(import_into, self._window, self._book, self._open))

    def _choose_export(self) -> None:
        name = file_stem(self._open.league.name) or "league"
        OutputFiles(self._window, self._book.home).choose(
            tr("Export the whole league"),
            tr("Workbook or JSON (*.xlsx *.json)"),
            f"{name}.xlsx",
            self._export,
        )

    def _export(self, path: Path) -> None:
        from bowlingqt.formats.write.league.league_export import write_league

        window, league = self._window, self._open.league
        job = Job(window, lambda _: write_league(league, path), (OSError,))
        job.done.connect(lambda: window.say_saved(path))
        job.failed.connect(partial(window.warn_unwritten, path))
        window.say(tr("Exporting…"))
        job.start()

    def _ask_to_delete(self) -> None:
        league = self._open.league
        text = tr(
            "Delete {league}, with its teams, schedule and standings?\n\n"
            "Its games stay in History and Statistics, and the book is backed up first.",
            league=league.name,
        )
        box = message_box(self._window, text)
        delete = box.addButton(tr("&Delete"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        delete.clicked.connect(lambda: self._delete(league.id, league.name))
        box.open()

    def _delete(self, league_id: int, name: str) -> None:
        # With the last league this menu goes too, so what follows must not need it.
        window, book, page = self._window, self._book, self._window.page_widget

        def finish() -> None:
            page.setEnabled(True)
            book.reload()
            if window.page == "sheet":
                book.model.stay_put()
            else:
                window.page_widget.setFocus()
            window.say(tr("Deleted {league}. File > Restore a backup brings it back", league=name))

        def fail(error: Exception | None) -> None:
            page.setEnabled(True)
            window.warn(tr("Nothing was changed. {reason}", reason=error))

        if not (self._open.store.flush() and book.saver.save()):
            fail(self._open.store.fault or book.saver.fault)
            return
        job = Job(
            window, lambda _: league_writing.delete(book.home, league_id, IdSource()), (BookError,)
        )
        job.done.connect(finish)
        job.failed.connect(fail)
        page.setEnabled(False)
        job.start()
