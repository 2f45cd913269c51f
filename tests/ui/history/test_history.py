import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from bowlingqt.__main__ import main
from bowlingqt.storage.selection import DELETED
from tests.ui.driver import GAME
from tests.ui.printing.test_printing import pages, pdf
from tests.ui.sheet.test_night import MARKS, PERFECT, league


def history(ui):
    return ui.type("<History>").window.page_widget


def shows(ui, *expected):
    """Wait for the list to hold these bowlers and scores."""
    model = ui.window.page_widget.games.model()

    def check():
        rows = range(model.rowCount())
        assert [f"{model.index(row, 4).data()} {model.index(row, 5).data()}" for row in rows] == [
            *expected
        ]

    ui.qtbot.waitUntil(check)


@pytest.fixture
def weeks(ui):
    """Avery's 149 last week and Zoë's 300 the week before, and tonight's sheet begun."""
    league(ui, "Café cup", date="2020-01-07")
    ui.type(f"<Type the name>Zoë<Return>{PERFECT}")
    league(ui, "Tuesday", date="2020-01-14", action="<New night>")
    ui.type(f"<Type the name>Avery<Return>{GAME}")
    league(ui, "Tuesday", action="<New night>")
    page = history(ui.type("X7"))
    shows(ui, "Avery 24", "Avery 149", "Zoë 300")
    return page


def test_games_are_searched_sorted_and_filtered(ui, weeks, qtmodeltester):
    qtmodeltester.check(weeks.games.model())
    qtmodeltester.check(weeks.nights.model())
    weeks.games.horizontalHeader().setSortIndicator(5, Qt.SortOrder.DescendingOrder)
    shows(ui, "Zoë 300", "Avery 149", "Avery 24")
    for words, found in (("CAFÉ", ["Zoë 300"]), ("ave 2020", ["Avery 149"]), ("%", [])):
        weeks.search.setText(words)
        shows(ui, *found)
    weeks.search.clear()
    weeks.filters.lists["label"].setCurrentText("Tuesday")
    shows(ui, "Avery 149", "Avery 24")
    weeks.nights.selectRow(2)
    shows(ui, "Avery 149")
    assert weeks.preview.lines[0].total.scratch.text() == "149"


def test_last_weeks_game_is_corrected_in_the_middle_of_tonights(ui, weeks):
    weeks.games.selectRow(1)
    ui.push("Correct")
    editor = ui.dialog()
    assert not any(each.objectName() for each in editor.findChildren(QLineEdit))
    ui.type("9<Undo>X")
    ui.accept()
    shows(ui, "Avery 24", "Avery 153", "Zoë 300")
    ui.type("<Sheet>")
    assert (ui.marks(), ui.cursor, ui.action("Undo").isEnabled()) == ("X 7", [1, 2, 2], False)
    assert ui.book()[1:] == [("Avery", MARKS.replace("8/", "X")), ("Avery", "X 7")]


def test_cancelling_a_correction_changes_nothing(ui, weeks):
    weeks.games.selectRow(1)
    ui.push("Correct")
    ui.dialog()
    ui.type("X<Escape>")
    assert ui.book()[1] == ("Avery", MARKS)


def test_an_unfinished_game_that_was_reset_can_be_restored(ui):
    page = history(ui.type("X7<Reset>"))
    page.deleted.click()
    shows(ui, "Bowler 1 24")
    ui.push("Restore")
    assert (ui.book(), ui.book(DELETED), ui.marks()) == ([("", "X 7")], [], "")


def test_deleting_the_live_game_leaves_an_empty_line(ui, weeks):
    ui.push("Delete")
    shows(ui, "Avery 149", "Zoë 300")
    ui.type("<Sheet>5")
    assert (ui.book()[-1], ui.book(DELETED)) == (("Avery", "5"), [("Avery", "X 7")])


@pytest.mark.parametrize(("name", "verb"), [("Blake", "Rename"), ("ZOË", "Merge")])
def test_bowlers_are_renamed_and_merged(ui, weeks, name, verb):
    ui.push("Rename or merge")
    dialog = ui.dialog()
    dialog.new.setText(name)
    assert dialog.ok.text() == verb
    dialog.ok.click()
    shows(ui, f"{name.title()} 24", f"{name.title()} 149", "Zoë 300")
    assert ui.text("name-1") == name.title()


def test_the_sheets_actions_wait_while_history_is_in_view(ui, weeks):
    ui.type("<Reset><Paste>")
    assert ui.marks() == "X 7"


def test_a_night_of_600_games_has_its_series_and_is_all_printed(ui, tmp_path):
    rows = [f"2024-03-05,Player {n:03},101,102,103,104,105,{n + 100}" for n in range(100)]
    header = "date,bowler," + ",".join(f"game {n}" for n in range(1, 7))
    (file := tmp_path / "open.csv").write_text("\n".join([header, *rows]))
    assert main(["import", str(file)]) == 0
    page = history(ui)
    ui.qtbot.waitUntil(lambda: page.games.model().rowCount() == 600)
    page.games.selectRow(599)
    assert "Series 714 of 6 games" in page.caption.text()
    text = " ".join(pages(pdf(ui, tmp_path / "night.pdf")))
    assert [text.count(f"Player {n:03}") for n in range(100)] == [6] * 100
    assert "714" in text


def test_a_series_is_of_counted_games_as_in_statistics(ui):
    ui.type(f"{GAME}<Return><Simulate the rest of the game><Return>{PERFECT}")
    page = history(ui)
    ui.qtbot.waitUntil(lambda: "Series 449 of 2 games" in page.caption.text())
