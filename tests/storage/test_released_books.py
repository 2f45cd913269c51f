"""Books that releases have written. They are never remade, and must open whole for ever."""

import json
import shutil

import pytest

from bowlingqt.__main__ import main
from bowlingqt.domain.game.notation import game_marks
from bowlingqt.storage import open_sheet, reading
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.selection import DELETED, Where
from tests.storage.sample import LEAGUE, RECORDS
from tests.support import CASES


@pytest.fixture(autouse=True)
def _format_1(home):
    home.mkdir()
    shutil.copyfile(CASES / "book-format-1.sqlite", home / "book.sqlite")


def test_its_games_are_whole(home):
    with reading_book(home) as db:
        games = reading.records_by_id(db, [record.line.id for record in RECORDS])
        deleted = list(reading.records(db, Where(DELETED)))
    assert ([games[each] for each in sorted(games)], deleted) == (RECORDS, RECORDS[-1:])


def test_its_open_sheet_comes_back(home):
    with reading_book(home) as db:
        sheet = open_sheet.load(db, IdSource()).sheet
    lines = [(line.name, game_marks(line.game)) for line in sheet.lines]
    assert lines == [("Avery", "X"), ("Casey", "7"), ("", "")]
    assert (sheet.night, sheet.number, sheet.earlier) == (LEAGUE, 3, tuple(RECORDS[:4]))
    assert (sheet.cursor, sheet.turn, sheet.sitting_out) == ((1, 0, 1), (1, 0), {23})


def test_its_import_is_still_recognised_and_its_statistics_hold(capsys):
    assert main(["import", str(CASES / "john.dat")]) == 0
    capsys.readouterr()
    main(["stats", "--format", "json"])
    figures = json.loads(capsys.readouterr().out)
    assert (figures["games"], figures["pinfall"]) == (4, 99 + 187 + 300 + 133)
    assert figures["strikes"]["made"] == 1 + 12 + 5
