"""Reads the Outlook panel and the scoreboard of the real window."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bowlingqt.domain.sheet.record import Line
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.controllers.odds.forecaster import Forecaster
from bowlingqt.ui.views.odds.outlook_panel import OutlookPanel
from bowlingqt.ui.views.odds.scoreboard import Scoreboard
from tests.domain.odds.matches import match
from tests.support import game_of

NINE = "9- " * 9


def seat(ui, terms=None, **lines):
    """Put these bowlers on the sheet, each with their marks or with a Line."""
    made = [
        replace(
            line if isinstance(line, Line) else Line(game=game_of(line)),
            id=ui.parts.book_controller.new_id(),
            name=name,
            seat=number,
        )
        for number, (name, line) in enumerate(lines.items(), 1)
    ]
    ui.parts.model.change("", lambda old: Sheet.of(*made, night=replace(old.night, terms=terms)))
    return ui


def seat_teams(ui, reds, blues):
    made = [replace(x, id=ui.parts.book_controller.new_id()) for x in match(reds, blues).lines]
    ui.parts.model.change("", lambda old: Sheet.of(*made, night=old.night))
    return ui


def wait_for_odds(ui):
    ui.qtbot.waitUntil(
        lambda: any(each.current for each in ui.window.findChildren(Forecaster)), timeout=30_000
    )


def panel(ui):
    """The panel, once it has caught up with the sheet."""
    wait_for_odds(ui)
    return ui.window.findChild(OutlookPanel)


def rows(ui):
    return [row.accessibleName() for row in panel(ui).rows]


def aim(ui, text):
    box = panel(ui).target
    QTest.mouseClick(box, Qt.MouseButton.LeftButton)
    box.view().setCurrentIndex(box.model().index(box.findText(text), 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    ui.activate()


def boards(ui):
    return [each for each in ui.window.findChildren(Scoreboard) if each.isVisible()]


def put_up(ui, odds=False):
    ui.type("<Scoreboard>").dialog().odds.setChecked(odds)
    ui.accept()
    (board,) = boards(ui)
    return board
