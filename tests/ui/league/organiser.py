"""Sets a league up through the real window, and reads it back from the disk."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from bowlingqt.storage.book import reading_book
from bowlingqt.storage.league_list import leagues
from bowlingqt.storage.league_reading import load
from bowlingqt.ui.jobs import Job

SCORES = """Week,Team,Opponent,Bowler,Game 1
1,Reds,Blues,Avery,200
1,Blues,Reds,Blake,150
1,Greens,Golds,Casey,180
1,Golds,Greens,Drew,170
"""
"""Scratch, one game, one bowler: the Reds and the Greens win 2 points each."""


class Organiser:
    def __init__(self, ui, folder):
        self.ui, self.folder = ui, folder

    def stored(self):
        with reading_book(self.ui.home) as db:
            return [load(db, each.id).league for each in leagues(db)]

    @property
    def league(self):
        (league,) = self.stored()
        return league

    def begin(self, name="Tuesday", teams=4, weeks=6, **settings):
        self.ui.parts.actions["new_league"].trigger()
        dialog = self.ui.dialog()
        for field, text in ((dialog.name, name), (dialog.teams, teams), (dialog.weeks, weeks)):
            field.setText(str(text))
        for setting, value in settings.items():
            dialog.form.edits[setting].setText(str(value))
        return dialog

    def create(self, *arguments, **options):
        self.ok(self.begin(*arguments, **options))

    def with_a_week_bowled(self, **options):
        dialog = self.begin(games=1, bowlers=1, **options)
        dialog.form.kind.setCurrentText("None")
        self.ok(dialog)
        self.ok(self.preview(SCORES))

    def wait(self):
        window = self.ui.window
        self.ui.qtbot.waitUntil(lambda: not any(x.running for x in window.findChildren(Job)))

    def press_ok(self, dialog):
        dialog.ok.click()
        self.wait()

    def ok(self, dialog):
        gone = []
        dialog.finished.connect(gone.append)
        self.press_ok(dialog)
        assert gone, dialog.notices.text("refusal")
        self.ui.activate(QApplication.activeModalWidget())

    def refused(self, dialog):
        before = self.stored()
        self.press_ok(dialog)
        assert (dialog.isVisible(), self.stored()) == (True, before)
        return dialog.notices.text("refusal")

    def cancel(self):
        self.ui.dialog().reject()
        self.ui.activate(QApplication.activeModalWidget())

    def part(self, key):
        self.ui.window.page_widget.show_part(key)
        return self.ui.window.page_widget.focusProxy()

    def rows(self, listed):
        model = listed.model
        return [[text.strip() for text in model.texts(row)] for row in range(model.size())]

    def push(self, text):
        """A button of the part in view. Gives the dialog, if it opens one."""
        self.ui.push(text, self.ui.window.page_widget)
        return QApplication.activeModalWidget() and self.ui.dialog()

    def menu(self, text):
        actions = self.ui.window.page_widget.menu.menu().actions()
        next(x for x in actions if x.text().replace("&", "").startswith(text)).trigger()
        return self.ui.dialog()

    def preview(self, table):
        (path := self.folder / "table.csv").write_text(table, encoding="utf-8")
        self.menu("Import")
        return self.choose(path)

    def choose(self, path):
        self.ui.choose_file(path)
        self.wait()
        return QApplication.activeModalWidget()

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(QApplication.focusWidget(), key, modifier)

    def can(self, text):
        buttons = self.ui.window.page_widget.findChildren(QAbstractButton)
        return any(
            x.isVisible() and x.isEnabled() and x.text().replace("&", "").rstrip("…") == text
            for x in buttons
        )


@pytest.fixture(name="secretary")
def secretary_fixture(ui, tmp_path):
    return Organiser(ui, tmp_path)
