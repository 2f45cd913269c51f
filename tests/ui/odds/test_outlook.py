import datetime
import sqlite3
import subprocess
import sys
from contextlib import closing

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, Night, Record, Status
from bowlingqt.storage import writing
from bowlingqt.storage.book import BOOK_NAME, Book
from bowlingqt.ui.controllers.odds import forecaster
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.odds.outlook_panel import OutlookPanel
from tests.support import game_of
from tests.ui.odds.odds_driver import NINE, aim, panel, rows, seat


def advice(ui):
    return panel(ui).advice.text()


def bowled_before(ui, name, *totals):
    night = Night(ui.parts.book_controller.new_id(), datetime.date(2020, 1, 7))
    lines = (Line(ui.parts.book_controller.new_id(), name, typed_total=total) for total in totals)
    with Book(ui.home) as book, book.writing() as db:
        writing.store(db, [Record(night, number, line) for number, line in enumerate(lines, 1)])


def test_it_is_off_at_first_and_then_remembered(ui):
    assert ui.window.findChild(OutlookPanel) is None
    ui.type("<Outlook>X").restart()
    assert ui.window.findChild(OutlookPanel) is None  # Not before the sheet is painted.
    assert "best 300" in rows(ui)[0]
    assert panel(ui).isVisible()
    assert ui.cursor == [1, 2, 1]
    ui.type("<Outlook>").restart()
    QApplication.processEvents()
    assert not ui.action("Outlook").isChecked()


def test_the_start_imports_no_odds():
    code = "import sys, bowlingqt.ui.application; print('bowlingqt.domain.odds' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_it_follows_balls_corrections_and_undo(ui):
    ui.type("<Outlook>" + "X" * 10 + "7")
    assert "best 287" in rows(ui)[0]
    assert advice(ui) == "Bowler 1 has made 200."
    assert "best 277" in rows(ui.type("<1.1>0/<End>"))[0]
    assert "best 300" in rows(ui.type("<Undo><Undo><Undo>"))[0]


def test_old_figures_are_greyed_until_the_new_arrive(ui, qtbot):
    shown = panel(ui.type("<Outlook><Type the name>"))
    ui.type("A")
    qtbot.waitUntil(lambda: shown.advice.text() == "Working out the odds…")
    assert shown.rows[0].accessibleName() == "Being worked out"
    assert rows(ui)[0].startswith("A: expected")


def test_a_race_to_its_end(ui):
    seat(ui, Avery="9- " * 8 + "9/", Blake="9- " * 8 + "7-").type("<Outlook>")
    assert advice(ui) == "Avery needs 28 more: a strike and 8 shuts out Blake."
    assert advice(ui.type("X8")) == "Avery can no longer be caught."
    assert ["100%" in rows(ui)[0], "Chance to win: 0%" in rows(ui)[1]] == [True, True]
    assert advice(ui.type("0XXX")) == "Avery has won."


def test_handicap_decides_places_but_not_a_score(ui):
    # A finished 265 with 35 pins of handicap ties a 300.
    avery = Line(typed_total=265, average=185, average_typed=True)
    seat(ui, Terms(220, 100), Avery=avery, Blake="X " * 9 + "XXX").type("<Outlook>")
    assert advice(ui) == "Avery and Blake have tied for first."
    assert panel(ui).title.text() == "Outlook, with handicap"
    assert "best 300" in rows(ui)[0]
    aim(ui, "A score")
    assert "best 265" in rows(ui)[0]
    assert panel(ui).title.text() == "Outlook, without handicap"


def test_a_typed_score_borrows_the_focus_and_gives_it_back(ui):
    seat(ui, Avery=NINE, Blake=NINE).type("<Outlook>")
    aim(ui, "A score")
    assert advice(ui.type("98<Return>")) == "Avery needs 17 more for 98: a spare and 7."
    assert ui.cursor == [1, 10, 1]
    for key in ("<Escape>", "<Tab>", "<Outlook>"):
        panel(ui).score.setFocus()
        assert ui.type(key).cursor == [1, 10, 1]


def test_clicks_take_no_focus(ui):
    shown = panel(ui.type("<Outlook>"))
    for widget in (shown, shown.rows[0], shown.advice):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
    assert ui.cursor == [1, 1, 1]


def test_a_rival_is_followed_until_they_sit_out(ui):
    seat(ui, Avery=NINE, Blake=NINE + "9-", Casey="X " * 9).type("<Outlook>")
    assert advice(ui) == "Casey can no longer be caught."
    aim(ui, "Beating Blake")
    assert advice(ui).endswith("caught. Avery needs 10 more: a spare beats Blake.")
    assert ui.cursor == [1, 10, 1]
    assert panel(ui.type("<Move down>")).target.currentText() == "Beating Blake"
    aim(ui, "Beating Avery")
    assert advice(ui).endswith("Casey has shut out Avery.")
    assert panel(ui.type("<Sit out>")).target.currentText() == "The win"


def test_absent_and_sitting_out_are_not_in_the_race(ui):
    seat(
        ui,
        Avery="X",
        Blake=NINE,
        Casey=Line(typed_total=290, counted=False, status=Status.ABSENT),
        Drew=NINE,
    )
    ui.type("<Outlook><Sit out>")
    assert rows(ui)[::2] == ["Avery: Sitting out.", "Casey: Absent."]
    assert "to beat Drew" in rows(ui)[1]
    assert advice(ui.type("<Sit out><Sit out>")) == "Nobody is bowling."


def test_form_and_best_come_from_games_before_this_sheet(ui):
    bowled_before(ui, "avery", 90, 97, 80)
    seat(ui, Avery=NINE, Blake=NINE).type("<Outlook>")
    basis = "Based on 3 games (Avery); the default average of 150 (Blake)"
    assert panel(ui).basis.text() == basis
    aim(ui, "A personal best")
    assert advice(ui) == "Avery needs 17 more for a personal best of 98: a spare and 7."
    assert advice(ui.type("XXX")).endswith("Blake has no earlier game to beat.")
    assert "has a new personal best. Based on 3 games" in rows(ui)[0]
    assert "needs 112 for a personal best" in rows(ui.type("00<Next game>"))[0]
    assert "Based on 1 game." in rows(ui)[1]


def test_an_unnamed_line_has_no_history(ui):
    ui.type("<Outlook>" + "X" * 12 + "<Next game>")
    assert panel(ui).basis.text() == "Based on the default average of 150"


def test_the_book_is_read_again_only_when_another_program_writes(ui, qtbot, monkeypatch):
    asked, past_of = [], forecaster.past_of
    monkeypatch.setattr(forecaster, "past_of", lambda *what: asked.append(1) or past_of(*what))
    ui.parts.book_controller.watch()
    panel(seat(ui, Avery="X").type("<Outlook>"))
    for key in "7/X":
        shown = panel(ui.type(key))
    assert len(asked) == 1
    bowled_before(ui, "Avery", 180)
    qtbot.waitUntil(lambda: shown.basis.text() == "Based on 1 game", timeout=30_000)


def test_a_locked_book_leaves_the_odds_on_the_default_for_the_time(ui):
    bowled_before(ui, "Avery", 180)
    seat(ui, Avery="X")
    with closing(sqlite3.connect(ui.home / BOOK_NAME)) as db:
        db.execute("BEGIN EXCLUSIVE")
        assert "default average" in panel(ui.type("<Outlook>")).basis.text()
    assert panel(ui.type("7")).basis.text() == "Based on 1 game"


def test_twelve_leave_room_for_the_sheet_on_a_small_screen(ui, qtbot):
    seat(ui, **{f"<b>{number}": Line(game=game_of("X")) for number in range(12)})
    shown = panel(ui.type("<Outlook><Pins>"))
    ui.window.resize(1024, 600)
    panel(ui.type("X" * 11))
    assert ui.window.height() == 600
    grid = ui.parts.page.grid
    assert grid.viewport().height() >= 2 * grid.lines[0].height()
    assert not shown.rows[11].visibleRegion().isEmpty()
    assert "&lt;b&gt;11" in shown.rows[11].toolTip()
    qtbot.waitUntil(lambda: not ui.window.findChildren(Job))
