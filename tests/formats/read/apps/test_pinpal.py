import datetime
import sqlite3
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.game.rules import NO_TAP
from bowlingqt.domain.sheet.equipment import equipment_of
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.formats.read import source_file
from bowlingqt.formats.read.import_contents import Answers, read_import
from bowlingqt.formats.read.tables.table import Survey
from bowlingqt.formats.read.unreadable import UnreadableError
from tests.app_files import season, write_pinpal
from tests.support import game_of, outside

AVERY = "X 7/ 9- X -8 8/ -6 X X X81"
NIGHT = Night(1, datetime.date(2024, 2, 15), "Tuesday", "Star Lanes", "Shark", "cold", lanes=(7,))
GAME = Record(NIGHT, 1, Line(game=game_of(AVERY)))


def read(path, **answers):
    return read_import(path, Answers("Al", **answers), Survey())


@pytest.fixture
def backup(tmp_path):
    def backup(*changes, records=(GAME,)):
        path = write_pinpal(records, tmp_path / "my.pinpal")
        with closing(sqlite3.connect(path)) as db:
            db.executescript(";".join(changes))
        return path

    return backup


def passed(contents):
    return {reason: rows for (_, reason), rows in contents.survey.passed.items()}


def test_a_real_backup_with_its_leaves():
    contents = read(outside("backup.pinpal"))
    lines = [record.line for record in contents.records]
    assert (len(lines), sum(line.total for line in lines), contents.problems) == (91, 16224, [])
    assert passed(contents) == {"not bowled": [28, 35, 59]}
    shots = [shot for line in lines for frame in line.game.frames for shot in frame.shots]
    leaves = Counter(x.ball.standing for x in shots if x.rack.fresh and not x.strike)
    assert (leaves.most_common(1)[0][0], leaves[None]) == ({10}, 0)
    assert len({record.night.id for record in contents.records}) == 30
    assert sum(bool(line.note) for line in lines) == 3


@pytest.mark.parametrize("form", [{}, {"key": "pk", "ticks": 1, "before": b"\0\1bplist" * 90}])
@pytest.mark.parametrize("seed", range(3))
def test_any_season_comes_in_exactly(tmp_path, seed, form):
    records = list(season(seed))
    path = write_pinpal(records, tmp_path / "backup", **form)
    before = path.read_bytes()
    assert read(path).records == [
        (replace(night, label=night.label or "Practice"), number, replace(line, name="Al"))
        for night, number, line in records
    ]
    assert (path.read_bytes(), list(tmp_path.glob("backup*"))) == (before, [path])


def test_lanes_notes_and_changes_of_ball(backup):
    equipment = equipment_of("Comet", changes=[[4, "Orbit", ""]])
    line = replace(GAME.line, name="Al", note="moved left", lanes=(9,), equipment=equipment)
    later = Record(replace(NIGHT, id=2, lanes=(11,)), 1, GAME.line)
    path = backup(
        "UPDATE league SET notes = 'ends in May'", records=[Record(NIGHT, 1, line), later]
    )
    first, second = read(path).records
    assert (first.line, first.night.lanes, second.number, second.lanes) == (line, (7,), 2, (11,))
    assert "cold; ends in May" in first.night.note


def test_a_game_without_its_own_centre_or_ball_has_its_nights(backup):
    changes = "INSERT INTO ball VALUES (4, 'Comet')", "UPDATE week SET ballFk = 4"
    ((night, _, line),) = read(backup(*changes, "UPDATE game SET houseFk = 0")).records
    assert (night.centre, line.equipment) == ("Star Lanes", equipment_of("Comet"))


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone can't be set")
def test_the_day_is_the_local_one(backup, monkeypatch):
    path = backup("UPDATE week SET date = 1572998781691")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "EST5")
        time.tzset()
        (record,) = read(path).records
    time.tzset()
    assert str(record.night.date) == "2019-11-05"


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        ("UPDATE game SET score = 170", "total-disagrees"),
        ("UPDATE frame SET flags = 0 WHERE frameNum > 4", "too-few-balls"),
        ("DELETE FROM frame WHERE frameNum = 3", "too-few-balls"),
        ("UPDATE frame SET scores = 0xC7 WHERE frameNum = 1", "frame-over-ten"),
        ("UPDATE frame SET scores = 0x37 WHERE frameNum = 1", "ball-over-ten"),
        ("UPDATE frame SET scores = x'ff00' WHERE frameNum = 1", "total-disagrees"),
        ("UPDATE week SET date = 9e99", "not-a-date"),
        ("UPDATE week SET date = 45000", "not-a-date"),
    ],
)
def test_a_faulty_game_is_reported_and_costs_no_other(backup, change, kind):
    sound = Record(replace(NIGHT, id=2), 1, GAME.line)
    own = {"game": "_id = 1", "week": "_id = 1", "frame": "gameFk = 1"}
    (only,) = (test for table, test in own.items() if f" {table} " in change)
    path = backup(
        f"{change} {'AND' if 'WHERE' in change else 'WHERE'} {only}", records=[GAME, sound]
    )
    contents = read(path)
    assert [(each.kind, each.line_number) for each in contents.problems] == [(kind, 1)]
    assert (len(contents.records), contents.left_out) == (1, 1)


def test_games_without_racks_and_racks_without_games(backup):
    games = "INSERT INTO game (weekFk, score) VALUES (1, 180), (1, 0), (1, 999), (77, 150)"
    contents = read(backup(games, "INSERT INTO frame VALUES (NULL, 50, 0, 0, 0, 170, 193)"))
    assert [(x.line.typed_total, x.night.date) for x in contents.records] == [
        *((None, NIGHT.date), (180, NIGHT.date), (150, None))
    ]
    assert [(each.kind, each.line_number) for each in contents.problems] == [("not-a-score", 4)]
    assert passed(contents) == {"not bowled": [3], "frames of a game that was deleted": [50]}


@pytest.mark.parametrize("pins", [1073741823, 1072694271, 5])
def test_pins_that_disagree_with_the_counts_are_not_used(backup, pins):
    (record,) = read(backup(f"UPDATE frame SET pins = {pins} WHERE frameNum < 5")).records
    assert record.line.game == GAME.line.game


def test_racks_after_the_games_end_are_left_behind_by_a_correction(backup):
    game = game_of("X X X X X X X X X 72")
    change = "UPDATE frame SET flags = 193, scores = 170 WHERE frameNum > 9"
    (record,) = read(backup(change, records=[Record(NIGHT, 1, Line(game=game))])).records
    assert record.line.game == game


def test_other_rules(backup):
    game = game_of("9 9 72 X X X X X X 999", NO_TAP)
    contents = read(backup(records=[Record(NIGHT, 1, Line(game=game))]), rules=NO_TAP)
    assert game_marks(contents.records[0].line.game) == "X X 72 X X X X X X XXX"


def test_views_and_triggers_are_never_run(backup):
    endless = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n)"
    path = backup(
        "DROP TABLE house",
        f"CREATE VIEW house AS {endless} SELECT x AS _id, x AS name FROM n",
        f"CREATE TRIGGER t AFTER UPDATE ON game BEGIN {endless} SELECT count(*) FROM n; END",
    )
    assert [(x.night.centre, x.line.total) for x in read(path).records] == [("", 167)]


def test_a_backup_cut_short_or_over_the_limit_is_refused(backup, monkeypatch):
    path = backup(records=list(season(1)))
    with monkeypatch.context() as patch:
        patch.setattr(source_file, "MOST_GAMES", 5)
        with pytest.raises(UnreadableError, match="limit of 5 games"):
            read(path)
    path.write_bytes(path.read_bytes()[:-5000])
    with pytest.raises(UnreadableError, match="damaged"):
        read(path)
