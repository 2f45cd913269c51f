"""The real process, killed at random moments. Set BOWLINGQT_KILLS=1000 for the long run.

Typing, league entry, import and the upgrade have a quarter of the kills each.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing, contextmanager

import pytest

from bowlingqt.__main__ import main
from bowlingqt.storage import backups, reading, soundness
from bowlingqt.storage.book import BOOK_NAME, Book, reading_book
from bowlingqt.storage.selection import KEPT, Selection
from tests.support import CASES, ROOT
from tests.ui.league.league_scores import stored_scores

KILLS = max(2, int(os.environ.get("BOWLINGQT_KILLS", "12")) // 4)
KILLS_A_LEAGUE = 25


def launch(module, *words):
    command = [sys.executable, "-m", module, *map(str, words)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def painted_until_killed(typist, seed):
    """It gets as far on a slow machine as on a quick one, but for the last moment."""
    rng, painted = random.Random(seed), []
    with launch(f"tests.ui.book.{typist}", seed) as process:
        wanted = rng.randint(3, 12)
        while len(set(painted)) < wanted:
            painted.append(process.stdout.readline())
            assert painted[-1], "it has ended"
        time.sleep(rng.uniform(0, 0.2))
        assert process.poll() is None
        process.kill()
        return [*painted, *process.stdout]


@contextmanager
def sound_book(home):
    """Its backups are sound too."""
    for backup in backups.listed(home):
        with closing(backups.peek(backup.path)) as db:
            soundness.check(db, backup.path)
    with reading_book(home) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
        yield db


def records(db):
    return list(reading.records(db, Selection().where(KEPT)))


def test_a_killed_process_loses_no_ball_that_it_has_shown(home):
    shown = {}
    for seed in range(KILLS):
        for line in painted_until_killed("typist", seed):
            game, marks = line.strip().split(":")
            assert marks.startswith(shown.get(int(game), ""))
            shown[int(game)] = marks
        with sound_book(home) as db:
            lines = [record.line for record in records(db)]
        kept = {line.id: "".join(frame.marks for frame in line.game.frames) for line in lines}
        assert all(kept.get(game, "").startswith(marks) for game, marks in shown.items())
        assert all(line.finished for line in lines[:-1])
    assert sum(map(len, shown.values())) > KILLS
    print(f"{KILLS} kills, {sum(map(len, shown.values()))} balls shown, {len(kept)} games")


def test_a_killed_process_loses_no_leagues_score_that_it_has_shown(home, tmp_path):
    roster, shown, count = tmp_path / "roster.csv", {}, 0
    roster.write_text("Team,Bowler\n" + "".join(f"Team {n % 8 + 1},B{n}\n" for n in range(32)))
    for seed in range(KILLS):
        if seed % KILLS_A_LEAGUE == 0:
            shutil.rmtree(home, ignore_errors=True)
            count, shown = count + len(shown), {}
            assert main(["league", "create", "Tue", "--teams=8", "--weeks=40"]) == 0
            assert main(["league", "import", "Tue", str(roster)]) == 0
        for line in painted_until_killed("league_typist", seed):
            for place, pins in json.loads(line).items():
                assert shown.setdefault(place, pins) == pins
        with sound_book(home) as db:
            assert shown.items() <= stored_scores(db).items()
    assert count + len(shown) > 0
    print(f"{KILLS} kills, {count + len(shown)} scores shown")


def contents(home):
    """All but the ids, which differ from run to run."""
    with sound_book(home) as db:
        games = Counter((x.name, x.game, x.total, night.date) for night, _, x in records(db))
        return games, sorted(stored_scores(db).values())


def run_and_kill(home, words, kill_after=None):
    """Seconds count from its first writing, a backup's draft. Gives how long it went on."""
    with launch("bowlingqt", *words) as process:
        while process.poll() is None and not any(backups.folder(home).glob("*")):
            time.sleep(0.0005)
        began = time.monotonic()
        if kill_after is not None:
            time.sleep(kill_after)
            process.kill()
        process.stdout.read()
    assert kill_after is not None or process.returncode == 0
    # Its last writing, since ending the process takes longer than a small upgrade.
    return time.monotonic() - began - (time.time() - (home / BOOK_NAME).stat().st_mtime)


@pytest.mark.parametrize("work", ["import", "league import", "upgrade"])
def test_a_killed_command_has_done_all_or_nothing(home, tmp_path, work):
    """`upgrade` is that of format 1, which comes before the first writing."""
    home.mkdir()
    shutil.copyfile(CASES / "book-format-1.sqlite", home / BOOK_NAME)
    rng, table = random.Random(1), tmp_path / "scores.csv"
    rows = (
        f"{n // 32 + 1},2025-01-{n // 32 + 1:02},T{n % 32 // 4},T{n % 32 // 4 ^ 1},B{n % 32},"
        f"{rng.randint(100, 300)},{rng.randint(100, 300)},{rng.randint(100, 300)}\n"
        for n in range(32 * 20)
    )
    table.write_text("Week,Date,Team,Opponent,Bowler,Game 1,Game 2,Game 3\n" + "".join(rows))
    words = {
        "import": ["import", table],
        "league import": ["league", "import", "Tue", table],
        "upgrade": ["league", "create", "Wed"],
    }[work]
    if work != "upgrade":
        assert main(["league", "create", "Tue"]) == 0
        shutil.rmtree(backups.folder(home))
    untouched, before = (home / BOOK_NAME).read_bytes(), contents(home)
    seconds, after = run_and_kill(home, words), contents(home)
    assert (after == before) == (work == "upgrade")

    kills, torn = KILLS if work == "upgrade" else -(-KILLS // 2), 0
    for _ in range(kills):
        shutil.rmtree(home)
        home.mkdir()
        (home / BOOK_NAME).write_bytes(untouched)
        run_and_kill(home, words, rng.uniform(0, max(seconds, 0.01) * 1.1))
        torn += (home / f"{BOOK_NAME}-journal").exists()
        assert contents(home) in (before, after)
        if work == "upgrade":
            with Book(home) as book:
                book.upgrade()
        else:
            assert main(list(map(str, words))) == 0
        assert contents(home) == after
    print(f"{kills} kills, {torn} of them within a transaction")
