"""What the commands do with a book that is partly unreadable, gone, or in the way."""

import json
import os
import sqlite3
from contextlib import closing

import pytest

from bowlingqt.storage import backups
from bowlingqt.storage.book import Book

GAMES = """date,bowler,marks
2024-03-05,Avery,X X X X X X X X X XXX
2024-03-05,Blake,9- 9- 9- 9- 9- 9- 9- 9- 9- 9-
"""


@pytest.fixture
def games(run, home, tmp_path):
    (file := tmp_path / "games.csv").write_text(GAMES)
    assert run("import", file)[0] == 0
    with Book(home) as book:
        book.back_up("automatic")
    return file


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "edit",
    ["balls = 'q' || substr(balls, 2)", "balls = '8' || substr(balls, 2)", "rules = 'ten-pim'"],
)
def test_one_unreadable_game_is_named_and_the_rest_works(run, home, games, tmp_path, edit):
    with closing(sqlite3.connect(home / "book.sqlite")) as db, db:
        db.execute(f"UPDATE line SET {edit} WHERE total = 90")
    named = "Game 1 of Blake (2024-03-05"
    status, out, err = run("stats", "--format", "json")
    assert (status, json.loads(out)["pinfall"], named in err) == (1, 300, True)
    status, out, err = run("export", tmp_path / "all.json")
    assert (status, "Wrote 1 game " in out, named in err) == (1, True, True)
    status, out, err = run("import", games)
    assert (status, "2 already in the book" in out, named in err) == (1, True, True)
    assert run("stats", "--bowler", "Avery")[0] == 0


def test_a_book_that_is_gone_stops_every_command_and_nothing_changes(run, home, games, tmp_path):
    assert run("export", tmp_path / "all.csv")[0] == 0
    (home / "book.sqlite").unlink()
    before = files_in(tmp_path)
    for command in (["export", tmp_path / "all.csv"], ["import", games], ["stats"]):
        status, _, err = run(*command)
        assert (status, "is gone, but there are backups" in err) == (2, True)
    assert files_in(tmp_path) == before


def test_damage_that_could_hide_games_stops_an_export(run, home, games, tmp_path):
    with closing(sqlite3.connect(home / "book.sqlite")) as db, db:
        db.execute("UPDATE line SET sheet_id = 99 WHERE total = 90")
    status, _, err = run("export", tmp_path / "all.csv")
    assert (status, "is damaged" in err, (tmp_path / "all.csv").exists()) == (2, True, False)


@pytest.mark.skipif(os.name != "posix", reason="links need rights on Windows")
@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("backup", [False, True])
def test_an_export_through_a_link_to_the_book_is_refused(run, home, games, tmp_path, link, backup):
    link(backups.listed(home)[0].path if backup else home / "book.sqlite", tmp_path / "link.csv")
    before = files_in(home)
    status, _, err = run("export", tmp_path / "link.csv")
    assert (status, "the book itself" in err, files_in(home)) == (2, True, before)
