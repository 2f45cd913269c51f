"""The real process, killed at random moments. Set BOWLINGQT_KILLS=200 for the long run."""

import os
import random
import subprocess
import sys
import time

from bowlingqt.storage import reading
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.selection import KEPT, Selection
from tests.support import ROOT

KILLS = int(os.environ.get("BOWLINGQT_KILLS", "8"))


def test_a_killed_process_loses_no_ball_that_it_has_shown(home):
    rng = random.Random(1)
    shown = {}
    for seed in range(KILLS):
        command = [sys.executable, "-m", "tests.ui.book.typist", str(seed)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
            first = process.stdout.readline()
            time.sleep(rng.uniform(0, 0.3))
            assert process.poll() is None
            process.kill()
            painted = [first, *process.stdout]
        for line in painted:
            game, marks = line.strip().split(":")
            assert marks.startswith(shown.get(int(game), ""))
            shown[int(game)] = marks

        with reading_book(home) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert db.execute("PRAGMA foreign_key_check").fetchall() == []
            lines = [record.line for record in reading.records(db, Selection().where(KEPT))]
        kept = {line.id: "".join(frame.marks for frame in line.game.frames) for line in lines}
        assert all(kept.get(game, "").startswith(marks) for game, marks in shown.items())
        assert all(line.finished for line in lines[:-1])
    assert sum(map(len, shown.values())) > KILLS
    print(f"{KILLS} kills, {sum(map(len, shown.values()))} balls shown, {len(kept)} games")
