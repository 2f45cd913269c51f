"""Copies of the book: made whole and checked, thinned with age, and found when needed."""

import datetime
import os
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from bowlingqt.storage.errors import BookError, DamagedBookError, explained

RESCUE = "rescue"
"""The reason given to the last sound backup of a damaged book, which is kept for good."""

NO_CACHE = "PRAGMA cache_size = 32"
"""In a copy each page passes once, so a cache would only add to the window's memory."""

_STAMP = "%Y%m%d-%H%M%S-%f"
_NEWEST = 10
# Up to each age in days, the newest backup of each day, week, month or year is kept.
_PERIODS = ((14, "%Y %j"), (90, "%G %V"), (730, "%Y %m"), (float("inf"), "%Y"))
_PAGES_A_STEP = 128
_TRIES_AT_A_LOCK = 3


class Backup(NamedTuple):
    made: datetime.datetime
    reason: str
    path: Path


def folder(home: Path) -> Path:
    return home / "backups"


def listed(home: Path) -> list[Backup]:
    """Newest first, but those dated in the future by a wrong clock last."""
    found, tomorrow = [], datetime.datetime.now() + datetime.timedelta(days=1)
    for path in folder(home).glob("*.sqlite"):
        stamp, _, reason = path.stem.partition("_")
        with suppress(ValueError):  # Not one of ours.
            day, clock, fraction = stamp.split("-")
            made = datetime.datetime.fromisoformat(f"{day}T{clock}.{fraction}")
            found.append(Backup(made, reason, path))
    return sorted(found, key=lambda each: (each.made < tomorrow, each.made), reverse=True)


def is_due(book: Path) -> bool:
    """Whether the book has changed since its newest backup."""
    try:
        times = (each.path.stat().st_mtime for each in listed(book.parent))
        soon = time.time() + 60
        return book.stat().st_mtime >= max((each for each in times if each < soon), default=0)
    except OSError:
        return False


def make(db: sqlite3.Connection, book: Path, reason: str) -> Path:
    now, home = datetime.datetime.now(), book.parent
    target = folder(home) / f"{now.strftime(_STAMP)}_{reason}.sqlite"
    target.parent.mkdir(exist_ok=True)
    copy(db, book, target)
    with suppress(OSError):  # What can't be thinned today can be tomorrow.
        for old in outdated(listed(home), now):
            old.path.unlink()
        for draft in folder(home).glob("*.draft"):
            if now.timestamp() - draft.stat().st_mtime > 24 * 60 * 60:
                draft.unlink()
    return target


def outdated(newest_first: list[Backup], now: datetime.datetime) -> Iterable[Backup]:
    periods = set()
    for position, backup in enumerate(newest_first):
        age = (now - backup.made).days
        pattern = next(pattern for days, pattern in _PERIODS if age < days)
        period = (pattern, backup.made.strftime(pattern))
        # What was made before an import, upgrade or restore may be wanted for a while.
        precaution = backup.reason.startswith("before-") and age < 14 and position < 3 * _NEWEST
        if period in periods and not (position < _NEWEST or precaution or backup.reason == RESCUE):
            yield backup
        periods.add(period)


def copy(db: sqlite3.Connection, book: Path, target: Path) -> None:
    """Write a checked copy, whole or not at all."""
    draft = target.with_name(f"{target.name}.{os.getpid()}.draft")
    try:
        with closing(sqlite3.connect(draft)) as copied:
            copied.execute(NO_CACHE)
            transfer(db, copied)
            _check(copied, book, "quick_check")
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def transfer(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Copy in small steps, between which a key can be saved."""
    busy = 0

    def give_up_on_a_lock(status: int, _remaining: int, _total: int) -> None:
        nonlocal busy
        busy = busy + 1 if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) else 0
        if busy > _TRIES_AT_A_LOCK:
            raise BookError("Another program has locked the book.")

    source.backup(target, pages=_PAGES_A_STEP, progress=give_up_on_a_lock)


def open_sound(path: Path) -> sqlite3.Connection:
    """Open a backup without changing it. Raises if it is damaged."""
    path.stat()  # SQLite would make a file that is missing.
    db = sqlite3.connect(path)
    try:
        db.execute("PRAGMA query_only = ON")
        _check(db, path, "integrity_check")
    except BaseException:
        db.close()
        raise
    return db


def set_aside(book: Path) -> Path:
    """Move a damaged book out of the way, with its journal, under a name never used before."""
    aside = book.with_name(f"damaged-{datetime.datetime.now().strftime(_STAMP)}.sqlite")
    with explained(book):
        book.rename(aside)
        with suppress(FileNotFoundError):
            Path(f"{book}-journal").rename(f"{aside}-journal")
    return aside


def rescue(home: Path) -> Backup | None:
    """The newest sound backup, marked so that those of the new book never thin it away."""
    for backup in listed(home):
        with suppress(BookError), explained(backup.path):
            if backup.path.stat().st_size:
                open_sound(backup.path).close()
                kept = backup.path.with_stem(f"{backup.made.strftime(_STAMP)}_{RESCUE}")
                return Backup(backup.made, RESCUE, backup.path.replace(kept))
    return None


def _check(db: sqlite3.Connection, path: Path, pragma: str) -> None:
    with explained(path):
        (verdict,) = db.execute(f"PRAGMA {pragma}(1)").fetchone()
    if verdict != "ok":
        raise DamagedBookError(path, verdict.splitlines()[-1])
