"""`bowlingqt import` and `export`, as whole processes."""

import csv
import os
import shutil
import subprocess
import sys
from functools import partial

from benchmarks.books import league_records, make_book
from benchmarks.measure import BOWLINGQT, medians, process_seconds, ratio, seconds
from benchmarks.release import OURS, Release
from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.game.notation import game_marks
from bowlingqt.formats.write.book_export import SUFFIXES, write_export

GAMES = 20_000

BARE_IMPORT = """
import csv, sqlite3, sys
_, games, book = sys.argv
with open(games, encoding="utf-8-sig", newline="") as file, sqlite3.connect(book) as db:
    rows = csv.reader(file)
    columns = [f"c{at}" for at in range(len(next(rows)))]
    db.execute(f"CREATE TABLE game ({','.join(columns)})")
    db.executemany(f"INSERT INTO game VALUES ({','.join('?' * len(columns))})", rows)
"""


def run(scratch):
    home = scratch / "imported"
    layouts = {"a column a ball": by_ball, "a game a cell": by_game, "our own CSV": write_export}
    for name, write in layouts.items():
        write(league_records(GAMES), path := scratch / "games.csv")
        ours, bare = medians(5, partial(imported, path, home), partial(bare_import, path, scratch))
        yield ratio(
            f"Import 20,000 games, {name}, against bare `csv` and `sqlite3`", ours, bare, 10
        )

    yield from against_release(scratch, home)

    sizes = (GAMES, GAMES // 10)
    books = [make_book(scratch / f"book-{games}", games, pins=True) for games in sizes]
    for suffix in SUFFIXES:
        paths = [scratch / f"{games}{suffix}" for games in sizes]
        times = medians(3, *map(partial, [exported] * 2, paths, books))
        yield ratio(f"Export 20,000 games as {suffix[1:]}, against 2,000", *times, 12)
        times = medians(3, *(partial(imported, path, home) for path in paths))
        yield ratio(f"Import 20,000 games as {suffix[1:]}, against 2,000", *times, 12)


def against_release(scratch, home):
    release = Release(scratch)
    layouts = {
        "a column a ball": by_ball,
        "a game a cell": by_game,
        "totals": lambda records, path: write_table(records, path, [], lambda _: []),
        "lines of marks": by_line,
        "our own CSV": write_export,
    }
    for name, write in layouts.items():
        write(league_records(GAMES), path := scratch / "games.csv")
        times = medians(5, *(partial(imported, path, home, x) for x in (OURS, release.prefix)))
        yield ratio(f"Import 20,000 games, {name}, against release 1.0.0", *times, 1)


def by_line(records, path):
    lines = (f"{line.name}: {game_marks(line.game)}\n" for _, _, line in records)
    path.write_text("".join(lines), encoding="utf-8")


def by_ball(records, path):
    def balls(game):
        return [ball.pins if (ball := game.ball_at(box)) else "" for box in BOXES]

    write_table(records, path, [f"f{box.frame + 1}_t{box.ball + 1}" for box in BOXES], balls)


def by_game(records, path):
    write_table(records, path, ["marks"], lambda game: [game_marks(game)])


def write_table(records, path, titles, cells):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["bowler", "date", "location", "game", "score", *titles])
        writer.writerows(
            [line.name, night.date, night.centre, number, line.total, *cells(line.game)]
            for night, number, line in records
        )


def imported(path, home, prefix=()):
    shutil.rmtree(home, ignore_errors=True)
    return command_seconds(home, "import", path, prefix=prefix)


def exported(path, home):
    return command_seconds(home, "export", path)


def command_seconds(home, *words, prefix=()):
    environment = os.environ | {"BOWLINGQT_HOME": str(home)}
    command = (*prefix, *BOWLINGQT, *words)
    return seconds(
        lambda: subprocess.run(command, check=True, env=environment, stdout=subprocess.DEVNULL)
    )


def bare_import(path, scratch):
    (book := scratch / "bare.sqlite").unlink(missing_ok=True)
    return process_seconds((sys.executable, "-c", BARE_IMPORT, path, book))
