"""The release that both proofs upgrade from, and what must be true of its book afterwards."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

VERSION = "1.0.0"
COMMIT = "a786092"
FORMAT = 1


class OldBook:
    """A book as the old release left it. `command` runs whichever bowlingqt is installed."""

    def __init__(self, home: Path, command: Callable[..., str], workplace: Path) -> None:
        """`workplace` is the folder in which `command` runs."""
        self._home, self._command, self._workplace = home, command, workplace
        self._path = home / "book.sqlite"
        assert _format(self._path) == FORMAT
        self._rows, self._told = _rows(self._path), self._tell()
        assert self._told["games"], "the old release has stored nothing"

    @property
    def upgraded(self) -> bool:
        return _format(self._path) > FORMAT

    def assert_whole(self) -> None:
        told = self._tell()
        assert as_much_as(self._told, told) == self._told, f"{self._told}\nhas become\n{told}"

    def assert_backed_up(self) -> None:
        (backup,) = self._home.glob("backups/*_before-upgrade.sqlite")
        assert (_format(backup), _rows(backup)) == (FORMAT, self._rows)

    def _tell(self) -> dict[str, Any]:
        export = self._workplace / "told.json"
        self._command("export", export.name)
        games = json.loads(export.read_bytes())["games"]
        export.unlink()
        return {"games": games, "figures": json.loads(self._command("stats", "--format", "json"))}


def as_much_as(old: Any, new: Any) -> Any:
    """`new` without the keys that JSON has gained since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_much_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_much_as, old, new))
    return new


def _format(book: Path) -> int:
    with closing(sqlite3.connect(book)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def _rows(book: Path) -> list[str]:
    with closing(sqlite3.connect(book)) as db:
        return list(db.iterdump())
