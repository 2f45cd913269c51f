import datetime
import shutil
import subprocess
import sys
import zipfile

import pytest
import xlsxwriter
from python_calamine import CalamineWorkbook

from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.formats.read.import_contents import Answers, read_import
from bowlingqt.formats.read.tables.table import Survey
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.formats.write.book_export import write_export
from tests.support import CASES, game_of

DAY = datetime.date(2024, 2, 15)
SHEET = "xl/worksheets/sheet1.xml"


def games(path, survey=None):
    contents = read_import(path, Answers(), survey or Survey())
    return [(night.date, line.name, line.total) for night, _, line in contents.records]


def convert(paths, suffix, folder):
    if not (office := shutil.which("soffice")):
        pytest.skip("LibreOffice is not installed")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [office, profile, "--headless", "--convert-to", suffix, "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True)
    return [folder / f"{path.stem}.{suffix}" for path in paths]


def test_every_worksheet_with_games_is_read_or_the_one_chosen(tmp_path):
    path = tmp_path / "seasons.bin"
    with xlsxwriter.Workbook(path, {"default_date_format": "d/m/yy"}) as book:
        book.add_worksheet("Notes").write(0, 0, "Bring shoes")
        spring, autumn = book.add_worksheet("Spring"), book.add_worksheet("Autumn")
        spring.write_row(2, 1, ["Date", "Name", "Score"])
        spring.merge_range(3, 1, 4, 1, DAY, book.add_format({"num_format": "d/m/yy"}))
        spring.write_row(3, 2, ["Al", 150])
        spring.write_row(4, 2, ["Jo", 160])
        for at, row in enumerate([["Player", "G1", "G2"], ["Al", 170, 999], ["Jo", 180]]):
            autumn.write_row(at, 0, row)
    contents = read_import(path, Answers(), survey := Survey())
    assert games(path) == [(DAY, "Al", 150), (DAY, "Jo", 160), (None, "Jo", 180)]
    assert [(each.worksheet, each.line_number) for each in contents.problems] == [("Autumn", 2)]
    assert (survey.worksheets, [*survey.refused]) == (["Notes", "Spring", "Autumn"], ["Notes"])
    assert games(path, Survey("Autumn")) == [(None, "Jo", 180)]


def test_dates_that_a_spreadsheet_may_have_swapped_are_reported(tmp_path):
    with xlsxwriter.Workbook(
        path := tmp_path / "a.xlsx", {"default_date_format": "m/d/yy"}
    ) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Date", datetime.date(2024, 8, 2), "15/2/2024"])
        sheet.write_column(0, 1, ["Score", 150, 160])
    contents = read_import(path, Answers(), Survey())
    assert [record.night.date for record in contents.records] == [DAY]
    assert [(each.line_number, each.kind) for each in contents.problems] == [(2, "unclear-date")]


def rewritten(tmp_path, write):
    """A sound workbook, with its worksheet written anew."""
    sound, path = tmp_path / "sound.xlsx", tmp_path / "bad.xlsx"
    write_export([], sound)
    with zipfile.ZipFile(sound) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            with new.open(name, "w") as member:
                write(member, old.read(name)) if name == SHEET else member.write(old.read(name))
    return path


def test_a_small_workbook_that_unpacks_to_a_great_size_is_refused(tmp_path):
    path = rewritten(tmp_path, lambda out, _: out.writelines([b" " * 10**6] * 50))
    with pytest.raises(UnreadableError, match="unpacks to 50 MB"):
        games(path)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere only time is capped")
def test_cells_far_apart_cannot_take_all_memory(tmp_path):
    rows = range(1000, 1_000_000, 999)
    far = b"".join(b'<row r="%d"><c r="ZZ%d"><v>1</v></c></row>' % (n, n) for n in rows)
    far += b"</sheetData>"
    path = rewritten(tmp_path, lambda out, xml: out.write(xml.replace(b"</sheetData>", far)))
    with pytest.raises(UnreadableError, match="too much memory"):
        games(path)


@pytest.mark.parametrize("column", [0, 30, 16383])
def test_a_stray_cell_in_the_last_row_costs_nothing(tmp_path, column):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Name", "Score"])
        sheet.write_row(1, 0, ["Al", 150])
        sheet.write_row(500_000, 0, ["Jo", 999])
        sheet.write(1_048_575, column, "x")
    contents = read_import(path, Answers(), Survey())
    assert [record.line.total for record in contents.records] == [150]
    assert [problem.line_number for problem in contents.problems] == [500_001]


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
def test_an_error_in_place_of_a_score_is_a_problem(tmp_path, suffix):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        for at, row in enumerate([["Name", "G1", "G2", "Avg"], ["Al", 150], ["Jo", 160, 170]]):
            sheet.write_row(at, 0, row)
        sheet.write_formula(1, 2, "=NA()", None, "#N/A")
        sheet.write_formula(2, 3, "=1/0", None, "#DIV/0!")
        sheet.write(60_000, 40, "x")
    path = path if suffix == "xlsx" else convert([path], suffix, tmp_path)[0]
    contents = read_import(path, Answers(), Survey())
    assert [record.line.total for record in contents.records] == [160, 170]
    assert [(each.line_number, each.kind) for each in contents.problems] == [(2, "not-a-score")]


def test_a_worksheet_of_scores_that_is_not_used_is_a_problem(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        for name, title in (("Read", "Score"), ("Unknown", "Body"), ("Hidden", "Score")):
            sheet = book.add_worksheet(name)
            sheet.write_column(0, 0, ["Name", "Al", "Jo"])
            sheet.write_column(0, 1, [title, 150, 170])
        sheet.hide()
    problems = read_import(path, Answers(), Survey()).problems
    assert [(x.worksheet, x.kind) for x in problems] == [
        ("Unknown", "unused-table"),
        ("Hidden", "unused-table"),
    ]


def test_a_damaged_workbook_is_refused(tmp_path):
    path = rewritten(tmp_path, lambda out, xml: out.write(xml[:-400] + b"</x>"))
    whole = path.read_bytes()
    for data in (whole, whole[:2000], b"\xd0\xcf\x11\xe0" + whole):
        path.write_bytes(data)
        with pytest.raises(UnreadableError, match="damaged"):
            games(path)


def test_an_exported_workbook_has_real_dates_and_numbers_a_frozen_header_and_a_summary(tmp_path):
    night = Night(7, DAY)
    lines = [
        Line(1, "Al", typed_total=150),
        Line(2, "al", typed_total=161),
        Line(3, "Al", game_of("X")),
    ]
    write_export(
        [Record(night, at, line) for at, line in enumerate(lines, 1)], path := tmp_path / "a.xlsx"
    )
    with CalamineWorkbook.from_path(path) as book, zipfile.ZipFile(path) as parts:
        assert book.get_sheet_by_name("Games").to_python()[1][:5] == [1, DAY, "Al", 1, 150]
        summary = book.get_sheet_by_name("Summary").to_python()[1:]
        assert summary == [["Al", "ten-pin", 2, 311, 155, 161, 150]]
        assert b'state="frozen"' in parts.read(SHEET)


def test_libreoffice_keeps_names_as_text_and_its_workbooks_are_read(tmp_path):
    record = Record(Night(1, DAY), 1, Line(1, "=1+1", game_of("-8 " + "X " * 8 + "XXX")))
    ours = [tmp_path / "ours-1.csv", tmp_path / "ours-2.xlsx"]
    for path in ours:
        write_export([record], path)
    layout = CASES / "tables" / "a-frame-a-column.csv"
    *saved, theirs = convert([*ours, layout], "ods", tmp_path)
    assert [games(path) for path in saved] == [[(DAY, "=1+1", 278)]] * 2
    assert games(theirs) == games(convert([theirs], "xls", tmp_path)[0]) == games(layout)
