"""Bowlers, Schedule and Standings."""

import datetime

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from bowlingqt.domain.league.league import Member
from bowlingqt.domain.league.rosters import rosters_in
from tests.ui.league.organiser import secretary_fixture  # noqa: F401


def test_rosters_are_typed_team_after_team_with_enter_alone(secretary, ui):
    secretary.create(teams=2)
    part = secretary.part("bowlers")
    ui.type("<Return>").dialog()
    ui.type("Reds<Return>Avery<Tab>171<Tab>Women<Tab>30<Return>Blake<Return><Return>").dialog()
    ui.type("Blues<Return>Eden<Tab>150<Return>Vacant<Return><Return>")
    league = secretary.league
    assert rosters_in(league, 1) == {"Reds": ["Avery", "Blake"], "Blues": ["Eden"]}
    assert league.members == (
        Member("Avery", 171, "Women", 30),
        Member("Blake"),
        Member("Eden", 150),
    )
    assert [(row[0], row[6]) for row in secretary.rows(part.list)] == [
        *(("Reds", ""), ("Avery", "30"), ("Blake", ""), ("Blues", ""), ("Eden", "63")),
        ("Substitutes", ""),
    ]


def test_the_column_of_groups_has_a_title_once_there_is_a_group(secretary, ui):
    secretary.create(teams=2)
    model = secretary.part("bowlers").list.model
    last = model.columnCount() - 1
    assert model.headerData(last, Qt.Orientation.Horizontal) == ""
    dialog = ui.type("<Return>").dialog()
    ui.type("Reds<Return>Avery<Tab>171<Tab>Women")
    secretary.ok(dialog)
    assert model.headerData(last, Qt.Orientation.Horizontal) == "Group"


def test_a_list_is_pasted_into_a_roster_moved_and_checked(secretary, ui):
    secretary.create()
    secretary.part("bowlers")
    dialog = secretary.push("Team and roster")
    QGuiApplication.clipboard().setText("Avery\t171\nBlake\t164\navery\n")
    ui.type("<Return><Paste><Up>")
    assert "Avery is twice" in secretary.refused(dialog)
    dialog.grid.bowlers[2].name.setText("Casey")
    dialog.grid.bowlers[2].entering.setText("310")
    assert '"310" is not a whole number from 0 to 300' in secretary.refused(dialog)
    ui.type("130")
    secretary.key(Qt.Key.Key_Up, Qt.KeyboardModifier.AltModifier)
    dialog.name.setText("team 2")
    assert "already taken" in secretary.refused(dialog)
    dialog.name.setText("<b>Reds")
    secretary.ok(dialog)
    assert [x[:2] for x in secretary.league.members] == [
        ("Avery", 171),
        ("Casey", 130),
        ("Blake", 164),
    ]
    assert rosters_in(secretary.league, 1)["<b>Reds"] == ["Avery", "Casey", "Blake"]


def test_a_roster_changes_from_a_week_and_a_known_bowler_keeps_their_details(secretary, ui):
    secretary.with_a_week_bowled()
    secretary.part("bowlers")
    secretary.push("Substitutes")
    ui.type("Zoe<Tab>140<Return><Return>").activate()
    dialog = secretary.push("Team and roster")
    dialog.grid.bowlers[0].name.setText("zoe")
    dialog.week.setText("1")
    assert "Avery is in the line-up of Reds in week 1" in secretary.refused(dialog)
    dialog.week.setText("3")
    secretary.ok(dialog)
    league = secretary.league
    assert [rosters_in(league, week)["Reds"] for week in (2, 3)] == [["Avery"], ["Zoe"]]
    assert league.member_named("Zoe").entering == 140


def test_a_merge_holds_across_leagues_but_not_for_two_in_one_game(secretary, ui):
    secretary.with_a_week_bowled()
    secretary.ok(secretary.menu("Next season"))
    secretary.ok(secretary.preview("Team,Bowler\nGolds,Drew\nGolds,Ace\n"))
    ui.window.page_widget.picker.activated.emit(0)
    secretary.part("bowlers")
    dialog = secretary.push("Rename or merge")
    dialog.old.setCurrentText("Avery")
    dialog.new.setText("Blake")
    dialog.ok.click()
    assert "both bowled game 1 of week 1" in dialog.outcome.text()
    dialog.new.setText("Ace")
    secretary.ok(dialog)
    assert [sorted(x.name for x in each.members) for each in secretary.stored()] == [
        ["Ace", "Blake", "Casey", "Drew"]
    ] * 2
    assert secretary.rows(secretary.part("bowlers").list)[1][:4] == ["Ace", "", "1", "200"]


def test_two_who_met_in_another_league_are_not_merged(secretary, ui):
    secretary.with_a_week_bowled()
    first = secretary.league.name
    secretary.ok(secretary.menu("Next season"))
    assert ui.window.page_widget.picker.currentText() != first
    secretary.part("bowlers")
    dialog = secretary.push("Rename or merge")
    dialog.old.setCurrentText("Avery")
    dialog.new.setText("Blake")
    assert "both bowled game 1 of week 1" in dialog.outcome.text()
    assert not dialog.ok.isEnabled()


def test_a_team_that_bowled_leaves_its_results_and_a_new_one_joins(secretary, ui):
    secretary.with_a_week_bowled()
    secretary.part("bowlers")
    secretary.push("Take the team out")
    assert [x.week for x in secretary.league.matches if "Reds" in x.teams] == [1]
    ui.type("<Undo>")
    secretary.push("New team")
    ui.type("Pinks<Return>Pat<Return><Return>")
    league = secretary.league
    assert [x.week for x in league.matches if "Pinks" in x.teams] == [2, 3, 4, 5, 6]
    assert rosters_in(league, 2)["Pinks"] == ["Pat"]


def test_a_week_is_edited_put_off_and_made_a_position_round(secretary, ui):
    secretary.with_a_week_bowled()
    part, first = secretary.part("schedule"), secretary.league.weeks[0].date
    ui.type("<Down>")
    dialog = secretary.push("Edit the week")
    assert dialog.windowTitle() == "Week 2"
    for (lane, *combos), teams in zip(dialog.matches, ("Reds Golds", "Reds Blues"), strict=False):
        lane.setText("5")
        for combo, team in zip(combos, teams.split(), strict=True):
            combo.setCurrentText(team)
    assert (secretary.refused(dialog), dialog.left_out.text()) == (
        "Reds is twice in week 2.",
        "Without a match: Greens.",
    )
    dialog.matches[1][1].setCurrentText("Greens")
    assert "Two matches have lane 5" in secretary.refused(dialog)
    dialog.matches[1][0].setText("8")
    secretary.ok(dialog)
    assert secretary.rows(part.list)[1][5:7] == ["Reds v Golds", "Greens v Blues"]

    secretary.push("Week off before it")
    assert secretary.rows(part.list)[1][1] == "1 week off"
    assert secretary.league.weeks[5].date == first + datetime.timedelta(weeks=6)
    secretary.push("Position round")
    assert secretary.rows(part.list)[2][2:5] == ["Position round", "Reds v Greens", "Golds v Blues"]
    secretary.push("Remove the week off")
    assert secretary.league.weeks[5].date == first + datetime.timedelta(weeks=5)
    part.list.choose(1)
    assert "Week 1 has scores" in secretary.push("Week off before it").text()


def test_a_missing_match_shows_in_the_schedule_and_the_notes(secretary):
    secretary.with_a_week_bowled()
    secretary.ok(secretary.preview("Week,Team,Opponent,Bowler,Game 1\n3,Reds,Blues,Avery,99\n"))
    rows = secretary.rows(secretary.part("schedule").list)
    assert [row[2] for row in rows[:2]] == ["Done", "2 matches missing"]
    assert rows[1][3].endswith("(missing)")
    secretary.ui.window.page_widget.weeks.activated.emit(2)
    assert (
        "Week 3, Reds against Blues: scores are missing."
        in secretary.part("standings").notes.toPlainText()
    )


def test_a_parts_roll_off_is_recorded_and_the_year_stands_beside_it(secretary, ui):
    secretary.with_a_week_bowled(parts=2)
    part = secretary.part("standings")
    ui.window.page_widget.weeks.activated.emit(0)
    assert "A roll-off decides part 1: Reds, Greens." in part.notes.toPlainText()
    dialog = secretary.push("Roll-off's winner")
    dialog.winner.setCurrentText("Greens")
    secretary.ok(dialog)
    assert [row[:3] for row in secretary.rows(part.list)[:2]] == [
        ["1", "Greens", "2"],
        ["2", "Reds", "2"],
    ]
    assert secretary.can("Roll-off's winner")
    part.parts.activated.emit(0)
    assert (secretary.rows(part.list)[0][1], secretary.can("Roll-off's winner")) == ("Reds", False)


def test_an_adjustment_is_added_changed_and_removed(secretary, ui):
    secretary.with_a_week_bowled()
    part = secretary.part("standings")
    dialog = secretary.push("New adjustment")
    assert "Give an amount" in secretary.refused(dialog)
    ui.type("-1.5")
    assert "Give a reason" in secretary.refused(dialog)
    ui.type("Late<Return>").activate()
    assert secretary.rows(part.list)[1][1:3] == ["Reds", "0.5"]
    secretary.push("Adjustments (1)")
    dialog = ui.type("<Return>").dialog()
    dialog.who.setCurrentText("Avery")
    dialog.amounts["pins"].setText("10")
    secretary.ok(dialog)
    assert secretary.rows(part.adjustments) == [["1", "Avery", "", "+10", "", "", "Late"]]
    ui.type("<Delete>")
    assert (secretary.league.adjustments, part.list.isVisible()) == ((), True)


def test_opening_totals_start_a_league_in_mid_season(secretary, ui):
    secretary.create(teams=2, weeks=20)
    secretary.ok(secretary.preview("Team,Bowler\nReds,Avery\nBlues,Blake\n"))
    part = secretary.part("standings")
    dialog = secretary.push("Opening totals")
    dialog.week.setText("10")
    dialog.totals[0][1]["points"].setFocus()
    ui.type("15.5<Tab>5000<Tab>6000<Return>24.5<Return>5000<Tab>3<Return>")
    assert "Avery can't have 5000 pins in 3 games" in secretary.refused(dialog)
    dialog.totals[2][1]["games"].setText("30")
    secretary.ok(dialog)
    assert part.caption.text() == "Standings after week 10 of 20"
    assert [row[1:3] for row in secretary.rows(part.list)] == [["Blues", "24.5"], ["Reds", "15.5"]]
    assert secretary.rows(secretary.part("bowlers").list)[1][:5] == [
        "Avery",
        "",
        "30",
        "5000",
        "166",
    ]
    league = secretary.league
    secretary.part("standings")
    secretary.ok(secretary.push("Opening totals"))
    assert secretary.league == league
