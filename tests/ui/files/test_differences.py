from dataclasses import replace

from PySide6.QtCore import Qt

from bowlingqt.formats.items import Entry
from bowlingqt.formats.write.book_export import write_export
from tests.support import game_of
from tests.ui.files.test_import_export import TABLE, confirm, dropped, games, previewed


def offered(ui, tmp_path, *changes):
    pairs = zip(ui.records(), changes, strict=True)
    records = [record._replace(line=replace(record.line, **each)) for record, each in pairs]
    write_export(records, path := tmp_path / "theirs.csv")
    ui.window.files_dropped.emit([str(path)])
    return previewed(ui)


def test_differences_are_shown_and_only_the_ticked_ones_taken(ui, tmp_path, qtmodeltester):
    confirm(ui, dropped(ui, tmp_path, TABLE))
    dialog = offered(ui, tmp_path, {"typed_total": 151}, {"name": "<b>Joe"})
    page = dialog.differences
    qtmodeltester.check(page.model)
    assert (dialog.tabs.currentWidget(), dialog.ok.isEnabled()) == (page, False)
    assert page.in_full.text() == "Score: 150 in the book, 151 in the file."
    page.take_all.click()
    assert dialog.ok.text() == "Update 2 games"
    page.model.setData(page.model.index(1, 0), Qt.CheckState.Unchecked.value)
    assert (dialog.ok.text(), page.take_all.isChecked()) == ("Update 1 game", False)
    confirm(ui, dialog)
    assert games(ui) == [("Al", 151), ("Jo", 160)]


def test_the_live_sheet_follows_a_version_that_is_taken_and_taken_back(ui, tmp_path):
    ui.type("X7")
    dialog = offered(ui, tmp_path, {"game": game_of("X 7/ 9-")})
    dialog.differences.take_all.click()
    confirm(ui, dialog)
    ui.qtbot.waitUntil(lambda: ui.marks().startswith("X 7/ 9"))
    ui.type("<Take back an import>").accept()
    ui.qtbot.waitUntil(lambda: ui.marks() == "X 7")
    assert games(ui) == [("", 24)]


def test_all_stays_ticked_beside_an_earlier_version_that_it_leaves_out(ui, tmp_path):
    confirm(ui, dropped(ui, tmp_path, TABLE))
    page = offered(ui, tmp_path, {"typed_total": 151}, {"typed_total": 161}).differences
    page.model.tick_all(True)
    later, earlier = sorted(page.model.chosen, key=lambda each: each.at)
    entries = [Entry(each.offered.line) for each in (later, earlier)]
    page.model.show([later, earlier._replace(stale=True)], entries)
    page.model.tick_all(False)
    page.take_all.click()
    assert (page.take_all.isChecked(), page.model.chosen) == (True, {later})
    page.take_all.click()
    assert page.model.chosen == set()
