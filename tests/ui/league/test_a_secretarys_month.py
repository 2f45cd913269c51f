"""What a month of weeks brings: a postponed match, late corrections, and the sheets again."""

import datetime
import shutil

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from bowlingqt.domain.league.schedule import with_date
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from tests.ui.league.organiser import Organiser
from tests.ui.league.secretary import MATCH, Secretary


@pytest.fixture
def tab(ui, tmp_path):
    ui.qtbot.wait(20)
    return Secretary(ui, tmp_path).create().open()


def listed(tab):
    matches = tab.part.matches
    return [" ".join(matches.item(at).text().split()) for at in range(matches.count())]


def test_a_new_league_begins_with_its_bowlers_and_without_empty_columns(ui, tmp_path):
    secretary = Organiser(ui, tmp_path)
    secretary.create()
    assert ui.window.page_widget.part == "bowlers"
    assert ui.window.statusBar().currentMessage().startswith("Press Enter on a team")
    dialog = secretary.preview("Team,Bowler,Average\nTeam 1,Hal Ito,150\nTeam 2,Cal Ito,160\n")
    assert dialog.questions == {}  # Both are listed, so they are two.
    secretary.ok(dialog)
    assert ui.window.statusBar().currentMessage() == ""
    table = secretary.part("bowlers").list.table
    assert [at for at in range(12) if not table.isColumnHidden(at)] == [0, 1, 5, 6, 11]


def test_a_question_about_long_names_is_read_whole(ui, tmp_path):
    secretary, roster = Organiser(ui, tmp_path), "Team,Bowler\nTeam 1,{} Fitzgerald-Smithson\n"
    secretary.create()
    secretary.ok(secretary.preview(roster.format("Alexandria")))
    dialog = secretary.preview(roster.format("Alexandra"))
    ui.qtbot.wait(10)
    (label,) = [x for x in dialog.findChildren(QLabel) if x.text().startswith("Is ")]
    assert label.visibleRegion().boundingRect().height() >= label.heightForWidth(label.width())


def test_a_missing_match_asks_for_its_day_once_later_weeks_are_bowled(tab):
    tab.type(MATCH)
    assert listed(tab)[1] == "Lanes 3-4 Team 3 Team 4"
    tab.press("Alt+Right").type(MATCH * 2).press("Alt+Left")
    assert listed(tab)[1] == "Lanes 3-4 · missing Team 3 Team 4"
    assert "give its day" in tab.type("150").part.notes.text()
    tab.press("Ctrl+D").ui.accept()
    assert "give its day" not in tab.part.notes.text()
    match = tab.page.findChild(OpenLeague).league.match_of(1, "Team 3")
    assert match.date == datetime.date.today()


def test_the_bye_says_what_earns_a_game(ui, tmp_path):
    tab = Secretary(ui, tmp_path).create(teams=5)
    tab.take("Team,Bowler,Average\nTeam 5,Jo,150\nTeam 5,Kit,161\n")
    tab.open().press("PgDown").press("PgDown")
    assert tab.part.notes.text() == "A game is earned with 291 pins, without handicap."


def test_each_weeks_corrections_have_a_list_of_their_own(tab):
    tab.type(MATCH * 2).press("Alt+Right").type(MATCH * 2).type("<Home>").press("Alt+Left")
    height = tab.page.sizeHint().height()
    assert tab.type("191").changes()[0] == "Week 1, Team 1, game 1: 190 by Mia is now 191."
    assert " 0 " not in tab.page.changes.summary.text()
    assert tab.page.sizeHint().height() >= height + tab.page.changes.sizeHint().height()
    changes = tab.press("Alt+Right").type("101").changes()
    assert [line[:6] for line in changes if ", game " in line] == ["Week 2"]


def test_each_sheet_is_offered_a_file_name_of_its_own(ui, tab):
    tab.type(MATCH * 2)
    ui.push("Print", tab.page)
    dialog, names = ui.dialog(), []
    for at in range(dialog.what.count()):
        dialog.what.setCurrentIndex(at)
        dialog.pdf.click()
        asking = QApplication.activeModalWidget()
        names.append(asking.selectedFiles()[0].rsplit("/")[-1])
        asking.reject()
    assert names == ["Tue-1.pdf", "Tue-1-recap-sheets-for-week-2.pdf", "Tue-1-final-averages.pdf"]


def test_one_team_that_bowls_ahead_draws_the_tab_to_no_later_week(ui, tab):
    tab.type(MATCH * 2).page.weeks.activated.emit(3)
    tab.type(MATCH[:12]).ui.restart()
    assert tab.open().page.weeks.currentText() == "Week 2"
    assert tab.type("150").changes() == []


@pytest.mark.parametrize("bowled", [False, True])
def test_a_coming_match_is_dated_today_only_if_it_is_bowled_today(ui, tab, bowled):
    league, due = tab.page.findChild(OpenLeague), datetime.date(2090, 1, 3)
    assert league.change("it", lambda x: with_date(x, 1, due))
    ui.push("Bowl live")
    assert "counts as bowled ahead" in ui.window.notices.newest()
    ui.type("X" * bowled)
    tab.open().type("190")
    ui.restart()
    assert {night.date == due for night, _, _ in ui.records()} == {not bowled}


@pytest.mark.parametrize("put", [shutil.copyfile, shutil.move])
def test_typed_scores_are_written_again_into_an_older_copy_of_the_book(ui, tab, tmp_path, put):
    tab.type("190")
    shutil.copyfile(ui.home / "book.sqlite", tmp_path / "old")
    tab.type(MATCH[3:] + "170").ui.parts.book_controller.stamp()
    put(tmp_path / "old", ui.home / "book.sqlite")
    ui.parts.book_controller.watch()
    assert tab.stored("Team 1") == ["Mia 190", "Mia 200", "Bo 180", "Bo 170"]
    assert tab.stored("Team 3") == ["Avery Stone 170"]
