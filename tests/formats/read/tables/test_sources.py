"""JSON, databases and aligned text, as people keep them."""

import json
import sqlite3
from contextlib import closing

import pytest

from bowlingqt.formats.problems import place
from bowlingqt.formats.read.import_contents import Answers, read_import
from bowlingqt.formats.read.tables import json_values
from bowlingqt.formats.read.tables.table import Survey
from bowlingqt.formats.read.unreadable import UnreadableError
from tests.formats.read.tables.test_tables import AVERY, kinds, read, totals

FRAMES = [[10], [7, 3], [9, 0], [10], [0, 8], [8, 2], [0, 6], [10], [10], [10, 8, 1]]
BALLS = [ball for frame in FRAMES for ball in frame]
COUNTS = ",".join(map(str, BALLS))


def brief(contents):
    assert contents.problems == []
    return ", ".join(
        " ".join(filter(None, (n.date and f"{n.date:%m-%d}", x.team, x.name, str(x.total))))
        for n, _, x in contents.records
    )


@pytest.mark.parametrize(
    ("value", "games"),
    [
        ({"2025-02-17": {"Al": [141, 156], "Jo": [99]}}, "02-17 Al 141, 02-17 Al 156, 02-17 Jo 99"),
        ([{"date": "2025-02-17", "scores": {"Al": 141, "Jo": 99}}], "02-17 Al 141, 02-17 Jo 99"),
        (
            {"teams": [{"name": "Reds", "players": [{"name": "Al", "scores": [141]}]}]},
            "Reds Al 141",
        ),
        ({"scorecards": [{"score": 141}], "high_games": [{"score": 141}]}, "141"),
        (
            {"exported": "2025-05-01", "games": {"-Nx3": {"score": 141}, "-Ny": {"total": 99}}},
            "141, 99",
        ),
        ([{"player": {"id": 3, "name": "Al"}, "rolls": BALLS, "total": 167}], "Al 167"),
        ([{"name": "Al", "score": 141, "opponent": {"name": "Jo", "score": 160}}], "Al 141"),
        ([{"frames": [{"throws": [{"value": x} for x in each]} for each in FRAMES]}], "167"),
        ([{"frames": AVERY.split()}], "167"),
        ([{"game": 1, "frame": at, "rolls": each} for at, each in enumerate(FRAMES)], "167"),
        ({"players": [{"id": 1, "name": "Al"}], "games": [{"playerId": 1, "score": 99}]}, "Al 99"),
        ([{"players": ["Al", "Jo"], "scores": [141, 99]}], "Al 141, Jo 99"),
        ([BALLS, BALLS], "167, 167"),
        ([FRAMES, FRAMES], "167, 167"),
        ({"date": {"0": "2025-02-17"}, "score": {"0": 141}}, "02-17 141"),
        ([["Date", "Score"], ["2025-02-17", 141]], "02-17 141"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_json_of_any_nesting(value, games):
    for indent in (None, 2):
        assert brief(read(json.dumps(value, indent=indent))) == games


def test_a_problem_in_json_names_its_line_or_else_its_record():
    games = [{"score": 150}, {"score": 999}, {"score": 160}]
    for text, where in (
        ("\n".join(map(json.dumps, games)), "line 2"),
        (json.dumps(games), "record 2"),
    ):
        assert [place(problem) for problem in read(text).problems] == [where]


def test_a_key_that_comes_twice_loses_nothing():
    assert totals(read('{"2025-02-17": [141], "2025-02-17": [150]}')) == [141, 150]


def test_json_beyond_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(json_values, "MOST_CHARACTERS", 10**6)
    with pytest.raises(UnreadableError, match="limit of 1 MB"):
        read('[{"score": 150}' + " " * 10**6 + "]")


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("2/17/25: 141, 156\n2/24/25: 99\n", "02-17 141, 02-17 156, 02-24 99"),
        ("Al    141  156  297\nJo     99  120  219\n", "Al 141, Al 156, Jo 99, Jo 120"),
        (
            "2025-02-17\nAl  141\nJo  99\n\n2025-02-24\nAl  133\n",
            "02-17 Al 141, 02-17 Jo 99, 02-24 Al 133",
        ),
        (f"Feb 17, 2025  {AVERY} 167\n", "02-17 167"),
        ("Name,2025-02-17,2025-02-24\nAl,150,160", "02-17 Al 150, 02-24 Al 160"),
        (",Al,,Jo,\nDate,G1,G2,G1,G2\n2025-02-17,150,,,180", "02-17 Al 150, 02-17 Jo 180"),
        ("Date,Al,Jo,Total\n2025-02-17,110,120,230", "02-17 Al 110, 02-17 Jo 120"),
        ("Date,Game,Score\n2025-02-17,1,141\n,2,156\n,1,133", "02-17 141, 02-17 156, 133"),
        ("Game,Pins\n" + "".join(f"{n},{x}\n" for n in (1, 2) for x in BALLS), "167, 167"),
        ("日付,名前,1ゲーム,合計\n2025年2月17日,田中,141,141\n".encode("cp932"), "02-17 田中 141"),
        ("Datum;Spieler;1. Spiel;Schnitt;Punkte\n17.02.2025;Jörg;141;141;40", "02-17 Jörg 141"),
        ("Name,Score\nAl,150\nJo,140\n,290", "Al 150, Jo 140"),
        ("Frame,First,Second\n" + "".join(f"{n},10,0\n" for n in range(1, 13)), "300"),
        (f"Al,{COUNTS}\nF,{COUNTS}", "Al 167, F 167"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_text_of_other_shapes(text, games):
    assert brief(read(text)) == games


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Name,Score,Later\nAl,150,160\nJo,120,190", (1, "unused-column")),
        ("Name,Score\nAl,150\nJo,120,190", (1, "unused-column")),
        ("Bo,2025-02-10,170\nName,Date,Score\nAl,2025-02-17,150", (1, "unused-row")),
        (
            "Date,Name,Score\n2025-02-17,Al,150\n2025-02-17,Jo,99\n2025-02-24,160,",
            (4, "unused-row"),
        ),
        (f"F,{COUNTS}", (1, "unclear-name")),
    ],
)
def test_nothing_that_looks_like_scores_goes_in_silence(text, problem):
    assert kinds(read(text)) == [problem]


@pytest.mark.parametrize("text", ["Al: X 78", "Al 53 90 81", "Al X 7/ 181", "Al 10 7 3 9 100"])
def test_a_faulty_game_is_no_row_of_totals(text):
    assert (totals(read(text)), bool(read(text).problems)) == ([], True)


def test_frames_without_a_header_are_no_totals():
    assert brief(read("Al,2025-02-17,9-,81,72,53,63,--,X,7/,8/,9/X")) == "02-17 Al 121"
    with pytest.raises(UnreadableError, match="No column"):
        read("Al,2025-02-17,9-,81,72,53,63,--,X,7/,8/")


def test_a_few_dates_that_may_begin_with_the_year_are_asked_about():
    text = "Name,Date,Score\nAl,24-01-15,150"
    assert read(text).lacks_order(Answers())
    assert [str(read(text, dates=x).records[0].night.date) for x in ("ymd", "dmy")] == [
        *("2024-01-15", "2015-01-24")
    ]


def test_a_teams_row_is_shared_only_if_something_says_so():
    contents = read("Team,Type,Score\nReds,Baker,150\nReds,,160", bowler="Al")
    assert [(x.owner, bool(x.bowlers)) for _, _, x in contents.records] == [
        ("Reds", True),
        ("Al", False),
    ]


def test_a_note_is_the_nights_only_if_all_its_rows_share_it():
    rows = ["2025-02-17,141,wet", "2025-02-17,150,wet", "2025-02-24,99,sore", "2025-02-24,120,"]
    contents = read("Date,Score,Note\n" + "\n".join(rows))
    assert [(night.note, line.note) for night, _, line in contents.records] == [
        *(("wet", ""), ("wet", ""), ("", "sore"), ("", ""))
    ]


def test_a_database_in_use_is_read_whole_left_as_it_is_and_cannot_hang(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "a.db", isolation_level=None)) as db:
        db.executescript(
            """PRAGMA journal_mode = WAL;
            CREATE TABLE games (name, score, huge AS (length(zeroblob(900000000))));
            INSERT INTO games VALUES ('Al', 150), (CAST(x'4aff' AS TEXT), 160);
            CREATE VIEW scores AS WITH RECURSIVE up(score) AS
                (SELECT 1 UNION ALL SELECT score FROM up) SELECT * FROM up;
            CREATE TRIGGER spin AFTER UPDATE ON games BEGIN SELECT max(score) FROM scores; END;"""
        )
        before = {file: file.read_bytes() for file in tmp_path.glob("a.db*")}
        contents = read_import(path, Answers(), survey := Survey())
        assert {file: file.read_bytes() for file in tmp_path.glob("a.db*")} == before
    assert (totals(contents), [*survey.refused]) == ([150, 160], ["scores"])


def test_a_database_that_is_cut_short_or_has_too_many_tables_is_refused():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("".join(f"CREATE TABLE t{at} (score);" for at in range(501)))
        data = db.serialize()
    for bad, reason in ((data, "limit of 500 tables"), (data[:5000], "damaged")):
        with pytest.raises(UnreadableError, match=reason):
            read(bad)
