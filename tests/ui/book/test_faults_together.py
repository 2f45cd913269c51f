"""One fault on top of another, or at an awkward moment."""

import shutil

import pytest

from bowlingqt.storage import backups
from bowlingqt.storage.book import Book
from tests.support import CASES
from tests.ui.book.test_faults import bowlingqt, full_disk, notice, posix
from tests.ui.book.test_lost_book import totals
from tests.ui.driver import GAME, Driver
from tests.ui.odds.odds_driver import put_up
from tests.ui.sheet.test_night import PERFECT, league


def back_up_and_ruin(ui):
    ui.close()
    with Book(ui.home) as book:
        book.back_up("automatic")
    book.path.write_bytes(b"text" * 99)
    ui.open()


def watch(ui):
    ui.parts.book_controller.watch()


@posix
@pytest.mark.parametrize(
    ("keys", "marks", "games"), [("", "X 7/ X", [280]), ("2", "X 72", [28, 280])]
)
def test_a_game_finished_on_another_computer_is_not_overwritten(
    ui, home, tmp_path, keys, marks, games
):
    ui.type("X7")
    shutil.copytree(home, tmp_path / "other")
    other = Driver(ui.qtbot, tmp_path / "other")
    other.type("/" + "X" * 10).close()
    ui.activate()
    (other.home / "book.sqlite").replace(home / "book.sqlite")
    watch(ui.type(keys))
    assert (ui.marks()[:6], totals(ui), "Another copy" in notice(ui, "damage")) == (
        marks,
        games,
        True,
    )


def test_a_file_imported_again_after_damage_is_not_doubled_by_the_restore(ui):
    bowlingqt("import", CASES / "john.dat")
    back_up_and_ruin(ui)
    bowlingqt("import", CASES / "john.dat")
    ui.push("Restore backup")
    assert totals(ui) == [133]


@posix
@pytest.mark.parametrize("at", [0, 16, 47, 68])
def test_a_book_set_aside_on_a_full_disk_is_salvaged_at_the_next_start(ui, home, at):
    ui.type(GAME + "<Reset>X").close()
    data = bytearray((home / "book.sqlite").read_bytes())
    data[at] ^= 1
    (home / "book.sqlite").write_bytes(data)
    with full_disk():
        ui.open()
        ui.close()
    ui.open()
    assert (totals(ui), ui.marks(), "was damaged" in notice(ui, "damage")) == ([10, 149], "X", True)


def test_an_offer_left_unanswered_outlasts_a_second_loss(ui):
    back_up_and_ruin(ui.type(PERFECT + "<Reset>"))
    back_up_and_ruin(ui.type(GAME + "<Reset>"))
    ui.push("Restore backup")
    assert totals(ui) == [149, 300]


def test_a_copy_from_before_an_import_is_noticed(ui, home, tmp_path):
    watch(ui.type("X"))
    shutil.copyfile(home / "book.sqlite", tmp_path / "older")
    bowlingqt("import", CASES / "john.dat")
    ui.qtbot.waitUntil(lambda: backups.listed(home)[0].reason == "automatic", timeout=20_000)
    shutil.copyfile(tmp_path / "older", home / "book.sqlite")
    ui.qtbot.waitUntil(lambda: "Another copy" in notice(ui, "damage"))
    ui.push("Restore backup")
    assert totals(ui) == [10, 133]


def test_tonights_games_are_written_again_after_a_change_in_history_too(ui, home, tmp_path):
    ui.type("X<Backspace>")
    shutil.copyfile(home / "book.sqlite", tmp_path / "older")
    ui.type(GAME + "<Reset>").parts.book_controller.write(lambda db: None)
    shutil.copyfile(tmp_path / "older", home / "book.sqlite")
    watch(ui)
    assert totals(ui) == [149]


@posix
def test_the_restore_leaves_undone_what_was_undone_since_the_loss(ui, home):
    ui.type("X7/X9")
    (home / "book.sqlite").unlink()
    watch(ui)
    ui.type("<Undo><Undo>").push("Restore backup")
    assert ui.book() == [("", "X 7/")]


def test_an_average_that_arrives_leaves_the_keys_in_a_name(ui, tmp_path):
    league(ui.type("<Type the name>Avery<Return>"), terms=(220, 90))
    (tmp_path / "old.csv").write_text("date,bowler,total\n2024-03-05,Avery,150\n")
    ui.type("<Add bowler>Ale")
    bowlingqt("import", tmp_path / "old.csv", "--label", "Tuesday")
    watch(ui)
    assert ui.parts.model.sheet.lines[0].average == 150
    assert (ui.type("x").text("name-2"), ui.marks()) == ("Alex", "")


@posix
def test_a_scoreboard_over_the_window_shows_its_notices(ui, home):
    board = put_up(ui.type("X"))
    (home / "book.sqlite").unlink()
    ui.qtbot.waitUntil(lambda: "was gone" in board.prompt)
