import pytest
from PySide6.QtWidgets import QTabBar

from bowlingqt.domain.league.league_edits import with_team_renamed
from bowlingqt.storage import league_writing
from bowlingqt.storage.league_list import league_named
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.jobs import Job
from tests.ui.book.test_faults import full_disk, locked, posix
from tests.ui.league.secretary import MATCH, Secretary


@pytest.fixture
def new(ui, tmp_path):
    ui.qtbot.wait(20)
    return Secretary(ui, tmp_path)


@pytest.fixture
def tab(new):
    return new.create().open()


def titles(ui):
    tabs = ui.window.centralWidget().findChild(QTabBar)
    return [tabs.tabText(at) for at in range(tabs.count())]


def delete(ui, name):
    book = ui.parts.book_controller
    league_writing.delete(ui.home, book.read(lambda db: league_named(db, name), 0), book.new_id)
    book.watch()


def test_the_tab_comes_with_the_first_league_and_goes_with_the_last(ui, new):
    assert "League" not in titles(ui)
    assert not ui.parts.actions["league"].isEnabled()
    new.create().create(name="Wed").press("Ctrl+4").type("190")
    assert (titles(ui)[-1], new.page.picker.currentText()) == ("League", "Tue")
    delete(ui, "Tue")
    assert (new.page.picker.currentText(), new.rows(0)[0]) == ("Wed", "Mia 190 10")
    new.type("18")
    delete(ui, "Wed")
    assert ("League" in titles(ui), ui.window.page) == (False, "sheet")
    ui.qtbot.wait(20)
    assert ui.type("X<Undo>7").marks() == "7"
    assert new.create().open().type("150").stored("Team 1") == ["Mia 150"]


def test_scores_straight_behind_a_parts_key_are_typed(tab):
    assert tab.press("Alt+T").page.part == "standings"
    assert tab.press("Alt+S").type("190").stored("Team 1") == ["Mia 190"]


def test_it_remembers_its_league_and_resumes_at_the_first_open_place(ui, tab):
    tab.create(name="Wed").page.picker.activated.emit(1)
    tab.type(MATCH * 2).press("Alt+Right").type(MATCH + "150")
    ui.restart()
    page = tab.open().page
    assert (page.picker.currentText(), page.weeks.currentText()) == ("Wed", "Week 2")
    assert (tab.part.matches.currentRow(), "Game 2, no score" in tab.cursor) == (1, True)


def test_a_league_without_teams_takes_no_keys(new):
    new.command("create", "Tue")
    new.open().type("150a<Return>").press("F3").press("PgDown")
    assert new.part.title.text() == "This week has no matches."


def test_a_match_bowled_live_is_the_same_match(ui, tab):
    tab.type("190")
    ui.push("Bowl live")
    assert ui.window.page == "sheet"
    ui.type("<2.1.1>").parts.actions["stay"].trigger()
    ui.type("X" * 12)
    assert tab.open().rows(0)[1] == "Bo 180 20 300? 300"
    tab.type("<Home>191").press("Ctrl+1")
    assert ui.parts.model.sheet.lines[0].total == 191


@pytest.mark.parametrize("fault", [pytest.param(lambda home: full_disk(), marks=posix), locked])
def test_scores_that_cant_be_saved_are_held_and_said(ui, tab, fault):
    tab.type("190")
    with fault(ui.home):
        tab.type("200180")
        ui.qtbot.waitUntil(lambda: "not saved" in ui.window.notices.newest())
        ui.qtbot.waitUntil(lambda: ui.window.saved.text() == "Not saved")
        assert not ui.window.close()
        ui.dialog().reject()
    ui.qtbot.waitUntil(lambda: len(tab.stored("Team 1")) == 3 and not ui.window.notices.newest())
    assert tab.stored("Team 1") == ["Mia 190", "Mia 200", "Bo 180"]


def test_typing_the_week_is_no_correction_nor_is_a_new_name(tab):
    assert tab.type(MATCH * 2).press("Alt+Right").type(MATCH + "150").changes() == []
    league = tab.page.findChild(OpenLeague)
    assert league.change("it", lambda x: with_team_renamed(x, "Team 1", "Pin Pals"))
    assert tab.changes() == []


def test_a_correction_is_listed_until_it_is_undone(tab):
    tab.type(MATCH * 2).press("Alt+Right").type(MATCH).press("Alt+Left").type("<Delete>150")
    assert not tab.page.changes.isVisible()
    assert tab.changes()[0] == "Week 1, Team 1, game 1: 190 by Mia is now 150."
    assert "Week 1, Team 1 against Team 2: the points go from 1.5-1.5 to 0.5-2.5." in tab.changes()
    assert any(each.startswith("The average of Mia goes") for each in tab.changes())
    assert tab.cursor == "Mia, Game 1, 150, Team 1"
    assert tab.type("<Undo><Undo>").changes() == []


def test_a_commands_change_is_listed_and_dismissed(ui, tab):
    tab.type(MATCH * 2).command("set", "Tue", "handicap=none")
    assert "Week 1, Team 1 against Team 2: the points go from 1.5-1.5 to 3-0." in tab.changes()
    ui.push("Dismiss")
    assert tab.type("<Undo>").changes() == []
    assert len(tab.stored("Team 4")) == 4


@pytest.mark.parametrize("restart", [False, True])
def test_a_game_deleted_in_history_is_listed(ui, tab, restart):
    tab.type(MATCH * 2)
    if restart:
        ui.restart()
        ui.qtbot.wait(20)
    ui.parts.actions["history"].trigger()
    games = ui.window.page_widget.games
    (game,) = [x.id for _, _, x in ui.records() if (x.name, x.total) == ("Mia", 200)]
    ui.qtbot.waitUntil(lambda: game in games.model().ids)
    ui.qtbot.waitUntil(lambda: not any(job.running for job in ui.window.findChildren(Job)))
    games.selectRow(games.model().ids.index(game))
    ui.parts.actions["delete_games"].trigger()
    assert tab.open().changes()[0] == "Week 1, Team 1, game 2: 200 by Mia is now blank."


def test_a_match_bowled_ahead_draws_the_tab_to_no_later_week(ui, tab):
    tab.type(MATCH * 2).page.weeks.activated.emit(3)
    tab.press("Ctrl+D").ui.accept()
    tab.type(MATCH).ui.restart()
    assert tab.open().page.weeks.currentText() == "Week 2"
    assert tab.type("150").changes() == []
