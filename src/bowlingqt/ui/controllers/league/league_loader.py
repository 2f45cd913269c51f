"""Opens the tab's league, and reads it again when the book has changed under it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bowlingqt.storage.book import reading_book
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.league_list import Listed, matches_bowled
from bowlingqt.storage.league_reading import Loaded, load
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.league.last_league import remember, remembered
from bowlingqt.ui.controllers.league.league_work import MANY_MATCHES, LeagueWork
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.models.sheet_change import Change
from bowlingqt.ui.settings import Settings


class LeagueLoader(QObject):
    opened = Signal()
    """Also if the book refused, and the league is the one from before."""

    def __init__(
        self, page: QWidget, book: BookController, league: OpenLeague, settings: Settings
    ) -> None:
        super().__init__(page)
        self._page, self._book, self._open, self._settings = page, book, league, settings
        self.work = LeagueWork(page)
        self.listed: list[Listed] = []
        self.picked: int | None = None
        """The league that is to take the open one's place, until it has been read."""
        self._stale = False
        book.model.changed.connect(self._sheet_changed)

    def open(self, league_id: int, loaded: Loaded | None = None) -> None:
        """At once."""
        self.work.cancel()
        self.picked = None
        if league_id != self._open.league.id and self._open.open(league_id, loaded):
            self._stale = False
            remember(self._settings, league_id)
        self.opened.emit()

    def switch_to(self, league_id: int) -> None:
        self._open.settle()
        self.picked = league_id
        self.catch_up()

    def book_changed(self, listed: list[Listed]) -> None:
        self.listed = listed
        self._stale |= not self._open.store.writing

    def catch_up(self) -> None:
        self.work.cancel()
        ids = {each.id for each in self.listed}
        if self.picked not in ids - {self._open.league.id}:
            self.picked = None
        if self._open.league.id not in ids:
            self._open.forget()
            self.picked = self.picked or remembered(self._settings, self.listed)
        if self.picked:
            self._read(self.picked, partial(self.open, self.picked))
        elif self._stale:
            self._read(self._open.league.id, self._reload)

    def _reload(self, loaded: Loaded | None) -> None:
        self._stale = False
        self._open.reload(loaded)

    def _read(self, league_id: int, then: Callable[[Loaded | None], object]) -> None:
        """With None, `then` reads it the usual way, which mends or explains a faulty book."""
        book, store = self._book, self._open.store
        matches = book.read(lambda db: matches_bowled(db, league_id), 0)
        if matches < MANY_MATCHES or store.fault or book.saver.fault:
            then(None)
        else:
            before = store.turns
            self.work.start(
                partial(read_league, book.home, league_id),
                # A change made meanwhile may have come too late to be read.
                lambda loaded: then(loaded if store.turns == before else None),
            )

    def _sheet_changed(self, change: Change) -> None:
        """The book tells nobody of the sheet's own keys, which may be bowling our match."""
        nights = (change.before.night.id, change.after.night.id)
        if not self._page.isVisible() and any(map(self._open.league.match_with_id, nights)):
            self._stale = True


def read_league(home: Path, league_id: int) -> Loaded | None:
    """For a Job. None if the book refuses."""
    try:
        with reading_book(home, wait=1) as db:
            return load(db, league_id)
    except BookError:
        return None
