import datetime
import os
import random
import sqlite3
import time
from contextlib import closing

import pytest

from bowlingqt.domain.game.rules import RULES
from bowlingqt.storage import backups, ball_text, reading, writing
from bowlingqt.storage.book import Book, reading_book
from bowlingqt.storage.errors import BookError, DamagedBookError
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.selection import KEPT, Selection
from tests.storage.sample import RECORDS
from tests.support import random_game


def everything(book):
    with book.reading() as db:
        return list(reading.games(db, Selection().where(KEPT), order="line.id"))


@pytest.fixture
def book(home):
    with Book(home) as book:
        with book.writing() as db:
            writing.store(db, RECORDS)
        yield book


def test_every_kind_of_game_comes_back_as_it_went_in(book):
    assert everything(book) == RECORDS


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_balls_are_read_as_they_are_spelled(rules):
    rng = random.Random(1)
    for _ in range(200):
        game = random_game(rng, rules, rng.randint(0, 21))
        assert ball_text.read(ball_text.spell(game), rules) == game


def test_erasing_every_game_leaves_every_table_empty(book):
    with book.writing() as db:
        writing.erase(db, [record.line.id for record in RECORDS])
        tables = [
            name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type='table'")
        ]
        assert [name for name in tables if db.execute(f"SELECT 1 FROM {name}").fetchone()] == []


def test_a_transaction_that_fails_leaves_nothing(book):
    def fail():
        with book.writing() as db:
            writing.erase(db, [RECORDS[0].line.id])
            raise KeyError

    with pytest.raises(KeyError):
        fail()
    assert everything(book) == RECORDS


def test_each_commit_is_synced_to_the_one_file_and_its_folder(book):
    with book.reading() as db:
        pragmas = ("journal_mode", "synchronous", "fullfsync")
        assert [db.execute(f"PRAGMA {each}").fetchone()[0] for each in pragmas] == ["delete", 3, 1]


def test_another_programs_database_is_not_taken_over(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "book.sqlite")) as db:
        db.execute("CREATE TABLE recipes (id)")
    with pytest.raises(DamagedBookError, match="something else"):
        Book(home)


def test_looking_makes_no_book(home):
    with reading_book(home) as db:
        assert list(reading.records(db, Selection().where(KEPT))) == []
    assert not home.exists()


def test_the_book_is_never_copied_over_itself(book):
    with pytest.raises(BookError, match="the book itself"):
        book.copy_to(book.path)


def test_backups_thin_with_age():
    start = datetime.datetime(2020, 1, 1)
    kept = [backups.Backup(start, backups.RESCUE, None)]
    for hours in range(1, 5 * 365 * 24, 11):
        now = start + datetime.timedelta(hours=hours)
        kept.insert(0, backups.Backup(now, "automatic", None))
        gone = set(backups.outdated(kept, now))
        kept = [backup for backup in kept if backup not in gone]
    assert set(range(14)) <= {(now.date() - backup.made.date()).days for backup in kept}
    assert (len(kept) < 60, kept[-1].reason) == (True, backups.RESCUE)
    assert {backup.made.year for backup in kept} == set(range(2020, 2025))


def test_old_backups_are_removed_from_the_folder(book, home):
    made = [book.back_up("automatic") for _ in range(13)]
    assert {backup.path for backup in backups.listed(home)} >= set(made[3:])
    assert not made[1].exists()


def test_ids_rise_and_fit_the_book():
    new_id = IdSource()
    ids = [new_id() for _ in range(5000)]
    assert (ids, ids[-1] < 2**63) == (sorted(set(ids)), True)


def test_a_backup_from_a_wrong_clock_neither_stops_nor_outranks_the_others(book, home):
    old = book.back_up("automatic")
    future = old.rename(old.with_name("29990101-000000-000000_automatic.sqlite"))
    os.utime(future, (0, time.time() + 10**7))
    assert backups.is_due(book.path)
    assert book.back_up("automatic") == backups.listed(home)[0].path
