import shutil
import sqlite3
from contextlib import closing

import pytest

from bowlingqt.storage import backups, history, reading, soundness, writing
from bowlingqt.storage.book import Book, reading_book
from bowlingqt.storage.errors import NewerBookError, UpgradeError
from bowlingqt.storage.schema import MIGRATIONS
from bowlingqt.storage.selection import KEPT, Selection
from tests.storage.sample import RECORDS
from tests.support import CASES


@pytest.fixture
def path(home):
    with Book(home) as book, book.writing() as db:
        writing.store(db, RECORDS)
    return book.path


def ask(path, query):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(query).fetchall()


def upgraded(path, *steps):
    """The games after one more migration."""
    with Book(path.parent, migrations=(*MIGRATIONS, steps)) as book:
        book.upgrade()
        book.back_up("automatic")  # Which checks it.
        with book.reading() as db:
            assert db.execute("PRAGMA foreign_keys").fetchone() == (1,)
            return list(reading.games(db, Selection().where(KEPT), order="line.id"))


def test_a_migration_is_backed_up_first(path, home):
    assert upgraded(path, "CREATE TABLE tournament (id)") == RECORDS
    assert backups.listed(home)[-1].reason == "before-upgrade"
    with pytest.raises(NewerBookError):
        Book(home)


def test_dropping_a_table_to_define_it_anew_keeps_its_children(path):
    before = ask(path, "SELECT * FROM ball_bowler")
    ((definition,),) = ask(path, "SELECT sql FROM sqlite_master WHERE name = 'line'")
    attached = "SELECT sql FROM sqlite_master WHERE tbl_name = 'line' AND type != 'table'"
    steps = ["CREATE TABLE old AS SELECT * FROM line", "DROP TABLE line", definition]
    steps += ["INSERT INTO line SELECT * FROM old", "DROP TABLE old"]
    assert upgraded(path, *steps, *(sql for (sql,) in ask(path, attached))) == RECORDS
    assert (len(before), ask(path, "SELECT * FROM ball_bowler")) == (21, before)


@pytest.mark.parametrize(
    "fault",
    ["nonsense", "SELECT * FROM no_table", "DELETE FROM sheet"],
    ids=["bad SQL", "a missing table", "orphans"],
)
def test_a_migration_that_fails_leaves_the_book_as_it_was_and_is_no_damage(path, fault):
    before = path.read_bytes()
    with pytest.raises(UpgradeError, match="left as it was"):
        upgraded(path, "DROP TABLE tally", fault)
    assert path.read_bytes() == before


def test_only_writing_upgrades_a_book(home):
    home.mkdir()
    path = shutil.copyfile(CASES / "book-format-1.sqlite", home / "book.sqlite")
    with reading_book(home) as db:
        assert "Avery" in history.bowlers(db)
    assert path.read_bytes() == (CASES / "book-format-1.sqlite").read_bytes()
    with Book(home) as book, book.writing() as db:
        soundness.check(db, path)
    assert ask(path, "PRAGMA user_version") == [(len(MIGRATIONS),)]
