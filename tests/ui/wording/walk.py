"""A walk through every part of the window. All that the user types or opens is in Greek."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import xlsxwriter
from PySide6.QtCore import QDate, QLocale, QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QMessageBox

from bowlingqt.__main__ import main
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import NO_TAP
from bowlingqt.domain.league.league_edits import with_team_renamed
from bowlingqt.domain.sheet.record import Line
from bowlingqt.formats.write.book_export import write_export
from bowlingqt.storage.book import Book
from bowlingqt.storage.league_list import league_named
from bowlingqt.storage.league_reading import load
from bowlingqt.storage.league_writing import save
from bowlingqt.ui.controllers.league.match_menu import MatchMenu
from bowlingqt.ui.views.statistics.chart import Chart
from bowlingqt.ui.views.window.manual import Manual
from bowlingqt.ui.wording.translation import tr
from tests.storage.counting import MIXED, PERFECT, fill, leaving, night
from tests.ui.book.test_faults import locked
from tests.ui.driver import GAME
from tests.ui.odds.odds_driver import NINE, panel, seat
from tests.ui.wording.walk_league_setup import league_setup
from tests.ui.wording.walk_photos import photos

ANNA, ZOE, NIKOS = "Άννα", "Ζωή", "Νίκος"


class Walk:
    """Each step ends with a look at the window."""

    def __init__(self, ui, onlooker, folder):
        self.ui, self.onlooker, self.folder = ui, onlooker, folder
        self.done = set()
        self._listen()

    def _listen(self):
        self.ui.window.statusBar().messageChanged.connect(
            lambda text: self.onlooker.note("status line", text)
        )

    def look(self):
        self.onlooker.look(self.ui)

    def until(self, condition):
        self.ui.qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)
        self.look()

    def do(self, *names):
        for name in names:
            action = self.ui.parts.actions[name]
            assert action.isEnabled(), name
            action.trigger()
            self.done.add(name)
            self.look()

    def type(self, keys):
        self.ui.type(keys)
        self.look()

    def click(self, *buttons):
        for button in buttons:
            assert button.isEnabled()
            button.click()
            self.look()

    def dialog(self, action=None):
        if action:
            self.do(action)
        dialog = self.ui.dialog()
        self.look()
        return dialog

    def accept(self):
        self.look()
        self.ui.accept()
        self.look()

    def dismiss(self):
        self.dialog().reject()
        self.ui.activate(QApplication.activeModalWidget())

    def warning(self):
        assert isinstance(self.dialog(), QMessageBox)
        self.dismiss()

    def choose(self, name):
        self.dialog()
        self.ui.choose_file(self.folder / name)
        self.look()

    def notice(self, topic):
        self.until(lambda: self.ui.window.notices.text(topic))

    def file(self, name, content):
        (self.folder / name).write_text(content, encoding="utf-8")
        return name

    def reopen(self):
        self.ui.open()
        self._listen()
        self.look()

    @property
    def page(self):
        return self.ui.window.page_widget


def empty_book(walk):
    walk.do("history")
    walk.until(walk.page.caption.text)
    walk.do("statistics")
    walk.until(walk.page.notice.text)
    walk.do("sheet", "dashes", "dark", "light", "system", "language")
    for name in ("past_imports", "export", "restore", "about"):
        walk.do(name)
        walk.dismiss()
    walk.do("manual")
    manual = walk.ui.window.findChild(Manual)
    for row in range(manual.contents.count()):
        walk.onlooker.excuse(manual.contents.item(row).text())
    manual.reject()
    walk.ui.activate()


def keys_and_pins(walk):
    walk.do("copy", "split")
    for keys in ("?", "/", "7", "X", "9", "2", "<1.1>X", "10", "8s/", "F9", "<Backspace>"):
        walk.type(keys)
    walk.do("undo", "redo", "copy", "paste", "picture", "pins")
    for text in ("X 78", "", "X X"):
        QGuiApplication.clipboard().setText(text)
        walk.do("paste")
    for keys in ("<Tab>", "7", "0", "<Return>", "<Escape>"):
        walk.type(keys)
    walk.do("simulate_frame", "simulate_game")
    walk.type("5")
    walk.do("pins", "reset")


def league_night(walk):
    ui = walk.ui
    walk.do("name")
    walk.type(f"{ANNA}<Return>X7/")
    for name in (ZOE, NIKOS):
        walk.do("add")
        walk.type(f"{name}<Return>")
    dialog = walk.dialog("night")
    QTest.mouseClick(dialog.handicap, Qt.MouseButton.LeftButton, pos=QPoint(8, 8))
    assert dialog.handicap.isChecked()
    walk.accept()
    dialog = walk.dialog("line")
    dialog.average.setText("999")
    walk.look()
    dialog.average.setText("170")
    dialog.rules.setCurrentIndex(1)
    walk.accept()
    walk.do("stay")
    walk.type("X")
    walk.do("stay", "move_down", "move_up", "sit_out")
    walk.dialog("absent").total.setText("140")
    walk.accept()
    walk.page.grid.lines[0].customContextMenuRequested.emit(QPoint())
    walk.look()
    QApplication.activePopupWidget().close()
    ui.activate()
    walk.do("next_game")
    walk.notice("unfinished")
    walk.type("X")
    dialog = walk.dialog("print")
    for choice in range(dialog.what.count()):
        dialog.what.setCurrentIndex(choice)
    walk.click(dialog.ok)
    walk.dismiss()
    walk.click(dialog.pdf)
    walk.choose("φύλλο.pdf")
    walk.do("remove")
    walk.dialog("new_night").date.setDate(QDate(2024, 5, 7))
    walk.accept()
    walk.type("X")
    ui.hours_later = 48
    walk.type("<Left>")
    walk.notice("earlier")
    ui.hours_later = 0


def teams(walk):
    ui = walk.ui
    walk.do("sheet")
    dialog = walk.dialog("night")
    for lanes in ("7-7", "7-8"):
        dialog.lanes.setText(lanes)
        walk.look()
    walk.accept()
    dialog = walk.dialog("line_up")
    home, away = dialog.editors
    home.show_texts(["Ίρις +20", "Λήδα", "Λήδα"])
    walk.look()
    walk.click(home.arrows[2])
    away.show_texts(["Φώτης"])
    walk.accept()
    walk.do("leaves", "other_team", "other_team")
    walk.type("X7/")
    for ball in ("Μπλε", "Κόκκινη"):
        dialog = walk.dialog("balls")
        dialog.strike.setEditText(ball)
        dialog.spare.setEditText("Λευκή")
        walk.accept()
    dialog = walk.dialog("substitute")
    for name in ("Φώτης", "Έλλη"):
        dialog.name.setText(name)
        walk.look()
    walk.accept()
    walk.do("name")
    walk.type("<Return>" + "X" * 34)
    walk.until(ui.parts.page.headline.text)
    dialog = walk.dialog("line_up")
    home, away = dialog.editors
    home.play.setCurrentIndex(1)
    away.play.setCurrentIndex(2)
    walk.accept()
    walk.type("X" * 12 + "<Return>")
    walk.dialog().total.setText("199")
    walk.accept()
    walk.until(ui.parts.page.summary.text)
    walk.dialog("print")
    walk.dismiss()
    dialog = walk.dialog("scores")
    dialog.rows[0].name.setText("Ίρις")
    for score in ("400", "140"):
        dialog.rows[0].scores[0].setText(score)
        walk.look()
    walk.accept()
    walk.dialog("new_night").clear_names.click()
    walk.accept()
    walk.do("leaves")


def odds(walk):
    ui = walk.ui
    seat(ui, **{ANNA: NINE, ZOE: NINE + "9/7"})
    walk.do("outlook")
    target = panel(ui).target
    walk.do("target")
    target.hidePopup()
    ui.activate()
    for choice in reversed(range(target.count())):
        target.activated.emit(choice)
        panel(ui)
        walk.look()
    walk.dialog("scoreboard").odds.setChecked(True)
    walk.accept()
    for keys in ("X", "XX"):
        walk.type(keys)
        panel(ui)
        walk.look()
    walk.do("scoreboard")
    walk.dismiss()
    walk.do("uncover")
    lines = (Line(name=ANNA, team="Κόκκινοι"), Line(name=ZOE, team="Μπλε"))
    seat(ui, **{line.name: line for line in lines})
    target.activated.emit(0)
    series = panel(ui).series
    walk.do("series")
    series.hidePopup()
    ui.activate()
    seat(ui, **{ANNA: NINE, ZOE: NINE})
    walk.do("outlook", "reset")


def history(walk):
    ui = walk.ui
    details = {"label": "Τρίτη", "centre": "Λίμνη", "oil": "Λάδι"}
    first, *_ = fill(
        ui.home,
        night(MIXED, PERFECT, leaving(({7, 10}, 1), ({10}, 1)), name=ANNA, **details),
        night(120, 140, Game.of([9] * 12, NO_TAP), day="2024-03-19", name=ZOE),
        night(150, 160, day="2024-09-03", name=ANNA),
        night(130, day=None, name=ZOE),
    )
    with closing(sqlite3.connect(ui.home / "book.sqlite")) as db, db:
        db.execute("UPDATE line SET balls = '99' WHERE id = ?", (first.line.id,))
    walk.do("history")
    page = walk.page
    games = page.games.model()
    walk.until(lambda: first.line.id in games.ids)
    for game in (first.line.id, first.line.id + 1):
        page.games.selectRow(games.ids.index(game))
        walk.look()
    walk.click(page.print)
    walk.dismiss()
    walk.notice("unreadable")
    walk.click(page.correct)
    editor = walk.dialog()
    walk.type("7")
    for button in (editor.line_details, editor.night_details):
        walk.click(button)
        walk.dismiss()
    walk.dismiss()
    for button in (page.move_games, page.merge):
        walk.click(button)
        walk.dismiss()
    walk.click(page.bowlers)
    walk.dialog().new.setText(ZOE)
    walk.dismiss()
    walk.do("delete_games")
    walk.click(page.deleted)
    walk.until(lambda: first.line.id not in games.ids)
    page.games.selectRow(games.ids.index(first.line.id + 1))
    walk.click(page.remove, page.deleted)
    walk.do("find")
    walk.type("ω ψ")
    walk.until(lambda: not games.ids)


def statistics(walk):
    walk.do("statistics")
    page = walk.page
    walk.until(page.save.isEnabled)
    chart = page.findChild(Chart)
    page.filters[0].lists["bowler"].setCurrentText(ANNA)
    walk.until(lambda: chart.plot.layers[0].name == ANNA)
    july = QLocale().standaloneMonthName(7, QLocale.FormatType.ShortFormat)
    walk.until(lambda: july in walk.onlooker.texts)  # The axis names the months.
    page.compare.click()
    walk.until(lambda: len(chart.plot.layers) == 2)
    for view in reversed(range(page.views.count())):
        page.views.setCurrentIndex(view)
        walk.look()
        QTest.keyClick(chart, Qt.Key.Key_Home)
        walk.look()
    walk.click(page.save)
    walk.choose("εικόνα.png")
    page.compare.click()
    page.filters[0].lists["bowler"].setCurrentIndex(0)
    walk.until(lambda: chart.plot.layers[0].name != ANNA)
    walk.click(page.practice.games)
    walk.dismiss()
    for view in (page.views.count() - 1, 0):
        page.views.setCurrentIndex(view)
        for way in reversed(range(page.breakdown.by.count())):
            page.breakdown.by.setCurrentIndex(way)
            walk.look()
        walk.click(page.print)
        what = walk.dialog().what
        what.setCurrentIndex(what.count() - 1)
        walk.dismiss()
    page.filters[0].lists["bowler"].setCurrentText(ZOE)
    walk.until(page.practice.no_leaves.isVisible)
    page.filters[0].period.setCurrentIndex(page.filters[0].period.count() - 1)
    walk.until(page.notice.isVisible)


def files(walk):
    walk.do("open")
    walk.choose(walk.file("λάθη.dat", f"{ANNA}\n7 8 11 3 -1\n{ZOE}\n{'10 ' * 14}-1\n-2\n5\n"))
    page = walk.page
    walk.until(page.copy.isEnabled)
    walk.onlooker.excuse(page.report.toPlainText())
    walk.click(page.copy)
    report, before = QGuiApplication.clipboard().text(), set(walk.onlooker.texts)
    walk.click(page.print)
    for row in walk.onlooker.texts.keys() - before:
        if row.strip() in report:
            walk.onlooker.excuse(row)
    walk.dismiss()
    walk.click(page.save)
    walk.choose("αναφορά.txt")
    walk.click(page.save)
    dialog = walk.dialog()
    dialog.findChild(QLineEdit, "fileNameEdit").setText("χαμένος/αναφορά.txt")
    dialog.done(QDialog.DialogCode.Accepted)  # As when the folder goes at the last moment.
    walk.warning()
    walk.do("close_tab")
    for name in (walk.file("άδειο.dat", ""), "άδειο.dat/μέσα.dat"):
        walk.ui.window.files_dropped.emit([str(walk.folder / name)])
        walk.until(lambda: walk.page.report.toPlainText())
        walk.do("close_tab")


def imports_and_exports(walk):
    def preview(name):
        walk.do("open")
        walk.choose(name)
        dialog = walk.dialog()
        walk.until(lambda: dialog.progress.isHidden() and walk.page.report.toPlainText())
        walk.onlooker.excuse(walk.page.report.toPlainText())
        return dialog

    for header in ("name", "date", "score"):  # The files' own text.
        walk.onlooker.excuse(header)
    preview(walk.file("άγνωστο.csv", f"Ποιος,Πόσα\n{ANNA},150\n"))
    walk.dismiss()
    table = "date,score\n3/4/24,150\n3/5/24,400\nχθες,160\n,170\n"
    dialog = preview(walk.file("πίνακας.csv", table))
    dialog.bowler.setText(NIKOS)
    dialog.dates.setCurrentIndex(1)
    dialog.keep.click()
    walk.until(dialog.ok.isEnabled)
    walk.click(dialog.ok)
    walk.notice("import")
    walk.ui.activate()
    walk.do("past_imports")
    walk.accept()
    walk.do("sheet", "export")
    walk.accept()
    walk.choose("όλα.xlsx")
    theirs = [x._replace(night=replace(x.night, oil="λάδι")) for x in walk.ui.records()[:1]]
    write_export(theirs * 2, path := walk.folder / "άλλο.json")
    for header, cell in json.loads(path.read_text(encoding="utf-8"))["games"][0].items():
        walk.onlooker.excuse(header)
        walk.onlooker.excuse(str(cell))
    dialog = preview("άλλο.json")
    walk.click(dialog.differences.take_all)
    walk.dismiss()
    with xlsxwriter.Workbook(walk.folder / "φύλλα.xlsx") as workbook:
        for name, score in (("Πρώτο", 150), ("Δεύτερο", 400)):
            worksheet = workbook.add_worksheet(name)
            for row, cells in enumerate((("name", "score"), (ANNA, 160), (ZOE, score))):
                worksheet.write_row(row, 0, cells)
        workbook.add_worksheet("Άδειο")
    dialog = preview("φύλλα.xlsx")
    dialog.worksheet.setCurrentText("Άδειο")
    walk.until(lambda: dialog.notices.text("question"))
    walk.dismiss()


def league_scores(walk):
    ui = walk.ui
    words = ("--teams=3", "--weeks=3", "--set=bowlers=2", "--set=games=2")
    assert main(["league", "create", "Πέμπτη", *words, "--set=bowler-points=1,1"]) == 0
    with Book(ui.home) as book, book.writing() as db:
        before = league = load(db, league_named(db, "Πέμπτη")).league
        for team, name in zip(league.teams, ("Άλφα", "Βήτα", "Γάμμα"), strict=True):
            league = with_team_renamed(league, team, name)
        save(db, before, league, ui.parts.book_controller.new_id)
    ui.parts.book_controller.watch()
    walk.do("league")
    page = walk.page
    page.picker.activated.emit(page.picker.findText("Πέμπτη"))
    page.show_part("scores")
    for keys in ("150", "?", ANNA, "<Return>400", "290100", "v", f"{ZOE}<Return>150", "a", "v"):
        walk.type(keys)
    ui.type("<Home>")
    actions = page.findChild(MatchMenu).actions
    for name in ("override", "forfeit", "day"):
        actions[name].trigger()
        walk.dialog()
        walk.accept()
    walk.type("120")
    walk.until(page.changes.isVisible)
    walk.type("<Undo>")
    dialog = walk.dialog("print")
    for choice in range(dialog.what.count()):
        dialog.what.setCurrentIndex(choice)
    walk.dismiss()
    walk.click(page.share)
    walk.choose("βαθμολογία.html")
    walk.until((walk.folder / "βαθμολογία.html").exists)
    walk.do("sheet")


def backups_and_faults(walk):
    ui = walk.ui
    walk.do("back_up")
    walk.choose("αντίγραφο.sqlite")
    walk.do("back_up")
    walk.choose(ui.home / "book.sqlite")
    walk.warning()
    for name in ("αντίγραφο.sqlite", walk.file("ξένο.sqlite", "κείμενο" * 99)):
        walk.dialog("restore")
        ui.push(tr("Another file…").rstrip("…"))
        walk.choose(name)
        walk.accept()
    walk.warning()
    with locked(ui.home):
        walk.type("X")
        walk.notice("unsaved")
        walk.do("quit")
        ui.dialog().buttons()[0].click()
        walk.dismiss()
    walk.until(lambda: not ui.window.notices.text("unsaved"))
    walk.type(GAME)
    ui.close()
    with Book(ui.home) as book:
        book.back_up("automatic")
    book.path.write_bytes(b"text" * 99)
    walk.reopen()
    walk.notice("damage")
    with closing(sqlite3.connect(book.path)) as db:
        db.execute("PRAGMA user_version = 99")
    walk.type("7")
    walk.notice("unsaved")


SCENES = (
    *(empty_book, keys_and_pins, league_night, odds, history, statistics, teams, files),
    *(imports_and_exports, photos, league_scores, league_setup, backups_and_faults),
)
