import sqlite3
from contextlib import closing

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from bowlingqt.formats.read.any_file import read_games
from bowlingqt.formats.write.book_export import write_export
from bowlingqt.ui.views.common.filter_bar import FilterBar
from bowlingqt.ui.views.files.import_dialog import COLUMNS, ImportDialog
from tests.support import ROOT
from tests.ui.driver import GAME

TABLE = "Name,Date,Score\nAl,2024-02-15,150\nJo,2024-02-15,160\n"


def dropped(ui, tmp_path, *texts):
    paths = [tmp_path / f"{at}.csv" for at in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, encoding="utf-8")
    ui.window.files_dropped.emit(list(map(str, paths)))
    return previewed(ui)


def previewed(ui):
    dialog = ui.dialog()
    assert isinstance(dialog, ImportDialog)
    ui.qtbot.waitUntil(lambda: dialog.summary.text().startswith(("Found", "No games")))
    return dialog


def confirm(ui, dialog):
    ui.qtbot.waitUntil(dialog.ok.isEnabled)
    with ui.qtbot.waitSignal(dialog.accepted):
        dialog.ok.click()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    ui.activate(QApplication.activeModalWidget())


def games(ui):
    return [(line.name, line.total) for _, _, line in ui.records()]


def test_a_dropped_table_is_previewed_imported_and_shown_in_statistics(ui, tmp_path, qtmodeltester):
    ui.type("X7")
    dialog = dropped(ui, tmp_path, TABLE + "Al,2024-02-30,170\nTotal,,480\n")
    assert dialog.summary.text() == "Found 3 games: 2 new, 1 left out for problems"
    assert dialog.problems.texts(0) == ("4", "Al", '"2024-02-30" is not a date')
    assert dialog.remarks.text() == "Rows without a game: 5."
    for model in (dialog.found, dialog.problems, dialog.columns):
        qtmodeltester.check(model)
    assert games(ui) == [("", 24)]
    confirm(ui, dialog)
    assert (ui.window.page, games(ui)) == ("statistics", [("Al", 150), ("Jo", 160), ("", 24)])
    ui.type("<Take back an import>").accept()
    ui.qtbot.waitUntil(lambda: ui.window.notices.text("import").startswith("Took back 2 games"))
    assert (games(ui), ui.marks()) == ([("", 24)], "X 7")


def test_nothing_is_imported_until_the_bowler_and_the_order_of_dates_are_given(ui, tmp_path):
    dialog = dropped(ui, tmp_path, "Date,Score\n3/4/24,150\n")
    assert "Who bowled?" in dialog.notices.text("question")
    ui.type("Jo")
    ui.qtbot.waitUntil(lambda: dialog.notices.text("question").startswith("In dates such as 3/4"))
    assert not dialog.ok.isEnabled()
    dialog.dates.setCurrentText("Day first")
    ui.qtbot.waitUntil(dialog.ok.isEnabled)
    with ui.qtbot.waitSignal(dialog.accepted):
        ui.type("<Return>")
    ((night, _, line),) = ui.records()
    assert (str(night.date), line.name) == ("2024-04-03", "Jo")


def test_a_columns_meaning_can_be_corrected(ui, tmp_path):
    dialog = dropped(ui, tmp_path, "Kdo,Body\nAl,150\n")
    assert (dialog.tabs.currentIndex(), dialog.ok.isEnabled()) == (COLUMNS, False)
    for row, meaning in enumerate(("Bowler", "Total")):
        dialog.column_list.selectRow(row)
        dialog.meaning.setCurrentText(meaning)
    confirm(ui, dialog)
    assert games(ui) == [("Al", 150)]


def test_files_dropped_together_take_turns_and_duplicates_are_shown(ui, tmp_path):
    confirm(ui, dropped(ui, tmp_path, TABLE, TABLE + "Bo,2024-02-15,170\n"))
    dialog = previewed(ui)
    assert [dialog.found.texts(row)[5] for row in range(3)] == ["In the book"] * 2 + ["New"]
    dialog.reject()
    assert len(games(ui)) == 2


def test_a_worksheet_can_be_chosen(ui, tmp_path):
    ui.type(GAME)
    write_export(ui.records(), path := tmp_path / "book.xlsx")
    ui.type("<Open or import>").choose_file(path)
    dialog = previewed(ui)
    assert dialog.summary.text() == "Found 1 game: 0 new, 1 already in the book"
    dialog.worksheet.setCurrentText("Summary")
    assert "counts games" in previewed(ui).notices.text("question")


def test_cancel_during_an_import_stores_nothing(ui, tmp_path):
    dialog = dropped(ui, tmp_path, TABLE)
    with closing(sqlite3.connect(ui.home / "book.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")  # Holds the import up, for Cancel to be in time.
        dialog.ok.click()
        ui.push("Cancel", dialog)
    ui.qtbot.waitUntil(lambda: ui.status == "Cancelled. Nothing was imported")
    assert games(ui) == []


def test_a_ball_file_opens_in_its_tab_and_is_imported_from_there(ui):
    ui.window.files_dropped.emit([str(path := ROOT / "resources/examples/clean.dat")])
    assert QApplication.activeModalWidget() is None
    ui.push("Import")
    confirm(ui, previewed(ui))
    assert sorted(games(ui)) == sorted(
        (each.line.name, each.line.total) for each in read_games(path)
    )


def test_export_starts_from_the_filters_in_view(ui, tmp_path):
    confirm(ui, dropped(ui, tmp_path, TABLE))
    ui.window.show_page("history")
    ui.window.page_widget.findChild(FilterBar).lists["bowler"].setCurrentText("Jo")
    dialog = ui.type("<Export>").dialog()
    assert dialog.count.text() == "1 game to export"
    ui.accept()
    ui.choose_file(tmp_path / "jo")
    ui.qtbot.waitUntil(lambda: ui.status.startswith("Exported 1 game"))
    assert [(each.line.name, each.line.total) for each in read_games(tmp_path / "jo.xlsx")] == [
        ("Jo", 160)
    ]


def test_a_correction_is_remembered_and_what_is_passed_over_is_listed(ui, tmp_path, qtmodeltester):
    dialog = dropped(ui, tmp_path, "Kdo,Score\nAl,150\n")
    dialog.column_list.selectRow(0)
    dialog.meaning.setCurrentText("Bowler")
    confirm(ui, dialog)
    dialog = dropped(ui, tmp_path, "Kdo,Score\nJo,160\nAverage,160\n")
    assert dialog.found.texts(0)[2] == "Jo"
    assert "as you corrected them before" in dialog.remarks.text()
    assert [dialog.tabs.tabText(at) for at in (0, 1, 3)] == [
        *("Games (1)", "Problems (0)", "Passed over (1)")
    ]
    assert dialog.passed.texts(0) == ("3", "A summary")
    qtmodeltester.check(dialog.passed)


def test_a_misjudged_layout_can_still_be_kept(ui, tmp_path):
    dialog = dropped(ui, tmp_path, "Name,G1,G2,Series\n" + "Al,150,160,999\n" * 20)
    assert "probably misjudged" in dialog.notices.text("question")
    assert not dialog.ok.isEnabled()
    dialog.keep.click()
    confirm(ui, dialog)
    assert len(games(ui)) == 40
