import random

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bowlingqt.storage.book import reading_book
from bowlingqt.storage.league_reading import load
from bowlingqt.ui.controllers.league.match_menu import MatchMenu
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.views.common.dialogs import FormDialog
from tests.ui.league.secretary import MATCH, ROSTER, Secretary


@pytest.fixture
def new(ui, tmp_path):
    return Secretary(ui, tmp_path)


@pytest.fixture
def tab(new):
    return new.create().open()


def test_totals_and_points_follow_each_score_and_each_is_on_the_disk(tab):
    assert tab.rows(0)[:2] == ["Mia 190 10", "Bo 180 20"]
    assert tab.type("191").stored("Team 1") == ["Mia 191"]
    tab.type("200180160" + "150150160")
    assert tab.rows(0) == [
        *("Mia 190 10 191 200 391", "Bo 180 20 180 160 340", "Pins 371 360 731"),
        *("Handicap 30 30 60", "With handicap 401 390 791", "Points 1"),
    ]
    assert (tab.type("160").rows(0)[-1], tab.rows(1)[-1]) == ("Points 1 0 0", "Points 0 1 1")
    assert "done, 1-2" in tab.part.matches.item(0).text()


@pytest.mark.parametrize("enter", ["", "<Return>", "<Enter>", " "])
def test_a_habitual_enter_changes_nothing_and_the_next_match_follows(tab, enter):
    entries = ["190", "95<Return>", "a", "150", "087", "v", "170", "171"]
    tab.type("".join(each if "<" in each else each + enter for each in entries))
    assert tab.stored("Team 1") == ["Mia 190", "Mia 95", "Bo absent", "Bo absent"]
    assert tab.stored("Team 2") == ["Cy 150", "Cy 87", "vacant", "vacant"]
    assert tab.stored("Team 3") == ["Avery Stone 170", "Avery Stone 171"]


def test_a_place_passed_over_is_come_back_to_and_the_weeks_end_takes_no_more(tab):
    tab.type("<Return>" + MATCH[3:])
    assert tab.cursor == "Mia, Game 1, no score, Team 1"
    tab.type("190" + MATCH + "111")
    assert tab.stored("Team 4")[-1] == "Ed 160"
    assert tab.ui.status == "All of this week's matches are typed."


@pytest.mark.parametrize("keys", ["301", "999<Return>", "450", "?", "1<Escape>", "18<Undo>"])
def test_what_is_refused_or_dropped_leaves_the_place_open(tab, keys):
    assert tab.type(keys + "300").stored("Team 1") == ["Mia 300"]
    assert tab.part.notes.text() == "300 is far from the average of Mia, 190."
    assert tab.rows(0)[0] == "Mia 190 10 300? 300"


@pytest.mark.parametrize("leave", ["Down", "Tab", "PgDown", "Alt+Right", "Ctrl+1"])
def test_a_short_score_is_entered_when_it_is_left(tab, leave):
    assert tab.type("98").press(leave).stored("Team 1") == ["Mia 98"]


@pytest.mark.parametrize(
    ("choice", "mia", "cy"),
    [(0, [101, 102], [105, 106]), (1, [101, 103], [105, 107]), (2, [101, 105], [103, 107])],
)
def test_the_order_is_the_papers_and_is_remembered(tab, choice, mia, cy):
    tab.page.findChild(MatchMenu).orders.actions()[choice].trigger()
    tab.ui.restart()
    tab.open().type("".join(map(str, range(101, 109))))
    assert tab.stored("Team 1")[:2] == [f"Mia {pins}" for pins in mia]
    assert tab.stored("Team 2")[:2] == [f"Cy {pins}" for pins in cy]


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        *(("av", "Avery Stone"), ("sto", "Avery Stone"), ("Ve<Return>", "Vera"), ("zoe", "Zoë")),
        *(("aaron<Return>", "Aaron"), ("Ava<Return>", "Ava"), ("val<Return>", "Val")),
        *(
            ("ve<Down><Return>", "Ve"),
            ("Sub 2<Return>", "Sub 2"),
            ("ax<Backspace>v", "Avery Stone"),
        ),
    ],
)
def test_a_substitute_is_a_few_letters(tab, keys, name):
    tab.type(keys + "150160170")
    assert tab.stored("Team 1") == [f"{name} 150", f"{name} 160", "Bo 170"]
    assert "substitute" in tab.type("<Home>").cursor
    assert tab.stored("Team 2") == []


def test_a_name_with_a_in_the_last_place_and_through_an_input_method(tab):
    tab.type(MATCH[:-3] + "al<Return>155")
    assert tab.stored("Team 2")[2:] == ["Di 160", "Al 155"]
    event = QInputMethodEvent()
    event.setCommitString("É")
    QApplication.sendEvent(QApplication.focusWidget(), event)
    assert tab.type("va<Return>140").stored("Team 3") == ["Éva 140"]


def test_an_input_method_shows_what_it_composes_and_may_commit_full_width_digits(tab):
    table = QApplication.focusWidget()
    plain = table.grab().toImage()
    QApplication.sendEvent(table, QInputMethodEvent("さ", []))
    assert table.grab().toImage() != plain
    event = QInputMethodEvent()
    event.setCommitString("\uff11\uff15\uff10")
    QApplication.sendEvent(table, event)
    assert tab.stored("Team 1") == ["Mia 150"]


def test_one_game_only(tab):
    tab.shifted("A").type("200vera").press("Shift+Return").type("150160").shifted("V").type("140")
    assert tab.stored("Team 1") == ["Mia absent", "Mia 200", "Vera 150", "Bo 160"]
    assert tab.stored("Team 2") == ["vacant", "Cy 140"]
    assert tab.rows(0)[:3] == [
        "Mia 190 10 a180 200 380",
        "Vera 170 30 150 · 150",
        "Bo 180 20 · 160 160",
    ]


def test_a_bowler_for_two_teams_is_refused(tab):
    tab.type(MATCH + "mia<Return>")
    assert "Mia bowls for two teams" in tab.ui.status
    assert tab.rows(0)[0] == "Avery Stone 170 30"


def test_the_line_ups_order(tab):
    assert tab.type("bo181182190").stored("Team 1") == ["Bo 181", "Bo 182", "Mia 190"]
    assert tab.press("Alt+Up").type("191").stored("Team 1")[:2] == ["Mia 190", "Mia 191"]


def test_a_league_without_rosters_asks_for_the_names(new):
    tab = new.create(roster="").open().type("150")
    assert "Name its bowler first" in tab.ui.status
    tab.type("mia<Return>150160")
    tab.ui.restart()
    tab.open().type("v" + "Cy<Return>120130")
    assert tab.stored("Team 1") == ["Mia 150", "Mia 160", "vacant", "vacant"]
    assert tab.cursor == "Nobody yet, Game 1, no score, Team 2"


def test_erasing_and_undo_and_redo(tab):
    assert tab.type("190199<Backspace>200a").stored("Team 1")[1:3] == ["Mia 200", "Bo absent"]
    assert tab.type("<Up><Delete>").stored("Team 1") == ["Mia 190", "Mia 200"]
    tab.press("Alt+Right").type("<Undo><Undo><Undo>")
    assert (tab.stored("Team 1"), tab.ui.status) == (["Mia 190"], "Undid 200 for Mia.")
    assert tab.cursor == "Mia, Game 2, no score, Team 1"
    tab.ui.push("Redo")
    assert tab.stored("Team 1") == ["Mia 190", "Mia 200"]


def test_an_override_is_checked_and_marked(tab):
    dialog = tab.press("F3").ui.dialog()
    tab.type("400")
    assert not dialog.ok.isEnabled()
    dialog.average.setText("150")
    tab.ui.accept()
    assert tab.rows(0)[0] == "Mia 150* 50"
    assert tab.part.notes.text() == "Override for Mia: average 150."


def test_a_short_line_up_is_pointed_out_and_forfeited(tab):
    assert "Team 1 had under half of its line-up" in tab.type("aa").part.notes.text()
    tab.press("F9").ui.dialog().whole[0].click()
    tab.ui.accept()
    tab.type("150100160160")
    assert (tab.rows(0)[-1], tab.rows(1)[-1]) == ("Points forfeit forfeit 0", "Points 1 0 0")
    assert "Unearned by Team 2: 2." in tab.part.notes.text()


def test_a_postponed_match_holds_no_week_back_and_a_match_is_cleared(tab):
    tab.press("Ctrl+D").ui.dialog().date.setDate(QDate(2030, 1, 8))
    tab.ui.accept()
    assert "on 8 Jan\n" in tab.part.matches.item(0).text()
    assert "8 Jan 2030" in tab.part.title.text()
    tab.press("PgDown").type(MATCH + "<Clear the match>")
    assert tab.stored("Team 3") == []
    tab.type("<Undo>").ui.restart()
    assert tab.open().page.weeks.currentText() == "Week 2"


def test_a_long_team_name_keeps_its_beginning(new):
    start = "The Lucky Strike Society of Upper Riverside"
    new.command("create", "Tue")
    new.take(f"Week,Team,Opponent\n1,{start} A,{start} and Friends")
    headers = [table.horizontalHeader() for table in new.open().part.tables]
    new.ui.qtbot.wait(1)
    width = min(header.sectionSize(0) for header in headers)
    one, other = (x.grab().toImage().copy(0, 0, width // 2, x.height()) for x in headers)
    assert one == other


def test_a_small_dialog_has_room_for_its_title_and_the_title_bars_buttons(tab):
    dialog = tab.press("Ctrl+D").ui.dialog()
    metrics = dialog.fontMetrics()
    assert dialog.width() > metrics.horizontalAdvance(dialog.windowTitle()) + metrics.height() * 10
    assert FormDialog(dialog, "W" * 200).sizeHint().width() < metrics.height() * 35
    dialog.reject()


def test_a_bye_and_match_play(new):
    tab = new.create("bowler-points=1,1", teams=3, roster=ROSTER.split("Team 4")[0]).open()
    tab.type("200200180160" + MATCH[12:])
    assert tab.rows(0)[:2] == ["Mia 190 10 200 200 400 3", "Bo 180 20 180 160 340 0.5"]
    tab.type("170170170100")
    assert not tab.part.tables[1].isVisible()
    assert tab.rows(0)[-1] == "Points 3 1 1"


def test_the_largest_line_up_keeps_its_cursor_in_sight(new):
    tab = new.create("bowlers=6", "games=8").open()
    for key in ("<End>", "<Home>"):
        QApplication.processEvents()
        table = tab.type(key).ui.window.focusWidget()
        assert table.viewport().visibleRegion().contains(table.visualRect(table.currentIndex()))


def test_a_click_picks_a_place(tab):
    table = tab.type("95").part.tables[1]
    at = table.visualRect(table.model().index(1, 4)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=at)
    assert (tab.type("123").stored("Team 1"), tab.stored("Team 2")) == (["Mia 95"], ["Di 123"])


@pytest.mark.parametrize("seed", range(3))
def test_after_any_keys_the_book_has_what_shows_and_undo_unmakes_it_all(new, seed):
    tab = new.create("bowler-points=1,0", teams=5).open()
    league, rng = tab.page.findChild(OpenLeague), random.Random(seed)
    start = league.league
    typed = ["150", "201", "9", "4", "a", "v", "bo", "zo", "x", " ", "<Return>", "<Return>"]
    pressed = "Left Right Up Down Home End Del Backspace Esc PgUp PgDown Alt+Up Alt+Down F8"
    pressed += " Alt+Left Alt+Right Ctrl+Z Ctrl+Y Shift+Return"
    for _ in range(250):
        tab.type(rng.choice(typed)) if rng.random() < 0.65 else tab.press(
            rng.choice(pressed.split())
        )
        assert QApplication.focusWidget() in tab.part.tables
    tab.type("<Escape>")
    with reading_book(tab.ui.home) as db:
        assert load(db, start.id).league.matches == league.league.matches != start.matches
    shown = tab.rows(0), tab.rows(1)
    league.changed.emit()
    assert (tab.rows(0), tab.rows(1)) == shown
    while league.undo():
        pass
    with reading_book(tab.ui.home) as db:
        assert load(db, start.id).league == start
