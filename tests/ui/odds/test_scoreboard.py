import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from bowlingqt.ui.views.common.theme import theme_of
from tests.support import ROOT
from tests.ui.odds.odds_driver import NINE, boards, put_up, seat, wait_for_odds


def greatest_error(board):
    """Between what is on the display and a whole new painting, in shades of grey."""
    shown, whole = (
        picture.toImage().convertToFormat(QImage.Format.Format_Grayscale8)
        for picture in (board.screen().grabWindow(board.winId()), board.grab())
    )
    pairs = zip(bytes(shown.constBits()), bytes(whole.constBits()), strict=True)
    return 0 if shown == whole else max(abs(one - other) for one, other in pairs)


def test_it_follows_the_sheet_and_takes_no_focus(ui, qtbot):
    board = put_up(seat(ui, Avery="", Blake=""))
    assert board.isFullScreen()
    assert not isinstance(board, QMainWindow)
    assert not board.findChildren(QWidget)
    assert board.headline == "Avery, frame 1"
    ui.type("X7")
    qtbot.waitUntil(lambda: board.headline == "Blake, frame 1")
    assert ui.cursor == [2, 1, 2]
    assert board.forecast is None


@pytest.mark.parametrize("lines", [1, 5, 12])
def test_painting_only_what_changed_leaves_nothing_behind(ui, qtbot, lines):
    board = put_up(seat(ui, **{f"Bowler{n}": NINE for n in range(lines)}), odds=True)
    for keys in ("7", "/X", "<Undo>", "<Left>", "<Show a miss as a dash>", "<Reset>"):
        wait_for_odds(ui.type(keys))
        qtbot.waitUntil(lambda: board.sheet is ui.parts.model.sheet)
        QApplication.processEvents()
        assert greatest_error(board) < 32  # The edges of very large letters vary a little.


def test_it_shows_the_odds_without_the_panel(ui):
    board = put_up(seat(ui, Avery=NINE, Blake=NINE + "9-"), odds=True)
    wait_for_odds(ui)
    assert board.advice == "Avery needs 10 more: a spare beats Blake."
    assert ui.type("<Scoreboard>").dialog().odds.isChecked()
    ui.push("Take it down", ui.dialog())
    assert not boards(ui)


def test_over_the_window_it_shows_the_status_line(ui, qtbot):
    board = put_up(ui)
    ui.type("7")
    qtbot.waitUntil(lambda: "three pins stand" in board.prompt)
    assert "Esc closes" in board.prompt


def test_over_the_window_a_refused_key_is_red_until_the_next_ball(ui, qtbot):
    board = put_up(ui)

    def red():
        picture, wash = board.grab().toImage(), theme_of(board).alert_wash
        return any(picture.pixel(30, y) == wash.rgb() for y in range(picture.height()))

    ui.type("78")
    qtbot.waitUntil(lambda: "8 is too many" in board.refusal)
    assert red()
    ui.type("2")
    qtbot.waitUntil(lambda: not board.refusal)
    assert not red()


@pytest.mark.parametrize("way", ["<Escape>", "<History>", "click", "close"])
def test_ways_out_with_one_display(ui, way):
    board = put_up(ui)
    if way == "click":
        QTest.mouseClick(board, Qt.MouseButton.LeftButton)
    elif way == "close":
        ui.window.close()
    else:
        ui.type(way)
    assert not boards(ui)


def test_a_second_display(ui, qapp, tmp_path):
    if len(qapp.screens()) == 1:
        # Qt reads its displays as it starts, so this test runs again in a process that has two.
        screens = [
            {"name": name, "x": x, "y": 0, "width": 1920, "height": 1080}
            for name, x in (("Laptop", 0), ("Wall", 1920))
        ]
        (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
        code = (
            "import sys, pytest; from PySide6.QtWidgets import QApplication;"
            "app = QApplication([]); assert len(app.screens()) == 2;"
            "sys.exit(pytest.main(sys.argv[1:]))"
        )
        test = f"{__file__}::test_a_second_display"
        run = subprocess.run(
            [sys.executable, "-c", code, "--rootdir", ROOT, test],
            cwd=tmp_path,
            env=os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"},
            capture_output=True,
            text=True,
        )
        assert run.returncode == 0, run.stdout + run.stderr
        return
    wall = qapp.screens()[1]
    board = put_up(ui)
    assert board.geometry() == wall.geometry()
    assert not board.prompt
    ui.type("X<Escape><History><Sheet>")
    assert boards(ui) == [board]
    # The offscreen platform can't unplug a display, so the test says what Qt would.
    qapp.screenRemoved.emit(wall)
    assert not boards(ui)
    assert "display has gone" in ui.status
    ui.type("7")
    qapp.screenAdded.emit(wall)
    assert [each.sheet for each in boards(ui)] == [ui.parts.model.sheet]
    assert ui.cursor == [1, 2, 2]


def test_after_three_games_the_headline_is_the_champion_whoever_won_the_last(ui, qtbot):
    board = put_up(seat(ui, Avery="", Blake=""))
    ui.type("9-1-" * 10 + "<Return>" + "9-1-" * 10)
    qtbot.waitUntil(lambda: board.headline == "Avery wins with 90")
    ui.type("<Return>" + "1-2-" * 10)
    qtbot.waitUntil(lambda: board.headline == "Champion of the night: Avery (190)")
    assert board.summary.startswith("Game 3  ·  Blake wins with 20  ·  Games won: Avery 2")
