import shutil
import sqlite3
from contextlib import closing

import pytest

from bowlingqt.domain.game.rules import RULES
from bowlingqt.storage import backups, ball_text, history, reading, soundness, writing
from bowlingqt.storage.book import Book, reading_book
from bowlingqt.storage.errors import NewerBookError, UpgradeError
from bowlingqt.storage.migrating import rebuild, rewrite
from bowlingqt.storage.reading import UnreadableGame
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


def rebuilt_line(path):
    ((sql,),) = ask(path, "SELECT sql FROM sqlite_master WHERE name = 'line'")
    return rebuild("line", sql.removeprefix("CREATE TABLE line")[:-1] + ", lane INTEGER)")


def test_a_migration_is_backed_up_first(path, home):
    assert upgraded(path, "CREATE TABLE tournament (id)") == RECORDS
    assert backups.listed(home)[-1].reason == "before-upgrade"
    with pytest.raises(NewerBookError):
        Book(home)


def test_a_rebuilt_table_keeps_its_children_indexes_and_triggers(path):
    queries = ["SELECT * FROM ball_bowler", "SELECT * FROM tally"]
    queries.append("SELECT name FROM sqlite_master ORDER BY name")
    before = [ask(path, query) for query in queries]
    assert upgraded(path, rebuilt_line(path)) == RECORDS
    assert [ask(path, query) for query in queries] == before
    assert (len(before[0]), ask(path, "SELECT count(lane) FROM line")) == (21, [(0,)])


def test_an_unreadable_game_survives_a_step_in_python_and_does_not_stop_it(path):
    ask(path, "UPDATE line SET balls = '9,9' WHERE id = 1")
    count = rewrite(
        "line", "lane", ["balls", "rules"], lambda b, r: len(ball_text.read(b, RULES[r]).balls)
    )
    first, *others = upgraded(path, rebuilt_line(path), count)
    assert (type(first), others) == (UnreadableGame, RECORDS[1:])
    rows = ask(path, "SELECT balls, lane FROM line WHERE id IN (1, 6)")
    assert [rows[0], rows[1][1]] == [("9,9", None), 12]


@pytest.mark.parametrize(
    "fault",
    ["nonsense", "SELECT * FROM no_table", "DELETE FROM sheet", lambda db: 1 / 0],
    ids=["bad SQL", "a missing table", "orphans", "Python"],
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


def test_a_registered_bowler_or_team_stays_without_games(path):
    with Book(path.parent) as book, book.writing() as db:
        for table, name in (("bowler", "avery"), ("bowler", "Robin"), ("team", "Varsity")):
            writing.register(db, table, name)
        writing.erase(db, [record.line.id for record in RECORDS])
        assert (history.bowlers(db), history.teams(db)) == (["Avery", "Robin"], ["Varsity"])
