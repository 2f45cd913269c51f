"""What the book promises when things go wrong, on real files."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from bowlingqt.storage import backups
from bowlingqt.storage.book import Book
from bowlingqt.storage.selection import DELETED
from bowlingqt.ui.single_instance import SingleInstance
from tests.support import CASES
from tests.ui.driver import GAME, Driver
from tests.ui.history.test_history import history, shows
from tests.ui.sheet.test_night import MARKS, league, small_print

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and modes")
NOBODY = 65534


def notice(ui, topic="unsaved"):
    return ui.window.notices.text(topic)


def saved_at_last(ui):
    ui.qtbot.waitUntil(lambda: not notice(ui))


@contextmanager
def full_disk():
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder, mode=0o555):
    user = os.geteuid()
    folder.chmod(mode)
    os.seteuid(user or NOBODY)  # Nothing is read-only for root.
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home / "book.sqlite", isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


@posix
def test_on_a_full_disk_scoring_goes_on_and_is_saved_later(ui):
    ui.type("8/")
    with full_disk():
        ui.type(GAME[2:] + "<Return>X<Reset>72")
    assert "not saved" in notice(ui)
    assert "full" in notice(ui)
    assert ui.book() == [("", "8/")]
    saved_at_last(ui)
    assert (ui.book(), ui.book(DELETED)) == ([("", MARKS), ("", "72")], [("", "X")])


@posix
def test_in_a_read_only_folder_the_last_sheet_opens_and_goes_on(qtbot):
    home = Path(tempfile.mkdtemp())  # Unlike pytest's own folders, others can reach this one.
    ui = Driver(qtbot, home)
    try:
        ui.type("X").close()
        with read_only(home):
            ui.open()
            assert ui.type("7").marks() == "X 7"
            assert "read-only" in notice(ui)
        saved_at_last(ui)
        assert ui.book() == [("", "X 7")]
    finally:
        ui.close()
        shutil.rmtree(home)


def test_closing_with_games_unsaved_offers_a_copy_elsewhere(ui, home, tmp_path):
    with locked(home):
        ui.type(GAME + "<Return>X7")
        assert not ui.window.close()
        assert "2 games" in ui.dialog().text()
        ui.push("Save a copy")
        ui.choose_file(tmp_path / "copy.json")
        ui.qtbot.waitUntil(ui.window.isHidden)
        ui.close()
    bowlingqt("import", tmp_path / "copy.json")
    ui.open()
    assert ui.book() == [("", MARKS), ("", "X 7")]


def test_closing_asks_nothing_when_all_is_saved(ui):
    assert ui.type("X7").window.close()


def test_while_the_book_is_locked_scoring_goes_on(ui, home):
    with locked(home):
        assert ui.type("X7").marks() == "X 7"
        assert "locked" in notice(ui)
    saved_at_last(ui)
    assert ui.book() == [("", "X 7")]


@pytest.mark.parametrize(
    ("keys", "marks", "deleted"), [("7<Backspace>", "X 7", []), ("5", "5", [("", "X 7")])]
)
def test_a_book_locked_at_the_start_loses_neither_sheet(ui, home, keys, marks, deleted):
    ui.type("X7").close()
    with locked(home):
        ui.open()
        ui.type(keys)
        assert "not saved" in notice(ui)
    saved_at_last(ui)
    assert (ui.marks(), ui.book(), ui.book(DELETED)) == (marks, [("", marks)], deleted)
    assert ("deleted games" in notice(ui, "displaced")) == bool(deleted)


def test_what_could_not_be_read_under_a_lock_is_read_after_it(ui, home):
    league(ui.type("<Type the name>Avery<Return>"), terms=(200, 100), date="2020-01-07")
    ui.type(GAME)
    league(ui, "Practice", action="<New night>")
    with locked(home):
        league(ui, terms=(200, 100))
        page = history(ui)
        ui.qtbot.waitUntil(lambda: "locked" in page.caption.text())
    shows(ui, "Avery 149")
    assert small_print(ui) == "avg 149 · hcp 51"


@pytest.mark.parametrize("restart", [False, True])
def test_a_book_from_a_newer_release_is_left_untouched(ui, home, restart):
    ui.type("X<Reset>")
    with closing(sqlite3.connect(home / "book.sqlite")) as db:
        db.execute("PRAGMA user_version = 99")
    before = (home / "book.sqlite").read_bytes()
    if restart:
        ui.restart()
    assert ui.type("72").marks() == "72"
    assert "newer release" in notice(ui)
    ui.parts.book_controller.watch()
    assert (home / "book.sqlite").read_bytes() == before


def bowlingqt(*arguments):
    command = [sys.executable, "-m", "bowlingqt", *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=60).stdout


def test_a_second_start_brings_the_first_window_forward_with_its_file(qtbot, home):
    first = SingleInstance(home)
    assert first.claim()
    with qtbot.waitSignal(first.notified, timeout=20_000) as knock:
        bowlingqt(CASES / "john.dat")
    first.release()
    assert knock.args == [str(CASES / "john.dat")]


@pytest.mark.parametrize("content", ["", "1\nbowlingqt\nanother-machine\n"])
def test_a_lock_file_that_nobody_holds_does_not_stop_the_start(qapp, home, content):
    lock = home / "window" / "lock"
    lock.parent.mkdir(parents=True)
    lock.write_text(content)
    os.utime(lock, (0, 1_000_000_000))
    window = SingleInstance(home)
    assert window.claim()
    window.release()


def test_games_that_a_command_writes_appear_in_the_open_window(ui):
    history(ui.type("X"))
    shows(ui, "Bowler 1 10")
    bowlingqt("import", CASES / "john.dat")
    shows(ui, "Bowler 1 10", "John Doe 133")
    ui.type("<Sheet>" + "X" * 11)
    assert json.loads(bowlingqt("stats", "--format", "json"))["pinfall"] == 433


def test_a_finished_game_is_backed_up_unasked(ui, home):
    ui.type(GAME)
    ui.qtbot.waitUntil(lambda: bool(backups.listed(home)), timeout=20_000)
    assert backups.listed(home)[0].reason == "automatic"


def test_the_file_menu_backs_up_and_restores(ui, home, tmp_path):
    ui.type("X7<Back up>").choose_file(tmp_path / "mine.sqlite")
    ui.qtbot.waitUntil(lambda: ui.status.startswith("Backed up"))
    ui.type("/X<Restore a backup>").dialog()
    ui.push("Another file")
    ui.choose_file(tmp_path / "mine.sqlite")
    ui.accept()
    assert (ui.marks(), ui.cursor, ui.book()) == ("X 7", [1, 2, 2], [("", "X 7")])
    ui.type("<Restore a backup>").accept()
    assert ui.marks() == "X 7/ X"


def test_a_file_that_is_no_book_restores_nothing(ui):
    ui.type("X7<Restore a backup>").dialog()
    ui.push("Another file")
    ui.choose_file(CASES / "john.dat")
    ui.accept()
    assert "Nothing was restored" in ui.dialog().text()
    assert ui.book() == [("", "X 7")]


def test_a_restored_book_that_has_no_sheet_takes_the_one_on_screen(ui, tmp_path):
    Book(tmp_path / "other").close()
    ui.type("X7<Restore a backup>").dialog()
    ui.push("Another file")
    ui.choose_file(tmp_path / "other" / "book.sqlite")
    ui.accept()
    assert (ui.marks(), ui.book()) == ("X 7", [("", "X 7")])
