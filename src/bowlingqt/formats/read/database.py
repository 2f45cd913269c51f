"""Another program's SQLite database. Only a copy is opened, and only its stored rows are read."""

import re
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bowlingqt.formats.read.source_file import MOST_TABLES, SourceFile, check_limits
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase

LONGEST_VALUE = 20_000_000

_BASE_SECONDS = 10
_BYTES_A_SECOND = 100_000
_STEPS = 20_000
_VIRTUAL = re.compile(r"\s*create\s+virtual", re.IGNORECASE)


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        """It refuses all but SELECT, and any view. Text that is not UTF-8 is mended."""
        self.tables: dict[str, list[str]] = {}
        """The columns of each table, but for those that are worked out when read."""
        self.links: dict[tuple[str, str], tuple[str, str | None]] = {}
        """By table and column, the table and column that a declared foreign key points to."""
        self.unread: list[str] = []
        """Views and virtual tables, which could run for ever."""
        query = r"""SELECT name, type, ifnull(sql, '') FROM sqlite_master
            WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite\_%' ESCAPE '\'"""
        found = connection.execute(query).fetchmany(MOST_TABLES + 1)
        if len(found) > MOST_TABLES:
            raise UnreadableError(
                phrase("The database has more than the limit of {most} tables.", most=MOST_TABLES)
            )
        for name, kind, sql in (map(str, row) for row in found):
            if kind != "table" or _VIRTUAL.match(sql):
                self.unread.append(name)
                continue
            columns = connection.execute(f"PRAGMA table_xinfo({quoted(name)})").fetchall()
            self.tables[name] = [column[1] for column in columns if column[-1] in (0, 3)]
            for link in connection.execute(f"PRAGMA foreign_key_list({quoted(name)})").fetchall():
                self.links[name, link[3]] = link[2], link[4]
        connection.set_authorizer(self._allows)

    def _allows(self, action: int, table: str | None, *rest: str | None) -> int:
        reads = action == sqlite3.SQLITE_READ and table in self.tables
        allowed = reads or action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_FUNCTION)
        return sqlite3.SQLITE_OK if allowed and rest[-1] is None else sqlite3.SQLITE_DENY


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


@contextmanager
def opened_database(file: SourceFile) -> Iterator[Database]:
    """Whatever SQLite raises meanwhile is raised as UnreadableError."""
    with tempfile.TemporaryDirectory() as folder:
        copy = _copy(file, Path(folder) / "copy")
        deadline = time.monotonic() + _BASE_SECONDS + copy.stat().st_size / _BYTES_A_SECOND
        try:
            with closing(sqlite3.connect(copy)) as connection:
                connection.text_factory = lambda text: text.decode(errors="replace")
                connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_VALUE)
                connection.set_progress_handler(lambda: time.monotonic() > deadline, _STEPS)
                for setting in ("query_only = ON", "trusted_schema = OFF", "cell_size_check = ON"):
                    connection.execute(f"PRAGMA {setting}")
                yield Database(connection)
        except (sqlite3.Error, UnicodeDecodeError, MemoryError):
            raise UnreadableError(
                phrase("The database is damaged, cut short, or too slow to read.")
            ) from None


def _copy(file: SourceFile, copy: Path) -> Path:
    with copy.open("wb") as out:
        out.write(next(file.chunks)[file.database_at :])
        out.writelines(file.chunks)
    # While its program runs, the latest games may be in a file beside it.
    for ending in ("-wal", "-journal") if file.path else ():
        with suppress(FileNotFoundError):
            if (beside := Path(file.path + ending)).is_file():
                check_limits(size=beside.stat().st_size)
                shutil.copyfile(beside, f"{copy}{ending}")
    return copy
