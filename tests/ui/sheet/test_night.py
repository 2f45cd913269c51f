import datetime

import pytest
from PySide6.QtCore import QDate, QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from bowlingqt.__main__ import main
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.storage.selection import COUNTED, DELETED
from tests.support import outside
from tests.ui.driver import GAME

MARKS = "8/ 54 9- X X 5/ 53 63 9/ 9/X"
PERFECT = "X" * 12


def league(ui, label="Tuesday", terms=None, date=None, action="<Night details and handicap>"):
    dialog = ui.type(action).dialog()
    dialog.label.setText(label)
    if terms:
        dialog.handicap.setChecked(True)
        dialog.base.setValue(terms[0])
        dialog.percent.setValue(terms[1])
    if date:
        dialog.date.setDate(QDate.fromString(date, "yyyy-MM-dd"))
    ui.accept()


def details(ui, average="", total="", absent=False, rules=None):
    dialog = ui.type("<Details: average, score, note>").dialog()
    dialog.average.setText(average)
    dialog.total.setText(total)
    if absent:
        dialog.ask_absent_total()
    if rules:
        dialog.rules.setCurrentText(rules)
    warning = dialog.warning.text()
    ui.accept()
    return warning


def small_print(ui, line=1):
    return ui.parts.page.grid.lines[line - 1].details.text()


def test_finish_reset_undo_reset_keeps_one_game(ui):
    ui.type(GAME + "<Reset>")
    assert "stays in History" in ui.status
    ui.type("<Undo><Reset>")
    assert (ui.book(), ui.book(DELETED)) == ([("", MARKS)], [])


def test_finish_next_game_undo_and_correct_keeps_one_corrected_game(ui):
    ui.type(GAME)
    (before,) = ui.records()
    ui.type("<Next game><Undo><Backspace>7")
    (after,) = ui.records()
    assert (after.line.id, after.line.total, after.number) == (before.line.id, 146, 1)


def test_renaming_a_line_moves_that_game_alone(ui):
    ui.type(f"<Type the name>Avery<Return>{GAME}<Return>X<Type the name>Blake<Return>")
    assert ui.book() == [("Avery", MARKS), ("Blake", "X")]
    assert ui.text("series-1") == "10"
    assert ui.type("<Undo>").text("series-1") == "159"


def test_a_name_takes_its_known_spelling_and_completes(ui):
    ui.type("<Type the name>Mary Ann<Return>X<Add bowler> mary  ANN<Return><Add bowler>ma")
    assert ui.text("name-2") == "Mary Ann"
    assert ui.window.findChild(QLineEdit, "name-3").completer().currentCompletion() == "Mary Ann"


def test_balls_typed_before_the_list_of_names_has_closed_are_balls(ui):
    ui.type("<Type the name>Mary<Return>X<Add bowler>Ma")
    popup = ui.window.findChild(QLineEdit, "name-2").completer().popup()
    assert popup.isVisible()
    for key in (Qt.Key.Key_Return, Qt.Key.Key_7, Qt.Key.Key_2):
        QTest.keyClick(popup.windowHandle(), key)
    assert (ui.book(), ui.text("name-2")) == ([("Mary", "X 72")], "Ma")


def test_a_name_is_on_disk_at_each_key_and_is_one_undo_step(ui):
    assert ui.type("X<Type the name>Zoë").book() == [("Zoë", "X")]
    assert (ui.type("<Undo>").text("name-1"), ui.marks()) == ("", "X")


def test_enter_in_a_name_does_not_start_the_next_game(ui):
    assert ui.type(f"{GAME}<Type the name>Avery<Return>").scores()[-1] == 149


def test_paste_and_removing_a_line_put_the_old_game_aside(ui):
    QGuiApplication.clipboard().setText("X X")
    ui.type(f"{GAME}<Paste><Add bowler><Return><Remove bowler>")
    assert (ui.book(), ui.book(DELETED)) == ([("", MARKS)], [("", "X X")])
    ui.type("<Undo><Undo><Undo>")
    assert (ui.book(), ui.book(DELETED)) == ([("", MARKS)], [])


def test_series_totals_scratch_and_with_handicap(ui):
    league(ui, terms=(220, 70))
    details(ui, average="130")
    ui.type(f"<Add bowler><Return><Stay on this line>{GAME}{PERFECT}<Return>7")
    assert [ui.text(name) for name in ("total-1", "series-1", "series-2")] == ["7", "156", "300"]
    assert small_print(ui) == "avg 130 · hcp 63"
    ui.restart()
    assert ui.parts.page.grid.lines[0].series.handicapped.text() == "282 with hcp"


def test_the_average_is_the_labels_before_tonight_and_holds_for_the_series(ui):
    ui.type("<Type the name>Avery<Return>")
    league(ui, terms=(200, 90), date="2020-01-07")
    ui.type(f"{GAME}<Return>{'9-' * 10}")
    league(ui, "Practice", action="<New night>")
    ui.type(PERFECT)
    league(ui, "tuesday", action="<New night>")
    assert ui.parts.model.sheet.night.terms == Terms(200, 90)
    assert small_print(ui) == "avg 119 · hcp 72"
    assert small_print(ui.type(f"{PERFECT}<Return>")) == "avg 119 · hcp 72"
    assert small_print(ui.type("<Type the name>Blake<Return>")) == ""
    assert ui.records()[0].night.date == datetime.date(2020, 1, 7)


def test_an_absent_bowler_is_skipped_and_counts_for_the_team_alone(ui):
    details(ui, total="140", absent=True)
    ui.type("<Add bowler><Return>")
    assert ui.cursor == [2, 1, 1]
    ui.type(f"{GAME}<Return>")
    assert (ui.cursor, ui.text("series-1")) == ([2, 1, 1], "280")
    assert [line.total for _, _, line in ui.records(COUNTED)] == [149]


def test_a_total_alone_puts_the_balls_aside(ui):
    assert "takes the place" in details(ui.type("X7"), total="187")
    assert [line.total for _, _, line in ui.records(COUNTED)] == [187]
    assert (ui.book(DELETED), ui.marks(), ui.cursor) == ([("", "X 7")], "", None)


def test_other_rules_say_which_balls_they_clear(ui):
    assert "/ in frame 1" in details(ui.type("9/72"), rules="No-tap")
    assert (ui.marks(), ui.type("9").marks()) == ("X 72", "X 72 X")
    assert ui.type("<Undo><Undo>").marks() == "9/ 72"


def test_a_line_sitting_out_is_skipped_until_it_is_back(ui):
    ui.type("<Add bowler><Sit out>XX")
    assert (ui.marks(1), small_print(ui, 2)) == ("X X", "sitting out")
    ui.window.findChild(QLineEdit, "name-2").setFocus()
    assert ui.type("<Sit out>X").cursor == [2, 1, 1]


def test_the_turn_follows_a_line_that_moves(ui):
    ui.type("<Type the name>Avery<Return><Add bowler>Blake<Return>X7<Move up>")
    assert (ui.text("name-1"), ui.marks(1), ui.cursor) == ("Blake", "7", [1, 1, 2])


def test_correcting_the_turns_own_line_does_not_pass_the_turn(ui):
    assert ui.type("<Add bowler><Return>X72<1.1.1>81").cursor == [1, 2, 1]


def test_backspace_takes_back_the_last_ball_bowled_not_a_correction(ui):
    ui.type("<Add bowler><Return>7281<1.1.2>1<Backspace>")
    assert (ui.marks(1), ui.marks(2), ui.cursor) == ("71", "8", [2, 1, 2])


def test_twelve_lines_scroll_and_the_turn_stays_in_view(ui):
    ui.type("<Add bowler><Return>" * 11)
    assert not ui.action("Add bowler").isEnabled()
    ui.window.resize(800, 400)
    QApplication.processEvents()
    viewport = ui.parts.page.grid.viewport()
    for _ in range(13):
        box = ui.type("X").box(*ui.cursor)
        assert viewport.rect().contains(box.mapTo(viewport, QPoint(0, box.height())))
    assert ui.cursor == [2, 2, 1]


@pytest.mark.parametrize(("hours", "nights"), [(5, 1), (7, 2)])
def test_a_sheet_begun_six_hours_later_starts_a_new_night(ui, hours, nights):
    ui.type(GAME + "<Return>")
    ui.hours_later = hours
    ui.type("X")
    assert len({record.night.id for record in ui.records()}) == nights
    assert ui.records()[-1].number == 3 - nights


def test_a_sheet_from_an_earlier_night_says_so_even_after_a_correction(ui):
    ui.type(GAME)
    ui.hours_later = 48
    ui.restart()
    ui.type("<1.1>7")
    assert "earlier night" in ui.window.notices.text("earlier")
    ui.type("<Reset>X")
    assert ui.window.notices.text("earlier") == ""
    first, second = ui.records()
    assert (second.night.date - first.night.date).days == 2


@pytest.mark.parametrize("keys", ["<Backspace>9", "<Add bowler><Return>X", "<Paste>"])
def test_touching_an_old_sheet_never_files_tonight_under_its_date(ui, keys):
    QGuiApplication.clipboard().setText(PERFECT)
    ui.type(GAME)
    ui.hours_later = 7 * 24
    ui.type(f"{keys}<Reset>7")
    first, *others = ui.records()
    assert [(each.night.date - first.night.date).days for each in others] == [7] * len(others) != []


def test_a_night_set_up_hours_ahead_keeps_its_details(ui):
    league(ui, terms=(220, 90))
    details(ui, total="150", absent=True)
    ui.type("<Add bowler><Return>")
    ui.hours_later = 8
    ui.type("X")
    assert [(night.label, line.total) for night, _, line in ui.records()] == [
        ("Tuesday", 150),
        ("Tuesday", 10),
    ]


def test_reset_clears_an_absent_total_beside_which_nobody_finished(ui):
    details(ui, total="150", absent=True)
    ui.type(f"<Add bowler><Return>{GAME}<Return>X<Reset>")
    assert [(number, line.total) for _, number, line in ui.records()] == [(1, 150), (1, 149)]


def test_a_line_moves_on_while_balls_still_go_to_the_cursor(ui):
    ui.type("<Type the name>Avery<Return>" + "<Add bowler><Return>" * 2)
    ui.type("<Move down><Move down>72")
    assert (ui.text("name-3"), ui.marks(1)) == ("Avery", "72")


def test_undo_in_a_name_stays_in_the_name(ui):
    ui.type("<Add bowler>Ax<Undo>Fox")
    assert (ui.text("name-2"), ui.marks()) == ("Fox", "")


def test_a_game_is_not_over_because_its_bowler_sits_out(ui):
    assert ui.type("X7<Sit out><Return>").marks() == "X 7"
    assert ui.type("<Reset>").cursor == [1, 1, 1]


def test_absent_asks_for_the_total_and_does_not_count_it(ui):
    dialog = ui.type("<Absent>").dialog()
    assert not dialog.ok.isEnabled()
    ui.type("140<Return>").activate()
    assert [(line.total, line.absent) for _, _, line in ui.records()] == [(140, True)]


def test_a_late_bowler_is_told_how_to_catch_up_and_staying_shows(ui):
    assert "catch up" not in ui.type("<Add bowler>Blake<Return>").status
    assert "For Casey to catch up" in ui.type("XX<Add bowler>Casey<Return>").status
    assert "Stay on this line" in ui.type("<3.1.1><Stay on this line>X").status
    assert "Stay on this line" not in ui.type("<Stay on this line>").status


def test_the_sheet_names_who_has_no_average_for_a_handicap(ui):
    league(ui.type("<Add bowler>Blake<Return>"), terms=(220, 90))
    assert "No handicap for Bowler 1, Blake:" in ui.parts.page.caption.text()
    details(ui, average="150")
    assert "No handicap for Blake:" in ui.parts.page.caption.text()
    details(ui.type("X"), average="160")
    assert ui.parts.page.caption.text() == "Tuesday"


@pytest.mark.parametrize(("action", "says"), [("Night details and handicap", 1), ("New night", 0)])
def test_the_nights_details_say_when_they_reach_earlier_games(ui, action, says):
    labels = ui.type(f"{GAME}<Next game><{action}>").dialog().findChildren(QLabel)
    assert sum("earlier games too" in label.text() for label in labels) == says


def test_a_real_bowlers_average_is_his_last_seasons(ui):
    main(["import", str(outside("league-totals.csv")), "--label", "Friday"])
    league(ui.type("<Type the name>Drew<Return>"), "Friday", (220, 90), date="2026-09-11")
    assert small_print(ui) == "avg 185 · hcp 31"
