"""What can be wrong with a book. Each error's text is a Phrase: a sentence for the user."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bowlingqt.phrases import Phrase, phrase
from bowlingqt.system_errors import reason_of


class BookError(Exception):
    """The book can't be used just now. It may be later."""


class DamagedBookError(BookError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(
            phrase(
                "{path} is damaged, or is not a bowlingqt book ({cause}).",
                path=path,
                cause=reason_of(cause),
            )
        )
        self.path = path


class MissingBookError(BookError):
    def __init__(self, path: Path) -> None:
        text = phrase(
            "{path} is gone, but there are backups of it. Open the window to restore one.",
            path=path,
        )
        super().__init__(text)


class NewerBookError(BookError):
    def __init__(self, path: Path) -> None:
        text = phrase(
            "{path} is from a newer release of bowlingqt, and is left untouched. "
            "Upgrade to open it.",
            path=path,
        )
        super().__init__(text)


class UpgradeError(BookError):
    def __init__(self, path: Path, cause: object) -> None:
        text = phrase(
            "{path} could not be brought up to this release, and is left as it was ({cause}).",
            path=path,
            cause=reason_of(cause),
        )
        super().__init__(text)


def locked() -> Phrase:
    return phrase("Another program has locked the book.")


def result_code(error: BaseException) -> int:
    """SQLite's primary code, which is the low byte. Python's own complaints have none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the troubles of SQLite and the disk into BookErrors."""
    try:
        yield
    except OSError as error:
        raise BookError(_unusable(error.filename or path, error)) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the garbled schema.
        raise DamagedBookError(path, _unreadable_tables()) from error
    except sqlite3.DatabaseError as error:
        code = result_code(error)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedBookError(path, error) from error
        if str(error) == "unsupported file format":
            raise DamagedBookError(path, _unreadable_tables()) from error
        folder = path.parent
        causes = {
            sqlite3.SQLITE_BUSY: locked(),
            sqlite3.SQLITE_FULL: phrase("The disk that holds {folder} is full.", folder=folder),
            sqlite3.SQLITE_IOERR: phrase(
                "The disk that holds {folder} is full or failing.", folder=folder
            ),
            sqlite3.SQLITE_READONLY: phrase("The book in {folder} is read-only.", folder=folder),
            sqlite3.SQLITE_CANTOPEN: phrase(
                "{folder} is read-only or out of reach.", folder=folder
            ),
        }
        raise BookError(causes.get(code) or _unusable(path, error)) from error


def _unusable(path: object, error: Exception) -> Phrase:
    return phrase("{path} can't be used: {reason}.", path=path, reason=reason_of(error))


def _unreadable_tables() -> Phrase:
    return phrase("its tables can't be read")
