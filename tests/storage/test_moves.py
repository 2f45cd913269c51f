import datetime
from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from bowlingqt.__main__ import main
from bowlingqt.domain.sheet import series
from bowlingqt.domain.sheet.bowling_order import in_turn
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.storage import history, imports, moves
from bowlingqt.storage.book import Book
from bowlingqt.storage.selection import DELETED
from tests.storage.counting import MIXED, figures, fill
from tests.support import ROOT, game_of

DAY = datetime.date(2024, 3, 5)
LATER = datetime.date(2024, 3, 12)
IDS = count(1)


def night(*games, date=DAY, **details):
    """A game is its lines, such as "Al Bo/Reds", each of which scores its own id."""
    held, records = Night(next(IDS), date, **details), []
    for number, game in enumerate(games, 1):
        for seat, who in enumerate(game.split(), 1):
            name, _, team = who.strip("?").partition("/")
            line = Line(each := next(IDS), name, typed_total=each % 300, team=team, seat=seat)
            records.append(Record(held, number, line))
    return records


def change(desk, plan, *arguments):
    with Book(desk.home) as book, book.writing() as db:
        made = plan(db, *arguments, desk.new_id)
        moves.carry_out(db, made)
    desk.reload()
    return made


def move(desk, records, to):
    return change(desk, moves.plan_move, {x.line.id for x in records}, to)


def merge(desk, gone, kept):
    return change(desk, moves.plan_merge, gone[0].night.id, kept[0].night.id)


def places(desk, records):
    """Each game's number and seat, as in "2.1"."""
    now = {x.line.id: x for x in desk.records() + desk.records(DELETED)}
    return " ".join(f"{now[x.line.id].number}.{now[x.line.id].line.seat}" for x in records)


def test_a_new_night_has_the_old_ones_details_and_counts_from_one(desk):
    details = {"label": "Tuesday", "centre": "Lakeside", "terms": Terms(220, 90)}
    old = fill(desk.home, night("Al", "Al", "Al", note="Dry", **details))
    plan = move(desk, old[1:], LATER)
    first, *moved = desk.records()
    assert (first, places(desk, old), plan.numbers) == (old[0], "1.1 1.1 2.1", [1, 2])
    assert {x.night for x in moved} == {Night(plan.night.id, LATER, **details)}
    move(desk, old[:1], plan.night.id)
    assert (places(desk, old), desk.records()[0].night.note) == ("3.1 1.1 2.1", "Dry")
    assert desk.sql("SELECT count(*) FROM night") == [(1,)]


def test_a_game_that_is_moved_back_has_its_old_place(desk):
    old = fill(desk.home, night("Al Bo", "Al Bo", "Al Bo", lanes=(7, 8)))
    move(desk, old[3:4], LATER)
    move(desk, old[3:4], old[0].night.id)
    assert [(x.night, x.number, x.line.seat, x.lanes) for x in desk.records()] == [
        (x.night, x.number, x.line.seat, x.lanes) for x in old
    ]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (["Al Bo", "Al Bo"], ["Bo al", "Bo Cy"], "3.2 3.1 4.2 4.3"),
        (["Al", "Al"], ["Bo Cy", "Bo Cy"], "1.2 1.3 2.2 2.3"),
        (["? ?"], ["? ?"], "2.1 2.2"),
        (["Al/Reds Bo/Reds"], ["Cy/Reds Di/Blues"], "2.3 2.4"),
        (["Al", "Al Bo"], ["Bo"], "3.2"),
        (["Al"], ["Bo Bo"], "1.2 2.2"),
    ],
)
@pytest.mark.parametrize("backwards", [False, True])
def test_a_merge_puts_the_earlier_night_first(desk, first, second, expected, backwards):
    one, other = night(*first), night(*second)
    fill(desk.home, one, other)
    before = places(desk, one)
    merge(desk, *((one, other) if backwards else (other, one)))
    assert (places(desk, one), places(desk, other)) == (before, expected)
    assert desk.sql("SELECT id FROM night") == [((other if backwards else one)[0].night.id,)]


def test_a_merge_keeps_all_details_that_have_room_and_each_games_lanes(desk):
    one = night("Al", label="Cup", terms=Terms(200, 80), oil="Shark", note="Dry", lanes=(1, 2))
    other = night("Al", "Al", date=LATER, oil="House", note="Late", lanes=(7, 8))
    fill(desk.home, one, other)
    merge(desk, one, other)
    records = desk.records()
    assert {x.night for x in records} == {
        replace(other[0].night, label="Cup", terms=Terms(200, 80), note="Late Dry")
    }
    assert [x.lanes for x in records] == [(1, 2), (7, 8), (8, 7)]


def test_a_teams_game_stays_together(desk):
    old = fill(desk.home, night(*["Al/Reds Bo/Reds Cy/Blues Di"] * 2))
    plan = move(desk, old[5:6], LATER)
    assert [x.line.id for x in desk.records() if x.night.date == LATER] == [
        x.line.id for x in old[4:6]
    ]
    assert plan.teammates == 1


def test_a_shared_game_takes_a_number_from_each_of_its_bowlers(desk):
    own, (held,) = night("Bo"), night("?", date=LATER)
    baker = Line(held.line.id, game=game_of(MIXED), team="Reds", bowlers=in_turn(["Al", "Bo"]))
    fill(desk.home, own, [held._replace(line=baker)])
    before = figures(desk.home)
    move(desk, [held], own[0].night.id)
    assert desk.records()[1] == Record(own[0].night, 2, replace(baker, seat=2))
    assert figures(desk.home).strikes == before.strikes


def test_deleted_games_follow_a_merge_and_take_no_number(desk):
    one, other = night("Al"), night("Al", "Al")
    fill(desk.home, one, other)
    with Book(desk.home) as book, book.writing() as db:
        history.delete(db, [other[0].line.id], desk.new_id)
    merge(desk, other, one)
    assert (places(desk, other), len(desk.records(DELETED))) == ("2.1 2.1", 1)
    assert desk.sql("SELECT count(*) FROM night") == [(1,)]


@pytest.mark.parametrize("backwards", [False, True])
def test_a_night_cut_in_two_by_reset_goes_on_as_one(desk, backwards):
    desk.name(1, "Al").type("X" * 12).edit(series.next_game, desk.new_id).type("X" * 12)
    desk.edit(series.reset, desk.now, desk.new_id).type("X7")
    before, (earlier, _, live) = desk.sheet, ([record] for record in desk.records())
    plan = merge(desk, *((earlier, live) if backwards else (live, earlier)))
    sheet = desk.sheet
    assert (sheet.number, plan.sheet_number, len(sheet.earlier)) == (3, 3, 2)
    assert (sheet.lines, sheet.cursor, sheet.turn) == (before.lines, before.cursor, before.turn)
    desk.type("/").restart()
    assert [(x.number, x.line.total) for x in desk.records()] == [(1, 300), (2, 300), (3, 30)]


def test_the_live_sheet_makes_way_for_games_but_is_not_moved(desk):
    old = fill(desk.home, night("Bo Al", "Bo Al"))
    desk.name(1, "Al").type("X")
    move(desk, old, desk.sheet.night.id)
    assert (desk.sheet.number, desk.line().seat, places(desk, old)) == (3, 1, "1.2 1.1 2.2 2.1")
    with pytest.raises(moves.RefusedMoveError, match="on the sheet"):
        move(desk, desk.sheet.records, LATER)
    move(desk, old, LATER)
    assert desk.sheet.earlier == ()


def test_a_game_that_cannot_be_read_stays_and_is_named(desk):
    one, other = night("Al"), night("Al", "Al")
    fill(desk.home, one, other)
    desk.sql("UPDATE line SET balls = '99' WHERE id = ?", other[0].line.id)
    with pytest.raises(moves.RefusedMoveError, match="can't be read"):
        move(desk, other[:1], LATER)
    assert [x.id for x in merge(desk, other, one).unreadable] == [other[0].line.id]
    assert desk.sql("SELECT count(*) FROM line WHERE balls = '99'") == [(1,)]


@pytest.mark.parametrize("dated", [True, False])
def test_an_import_is_still_recognised_and_can_be_taken_back(desk, tmp_path, dated):
    rows = ["name,score,date", "Al,150,2024-03-05", "Al,160,2024-03-05", "Bo,99,2024-03-06"]
    (file := tmp_path / "a.csv").write_text(
        "\n".join(x if dated else x.rsplit(",", 1)[0] for x in rows)
    )
    assert main(["import", str(file)]) == 0
    move(desk, desk.records()[1:], LATER)
    before = desk.records()
    assert (main(["import", str(file)]), desk.records()) == (0, before)
    assert imports.take_back(desk.home, desk.sql("SELECT id FROM import")[0][0]) == 3
    assert desk.sql("SELECT count(*) FROM night") == [(0,)]


def test_any_run_of_moves_and_merges_leaves_sound_numbers_and_seats(desk):
    rng = Random(6)
    people = ["Al/Reds", "Bo/Reds", "Cy/Blues", "Di/Blues", "Ed", "Flo", "?", "?"]
    games = [[" ".join(rng.sample(people, rng.randint(1, 5))) for _ in range(3)] for _ in range(8)]
    start = fill(desk.home, *(night(*x, lanes=(at, at + 1)) for at, x in enumerate(games, 1)))
    desk.name(1, "Ed").type("X")

    def facts(records):
        teams = {}
        for x in records:
            teams.setdefault((x.night.id, x.number, x.line.team or x.line.id), set()).add(x.line.id)
        return {x.line.id: (x.line.total, x.lanes) for x in records}, {
            *map(frozenset, teams.values())
        }

    for _ in range(40):
        records = desk.records()
        past = [x for x in records if x.line.id != desk.line().id]
        one, other = rng.choice(past), rng.choice(records)
        if one.night == other.night:
            move(desk, rng.sample(past, 4), LATER)
        elif rng.random() < 0.3:
            merge(desk, *rng.sample([[one], [other]], 2))
        else:
            move(desk, [one, *rng.sample(past, 2)], other.night.id)
        records = desk.records()
        assert facts([x for x in records if x.line.id != desk.line().id]) == facts(start)
        for key in (lambda line: line.who, lambda line: line.seat):
            assert max(Counter((x.night.id, x.number, key(x.line)) for x in records).values()) == 1
        assert all(x.number < desk.sheet.number for x in desk.sheet.earlier if x.line.name == "Ed")


def test_no_game_moves_into_or_out_of_a_leagues_match(desk):
    assert main(["league", "create", "Tue", "--set", "bowlers=2"]) == 0
    assert (
        main(["league", "import", "Tue", str(ROOT / "resources/examples/league-scores.csv")]) == 0
    )
    theirs = next(x for x in desk.records() if x.night.label == "Tue")
    (ours,) = fill(desk.home, night("Al"))
    for attempt in (
        lambda: move(desk, [theirs], LATER),
        lambda: move(desk, [ours], theirs.night.id),
        lambda: change(desk, moves.plan_merge, ours.night.id, theirs.night.id),
    ):
        with pytest.raises(moves.RefusedMoveError, match="League tab"):
            attempt()
