"""Copies of the book: made whole and checked, thinned with age, and found when needed."""

import datetime
import os
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from bowlingqt.storage import soundness
from bowlingqt.storage.errors import BookError, explained, locked
from bowlingqt.storage.migrating import Migrations
from bowlingqt.storage.schema import MIGRATIONS

RESCUE = "rescue"
"""The reason given to the best backup of a book that was lost, which is kept for good."""

NO_CACHE = "PRAGMA cache_size = 32"
"""In a copy each page passes once, so a cache would only add to the window's memory."""

DURABLE = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON"
"""A commit is the removal of the journal, and only EXTRA syncs that. macOS needs fullfsync."""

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
    try:
        paths = list(folder(home).glob("*.sqlite"))
    except OSError:
        return []
    for path in paths:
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


def make(db: sqlite3.Connection, book: Path, reason: str, migrations: Migrations) -> Path:
    now, home = datetime.datetime.now(), book.parent
    target = folder(home) / f"{now.strftime(_STAMP)}_{reason}.sqlite"
    target.parent.mkdir(parents=True, exist_ok=True)
    copy(db, book, target, migrations)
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


def copy(
    db: sqlite3.Connection, book: Path, target: Path, migrations: Migrations = MIGRATIONS
) -> None:
    """Write a checked copy, whole or not at all. `book` names the source if it is damaged."""
    draft = target.with_name(f"{target.name}.{os.getpid()}.draft")
    try:
        with closing(soundness.connect(draft)) as copied:
            copied.executescript(f"{NO_CACHE}; {DURABLE}")
            transfer(db, copied)
            soundness.check(copied, book, migrations)
        draft.replace(target)
        _sync_folder(target.parent)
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
            raise BookError(locked())

    source.backup(target, pages=_PAGES_A_STEP, progress=give_up_on_a_lock)


def peek(path: Path) -> sqlite3.Connection:
    """Open a backup, or a book set aside, in a way that can neither change nor make it."""
    path.stat()
    # Not `as_uri`, which makes a host of a network path's first part.
    name = "".join(f"%{byte:02X}" for byte in os.fsencode(path))
    return soundness.connect(f"file:{name}?mode=ro&immutable=1", uri=True)


def keep_for_good(backup: Backup) -> Backup:
    """Mark a backup so that those of a poorer book never thin it away."""
    kept = backup.path.with_stem(f"{backup.made.strftime(_STAMP)}_{RESCUE}")
    with suppress(OSError):
        return Backup(backup.made, RESCUE, backup.path.replace(kept))
    return backup


def set_aside(book: Path) -> Path:
    """Move a damaged book out of the way, with its journal, under a name never used before."""
    aside = book.with_name(f"damaged-{datetime.datetime.now().strftime(_STAMP)}.sqlite")
    with explained(book):
        book.rename(aside)
        with suppress(FileNotFoundError):
            Path(f"{book}-journal").rename(f"{aside}-journal")
    return aside


def last_set_aside(home: Path) -> Path | None:
    """The damaged book, if nothing has been backed up since: a new one may never have been made."""
    with suppress(OSError):
        aside = max(home.glob("damaged-*.sqlite"), default=None)
        newest = max((f"damaged-{each.made.strftime(_STAMP)}" for each in listed(home)), default="")
        return aside if aside and aside.stem > newest else None
    return None


def _sync_folder(path: Path) -> None:
    """So that a new name outlasts a power cut. Windows has no such call, and needs none."""
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
