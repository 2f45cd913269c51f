"""The window's hold on the book. When the file is lost, it carries on in a sound one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from bowlingqt.storage import backups
from bowlingqt.storage.book import BOOK_NAME, Book
from bowlingqt.storage.errors import BookError, DamagedBookError
from bowlingqt.storage.salvage import salvage


class Cause(Enum):
    DAMAGED = auto()
    GONE = auto()
    REPLACED = auto()
    """By another copy, as a syncing folder may do."""


class Loss(NamedTuple):
    cause: Cause
    set_aside: Path | None = None


class LiveBook:
    def __init__(self, home: Path) -> None:
        self.home, self._path = home, home / BOOK_NAME
        self.loss: Loss | None = None
        """What has happened to the book, until the window has taken note."""
        self.losses = 0
        self._book: Book | None = None
        self._awaiting: Loss | None = None
        """The loss for which no new book could be made yet."""

    @contextmanager
    def using(self, wait: float) -> Iterator[Book]:
        """`wait` is in seconds, for a lock. If the book proves damaged, it is set aside."""
        try:
            yield self._open(wait)
        except DamagedBookError:
            self.set_aside()
            raise

    def set_aside(self) -> None:
        """Move a damaged book away. The next is made of what can still be read of it."""
        self.close()
        self._awaiting = Loss(Cause.DAMAGED, backups.set_aside(self._path))
        self.note(self._awaiting)

    def note(self, loss: Loss) -> None:
        self.loss = self.loss or loss
        self.losses += 1

    def close(self) -> None:
        if self._book:
            self._book.close()
        self._book = None

    def _open(self, wait: float) -> Book:
        if self._book and self._book.displaced:
            self._let_go(self._book)
        if self._book is None:
            if not os.path.lexists(self._path):
                self._begin_anew()
            self._book = Book(self.home, wait, begin_anew=True)
            self._awaiting = None
        self._book.wait_for_locks(wait)
        return self._book

    def _let_go(self, book: Book) -> None:
        # The open file outlives its name, and is still the whole book. A journal there now is
        # another file's, though, and SQLite would play it back into this one.
        if not os.path.lexists(f"{self._path}-journal"):
            with suppress(BookError):
                book.back_up("before-loss")
        self.close()
        self._awaiting = Loss(Cause.REPLACED if os.path.lexists(self._path) else Cause.GONE)
        self.note(self._awaiting)

    def _begin_anew(self) -> None:
        if self._awaiting is None:
            if aside := backups.last_set_aside(self.home):
                self._awaiting = Loss(Cause.DAMAGED, aside)
            elif backups.listed(self.home):
                self._awaiting = Loss(Cause.GONE)
            if self._awaiting:
                self.note(self._awaiting)
        if self._awaiting and (damaged := self._awaiting.set_aside) and os.path.lexists(damaged):
            salvage(damaged, self._path)
