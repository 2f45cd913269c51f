import json
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from bowlingqt.__main__ import main
from bowlingqt.domain.league.match_lines import scores_by_position, with_scores
from bowlingqt.domain.sheet.record import Line
from bowlingqt.storage import history
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.league_list import league_named
from bowlingqt.storage.league_reading import load
from bowlingqt.ui.controllers.league.league_store import LeagueStore
from bowlingqt.ui.features import Features
from bowlingqt.ui.views.odds.scoreboard import Scoreboard
from bowlingqt.ui.views.sheet.scores_dialog import ScoresDialog
from tests.ui.driver import GAME
from tests.ui.printing.test_printing import pages, pdf

ROSTER = "Team,Bowler,Entering average\nTeam 1,Al,190\nTeam 1,Bo,180\nTeam 2,Cy,100\n"
NINES = "9-"


@pytest.fixture
def league(ui, tmp_path, capsys):
    """Two games a night. Team 2 has a vacancy, which scores 120 with a handicap of 80."""
    settings = ("bowlers=2", "games=2", "handicap=100% of 200")
    words = [word for each in settings for word in ("--set", each)]
    assert main(["league", "create", "Tue", "--teams", "2", "--weeks", "3", *words]) == 0

    def take(table):
        (tmp_path / "table.csv").write_text(table)
        assert main(["league", "import", "Tue", str(tmp_path / "table.csv")]) == 0
        ui.parts.book_controller.reload()

    def standings():
        capsys.readouterr()
        main(["league", "standings", "Tue", "--format", "json"])
        teams = json.loads(capsys.readouterr().out)["teams"]
        return {each["team"]: (each["won"], each["pins"]) for each in teams}

    take(ROSTER)
    standings.take = take
    return standings


def bowl_live(ui, week=1):
    with reading_book(ui.home) as db:
        found = load(db, league_named(db, "Tue")).league
    ui.window.findChild(Features)._of_sheet.bowl_live(found.id, found.matches_of(week)[0].id)
    return ui


def points(ui, text):
    def check():
        assert f"Points in week 1: {text}" in ui.text("summary")

    ui.qtbot.waitUntil(check)


def one_game(ui):
    """Al 300 and Bo 300 with 30, against Cy 90 and the vacancy with 180."""
    return ui.type("X" * 24 + NINES * 10)


def test_a_match_comes_with_both_teams_and_their_handicaps(ui, league):
    bowl_live(ui)
    assert [ui.text(f"name-{line}") for line in (1, 2, 3, 4)] == ["Al", "Bo", "Cy", ""]
    assert ("hcp 30" in ui.text("team-1"), "hcp 180" in ui.text("team-3")) == (True, True)
    assert (ui.text("total-4"), ui.cursor, ui.records()) == ("120", [1, 1, 1], [])


def test_its_games_are_the_leagues_once_and_its_points_follow(ui, league):
    one_game(bowl_live(ui))
    points(ui, "Team 1 1, Team 2 0")
    ui.type("<Return>X").restart()
    points(ui, "Team 1 1, Team 2 0")
    ui.type("<Backspace>" + NINES * 20 + "X" * 12)
    points(ui, "Team 1 1, Team 2 2")
    assert league() == {"Team 1": (1, 780), "Team 2": (2, 630)}
    assert len(ui.records()) == 6
    ui.type("<Scoreboard>").accept()
    assert "Team 1 1, Team 2 2" in ui.window.findChild(Scoreboard).summary


def test_after_the_last_game_the_sheet_is_no_longer_the_leagues(ui, league):
    one_game(one_game(bowl_live(ui)).type("<Return>"))
    points(ui, "Team 1 3")
    ui.type("<Return>X")
    ui.qtbot.waitUntil(lambda: "The match is over" in ui.window.notices.text("match"))
    assert (league()["Team 1"], ui.records()[-1].night.label) == ((3, 1200), "")
    ui.type("<Undo><Undo>")
    points(ui, "Team 1 3")


def test_reset_begins_the_first_game_again_but_leaves_a_match_that_has_one(ui, league):
    one_game(bowl_live(ui).type("X7<Reset>"))
    assert league()["Team 1"] == (1, 600)
    points(ui, "Team 1 1")
    ui.type("<Reset>")
    ui.qtbot.waitUntil(lambda: "no longer the league's" in ui.window.notices.text("match"))
    assert bowl_live(ui).parts.model.sheet.number == 2


def test_a_game_deleted_in_history_is_gone_from_the_league(ui, league):
    one_game(bowl_live(ui)).type("<Return>")
    book, first = ui.parts.book_controller, ui.records()[0].line.id
    book.write(lambda db: history.delete(db, [first], book.new_id))
    points(ui, "Team 1 0, Team 2 0")
    assert league()["Team 1"] == (0, 300)


def test_scores_typed_for_a_later_game_wait_for_it_and_outlast_undo(ui, league):
    league.take("Week,Team,Bowler,Game 1,Game 2\n1,Team 1,Al,,155\n1,Team 1,Bo,,145\n")
    before = ui.records()
    bowl_live(ui).type("X<Next game>")
    assert [ui.text(f"total-{line}") for line in (1, 2)] == ["155", "145"]
    ui.type("<Undo><Undo>")
    assert [x.line.id for x in ui.records()] == [x.line.id for x in before]


def test_a_game_in_progress_is_not_put_aside_unasked(ui, league):
    bowl_live(ui.type(GAME[:3])).dialog().reject()
    assert ui.marks() == "8/ 5"
    ui.push("Bowl the match", bowl_live(ui).dialog())
    assert ui.text("name-1") == "Al"


def test_the_tab_puts_a_match_on_the_sheet_and_prints_and_shares_its_result(ui, league, tmp_path):
    ui.type("<League>").push("Bowl live")
    one_game(ui).type("<League>")
    assert "Team 1" in pages(pdf(ui, tmp_path / "standings.pdf"))[0]
    ui.push("Share")
    ui.choose_file(page := tmp_path / "standings.html")
    ui.qtbot.waitUntil(page.exists)
    assert '<html lang="en"' in page.read_text(encoding="utf-8")
    assert ">300<" in page.read_text(encoding="utf-8")


def test_type_scores_sends_a_leagues_scores_to_its_tab(ui, league):
    one_game(bowl_live(ui))
    before = ui.records()
    ui.type("<Type scores>")
    dialog = ui.window.findChild(ScoresDialog)
    assert dialog.label.text() == "Tue"
    dialog.accept()
    assert any("League tab" in box.text() for box in ui.window.findChildren(QMessageBox))
    assert ui.records() == before


def test_a_team_renamed_on_the_sheet_keeps_its_games_in_the_league(ui, league):
    one_game(bowl_live(ui))

    def rename(sheet):
        lines = (replace(x, team="Ours") if x.team == "Team 1" else x for x in sheet.lines)
        return replace(sheet, lines=tuple(lines))

    ui.parts.model.change("the teams", rename)
    assert (ui.parts.model.sheet.lines[0].team, league()["Team 1"]) == ("Team 1", (1, 600))


def test_balls_that_a_typed_score_replaces_are_among_the_deleted_games(ui, league):
    one_game(bowl_live(ui))
    league.take("Week,Team,Bowler,Game 1\n1,Team 1,Al,200\n1,Team 1,Bo,300\n")
    assert league()["Team 1"][1] == 500
    with reading_book(ui.home) as db:
        assert db.execute("SELECT total FROM line WHERE deleted").fetchall() == [(300,)]


def test_undo_on_the_sheet_leaves_a_later_correction_to_its_match(ui, league):
    one_game(bowl_live(ui))
    points(ui, "Team 1 1")
    ui.type("<Reset>")
    book = ui.parts.book_controller
    store = LeagueStore(book, ui.window)
    with reading_book(ui.home) as db:
        found = store.load(league_named(db, "Tue")).league
    match = found.matches_of(1)[0]
    scores = dict(scores_by_position(match))
    scores[0, 0, 0] = scores[0, 0, 0]._replace(pins=200, line=None)
    corrected = with_scores(match, scores)
    store.save(replace(found, matches=tuple(corrected if x is match else x for x in found.matches)))
    ui.type("<Undo>" * 3)
    assert league()["Team 1"][1] == 500


def test_reset_in_a_later_game_leaves_a_finished_line_in_the_league(ui, league):
    one_game(bowl_live(ui)).type("<Return>")
    while not any(line.finished and line.status.bowls for line in ui.parts.model.sheet.lines):
        ui.type("X")
    before = league()
    ui.type("<Reset>")
    bowlers = [line for line in ui.parts.model.sheet.lines if line.status.bowls]
    assert sorted(line.total if line.begun else 0 for line in bowlers) == [0, 0, 300]
    assert league() == before


def test_a_line_up_put_in_another_order_is_the_leagues(ui, league):
    def swap(sheet):
        return replace(sheet, lines=(sheet.lines[1], sheet.lines[0], *sheet.lines[2:]))

    bowl_live(ui).parts.model.change("the line-up", swap)
    one_game(ui)
    with reading_book(ui.home) as db:
        scores = dict(scores_by_position(load(db, league_named(db, "Tue")).league.matches[0]))
    assert [scores[0, 0, place].bowler for place in (0, 1)] == ["Bo", "Al"]


def test_a_match_without_bowlers_is_not_put_on_the_sheet(ui):
    assert main(["league", "create", "Tue", "--teams", "2", "--weeks", "3"]) == 0
    bowl_live(ui)
    assert len(ui.parts.model.sheet.lines) == 1
    assert any("rosters" in box.text() for box in ui.window.findChildren(QMessageBox))


def notice(ui):
    ui.qtbot.wait(10)
    return ui.window.notices.text("misfits")


def test_a_bowler_on_two_lines_is_pointed_out_until_that_is_mended(ui, league):
    model = bowl_live(ui).parts.model
    model.rename(2, "al")
    assert notice(ui) == ""
    ui.type("X")
    assert notice(ui) == "Al is on two lines. Correct one of the names."
    model.rename(2, "Cy")
    assert notice(ui) == ""


@pytest.mark.parametrize("team", ["Team 1", ""])
def test_a_line_without_a_place_is_pointed_out(ui, league, team):
    def add(sheet):
        guest = Line(ui.parts.book_controller.new_id(), "Di", typed_total=150, team=team, seat=40)
        return replace(sheet, lines=(*sheet.lines[:2], guest, *sheet.lines[2:]))

    bowl_live(ui).parts.model.change("a guest", add)
    assert notice(ui).startswith("Di has no place in either line-up")
    assert notice(ui.type("<Undo>")) == ""


def test_absent_asks_for_nothing_that_the_league_gives(ui, league):
    bowl_live(ui).parts.actions["absent"].trigger()
    assert (QApplication.activeModalWidget(), ui.text("total-1")) == (None, "180")
    ui.window.findChild(Features)._of_sheet._details.edit_line(0)
    dialog = ui.dialog()
    assert not any(x.isEnabled() for x in (dialog.average, dialog.handicap, dialog.total))
    assert "League tab" in dialog.warning.text()
    dialog.status.setCurrentIndex(0)
    ui.accept()
    assert not ui.parts.model.sheet.lines[0].begun
