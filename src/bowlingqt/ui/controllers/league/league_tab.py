"""The League tab is there while the book has a league. None of it is loaded until it is shown."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from bowlingqt.storage.league_list import Listed, leagues
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.league.last_league import remembered
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.controllers.window.page_controller import Pages
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr

if TYPE_CHECKING:
    from bowlingqt.domain.league.league import League
    from bowlingqt.ui.controllers.league.league_controller import LeagueController

PAGE = "league"


class LeagueTab(QObject):
    def __init__(
        self,
        window: MainWindow,
        actions: Actions,
        pages: Pages,
        book: BookController,
        make: Callable[[], "LeagueController"],
    ) -> None:
        super().__init__(window)
        self._window, self._pages, self._book, self._make = window, pages, book, make
        self._action = actions["league"]
        self._listed: list[Listed] = []
        self.controller: LeagueController | None = None
        """None until the tab is first shown."""
        self._before_history: League | None = None
        self._looked = False
        book.changed.connect(self.refresh)
        window.page_shown.connect(self._page_shown)
        self.refresh()

    def show(self, league_id: int | None = None) -> None:
        """Also for a league that was only just saved."""
        self.refresh()
        if self._listed:
            self._window.show_page(PAGE)
            if self.controller and league_id is not None:
                self.controller.begin(league_id)

    def refresh(self) -> None:
        was, self._listed = self._listed, self._book.read(leagues, self._listed)
        self._action.setEnabled(bool(self._listed))
        if self._listed and not was:
            self._pages.add(PAGE, tr("League"), self._made)
        elif was and not self._listed:
            if self.controller:
                self.controller.close()
            self.controller = None
            self._pages.remove(PAGE)
        elif self.controller:
            self.controller.book_changed(self._listed)

    def _made(self) -> "LeagueController":
        self.controller = self._make()
        self.controller.book_changed(self._listed)
        self.controller.earlier, self._before_history = self._before_history, None
        return self.controller

    def _page_shown(self, page: str) -> None:
        """What History corrects can only be listed against the league as it was before."""
        if page != "history" or self._looked or self.controller or not self._listed:
            return
        home, self._looked = self._book.home, True
        league_id = remembered(Settings(home), self._listed)

        def read(_: Job) -> "League | None":
            from bowlingqt.ui.controllers.league.league_loader import read_league

            loaded = read_league(home, league_id)
            return loaded.league if loaded else None

        job = Job(self, read)
        job.done.connect(self._keep)
        job.start()

    def _keep(self, league: "League | None") -> None:
        self._before_history = None if self.controller else league
