from PySide6.QtWidgets import QLabel

from bowlingqt.storage.selection import DELETED
from tests.ui.driver import GAME
from tests.ui.sheet.test_night import MARKS, details, league, small_print


def shown(ui):
    labels = ui.parts.page.findChildren(QLabel)
    return [each.text() for each in labels if each.isVisible() and each.text()]


def test_after_a_finished_game_reset_leaves_no_score_anywhere(ui):
    assert shown(ui.type(GAME + "<Reset>")) == []
    ui.restart()
    assert shown(ui) == []
    first, second = ui.type("X").records()
    assert (second.number, second.night.id != first.night.id) == (1, True)


def test_reset_keeps_the_nights_details_and_undo_brings_the_series_back(ui):
    league(ui, terms=(220, 90))
    details(ui, average="150")
    assert shown(ui.type(f"{GAME}<Return>{GAME}<Reset>")) == ["Tuesday", "avg 150 · hcp 63"]
    assert ui.type("<Undo>").text("series-1") == "298"


def test_in_the_middle_of_a_later_game_the_first_reset_restarts_that_game(ui):
    ui.type(f"{GAME}<Return>X7<Reset>")
    assert (ui.marks(), ui.text("series-1"), "Reset once more" in ui.status) == ("", "149", True)
    assert shown(ui.type("<Reset>")) == []
    assert (ui.book(), ui.book(DELETED)) == ([("", MARKS)], [("", "X 7")])


def test_next_game_on_an_unfinished_sheet_offers_undo(ui):
    assert "Game 1 was not finished" in ui.type("X7<Next game>").window.notices.text("unfinished")
    ui.push("Undo", ui.window.centralWidget())
    assert (ui.marks(), ui.window.notices.text("unfinished")) == ("X 7", "")
    assert ui.type("/").book() == [("", "X 7/")]
    assert ui.type("<Next game>5").window.notices.text("unfinished") == ""
    assert ui.type(f"<Backspace>{GAME}<Next game>").window.notices.text("unfinished") == ""


def test_a_typed_average_survives_a_name_that_passes_through_anothers(ui):
    league(ui.type("<Type the name>Al<Return>"), terms=(220, 100))
    details(ui, average="180")
    ui.type(f"{GAME}<Return><Add bowler>")
    details(ui, average="120")
    ui.click(2, 1, 1)
    ui.type("<Type the name>Alice<Return>")
    assert [small_print(ui, line) for line in (1, 2)] == ["avg 180 · hcp 40", "avg 120 · hcp 100"]
    assert ui.records()[0].line.average == 180


def test_a_night_bowled_under_a_clock_a_year_ahead_ends_like_any_other(ui):
    ui.hours_later = 365 * 24
    ui.type(GAME + "<Return>")
    ui.hours_later = 7 * 24
    ui.restart()
    tonight, future = ui.type("X").records()
    assert (tonight.number, (future.night.date - tonight.night.date).days) == (1, 358)
