import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit

from bowlingqt.domain.sheet.record import Status
from tests.storage.counting import fill, night
from tests.ui.driver import GAME


def line_up(ui, *sides):
    """Each side is a team, the number of its way to bowl, and names."""
    dialog = ui.type("<Teams and line-up>").dialog()
    for editor, (team, play, *names) in zip(dialog.editors, [*sides, ("", 0)], strict=False):
        editor.team.setText(team)
        editor.play.setCurrentIndex(play)
        editor.show_texts(names)
    assert dialog.ok.isEnabled(), dialog.warning.text()
    ui.accept()
    return ui


def shows(ui, name, text):
    def check():
        assert text in ui.text(name)

    ui.qtbot.waitUntil(check)


def overlay(ui, row):
    line = ui.parts.page.grid.lines[row]
    ui.qtbot.waitUntil(lambda: line.overlay is not None)
    ui.qtbot.wait(20)
    return line.overlay


def test_a_plain_sheet_has_no_teams_and_t_is_no_key(ui):
    ui.type("<Add bowler><Return>Xt")
    assert (ui.cursor, ui.parts.page.grid.between) == ([2, 1, 1], [])
    assert "“t” is not a ball" in ui.status
    assert not ui.action("Other team").isVisible()
    assert not any("Team" in label.text() for label in ui.window.findChildren(QLabel))


def test_teams_have_totals_and_turns_that_outlast_a_restart(ui):
    line_up(ui, ("<b>Reds</b>", 0, "Al +10", "Bo"), ("Blues +30", 0, "Cy", "Di")).type("Xt7/")
    ui.restart()
    assert ui.cursor == [4, 1, 1]
    assert ui.text("team-1").startswith("<b>Reds</b>  ·  hcp 10  ·  Bo is up")
    assert ui.text("team-3").endswith("10  ·  40 with hcp")
    QTest.mouseClick(ui.window.findChild(QLabel, "team-1"), Qt.MouseButton.LeftButton)
    assert ui.cursor == [2, 1, 1]
    assert ui.type("<Other team>").cursor == [4, 1, 1]


def test_an_opponents_total_is_asked_for_at_the_end_and_is_nobodys_game(ui):
    line_up(ui, ("Reds", 0, "Al"), ("Blues", 2)).type(GAME + "<Return>").dialog()
    ui.type("912<Return>").activate()
    shows(ui, "headline", "Winners: Blues, 912 to 149")
    assert [line.enters_averages for _, _, line in ui.records()] == [True, False]
    assert ui.type("<Return>").cursor == [1, 1, 1]


def test_a_line_up_is_used_again_after_the_names_were_cleared(ui):
    line_up(ui, ("Reds", 1, "Al", "Bo"), ("Blues +9", 0, "Cy +4")).type("X" * 24)
    ui.type("<New night>").dialog().clear_names.click()
    ui.accept()
    assert (ui.lines, ui.text("name-1"), ui.parts.page.grid.between) == (1, "", [])
    dialog = ui.type("<Teams and line-up>").dialog()
    assert dialog.again.itemText(0).endswith("Reds: Al, Bo (Baker)  ·  Blues: Cy")
    dialog.again.activated.emit(0)
    ui.accept()
    assert ("Al is up" in ui.text("team-1"), "hcp 13" in ui.text("team-2")) == (True, True)


def test_after_a_finished_game_the_line_up_is_the_next_games(ui):
    line_up(ui, ("Reds", 0, "Al", "Bo")).type("X" * 24)
    line_up(ui, ("Reds", 1, "Bo", "Al")).type("7")
    assert [(number, line.owner) for _, number, line in ui.records()] == [
        (1, "Al"),
        (1, "Bo"),
        (2, "Reds"),
    ]
    assert ui.status.startswith("Bo, then Al")
    shows(ui, "summary", "Reds in all: 607")
    assert ui.type("<Undo><Undo>").lines == 2


def test_the_dialog_says_why_a_line_up_is_refused(ui):
    dialog = ui.type("<Teams and line-up>").dialog()
    dialog.editors[0].show_texts(["Al", "AL"])
    assert (dialog.ok.isEnabled(), dialog.warning.text()) == (False, "Al is in the line-up twice.")


def test_a_substitute_is_shown_at_their_frames(ui):
    ui.type("<Type the name>Al<Return>X7<Substitute>").dialog()
    ui.type("Bo<Return>").activate()
    assert ui.text("notes-1").startswith("Frame 1: Al  ·  Frame 2: Al / Bo  ·  Frame 3: Bo")
    assert (ui.cursor, ui.status[:2]) == ([1, 2, 2], "Bo")
    assert ui.type("<Undo>").text("name-1") == "Al"


def test_a_substitute_who_is_bowling_already_is_refused(ui):
    dialog = ui.type("<Add bowler>Bo<Return>X<Up><Substitute>").dialog()
    ui.type("bo")
    assert (dialog.ok.isEnabled(), dialog.effect.text()) == (
        False,
        "bo is bowling on another line.",
    )


@pytest.mark.parametrize(
    ("typed", "name", "handicap"),
    [("Lily +40", "Lily", 40), ("Lily+4", "Lily", 4), ("+25", "", 25), ("C++", "C++", None)],
)
def test_a_handicap_is_typed_after_the_name(ui, typed, name, handicap):
    ui.type(f"<Type the name>{typed}")
    assert ui.text("name-1") == typed
    ((_, _, line),) = ui.type("<Return>X").records()
    assert (ui.text("name-1"), line.name, line.typed_handicap) == (name, name, handicap)
    assert ui.type("<Undo><Undo>").parts.model.sheet.lines[0].typed_handicap is None


def test_a_typed_handicap_outlasts_a_new_spelling_and_goes_with_a_bare_plus(ui):
    ui.type("<Type the name>Lil +40<Return><Type the name><End>y<Return>")
    assert ui.parts.page.grid.lines[0].details.text() == "hcp 40"
    ui.type("<Type the name><End> +<Return>")
    assert (ui.text("name-1"), ui.parts.page.grid.lines[0].details.text()) == ("Lily", "")


def test_places_games_won_and_the_champion(ui):
    ui.type("<Type the name>Al<Return><Add bowler>Lily +200<Return><Stay on this line>")
    ui.type("X" * 12 + GAME)
    shows(ui, "headline", "300! A perfect game for Al! Lily wins with 349, handicap included")
    assert [overlay(ui, row).honours.place for row in (0, 1)] == [2, 1]
    assert ui.text("summary") == "Perfect game: Al"
    ui.type("<Return>" + "X" * 12 + "-" * 20)
    shows(ui, "summary", "Champion so far: Al (600)  ·  Games won: ")
    assert overlay(ui, 1).honours.games == "149 0"


def test_a_turkey_and_a_300_are_cheered(ui):
    ui.type("XXX")
    shows(ui, "headline", "A turkey!")
    assert overlay(ui, 0).honours.turkeys == (((0, 0), (2, 0)),)
    ui.type("X" * 9)
    shows(ui, "headline", "300! A perfect game!")
    assert ui.status.startswith("A perfect game!")


def test_a_personal_best_and_pins_over_average_come_from_the_book(ui):
    fill(ui.home, night(130, 140, name="Al"))
    ui.type(f"<Type the name>al<Return>{GAME}")
    shows(ui, "headline", "149 is a personal best for Al!")
    assert overlay(ui.type("<Return>"), 0).honours.over_average == "14 over avg"


def test_a_bowlers_balls_come_back_with_their_name_and_change_from_a_frame_on(ui):
    dialog = ui.type("<Type the name>Al<Return>X<Bowling balls>").dialog()
    dialog.spare.setEditText("White")
    ui.type("Blue<Return>").activate()
    ui.type("XX<Bowling balls>").dialog()
    ui.type("Red<Return>").activate()
    assert ui.records()[0].line.equipment == ((0, "Blue", "White"), (3, "Red", "White"))
    ui.type("X" * 9 + "<New night>").dialog().clear_names.click()
    ui.accept()
    dialog = ui.type("<Type the name>al<Return><Bowling balls>").dialog()
    assert (dialog.strike.currentText(), dialog.spare.currentText()) == ("Red", "White")
    assert [dialog.strike.itemText(at) for at in (1, 2, 3)] == ["Red", "White", "Blue"]


def test_lanes_alternate_by_frame_and_bad_ones_are_refused(ui):
    dialog = ui.type("<Night details and handicap>").dialog()
    dialog.lanes.setText("7-7")
    assert not dialog.ok.isEnabled()
    dialog.lanes.setText("8/7")
    ui.accept()
    assert (ui.status[:6], ui.type("X").status[:6]) == ("Lane 8", "Lane 7")


def test_leaves_are_drawn_on_request(ui):
    ui.type("<Pins><Tab>70<Return>7<Return><Escape>")
    assert ui.parts.page.grid.between == []
    ui.type("<Show leaves under the frames>").restart()
    assert ui.text("leaves-1") == "Frame 1: 7-10"


def test_a_status_and_a_note_are_stored(ui):
    dialog = ui.type("<Details: average, score, note>").dialog()
    dialog.status.setCurrentIndex(dialog.status.findData("vacant"))
    assert not dialog.ok.isEnabled()
    dialog.total.setText("120")
    dialog.note.setText("=1+1")
    ui.accept()
    ((_, _, line),) = ui.records()
    assert (line.status, line.note, line.enters_averages) == (Status.VACANT, "=1+1", False)


def test_a_score_that_is_not_counted_is_no_absence(ui):
    dialog = ui.type("<Details: average, score, note>").dialog()
    dialog.total.setText("120")
    dialog.uncounted.click()
    ui.accept()
    assert ui.records()[0].line.status is Status.BOWLED
    assert ui.type("<Next game>").cursor == [1, 1, 1]


def test_scores_of_a_past_date_are_a_night_of_their_own(ui):
    dialog = ui.type("X<Type scores>").dialog()
    dialog.date.setDate(datetime.date(2024, 5, 7))
    ui.type("Al<Return>182160<Return>345<Return>")
    assert "345 is too many" in dialog.warning.text()
    ui.type("<Escape>").activate()
    ui.type("<Type scores>").dialog()
    ui.type("145<Return>Bo<Return><Return>99<Return><Return><Return>").activate()
    *past, tonight = ui.records()
    assert [(number, x.name, x.total) for _, number, x in past] == [
        *((1, "Al", 182), (2, "Al", 160), (2, "Bo", 99), (3, "Al", 145))
    ]
    assert ({x.night.date for x in past}, tonight.line.total) == ({datetime.date(2024, 5, 7)}, 10)


def test_tonights_scores_join_the_series_in_one_undo_step(ui):
    ui.type("<Type the name>Al<Return><Type scores>").dialog()
    ui.type("182160<Return><Return><Return>").activate()
    assert ui.type("X").text("series-1") == "352"
    assert ui.type("<Undo><Undo>").records() == []


def test_more_scores_for_a_date_join_its_night_and_pass_over_its_games(ui):
    for keys in ("Al<Return>150", "al +9<Return>160"):
        ui.type("<Type scores>").dialog().date.setDate(datetime.date(2024, 5, 7))
        ui.type(keys).push("Save")
        ui.activate()
    first, second = ui.records()
    assert (second.night, second.number, second.line.name) == (first.night, 2, "Al")
    assert (second.line.total, second.line.typed_handicap) == (160, 9)


def test_next_game_without_the_opponents_total_says_so(ui):
    line_up(ui, ("Reds", 0, "Al"), ("Blues", 2)).type(f"{GAME}<Next game>")
    assert "Game 1 was not finished" in ui.window.notices.text("unfinished")


def on_one_lane(ui, *sides):
    line_up(ui, *sides).type("<Teams and line-up>").dialog().one_lane.click()
    ui.accept()
    return ui


def test_teams_on_one_lane_take_turns_down_the_sheet(ui):
    on_one_lane(ui, ("Adults", 0, "Al", "Bo"), ("Children", 0, "Cy", "Di")).type("X7/")
    assert ui.cursor == [3, 1, 1]
    assert (ui.text("team-1"), ui.text("team-3")) == ("Adults  ·  20", "Children  ·  Cy is up")
    assert not ui.action("Other team").isVisible()
    assert ui.type("<Backspace>").cursor == [2, 1, 2]
    ui.type("/9-").restart()
    assert ui.type("X").cursor == [1, 2, 1]
    for anew in ("<Next game>", "<Reset>", "<New night>"):
        ui.type(anew)
        if anew == "<New night>":
            ui.accept()
        assert ui.type("XX").cursor == [3, 1, 1]


def test_one_lane_can_be_undone_and_needs_two_teams_that_bowl(ui):
    on_one_lane(ui, ("Reds", 1, "Al", "Bo"), ("Blues", 1, "Cy", "Di"))
    assert ui.type("X").cursor == [2, 1, 1]
    assert ui.type("<Undo><Undo>X").cursor == [1, 2, 1]
    dialog = ui.type("<Teams and line-up>").dialog()
    dialog.one_lane.click()
    dialog.editors[1].play.setCurrentIndex(2)
    assert not dialog.one_lane.isEnabled()
    ui.accept()
    assert ui.action("Other team").isVisible()


def test_a_teams_total_cannot_be_absent(ui):
    line_up(ui, ("Reds", 0, "Al"), ("Blues", 2))
    absent = ui.parts.actions["absent"]
    assert absent.isEnabled()
    ui.window.findChild(QLineEdit, "name-2").setFocus()
    assert not absent.isEnabled()
