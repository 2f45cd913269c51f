"""Works the League tab's Scores part, and reads it as it shows and as the book has it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bowlingqt.__main__ import main
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.league_list import league_named
from bowlingqt.storage.league_reading import load
from bowlingqt.ui.controllers.league.corrections_controller import CorrectionsController
from bowlingqt.ui.views.league.scores_part import ScoresPart

ROSTER = """Team,Bowler,Entering average
Team 1,Mia,190
Team 1,Bo,180
Team 2,Cy,150
Team 2,Di,160
Team 3,Avery Stone,170
Team 3,Vera,170
Team 4,Zoë,140
Team 4,Ed,140
"""
SETTINGS = ("bowlers=2", "games=2", "handicap=100% of 200", "entering-games=2")
MATCH = "190200180170" + "150150160160"
"""Both games are tied at 400 with handicap."""


class Secretary:
    def __init__(self, ui, folder):
        self.ui, self.folder = ui, folder

    def create(self, *settings, name="Tue", teams=4, roster=ROSTER):
        given = [f"--set={each}" for each in (*SETTINGS, *settings)]
        self.command("create", name, f"--teams={teams}", "--weeks=6", *given)
        if roster:
            self.take(roster, name)
        return self

    def command(self, *words):
        self.ui.parts.book_controller.watch()
        assert main(["league", *words]) == 0
        self.ui.parts.book_controller.watch()

    def take(self, table, name="Tue"):
        (self.folder / "table.csv").write_text(table, encoding="utf-8")
        self.command("import", name, str(self.folder / "table.csv"))

    def open(self):
        self.ui.qtbot.wait(1)
        self.ui.parts.actions["league"].trigger()
        return self

    def type(self, keys):
        self.ui.type(keys)
        return self

    def press(self, keys):
        QTest.keySequence(QApplication.focusWidget(), QKeySequence(keys))
        return self

    def shifted(self, letter):
        self.ui.press(letter, Qt.KeyboardModifier.ShiftModifier)
        return self

    @property
    def page(self):
        return self.ui.window.page_widget

    @property
    def part(self):
        return self.page.findChild(ScoresPart)

    def rows(self, side):
        model = self.part.tables[side].model()
        return [
            " ".join(filter(None, (model.index(row, x).data() for x in range(model.columnCount()))))
            for row in range(model.rowCount())
        ]

    @property
    def cursor(self):
        """As a screen reader has it."""
        return QApplication.focusWidget().currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)

    def stored(self, team, week=1):
        with reading_book(self.ui.home) as db:
            match = load(db, league_named(db, "Tue")).league.match_of(week, team)
        scores = match.sides[match.teams.index(team)].scores
        return [
            f"{x.bowler} {x.pins if x.status.bowls else x.status}".strip()
            for x in sorted(scores, key=lambda score: score.place)
            if x.entered
        ]

    def changes(self):
        corrections = self.page.findChild(CorrectionsController)
        self.ui.qtbot.waitUntil(lambda: not corrections.busy)
        panel = self.page.changes
        return panel.text.toPlainText().splitlines() if panel.isVisible() else []
