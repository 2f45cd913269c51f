import datetime
from dataclasses import replace

import pytest
import xlsxwriter

from bowlingqt.domain.sheet.equipment import equipment_of
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.formats.read.import_contents import Answers, read_import
from bowlingqt.formats.read.tables.table import Survey
from tests.app_files import LIGHTNING_BOWL, lightning_bowl_rows, season, seconds, write_csv
from tests.support import game_of

DAY = datetime.date(2025, 2, 3)
GAME = Record(Night(1, DAY, "Otter Cup"), 1, Line(game=game_of("X 7/ 9- X -8 8/ -6 X X X81")))


def read(path):
    return read_import(path, Answers("Al"), Survey())


def write_workbook(rows, path):
    statistics = [
        ["Overall", "Value", "", "Series", "Value"],
        ["Total Games", "3", "", "High", "150"],
    ]
    with xlsxwriter.Workbook(path) as book:
        for name, table in (("Game History", rows), ("Statistics", statistics)):
            sheet = book.add_worksheet(name)
            for at, row in enumerate(table):
                for column, cell in enumerate(row):
                    sheet.write_string(at, column, cell)
    return path


@pytest.fixture
def changed(tmp_path):
    """Reads two games, of which the first has other cells."""

    def changed(cells):
        rows = lightning_bowl_rows([GAME, GAME])
        for title, cell in cells.items():
            rows[2][LIGHTNING_BOWL.index(title)] = cell
        return read(write_csv(rows, tmp_path / "games.csv"))

    return changed


@pytest.mark.parametrize(("seed", "write"), [(0, write_workbook), (1, write_csv), (2, write_csv)])
def test_any_season_comes_in_exactly(tmp_path, seed, write):
    records = list(season(seed))
    contents = read(write(lightning_bowl_rows(records), tmp_path / "games.xlsx"))
    assert (contents.problems, contents.survey.app) == ([], "Lightning Bowl")
    assert contents.records == [
        (replace(night, label=night.label or "Practice"), number, replace(line, name="Al"))
        for night, number, line in records
    ]


@pytest.mark.parametrize("date", ["2/3/2025", str(seconds(DAY) * 1000), "2025-02-03"])
def test_dates_are_month_first_or_milliseconds_and_nothing_is_asked(changed, date):
    contents = changed({"Date": date})
    assert ({x.night.date for x in contents.records}, contents.unclear_date) == ({DAY}, "")


def test_dates_that_a_spreadsheet_wrote_day_first(changed):
    days = {str(x.night.date) for x in changed({"Date": "17/2/2025"}).records}
    assert days == {"2025-02-17", "2025-03-02"}


def test_the_layout_of_2024(tmp_path):
    rows = [row[:13] for row in lightning_bowl_rows([GAME])]
    rows[1][:2] = "1", str(seconds(DAY) * 1000)
    (record,) = read(write_csv(rows, tmp_path / "old.csv")).records
    assert (record.night.date, record.line.game) == (DAY, GAME.line.game)


def test_lists_of_balls_and_patterns(changed):
    night, _, line = changed(
        {"Balls": "A, B, C", "Patterns": "Heron, Shark", "Notes": "hm"}
    ).records[0]
    assert (night.oil, line.note) == ("Heron, Shark", "hm; A, B, C")
    assert line.equipment == equipment_of("A", "B")


@pytest.mark.parametrize(
    ("cells", "kind"),
    [
        ({"Total Score": "170"}, "total-disagrees"),
        ({"Frame Scores": "20, 39, 48, 66, 75, 84, 90, 120, 148, 167"}, "score-disagrees"),
        ({"Frame 2": "7 / 4"}, "frame-over-ten"),
        ({"Frame 9": "", "Frame 10": ""}, "too-few-balls"),
        ({"Frame 2": "7-Mar"}, "not-a-ball"),
        ({"isPinMode": "true", "Frame 2 Throw 1": "7,10"}, "pins-disagree"),
        ({"isPinMode": "true", "Frame 3 Throw 1": "7", "Frame 3 Throw 2": "10"}, "pins-disagree"),
        ({"Date": "Invalid Date"}, "not-a-date"),
        ({**dict.fromkeys(LIGHTNING_BOWL[2:12], ""), "Total Score": "lots"}, "not-a-score"),
    ],
)
def test_a_faulty_game_is_reported_and_costs_no_other(changed, cells, kind):
    contents = changed(cells)
    assert [(each.kind, each.line_number) for each in contents.problems] == [(kind, 3)]
    assert len(contents.records) == 1


def test_rows_without_balls(changed):
    empty = dict.fromkeys(LIGHTNING_BOWL[2:12], "")
    assert [x.line.typed_total for x in changed(empty).records] == [167, None]
    assert changed({**empty, "Total Score": "0"}).survey.passed == {("", "not bowled"): [3]}


def test_a_title_and_a_sum_that_were_added_in_a_spreadsheet(tmp_path):
    rows = [["My games"], *lightning_bowl_rows([GAME]), ["Total", *[""] * 11, "167"]]
    contents = read(write_csv(rows, tmp_path / "games.csv"))
    assert (len(contents.records), contents.survey.passed_over) == (1, {"": [1, 4]})


def test_a_home_made_table_with_the_same_headers_is_not_taken_for_the_apps(tmp_path):
    row = ["1", "3/2/2025", "X", "7/", "9-", "X", "-8", "8/", "-6", "X", "X", "X81", "167"]
    contents = read(write_csv([LIGHTNING_BOWL[:13], row], tmp_path / "mine.csv"))
    assert (contents.survey.app, contents.unclear_date) == ("", "3/2/2025")
