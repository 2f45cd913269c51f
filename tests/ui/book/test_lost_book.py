"""The window, when the book is garbled, damaged, gone or replaced."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from bowlingqt.storage import backups
from bowlingqt.storage.book import Book
from bowlingqt.storage.selection import DELETED
from tests.support import CASES
from tests.ui.book.test_faults import bowlingqt, full_disk, notice, posix, read_only, saved_at_last
from tests.ui.driver import GAME, Driver
from tests.ui.history.test_history import history, shows
from tests.ui.sheet.test_night import MARKS, PERFECT, league


def edit(home, statement):
    with closing(sqlite3.connect(home / "book.sqlite")) as db, db:
        db.execute(statement)


def totals(ui):
    return sorted(line.total for _, _, line in ui.records())


def scramble(data):
    return data[:4096] + b"\xff" * (len(data) - 4096)


@pytest.mark.parametrize(
    "damage", [scramble, lambda data: b"", lambda data: data[:5000], lambda data: b"text" * 99]
)
def test_a_damaged_book_is_set_aside_and_the_newest_sound_backup_offered(ui, home, damage):
    ui.type(GAME + "<Return>").close()
    with Book(home) as book:
        book.back_up("automatic")
        newest = book.back_up("automatic")
    newest.write_bytes(scramble(newest.read_bytes()))
    damaged = damage(book.path.read_bytes())
    book.path.write_bytes(damaged)
    ui.open()
    (aside,) = home.glob("damaged-*")
    assert (aside.read_bytes(), aside.name in notice(ui, "damage")) == (damaged, True)
    league(ui.type("X" * 12), action="<New night>")
    ui.type("X7").restart()
    ui.push("Restore backup")
    assert [line.total for _, _, line in ui.records()] == [149, 300, 24]
    assert (ui.type("/").marks(), notice(ui, "damage")) == ("X 7/", "")


@posix
def test_damage_on_a_full_disk_is_set_aside_once(ui, home):
    ui.type(GAME).close()
    with Book(home) as book:
        book.back_up("automatic")
    book.path.write_bytes(b"text" * 99)
    with full_disk():
        ui.open()
        ui.type("X7")
    saved_at_last(ui)
    assert (len(list(home.glob("damaged-*"))), ui.book()) == (1, [("", "X 7")])


@posix
def test_damage_between_games_loses_none_of_the_night(ui, home):
    ui.type(GAME + "<Return>")
    (home / "book.sqlite").write_bytes(b"garbage!" * 10_000)
    ui.qtbot.waitUntil(lambda: bool(notice(ui, "damage")))
    assert ui.book() == [("", MARKS)]


@posix
def test_damage_in_the_middle_of_a_game_loses_no_ball_of_the_night(ui, home):
    ui.type(GAME + "<Return>X")
    (home / "book.sqlite").write_bytes(b"garbage!" * 10_000)
    ui.type("7")
    assert "no sound backup" in notice(ui, "damage")
    assert ui.book() == [("", MARKS), ("", "X 7")]


@posix
def test_a_book_removed_while_open_is_begun_again_with_the_night(ui, home):
    ui.type(GAME + "<Return>X")
    with Book(home) as book:
        book.back_up("automatic")
    book.path.unlink()
    assert "best sound backup" in notice(ui.type("7"), "damage")
    assert ui.book() == [("", MARKS), ("", "X 7")]


@pytest.mark.parametrize("change", ["balls = replace(balls, '5,4', '5,?')", "rules = 'ten-pim'"])
def test_one_unreadable_game_is_named_and_the_rest_works(ui, home, tmp_path, change):
    ui.type(f"<Type the name>Avery<Return>{GAME}<Reset>{PERFECT}<Reset>X").close()
    edit(home, f"UPDATE line SET {change} WHERE total = 149")
    ui.open()
    page = history(ui)
    shows(ui, "Avery 10", "Avery 300", "Avery ")
    page.games.selectRow(2)
    assert "Game 1 of Avery" in page.caption.text()
    assert "can't be read" in page.games.model().index(2, 6).data()
    ui.type("<Statistics>").qtbot.waitUntil(lambda: "Game 1 of Avery" in notice(ui, "unreadable"))
    ui.push("Dismiss")
    ui.type("<Export>").accept()
    ui.choose_file(tmp_path / "all.xlsx")
    ui.qtbot.waitUntil(lambda: ui.status.startswith("Exported 2 games"), timeout=60_000)
    assert "Game 1 of Avery" in notice(ui, "unreadable")
    ui.activate()  # Offscreen, the progress bar of a slow export keeps the keyboard.
    saved_at_last(ui.type("<Sheet>7"))
    assert (totals(ui), list(home.glob("damaged-*"))) == ([24, 300], [])


def test_an_unreadable_game_on_the_open_sheet_leaves_an_empty_line(ui, home):
    ui.type("<Type the name>Avery<Return><Add bowler>Blake<Return>X72").close()
    edit(home, "UPDATE line SET balls = '1o' WHERE total = 10")
    ui.open()
    assert "Game 1 of Avery" in notice(ui, "unreadable")
    assert (ui.text("name-1"), ui.marks(1), ui.marks(2)) == ("Avery", "", "72")
    assert ui.type("8").book() == [("Avery", "8"), ("Blake", "72")]
    with closing(sqlite3.connect(home / "book.sqlite")) as db:
        assert db.execute("SELECT deleted FROM line WHERE balls = '1o'").fetchall() == [(0,)]


@pytest.mark.parametrize(
    "garbled",
    [
        "'{\"lines'",
        "'[]'",
        "x'ff00'",
        "json_set(sheet, '$.lines', 7)",
        "json_set(sheet, '$.lines[0]', 7)",
        "json_set(sheet, '$.turn[1]', 44)",
        "json_set(sheet, '$.cursor', 'here')",
        "json_set(sheet, '$.last_ball', 'late')",
        "json_set(sheet, '$.bowled[0][1]', 12)",
        "json_remove(sheet, '$.stay')",
    ],
)
def test_a_garbled_open_sheet_is_put_together_from_its_games(ui, home, garbled):
    ui.type(f"{GAME}<Return><Add bowler>Blake<Return>X7").close()
    edit(home, f"UPDATE desk SET sheet = {garbled}")
    ui.open()
    assert "put together" in notice(ui, "rebuilt")
    assert (ui.text("series-1"), ui.text("name-2"), ui.cursor) == ("159", "Blake", [2, 1, 2])
    assert ui.type("/").book() == [("", MARKS), ("", "X"), ("Blake", "7/")]
    assert (ui.book(DELETED), notice(ui, "damage")) == ([], "")


@posix
def test_a_folder_that_cannot_be_entered_gives_the_sheet_and_a_notice(qtbot):
    home = Path(tempfile.mkdtemp())
    ui = Driver(qtbot, home)
    try:
        ui.type("X<Reset>").close()
        with read_only(home, mode=0):
            ui.open()
            assert ui.type("7").marks() == "7"
            assert "Permission denied" in notice(ui)
        saved_at_last(ui)
        assert ui.book() == [("", "7")]
    finally:
        ui.close()
        shutil.rmtree(home)


@posix
@pytest.mark.parametrize("replace", [os.replace, shutil.copyfile], ids=["renamed", "in place"])
@pytest.mark.parametrize("keys", ["", "/"], ids=["idle", "at a key"])
def test_an_older_copy_in_the_books_place(ui, home, tmp_path, replace, keys):
    ui.type("9-" * 10 + "<Reset>")
    shutil.copyfile(home / "book.sqlite", tmp_path / "older")
    ui.type(PERFECT + "<Reset>").close()
    with Book(home) as book:
        book.back_up("automatic")
    ui.open()
    ui.type(f"{GAME}<Reset>{'1' * 20}<Return>7")
    replace(tmp_path / "older", home / "book.sqlite")
    ui.type(keys).qtbot.waitUntil(lambda: "Another copy" in notice(ui, "damage"))
    tonight = [10 if keys else 7, 20, 149]
    assert totals(ui) == sorted([*tonight, 90])
    assert "1 game that the book lacks" in notice(ui, "damage")
    ui.push("Restore backup")
    assert (totals(ui), ui.marks()) == (sorted([*tonight, 90, 300]), "7" + keys)
    ui.restart()
    assert notice(ui, "damage") == ""


def test_an_older_copy_that_lacks_only_balls_gets_the_backup_offered(ui, home, tmp_path):
    ui.type("X7")
    shutil.copyfile(home / "book.sqlite", tmp_path / "older")
    ui.type("/X").close()
    with Book(home) as book:
        book.back_up("automatic")
    (tmp_path / "older").replace(home / "book.sqlite")
    ui.open()
    ui.push("Restore backup")
    assert ui.type("9").book() == [("", "X 7/ X 9")]


def test_an_older_copy_put_there_while_the_window_was_closed(ui, home, tmp_path):
    ui.type("X7")
    shutil.copyfile(home / "book.sqlite", tmp_path / "older")
    ui.type(f"<Backspace><Backspace>{GAME}<Return>{PERFECT}").close()
    with Book(home) as book:
        book.back_up("automatic")
    (tmp_path / "older").replace(home / "book.sqlite")
    ui.open()
    ui.push("Restore backup")
    assert totals(ui) == [149, 300]


@posix
def test_the_whole_folder_deleted_loses_no_game_at_all(ui, home):
    ui.type(PERFECT + "<Reset>").restart()
    ui.type(GAME + "<Return>X")
    shutil.rmtree(home)
    assert "was gone" in notice(ui.type("7"), "damage")
    assert totals(ui) == [24, 149]
    ui.push("Restore backup")
    assert totals(ui) == [24, 149, 300]


def test_an_import_after_damage_can_be_taken_back_after_the_restore(ui, home):
    ui.type(GAME + "<Reset>").close()
    with Book(home) as book:
        book.back_up("automatic")
    book.path.write_bytes(b"text" * 99)
    ui.open()
    bowlingqt("import", CASES / "john.dat")
    ui.push("Restore backup")
    assert totals(ui) == [133, 149]
    assert "1 already in the book" in bowlingqt("import", CASES / "john.dat")
    ui.type("<Take back an import>").accept()
    ui.qtbot.waitUntil(lambda: totals(ui) == [149])


def test_restoring_an_older_backup_by_hand_is_no_loss(ui, home):
    ui.type(GAME + "<Reset>")
    with Book(home) as book:
        book.back_up("automatic")
    ui.type(PERFECT + "<Restore a backup>").accept()
    ui.parts.book_controller.watch()
    ui.restart()
    assert (totals(ui), notice(ui, "damage")) == ([149], "")


def test_no_backup_stays_on_the_screen_through_the_next_keys(ui, home):
    backups.folder(home).write_text("in the way")
    ui.type(GAME).qtbot.waitUntil(lambda: bool(notice(ui, "no backup")), timeout=20_000)
    assert "No backup was made" in notice(ui.type("<Return>X7"), "no backup")


@posix
def test_nothing_is_written_through_a_link_to_the_book(ui, home, tmp_path):
    (tmp_path / "link.pdf").symlink_to(home / "book.sqlite")
    ui.type("X7<Print>").push("Save as PDF", ui.dialog())
    ui.choose_file(tmp_path / "link.pdf")
    assert "the book itself" in ui.dialog().text()
    assert ui.book() == [("", "X 7")]
