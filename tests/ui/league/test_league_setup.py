"""New league, its settings later, next season and deletion."""

import datetime

import pytest
from PySide6.QtCore import QDate
from PySide6.QtWidgets import QApplication

from bowlingqt.domain.league.league_settings import NAMES, Settings, spelt
from bowlingqt.storage import backups
from tests.ui.book.test_faults import locked
from tests.ui.league.organiser import secretary_fixture  # noqa: F401


def test_a_name_is_all_that_a_new_league_needs(secretary, ui):
    ui.parts.actions["new_league"].trigger()
    ui.dialog()
    ui.type("Tuesday<Return>")
    league = secretary.league
    assert (league.name, len(league.teams), len(league.weeks)) == ("Tuesday", 8, 32)
    assert (league.settings, len(league.matches), ui.window.page) == (Settings(), 128, "league")
    assert league.weeks[31].date == datetime.date.today() + datetime.timedelta(weeks=31)


def test_every_setting_has_a_figure_that_follows_it_and_is_kept(secretary):
    dialog = secretary.begin(teams=7, weeks=20)
    form = dialog.form
    assert form.notes.keys() == {*NAMES, "system"}
    assert "the week that begins a second half" in form.notes["parts"].text()

    def follows(name, change, note):
        assert note not in form.notes[name].text()
        change()
        assert note in form.notes[name].text()

    for name, text, note in (
        ("games", "4", "series of 600"),
        ("bowlers", "5", "40 scores"),
        ("first-lane", "11", "lanes 11 to 18"),
        ("parts", "11", "weeks 1 to 10"),
        ("most-handicap", "70", "gets 70"),
        ("entering-games", "13", "first 4 nights"),
        ("absent", "15", "scores 135"),
        ("vacant", "160", "160, with a handicap of 54"),
        ("to-earn", "5", "750 earn a game's points with 725"),
    ):
        follows(name, lambda name=name, text=text: form.edits[name].setText(text), note)
    follows("handicap", lambda: form.share.setText("2/3"), "gets 46")
    follows("negative-handicap", form.negative.click, "gets -6")
    follows("team-points", lambda: form.system.setCurrentIndex(1), "2 + 1 = 9")
    follows("bowler-points", lambda: form.stakes["bowler-points"][0].setText("0,5"), "0.5 + 0 = 2")
    assert (form.system.currentText()[:5], form.notes["system"].text()[:22]) == (
        "Other",
        "A match is for 19 poin",
    )
    secretary.ok(dialog)
    league = secretary.league
    assert " ".join(spelt(league.settings).values()) == (
        "4 5 2/3 of 220 70 yes 13 15 160 2,1 0.5,0 5 11 11"
    )
    secretary.ok(secretary.menu("Settings"))
    assert secretary.league == league


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        (lambda x: x.name, "  ", "needs a name"),
        (lambda x: x.teams, "49", 'Teams: "49"'),
        (lambda x: x.teams, "1", "from 2 to 48"),
        (lambda x: x.weeks, "", "Weeks"),
        (lambda x: x.weeks, "²", "Weeks"),
        (
            lambda x: x.form.edits["games"],
            "9",
            'Games a night: "9" is not a whole number from 1 to 8',
        ),
        (lambda x: x.form.edits["first-lane"], "4", "an odd lane"),
        (lambda x: x.form.edits["parts"], "17", "week 17, after the season's end"),
        (lambda x: x.form.share, "3/0", "such as 90% or 2/3"),
        (lambda x: x.form.base, "301", 'Base: "301"'),
        (lambda x: x.form.stakes["team-points"][0], "0.3", "halves or quarters"),
        (lambda x: x.form.stakes["team-points"][1], "nan", "halves or quarters"),
    ],
)
def test_bad_input_is_named_and_stays_as_typed(secretary, field, text, cause):
    dialog = secretary.begin()
    field(dialog).setText(text)
    assert cause in secretary.refused(dialog)
    assert field(dialog).text() == text


def test_a_name_that_is_taken_and_a_locked_book_keep_the_dialog(secretary, ui):
    secretary.create()
    dialog = secretary.begin("tuesday ")
    assert "already taken" in secretary.refused(dialog)
    dialog.name.setText("Friday")
    with locked(ui.home):
        dialog.ok.click()
        assert dialog.isVisible()
        assert "taken" not in dialog.notices.text("refusal")
    secretary.ok(dialog)
    assert ui.window.page_widget.picker.currentText() == "Friday"


def test_settings_change_the_size_and_dates_in_one_step(secretary, ui):
    secretary.with_a_week_bowled()
    before = secretary.league
    dialog = secretary.menu("Settings")
    dialog.teams.setText("2")
    assert "Greens has bowlers" in secretary.refused(dialog)
    dialog.teams.setText("6")
    dialog.weeks.setText("10")
    dialog.first.edit.setDate(QDate(2031, 9, 2))
    secretary.ok(dialog)
    league = secretary.league
    assert [len(league.matches_of(week)) for week in range(1, 11)] == [2] + [3] * 9
    assert (league.matches_of(1), league.weeks[9].date) == (
        before.matches_of(1),
        datetime.date(2031, 11, 4),
    )
    ui.type("<Undo>")
    assert secretary.league == before


def test_next_season_carries_the_rosters_and_final_averages(secretary):
    secretary.with_a_week_bowled()
    secretary.ok(secretary.preview("Week,Bowler,Reason,Pins,Games\n0,Avery,Early,3600,20\n"))
    old = secretary.league
    dialog = secretary.menu("Next season")
    dialog.name.setText("Wednesday")
    secretary.ok(dialog)
    same, new = secretary.stored()
    assert (same, new.teams, new.settings) == (old, old.teams, old.settings)
    assert {x.name: x.entering for x in new.members if x.entering} == {"Avery": 180}
    assert (len(new.matches), new.last_week) == (12, 0)
    assert new.weeks[0].date - old.weeks[0].date == datetime.timedelta(weeks=52)
    assert secretary.rows(secretary.part("bowlers").list)[1][:2] == ["Avery", "180"]


def test_deleting_asks_backs_up_and_keeps_the_games(secretary, ui):
    secretary.with_a_week_bowled()
    secretary.part("standings")
    assert "Delete Tuesday" in secretary.menu("Delete").text()
    ui.type("<Return>")
    assert (QApplication.activeModalWidget(), len(secretary.stored())) == (None, 1)
    ui.push("Delete", secretary.menu("Delete"))
    secretary.wait()
    assert (secretary.stored(), len(ui.records()), ui.window.page) == ([], 4, "sheet")
    ui.activate()
    assert ui.cursor == [1, 1, 1]
    assert "before-league-deleted" in [each.reason for each in backups.listed(ui.home)]
    secretary.create("Again")
    assert len(secretary.rows(secretary.part("standings").list)) == 4
