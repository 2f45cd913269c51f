import datetime
import json
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from bowlingqt import cli
from bowlingqt.domain.game.game import BOXES, Box, Game
from bowlingqt.domain.game.rules import RULES
from bowlingqt.domain.sheet.bowling_order import in_turn, substituted
from bowlingqt.domain.sheet.equipment import Choice, with_choice
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, Night, Record, Status
from bowlingqt.storage import backups, history, imports, reading, writing
from bowlingqt.storage.book import Book, reading_book
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.selection import KEPT, Selection
from tests.support import game_of, outside

AVERY = "X 7/ 9- X -8 8/ -6 X X X81"
DAY = datetime.date(2024, 2, 15)
DATED = "Name,Date,Score\nAl,2024-02-15,150\nAl,2024-02-15,150\n"
NAMES = ["Avery", "=1+1", "Zoë 李", 'Doe, "Jo"', "'-", "Total", "007", "<r>a</r>", "a_x0041_", "-"]
TEXTS = ["", "", "n/a", "+2", "7-10", "Lanes; east", "two\nlines", "TRUE", "'@home"]


@pytest.fixture
def run(capsys, tmp_path):
    """Runs a command. A word with a line end in it is first written to a file."""

    def run(*words):
        words = [str(word) for word in words]
        for at, word in enumerate(words):
            if "\n" in word:
                (path := tmp_path / f"{at}.csv").write_text(word, encoding="utf-8")
                words[at] = str(path)
        return cli.run(words, lambda _: pytest.fail("a window opened")), *capsys.readouterr()

    return run


def records(home):
    with reading_book(home) as db:
        return list(reading.records(db, Selection().where(KEPT)))


def totals(home):
    return [line.total for _, _, line in records(home)]


def change(home, act):
    with Book(home) as book, book.writing() as db:
        act(db)


@pytest.mark.parametrize(
    ("name", "games", "pinfall", "faulty", "strikes", "single_pins"),
    [
        ("college-1.csv", 67, 11273, 0, 225, (121, 159)),
        ("college-2.csv", 30, 5155, 0, 106, (64, 82)),
        ("college-3.csv", 64, 10997, 1, 220, None),
        ("friends-1.csv", 25, 2329, 0, None, None),
        ("friends-2.csv", 245, 24422, 0, None, None),
        ("league-totals.csv", 1563, 224711, 38, None, None),
        ("totals-by-week.csv", 111, 12411, 0, None, None),
        ("ball-lists.txt", 359, 40697, 1, None, None),
    ],
)
def test_other_peoples_files_imported_twice(
    run, name, games, pinfall, faulty, strikes, single_pins
):
    for _ in range(2):
        status, out, _ = run("import", outside(name), "--bowler", "Robin")
        assert (status, out.count("Problem at")) == (min(faulty, 1), faulty)
    figures = json.loads(run("stats", "--format", "json")[1])
    assert (figures["games"], figures["pinfall"]) == (games, pinfall)
    assert strikes in (None, figures["strikes"]["made"])
    assert single_pins in (None, tuple(figures["single_pins"].values()))


@pytest.mark.parametrize("name", ["leaves.csv", "games-by-score.csv"])
def test_other_peoples_tables_without_games(run, home, name):
    status, out, err = run("import", outside(name), "--bowler", "Robin")
    assert (status, out, "holds no games" in err, home.exists()) == (2, "", True, False)


def test_a_dry_run_tells_the_same_and_stores_nothing(run, home):
    text = DATED + "Al,2024-02-15,999\n"
    status, told, _ = run("import", text, DATED, "--dry-run")
    assert (status, home.exists()) == (1, False)
    assert "0 games to import, 2 already in the book" in told
    assert run("import", text, DATED) == (1, told.replace("to import", "imported"), "")
    assert [backup.reason for backup in backups.listed(home)] == ["before-import"]


def test_one_open_question_stops_all_the_files(run, home):
    unclear = "Date,Score\n3/4/24,150\n"
    status, _, err = run("import", DATED, unclear)
    assert (status, "--bowler" in err, "--dates" in err, totals(home)) == (2, True, True, [])
    run(
        "import", unclear, "--bowler", "Jo", "--dates", "dmy", "--label", "Cup", "--rules", "no-tap"
    )
    ((night, _, line),) = records(home)
    assert (str(night.date), night.label, line.name) == ("2024-04-03", "Cup", "Jo")
    assert line.game.rules.name == "no-tap"


def test_a_grown_copy_adds_what_is_new_to_the_same_night(run, home):
    run("import", DATED)
    run("import", DATED + "AL,2024-02-15,150\nJo,2024-02-15,150\n")
    assert [(number, line.name, line.seat) for _, number, line in records(home)] == [
        *((1, "Al", 1), (1, "Jo", 2), (2, "Al", 1), (3, "Al", 1))
    ]
    assert len({night.id for night, _, _ in records(home)}) == 1


def test_a_game_typed_on_the_sheet_is_known_by_its_balls_or_total_and_left_alone(run, home):
    typed = Record(Night(1, DAY), 1, Line(1, "Al", game_of(AVERY)))
    change(home, lambda db: writing.store(db, [typed]))
    run("import", f"Name,Date,Marks\nal,2024-02-15,{AVERY}\n")
    run("import", "Name,Date,Score\nAl,2024-02-15,167\n")
    assert records(home) == [typed]
    run("import", f"Name,Date,Marks\nAl,2024-02-15,{AVERY.replace('9-', '81')}\n")
    assert (totals(home), records(home)[0]) == ([167, 166], typed)
    assert records(home)[1].night.id != 1


@pytest.mark.parametrize("text", [DATED, "Name,Score\nAl,150\nAl,160\n"])
def test_games_changed_since_are_recognised_until_the_import_is_taken_back(run, home, text):
    run("import", text)
    first, second = records(home)
    moved = Record(replace(first.night, date=datetime.date(2020, 1, 1)), 1, first.line)
    change(
        home,
        lambda db: writing.store(db, [moved._replace(line=replace(first.line, typed_total=99))]),
    )
    change(home, lambda db: history.delete(db, [second.line.id], IdSource()))
    change(home, lambda db: history.rename_bowler(db, "Al", "Alan"))
    run("import", text)
    assert totals(home) == [99]
    with reading_book(home) as db:
        (past,) = imports.past(db)
    assert (past.games, imports.take_back(home, past.id)) == (2, 2)
    with reading_book(home) as db:
        tables = ("line", "night", "sheet", "bowler", "import")
        assert not any(db.execute(f"SELECT * FROM {table}").fetchall() for table in tables)
    run("import", text)
    assert len(totals(home)) == 2


def test_games_without_a_date_match_only_as_a_whole_import_in_order(run, home):
    def added(*scores):
        before = len(totals(home))
        run("import", "Name,Score\n" + "".join(f"Al,{score}\n" for score in scores))
        return len(totals(home)) - before

    assert [added(150, 160, 170), added(150, 160, 170), added(150, 160, 170, 180)] == [3, 0, 1]
    assert [added(150, 160, 170, 180), added(150, 155, 160, 170), added(170, 160, 150)] == [0, 1, 3]
    assert {night.date for night, _, _ in records(home)} == {None}


def test_a_process_killed_during_an_import_leaves_the_book_as_it_was(run, home, tmp_path):
    run("import", DATED)
    (many := tmp_path / "many.csv").write_text("Name,Score\n" + "Jo,150\n" * 2500)
    code = """if True:
        import pathlib, sys
        from bowlingqt.formats.read.import_contents import Answers, Survey, read_import
        from bowlingqt.storage.imports import Source, carry_out
        games = read_import(sys.argv[1], Answers(), Survey()).records
        stall = lambda done, total: done == total and (print(flush=True), input())
        carry_out(pathlib.Path(sys.argv[2]), [Source("many", games)], stall)"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, many, home], **pipes) as process:
        assert process.stdout.readline()
        assert totals(home) == [150, 150]  # The book can be read meanwhile.
        process.kill()
    assert totals(home) == [150, 150]


@pytest.mark.parametrize("command", [("import", DATED), ("export", "out.csv")])
@pytest.mark.parametrize("fault", ["damaged", "newer"])
def test_a_book_that_cannot_be_used_gets_one_line(run, home, command, fault, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with Book(home) as book, closing(sqlite3.connect(book.path)) as db:
        db.execute("PRAGMA user_version = 99")
    if fault == "damaged":
        book.path.write_bytes(b"not a book" * 500)
    before = book.path.read_bytes()
    status, out, err = run(*command)
    assert (status, out, err.count("\n"), fault in err) == (2, "", 1, True)
    assert (book.path.read_bytes(), (tmp_path / "out.csv").exists()) == (before, False)


def test_export_takes_filters_and_refuses_what_it_cannot_write(run, tmp_path):
    run("import", DATED + "Jo,2024-03-15,160\n")
    assert run("export", path := tmp_path / "a.json", "--from", "2024-03-01")[0] == 0
    assert [game["bowler"] for game in json.loads(path.read_text())["games"]] == ["Jo"]
    for bad in ("a.pdf", "missing/a.xlsx"):
        status, _, err = run("export", tmp_path / bad)
        assert (status, err.count("\n")) == (2, 1)


LANES = [(), (), (7,), (7, 8), (12, 11)]


def random_line(rng, line_id, seat):
    game = Game.of(rules=rng.choice(list(RULES.values())))
    total = rng.choice([0, 1, 150, 300]) if rng.random() < 0.2 else None
    shared, pins, simulated = (rng.random() < chance for chance in (0.2, 0.5, 0.1))
    for _ in range(0 if total is not None else rng.choice([1, 2, 5, 12, 21, 21, 21])):
        if box := game.next_box:
            rack = game.rack_at(box)
            left = rng.choice([0, 1, rng.randint(0, rack.pins)])
            ball = rack.ball_leaving(
                frozenset(rng.sample(sorted(rack.standing or range(1, 11)), left))
            )
            if not pins or rng.random() < 0.1:
                ball = ball._replace(standing=None)
            if rng.random() < 0.05:
                ball = ball._replace(pins=0, foul=True, split=False, standing=None)
            game = game.bowl(ball._replace(simulated=simulated))
    if rng.random() < 0.2 and game.newest_frame > 3:
        game = game.without(Box(rng.randrange(3), rng.randrange(2)))
    name = "" if shared else rng.choice([*NAMES, ""])
    average = rng.choice([None, 0, 180])
    status = rng.choice([each for each in Status if each.bowls or total is not None])
    order = in_turn(rng.sample(NAMES, rng.randint(1, 3)))
    equipment = ()
    for frame in rng.sample(range(10), rng.randint(0, 3)):
        equipment = with_choice(equipment, Choice(frame, rng.choice(TEXTS), rng.choice(TEXTS)))
    return Line(
        id=line_id,
        name=name,
        game=game,
        typed_total=total + 700 * (status is Status.TEAM_TOTAL) if total else total,
        counted=status.bowls and rng.random() < 0.8,
        team=rng.choice([*NAMES, "", ""]),
        equipment=equipment,
        average=average,
        average_typed=bool(average),
        seat=seat,
        status=status,
        bowlers=substituted(order, rng.choice(BOXES), rng.choice(NAMES)) * shared,
        typed_handicap=rng.choice([None, 0, 40, -9]),
        team_handicap=rng.choice([0, 0, 112]),
        note=rng.choice(TEXTS),
        lanes=rng.choice(LANES),
    )


def random_book(rng):
    new_id = IdSource()
    for _ in range(25):
        date = rng.choice([None, DAY, DAY, datetime.date(1899, 1, 2), datetime.date(2031, 3, 4)])
        details = (rng.choice(TEXTS) for _ in range(4))
        night = Night(new_id(), date, *details, rng.choice([None, Terms(220, 90), Terms(0, 0)]))
        night = replace(night, lanes=rng.choice(LANES))
        for number in sorted(rng.sample(range(1, 7), rng.randint(1, 3))):
            for seat in sorted(rng.sample(range(1, 13), rng.randint(1, 3))):
                yield Record(night, number, random_line(rng, new_id(), seat))


def without_ids(book):
    nights = {}
    return [
        (replace(night, id=nights.setdefault(night.id, len(nights))), number, replace(line, id=0))
        for night, number, line in book
    ]


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "json"])
@pytest.mark.parametrize("seed", range(3))
def test_any_book_comes_back_the_same(run, home, tmp_path, monkeypatch, suffix, seed):
    change(home, lambda db: writing.store(db, list(random_book(random.Random(seed)))))
    book = records(home)
    assert run("export", path := tmp_path / f"book.{suffix}")[0] == 0
    assert (run("import", path)[0], records(home)) == (0, book)
    monkeypatch.setenv("BOWLINGQT_HOME", str(other := tmp_path / "other"))
    assert run("import", path)[0] == 0
    assert without_ids(records(other)) == without_ids(book)
