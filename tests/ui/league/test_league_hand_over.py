"""Imports with their preview, and a league handed to another secretary."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLineEdit

from bowlingqt.domain.league.rosters import rosters_in
from bowlingqt.storage import backups, league_writing
from bowlingqt.storage.book import Book
from bowlingqt.storage.ids import IdSource
from tests.ui.league.organiser import SCORES, secretary_fixture  # noqa: F401


def test_the_preview_tells_all_and_the_import_is_no_step_of_undo(secretary, ui):
    secretary.with_a_week_bowled()
    secretary.part("schedule")
    secretary.push("Position round")
    table = "Week,Team,Bowler,Handicap,Game 1,Shoe\n1,Reds,Avery,7,120,9\n1,Golds,Drew,,301,9\n"
    dialog = secretary.preview(table)
    for part in (
        *("Columns used: Week, Team, Bowler", "Columns not used: Shoe", "Problem at line 3"),
        *(
            "handicap 7 is kept as an override",
            "200 by Avery is now 120",
            "Reds moves from place 1",
        ),
    ):
        assert part in dialog.report.toPlainText()
    assert 120 not in [line.total for _, _, line in ui.records()]
    secretary.ok(dialog)
    league = secretary.league
    ui.type("<Undo>")
    assert (secretary.league, league.match_of(1, "Reds").sides[0].scores[0].pins) == (league, 120)
    assert "before-import" in [each.reason for each in backups.listed(ui.home)]
    assert "has all of this already" in secretary.preview(table).summary.text()


@pytest.mark.parametrize(("answer", "bowlers"), [(1, 4), (2, 5)])
def test_a_close_name_must_be_answered(secretary, ui, answer, bowlers):
    secretary.with_a_week_bowled()
    dialog = secretary.preview("Week,Team,Opponent,Bowler,Game 1\n2,Reds,Golds,Averey,190\n")
    assert "close name" in secretary.refused(dialog)
    ui.type("<Down>" * answer)
    secretary.ok(dialog)  # While the preview is still being made again.
    assert len(secretary.league.members) == bowlers


def test_unclear_dates_are_asked_about(secretary):
    secretary.create(teams="", weeks="")
    dialog = secretary.preview("Date,Team,Opponent,Bowler,Game 1\n3/4/26,Reds,Blues,Avery,190\n")
    assert '"3/4/26"' in secretary.refused(dialog)
    dialog.dates.setCurrentText("Day first")
    secretary.ok(dialog)
    assert str(secretary.league.date_of(1)) == "2026-04-03"


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("Shoe,Size\n1,2\n", "no table of a league"),
        ("Week,Team,Opponent\n2,Reds,Blues\n2,Reds,Golds\n", "Reds is twice in week 2"),
    ],
)
def test_a_file_that_is_refused_changes_nothing(secretary, table, cause):
    secretary.with_a_week_bowled()
    assert cause in secretary.refused(secretary.preview(table))


def test_a_league_changed_behind_the_preview_is_not_overwritten(secretary, ui):
    secretary.create()
    dialog, league = secretary.preview(SCORES), secretary.league
    with Book(ui.home) as book, book.writing() as db:
        league_writing.save(db, league, replace(league, centre="Elsewhere"), IdSource())
    assert "changed meanwhile" in secretary.refused(dialog)


def test_pasted_teams_take_the_places_of_the_numbered_ones(secretary):
    secretary.create(teams=3)
    drawn = [match.id for match in secretary.league.matches]
    secretary.part("bowlers")
    paste = secretary.push("Paste rosters")
    paste.text.setPlainText("Reds:\nAvery 371")
    assert "371 is no average" in secretary.refused(paste)
    paste.text.setPlainText("Reds:\nAvery 171\nBlues:\nBlake")
    secretary.press_ok(paste)
    dialog = secretary.ui.dialog()
    assert "Team 2 becomes Blues.\nRoster of Reds: Avery." in dialog.report.toPlainText()
    secretary.ok(dialog)
    league = secretary.league
    assert rosters_in(league, 1) == {"Reds": ["Avery"], "Blues": ["Blake"], "Team 3": []}
    assert [match.id for match in league.matches] == drawn


def test_a_spreadsheets_lanes_overrule_a_schedule_of_mere_numbers(secretary):
    secretary.create(games=1, bowlers=1)
    rows = "1,1,Reds,Avery,200\n1,3,Blues,Blake,150\n1,2,Greens,Casey,180\n1,4,Golds,Drew,170\n"
    secretary.ok(secretary.preview("Week,Lane,Team,Bowler,Game 1\n" + rows))
    league = secretary.league
    assert [x.teams for x in league.matches_of(1)] == [("Reds", "Greens"), ("Blues", "Golds")]
    assert len(league.matches) == 12


@pytest.mark.parametrize("name", ["whole.xlsx", "whole.json"])
def test_an_export_begins_a_league_in_a_book_without_one(secretary, ui, name):
    secretary.with_a_week_bowled()
    standings = secretary.rows(secretary.part("standings").list)
    secretary.menu("Export")
    secretary.choose(secretary.folder / name)
    ui.close()
    ui.home = secretary.folder / "next secretary"
    ui.open()
    ui.push("From a file", secretary.begin(""))
    dialog = secretary.choose(secretary.folder / name)
    assert dialog.name.text() == "Tuesday"
    secretary.ok(dialog)
    assert (ui.window.page, len(ui.records())) == ("league", 4)
    assert secretary.rows(secretary.part("standings").list) == standings

    ui.push("From a file", secretary.begin(""))
    assert "already taken" in secretary.refused(secretary.choose(secretary.folder / name))


def test_an_export_that_cannot_be_written_says_why(secretary):
    secretary.create()
    chooser = secretary.menu("Export")
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(secretary.folder / "out.pdf"))
    chooser.accept()
    secretary.wait()
    assert "must end in .xlsx or .json" in secretary.ui.dialog().text()
