import shutil
import subprocess

import pytest
from PySide6.QtGui import QFontDatabase, QGuiApplication

from bowlingqt.__main__ import main
from bowlingqt.domain.sheet.totals import sheets_of
from tests.support import CASES, outside
from tests.ui.driver import GAME
from tests.ui.files.test_file_tab import opened


@pytest.fixture(autouse=True)
def _fonts(qapp):
    if not QFontDatabase.families():
        pytest.skip("Qt finds no fonts here")


def pdf(ui, path, what=None, paper="A4"):
    dialog = ui.type("<Print>").dialog()
    dialog.what.setCurrentText(what or dialog.what.currentText())
    dialog.paper.setCurrentText(paper)
    ui.push("Save as PDF", dialog)
    ui.choose_file(path)
    return path


def poppler(*command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def pages(path):
    text = poppler("pdftotext", "-layout", path, "-")
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


@pytest.mark.parametrize(("paper", "size"), [("A4", "595 x 842"), ("Letter", "612 x 792")])
def test_a_sheet_is_printed_with_its_name_as_text(ui, tmp_path, paper, size):
    ui.type("<Type the name>")
    for key in "<b>Al</b>":
        ui.press(key)
    path = pdf(ui.type(f"<Return>{GAME}"), tmp_path / "game.pdf", paper=paper)
    (page,) = pages(path)
    assert "<b>Al</b>" in page
    assert "15 24 33 58 78 93 101 110 129 149" in page
    assert size in poppler("pdfinfo", path)


def test_a_night_of_twelve_has_a_page_a_game(ui, tmp_path):
    ui.type("<Add bowler><Return>" * 11 + "<Simulate the rest of the game><Return>" * 2 + "X")
    printed = pages(pdf(ui, tmp_path / "night.pdf"))
    assert len(printed) == 3
    assert all(f"Game {n}" in page and "Bowler 12" in page for n, page in enumerate(printed, 1))


def test_a_blank_sheet_is_one_page_of_three_games(ui, tmp_path):
    (page,) = pages(pdf(ui.type(GAME), tmp_path / "blank.pdf", "A blank sheet", "Letter"))
    assert ("Game 3" in page, "149" in page) == (True, False)


def test_a_files_report_is_printed(ui, tmp_path):
    opened(ui, CASES / "errors.dat")
    printed = " ".join(pages(pdf(ui, tmp_path / "report.pdf")))
    assert (printed.count("Name:"), printed.count("Error at line")) == (28, 30)


def test_a_pdf_that_cannot_be_written_says_why(ui, tmp_path):
    pdf(ui, tmp_path / "no folder" / "game.pdf")
    assert "could not be written" in ui.dialog().text()


def test_the_sheet_is_copied_as_a_picture_black_on_white(ui):
    ui.type(f"{GAME}<Copy as a picture>")
    picture = QGuiApplication.clipboard().image()
    colours = [picture.pixelColor(x, picture.height() * 3 // 5) for x in range(picture.width())]
    assert {"#000000", "#ffffff"} <= {colour.name() for colour in colours}


def test_a_heading_goes_above_the_files_name(ui, tmp_path):
    opened(ui, CASES / "errors.dat")
    dialog = ui.type("<Print>").dialog()
    dialog.header.setText("Avery, Programming 1")
    ui.push("Save as PDF", dialog)
    ui.choose_file(tmp_path / "report.pdf")
    for page in pages(tmp_path / "report.pdf"):
        assert page.index("Avery, Programming 1") < page.index("errors.dat")


def imported_night(ui, name, day):
    assert main(["import", str(outside(name))]) == 0
    return sheets_of(record for record in ui.records() if str(record.night.date) == day)


def test_a_baker_game_is_no_sixth_bowler_of_a_real_team(ui, tmp_path):
    night = imported_night(ui, "college-2.csv", "2022-03-26")
    ui.parts.model.load(night[-1])
    text = " ".join(pages(pdf(ui, tmp_path / "night.pdf")))
    assert ("Varsity 841" in text, "997" in text) == (True, False)
    assert "Avery Gray Finley Blake Casey Avery" in text
    assert f"Varsity in all: {841 + 156 + 136 + 236 + 211 + 153:,}" in text


def test_a_real_teams_games_with_substitutes_keep_their_places(ui):
    night = imported_night(ui, "college-1.csv", "2021-10-23")
    assert [(sheet.number, len(sheet.lines)) for sheet in night] == [(n, 5) for n in range(1, 6)]


def test_leaves_are_printed_on_request(ui):
    def height():
        ui.type("<Copy as a picture>")
        return QGuiApplication.clipboard().image().height()

    ui.type("<Show leaves under the frames>")
    without_any = height()
    ui.type("<Pins><Tab>70<Return><Escape>")
    assert height() > without_any
    ui.type("<Show leaves under the frames>")
    assert height() == without_any
