"""What can be wrong with a book. Each error's text is a sentence for the user."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_SIGNS_OF_DAMAGE = ("no such table", "Could not decode", "unsupported file format")


class BookError(Exception):
    """The book can't be used just now. It may be later."""


class DamagedBookError(BookError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path} is damaged, or is not a bowlingqt book ({cause}).")


class NewerBookError(BookError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} is from a newer release of bowlingqt, and is left untouched. "
            "Upgrade to open it."
        )


class GarbledError(ValueError):
    """A value in the book that no release has written."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the troubles of SQLite and the disk into BookErrors."""
    try:
        yield
    except GarbledError as error:
        raise DamagedBookError(path, error) from error
    except OSError as error:
        raise BookError(f"{error.filename or path} can't be used: {error.strerror}.") from error
    except sqlite3.DatabaseError as error:
        # The low byte is the primary code. Python's own complaints have none.
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if str(error).startswith(_SIGNS_OF_DAMAGE) or code in (
            sqlite3.SQLITE_CORRUPT,
            sqlite3.SQLITE_NOTADB,
        ):
            raise DamagedBookError(path, error) from error
        causes = {
            sqlite3.SQLITE_BUSY: "Another program has locked the book.",
            sqlite3.SQLITE_FULL: f"The disk that holds {path.parent} is full.",
            sqlite3.SQLITE_IOERR: f"The disk that holds {path.parent} is full or failing.",
            sqlite3.SQLITE_READONLY: f"The book in {path.parent} is read-only.",
            sqlite3.SQLITE_CANTOPEN: f"{path.parent} is read-only or out of reach.",
        }
        raise BookError(causes.get(code, f"{path} can't be used: {error}.")) from error
