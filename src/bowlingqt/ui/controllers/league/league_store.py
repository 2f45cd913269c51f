"""Keeps the book in step with the open league, and holds on to scores that it can't write yet."""

from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection

from PySide6.QtCore import QObject, QTimer, Signal

from bowlingqt.domain.league.league import League
from bowlingqt.storage import league_reading, league_writing
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.league_reading import Loaded
from bowlingqt.ui.controllers.book.book_controller import BookController

_RETRY_MS, _STAMP_MS = 1000, 3000
_PATIENCE = 0.1
"""Seconds that a key waits for a lock."""


class LeagueStore(QObject):
    fault_changed = Signal()

    def __init__(self, book: BookController, parent: QObject) -> None:
        super().__init__(parent)
        self._book = book
        self._stored: League | None = None
        self._unsaved: League | None = None
        self.fault: BookError | None = None
        """Why typed scores are not on the disk yet; None while all are."""
        self.writing = False
        """Whether the book's news is of our own making."""
        self.turns = 0
        """Counts its readings and writings, failed writings too."""
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.flush)
        self._stamp = QTimer(self, singleShot=True, interval=_STAMP_MS)
        self._stamp.timeout.connect(book.stamp)

    @property
    def losses(self) -> int:
        """How often the book's file has been damaged, removed or replaced."""
        return self._book.saver.book.losses

    def load(self, league_id: int, loaded: Loaded | None = None) -> Loaded:
        """Raises BookError. One that is `loaded` already must be as the book has it now."""
        if loaded is None:
            with self._book.saver.reading() as db:
                loaded = league_reading.load(db, league_id)
        self._stored = loaded.league
        self.turns += 1
        return loaded

    def save(self, league: League, at_a_key: bool = False) -> None:
        """Raises BookError or LeagueError, and then nothing is written."""
        before = self._stored
        with self._writing_at_a_key() if at_a_key else self._book.saver.writing() as db:
            league_writing.save(db, before, league, self._book.new_id)
        self._stored = league
        self._set_unsaved(None, None)
        # The sheet's Undo would bring an earlier match back as it was, over this change.
        nights = {self._book.model.sheet.night.id, *self._book.matches_shown}
        if before and any(_of_night(before, x) != _of_night(league, x) for x in nights):
            self._tell(reload=True)

    def keep(self, league: League) -> None:
        """Save it now or, if the book is full or locked, as soon as that can be done."""
        if self.fault:
            self._unsaved = league  # No key waits for a lock a second time.
            return
        try:
            self.save(league, at_a_key=not (self._book.saver.fault or self._book.saver.owes_games))
        except BookError as error:
            self._set_unsaved(league, error)

    def flush(self) -> bool:
        """Whether all is on the disk, after one more try."""
        if (league := self._unsaved) is not None:
            try:
                self.save(league)
            except BookError as error:
                self._set_unsaved(league, error)
        return self.fault is None

    def give_up(self) -> None:
        self._set_unsaved(None, None)

    def tell_others(self) -> None:
        """History and Statistics look again."""
        self._tell(reload=False)

    @contextmanager
    def _writing_at_a_key(self) -> Iterator[Connection]:
        """One wait for the disk. The saver's way has another, for the stamp that follows later."""
        with self._book.saver.book.using(_PATIENCE) as book, book.writing() as db:
            yield db
        self._stamp.start()

    def _tell(self, reload: bool) -> None:
        self.writing = True
        try:
            self._book.reload() if reload else self._book.note_change()
        finally:
            self.writing = False

    def _set_unsaved(self, league: League | None, fault: BookError | None) -> None:
        was, self._unsaved, self.fault = self.fault, league, fault
        self.turns += 1
        self._retry.start() if fault else self._retry.stop()
        if was or fault:
            self.fault_changed.emit()


def _of_night(league: League, night_id: int) -> object:
    """All that the live sheet may show of its match."""
    match = league.match_with_id(night_id)
    return match and (match, league.name, league.centre, league.settings, league.weeks)
