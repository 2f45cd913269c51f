"""The book that release 1.1.0 wrote, and beside it what that release told of it. Neither is remade.

It was made by imports, an exchange with another computer, a league and typing in the window.
"""

import json
import shutil
from contextlib import closing

import pytest

from bowlingqt.__main__ import main
from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.sheet.equipment import Choice
from bowlingqt.storage import backups, imports, open_sheet, reading, soundness
from bowlingqt.storage.book import BOOK_NAME, Book, reading_book
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.schema import MIGRATIONS
from bowlingqt.storage.selection import DELETED, KEPT, Selection, Where
from scripts.old_release import as_much_as
from tests.support import CASES

BOOK = CASES / "book-format-2.sqlite"


@pytest.fixture(autouse=True)
def _format_2(home):
    home.mkdir()
    shutil.copyfile(BOOK, home / BOOK_NAME)


def told(folder, capsys):
    out = {}
    for command in ("export", "league export Tuesday"):
        assert main([*command.split(), str(folder / "told.json")]) == 0
        out[command] = json.loads((folder / "told.json").read_bytes())
    for command in ("stats", "league schedule Tuesday", "league standings Tuesday"):
        capsys.readouterr()
        assert main([*command.split(), "--format", "json"]) == 0
        out[command] = json.loads(capsys.readouterr().out)
    return out


def games_of(db, bowler):
    return list(reading.records(db, Selection(bowler=bowler).where(KEPT)))


@pytest.mark.parametrize("number", range(1, len(MIGRATIONS) + 1))
def test_the_migrations_to_each_format_still_give_the_tables_of_its_kept_book(number):
    with (
        closing(backups.peek(CASES / f"book-format-{number}.sqlite")) as kept,
        closing(soundness.blank(MIGRATIONS[:number])) as new,
    ):
        assert soundness.format_of(kept, BOOK) == number
        assert soundness.definitions(new) == soundness.definitions(kept)


def test_it_has_a_value_in_every_column():
    columns = """SELECT tables.name, columns.name FROM sqlite_master AS tables,
        pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"""
    with closing(backups.peek(BOOK)) as db:
        unused = [
            f"{table}.{column}"
            for table, column in db.execute(columns).fetchall()
            if not db.execute(f"SELECT 1 FROM {table} WHERE {column} NOT IN ('', 0)").fetchone()
        ]
    assert unused == []


def test_it_tells_all_that_it_told_then(home, tmp_path, capsys):
    with Book(home) as book, book.writing() as db:
        soundness.check(db, book.path)
    then = json.loads(BOOK.with_suffix(".json").read_bytes())
    assert as_much_as(then, told(tmp_path, capsys)) == then


def test_its_balls_and_lanes_are_those_that_were_entered(home):
    with reading_book(home) as db:
        night, _, line = next(each for each in games_of(db, "Avery") if each.line.total == 167)
        (deleted,) = reading.records(db, Where(DELETED))
    assert line.equipment == (Choice(0, "Blue", "White"), Choice(5, "Red", "White"))
    assert (night.lanes, line.lanes, line.note) == ((7, 8), (9, 10), "Moved left")
    assert game_marks(deleted.line.game) == "X 7"


def test_its_open_baker_game_comes_back(home):
    with reading_book(home) as db:
        loaded = open_sheet.load(db, IdSource())
    sheet = loaded.sheet
    lines = [(line.team, line.name, game_marks(line.game)) for line in sheet.lines]
    assert lines == [("Reds", "", "X 7/"), ("Blues", "Cy", "9")]
    assert sheet.lines[0].bowlers[2:5] == ("Bo", "Di", "Al")
    assert (loaded.rebuilt, sheet.number, sheet.cursor) == (False, 3, (1, 0, 1))


def test_taking_back_its_last_import_restores_the_game_that_it_replaced(home):
    with reading_book(home) as db:
        assert [line.total for *_, line in games_of(db, "Casey")] == [151, 60]
        newest = imports.past(db)[0]
    imports.take_back(home, newest.id)
    with reading_book(home) as db:
        (casey,) = reading.records(db, Selection(bowler="Casey").where(DELETED))
    assert casey.line.total == 150
