import shutil
import threading
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QWidget

from bowlingqt.ui.controllers.league.bowlers_controller import BowlersController
from bowlingqt.ui.controllers.league.league_work import LeagueWork
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.league.roster_dialogs import TeamDialog
from bowlingqt.ui.views.league.standings_part import StandingsPart
from tests.ui.league.long_season import TEAMS, WEEKS, create_long_season, scores
from tests.ui.league.secretary import Secretary
from tests.ui.league.test_league_tab import delete

NEXT_WEEK = scores(0) + "".join(
    f"{WEEKS + 1},Team {team},Bowler {team},250\n" for team in range(1, TEAMS + 1)
)


@pytest.fixture
def tab(ui, tmp_path):
    ui.qtbot.wait(20)
    ui.parts.book_controller.watch()
    create_long_season(tmp_path, "Tue")
    ui.parts.book_controller.watch()
    return Secretary(ui, tmp_path)


def busy(ui):
    return any(work.busy for work in ui.window.findChildren(LeagueWork))


def rest(ui):
    ui.qtbot.waitUntil(lambda: not busy(ui))


def keys(ui, *sequences):
    """To the window, as the desktop sends them."""
    for each in sequences:
        QTest.keySequence(ui.window.windowHandle(), QKeySequence(each))


def click(ui, button):
    at = button.mapTo(ui.window, button.rect().center())
    QTest.mouseClick(ui.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)


def pick(tab, name):
    picker = tab.page.picker
    picker.setCurrentText(name)
    picker.activated.emit(picker.currentIndex())


def leader(tab):
    return tab.page.findChild(StandingsPart).list.model.rows[0].key


def test_the_tab_is_there_before_its_league(ui, tab):
    tab.open()
    assert (ui.window.page, tab.part, busy(ui)) == ("league", None, True)
    rest(ui)
    assert tab.page.weeks.currentIndex() == WEEKS
    assert tab.page.cursor().shape() == Qt.CursorShape.ArrowCursor


def test_standings_that_are_being_scored_show_only_what_will_stay(ui, tab):
    def in_view():
        part = tab.page.findChild(StandingsPart)
        buttons = [x.text() for x in part.findChildren(QAbstractButton) if x.isVisible()]
        return buttons, part.adjustments.isVisible(), part.notes.isVisible()

    rest(tab.open().ui)
    tab.page.show_part("standings")
    assert busy(ui)
    meanwhile = in_view()
    rest(ui)
    assert meanwhile == in_view() == (["New ad&justment…", "Ope&ning totals…"], False, False)


def test_a_score_typed_ahead_is_not_lost(ui, tab):
    keys(ui, "Ctrl+4", "1", "8", "7")
    stored = [tab.stored(f"Team {team}", WEEKS + 1) for team in range(1, TEAMS + 1)]
    assert [each[0].split()[-1] for each in stored if each] == ["187"]


def test_the_sheet_does_not_wait_for_it(ui, tab):
    rest(tab.open().ui)
    go_on = threading.Event()
    tab.page.findChild(LeagueWork).start(partial(go_on.wait, 10), pytest.fail)
    keys(ui, "Ctrl+1", "7")
    assert (ui.marks(), busy(ui)) == ("7", False)
    go_on.set()


def test_a_reading_that_was_left_is_begun_again(ui, tab):
    tab.open()
    ui.parts.actions["sheet"].trigger()
    assert tab.open().part is None
    rest(ui)
    assert tab.part.isVisible()


def test_a_click_ahead_reaches_its_button(ui, tab):
    tab.open()
    click(ui, tab.page.findChild(QWidget, "league-standings"))
    rest(ui)
    assert leader(tab) == f"Team {TEAMS}"


@pytest.mark.parametrize(("part", "rows"), [("bowlers", 2 * TEAMS + 1), ("schedule", WEEKS + 2)])
def test_a_list_is_filled_once_it_is_worked_out(ui, tab, part, rows):
    tab.open().page.show_part(part)
    model = tab.page.focusProxy().list.model
    assert model.rowCount() == 0
    rest(ui)
    assert model.rowCount() == rows


def test_what_another_program_writes_meanwhile_is_shown(ui, tab):
    tab.open().take(scores(WEEKS + 1, first=WEEKS + 1))
    rest(ui)
    assert tab.page.weeks.currentIndex() == WEEKS + 1


def test_a_score_typed_while_it_is_read_again_stays(ui, tab):
    rest(tab.open().ui)
    ui.parts.book_controller.note_change()
    assert busy(ui)
    tab.type("187")  # Straight to the table, past the window's wait.
    rest(ui)
    assert "187" in tab.rows(0)[0]


def test_it_may_be_deleted_while_it_is_read(ui, tab):
    tab.open()
    delete(ui, "Tue")
    ui.qtbot.wait(20)
    assert (ui.window.page, ui.type("7").marks()) == ("sheet", "7")


@pytest.mark.parametrize("meanwhile", ["news", "sheet"])
def test_a_league_that_was_picked_is_opened_whatever_comes_between(ui, tab, tmp_path, meanwhile):
    create_long_season(tmp_path, "Wed")
    ui.parts.book_controller.watch()
    rest(tab.open().ui)
    pick(tab.type("187"), "Wed")
    assert tab.page.picker.currentText() == "Wed"
    if meanwhile == "news":
        ui.parts.book_controller.note_change()
    else:
        keys(ui, "Ctrl+1", "Ctrl+4")
    rest(ui)
    assert tab.page.picker.currentText() == "Wed"
    assert "187" not in tab.rows(0)[0]


def test_picking_the_open_league_does_not_drop_its_news(ui, tab):
    rest(tab.open().ui)
    tab.take(NEXT_WEEK)
    pick(tab, "Tue")
    rest(ui)
    assert "250" in tab.rows(0)[0]


def test_a_click_waits_for_the_list_that_follows_the_reading(ui, tab):
    rest(tab.create(name="Wed", teams=TEAMS + 1, roster="").open().ui)
    pick(tab, "Wed")
    tab.page.show_part("bowlers")
    bowlers = tab.page.findChild(BowlersController)
    assert bowlers.widget.list.choose((f"Team {TEAMS + 1}", ""))
    ui.qtbot.wait(1)
    pick(tab, "Tue")
    click(ui, bowlers.edit)
    assert ui.window.findChild(TeamDialog)


def test_undo_in_the_menu_does_not_write_over_the_news(ui, tab):
    rest(tab.open().ui)
    tab.type("187").take(NEXT_WEEK)
    undo = QKeySequence(QKeySequence.StandardKey.Undo)
    next(x for x in tab.page.findChildren(QAction) if undo in x.shortcuts()).trigger()
    rest(ui)
    stored = [tab.stored(f"Team {team}", WEEKS + 1) for team in range(1, TEAMS + 1)]
    assert stored == [[f"Bowler {team} 250"] for team in range(1, TEAMS + 1)]


def test_scores_written_again_into_an_older_book_stay_in_view(ui, tab, tmp_path):
    def let_it_be_read():
        for job in tab.page.findChildren(Job):
            job._thread.join()

    rest(tab.open().ui)
    book = ui.parts.book_controller
    shutil.copyfile(ui.home / "book.sqlite", tmp_path / "old")
    tab.type("187")
    book.stamp()
    shutil.copyfile(tmp_path / "old", ui.home / "book.sqlite")
    book.changed.connect(let_it_be_read)
    book.watch()
    rest(ui)
    assert "187" in tab.rows(0)[0]
