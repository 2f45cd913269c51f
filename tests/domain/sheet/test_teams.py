from dataclasses import replace

import pytest

from bowlingqt.domain.sheet import teams
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Status
from bowlingqt.domain.sheet.series import with_night
from bowlingqt.domain.sheet.sides import refusal, sides_of
from bowlingqt.domain.sheet.totals import sheets_of
from tests.domain.sheet.scorer import GAME, MARKS, PERFECT, Scorer, side


def match():
    return Scorer().line_up("Reds: Al, Bo", "Blues: Cy, Di")


def totals(scorer):
    sheet = scorer.sheet
    return [
        tuple(teams.team_totals(teams.games_of(sheet, team).values(), sheet.night.terms))
        for team in teams.teams_of(sheet)
    ]


@pytest.mark.parametrize(
    ("keys", "position"),
    [
        ("XX", "X | X | | @ 1.2.1"),
        ("X<Other team>", "X | | | @ 3.1.1"),
        ("X<Other team>XXX<Other team>", "X | | X X | X @ 2.1.1"),
        ("7<Other team>X<Other team>", "7 | | X | @ 1.1.2"),
        ("X<4.1.1>X<Other team>", "X | | | X @ 2.1.1"),
        ("X<Other team>X<1.1.1>9-", "9- | | X | @ 4.1.1"),
        ("X<Other team>7<Other team><Backspace>", "| | 7 | @ 1.1.1"),
        ("X<Other team><Backspace>", "X | | | @ 3.1.1"),
        ("X<Other team>X<Next game><Other team>", "| | | @ 3.1.1"),
        ("X<Other team>X<Other team><Reset><Other team>", "| | | @ 3.1.1"),
    ],
)
def test_each_team_has_a_turn_of_its_own(keys, position):
    assert match().type(keys).position == position


def test_the_cursor_crosses_when_a_team_is_through_and_backspace_brings_it_back():
    scorer = match().type("<Other team>X<Other team>" + "X" * 24)
    assert scorer.cursor == "4.1.1"
    assert scorer.type("<Backspace>").cursor == "2.10.3"
    assert scorer.type("<Other team>").cursor == "4.1.1"


def test_a_removed_line_passes_the_turn_within_its_team():
    assert match().type("X").remove(2).cursor == "1.2.1"


def test_a_new_bowler_joins_the_cursors_team_and_a_move_can_cross_over():
    scorer = match().type("<Add bowler>").name(3, "Ed")
    assert [line.team for line in scorer.sheet.lines] == ["Reds"] * 3 + ["Blues"] * 2
    assert teams.teams_of(scorer.move(3, 4).sheet) == [("Reds", (0, 1)), ("Blues", (2, 3, 4))]


def test_a_teams_handicap_is_its_bowlers_and_its_own_and_counts_from_the_first_ball():
    scorer = Scorer().line_up("Reds +30: Al +10, Bo", "Blues: Cy, Di").night(terms=Terms(200, 100))
    scorer.details(2, typed_average=150).absent(4, 120).type("7")
    assert totals(scorer) == [(1, 7, 97), (1, 120, None)]
    scorer.paste(1, MARKS).paste(2, PERFECT).type("<Next game>X")
    assert totals(scorer)[0] == (2, 459, 639)


def test_an_opponent_may_be_a_total_which_is_typed_anew_for_each_game():
    scorer = Scorer().line_up("Reds: Al", "Blues (total):").type(GAME)
    assert (scorer.cursor, teams.awaited_total(scorer.sheet)) == (None, 1)
    scorer.details(2, typed_total=912).type("<Next game>")
    assert (totals(scorer)[1], scorer.marks) == ((1, 912, None), "|")
    assert (scorer.line(2).status, scorer.line(2).enters_averages) == (Status.TEAM_TOTAL, False)


def test_the_second_team_begins_on_the_other_lane_and_each_game_crosses_over():
    scorer = match().night(lanes=(7, 8))
    assert [record.lanes for record in scorer.sheet.records] == [(7, 8), (7, 8), (8, 7), (8, 7)]
    scorer.paste(3, MARKS).type("<Next game>")
    assert [record.lanes[0] for record in scorer.sheet.records] == [8, 8, 7, 7]
    assert scorer.night(lanes=(3, 4)).sheet.earlier[0].lanes == (8, 7)
    assert [record.lanes[0] for record in scorer.type("<Reset>").sheet.records] == [3, 3, 4, 4]


def test_a_line_up_keeps_the_games_of_those_who_stay():
    scorer = Scorer("Al", "Bo", "Cy").type("X7/9").line_up("Reds: cy, Bob", "Blues: Al, Di")
    assert (scorer.names, scorer.position) == (["cy", "Bob", "Al", "Di"], "9 | 7/ | X | @ 1.1.2")


def test_a_line_without_a_name_keeps_its_place_by_its_seat():
    scorer = Scorer("", "").type("X7").line_up("Reds: 2", "Blues: 1")
    assert (scorer.marks, scorer.line().owner) == ("7 | X", "")


def test_earlier_games_follow_their_bowlers_into_a_team_but_not_to_a_new_opponent():
    scorer = Scorer("Al", "Bo").paste(1, MARKS).paste(2, PERFECT).type("<Next game>")
    assert totals(scorer.line_up("Reds: Al", "Blues: Bo")) == [(1, 149, None), (1, 300, None)]
    assert totals(scorer.line_up("Pals: Al", "Greens: Cy")) == [(1, 149, None), (0, 0, None)]


@pytest.mark.parametrize(
    "sides",
    [["Al +40, Bo"], ["Reds +9: Al, Bo", "Blues (total):"], ["Reds (Baker): Al, Bo", "Blues: Cy"]],
)
def test_a_line_up_reads_back_and_lasts_to_a_new_night(sides):
    scorer = Scorer().line_up(*sides).type("X<New night>")
    assert [
        x._replace(members=[m[:2] for m in x.members]) for x in sides_of(scorer.sheet.lines)
    ] == [x._replace(members=[m[:2] for m in x.members]) for x in map(side, sides)]


@pytest.mark.parametrize(
    ("sides", "reason"),
    [
        (["Blues (total):"], "at least one"),
        (["Reds: Al", "reds: Bo"], "name of its own"),
        (["Reds: Al", "Blues: al"], "Al is in the line-up twice"),
        (["Reds: 1", "Blues: 1"], "twice"),
        (["Reds: Al", "Blues:"], "Blues has no bowlers"),
        (["Reds (Baker): Al"], "2 to 10"),
        (["Reds: a,b,c,d,e,f,g", "Blues: h,i,j,k,l,m"], "12 lines"),
    ],
)
def test_a_line_up_that_no_sheet_can_have_is_refused(sides, reason):
    assert reason in refusal(list(map(side, sides)))


def test_a_nights_sheets_keep_teams_together_and_a_baker_game_apart():
    scorer = Scorer("Al", "Cy", "Bo").line_up("Reds: Al, Bo", "Blues: Cy")
    (baker,) = Scorer().line_up("Reds (Baker): Al, Bo").sheet.records
    sheets = sheets_of([baker, *scorer.sheet.records])
    assert [[line.owner for line in sheet.lines] for sheet in sheets] == [
        ["Al", "Bo", "Cy"],
        ["Reds"],
    ]


@pytest.mark.parametrize(
    "sides", [("Reds: Al", "Blues: Cy, Di, Zed"), ("Reds: Zed, Al", "Blues: Cy")]
)
def test_a_new_name_in_another_place_gets_nobodys_balls(sides):
    scorer = match().type("XX").line_up(*sides)
    assert [line.name for line in scorer.sheet.lines if line.begun] == ["Al"]


def test_a_baker_team_whose_name_is_put_right_keeps_its_series():
    scorer = Scorer().line_up("Rdes (Baker): Al, Bo").type(f"{GAME}<Next game>")
    assert (totals(scorer.line_up("Reds (Baker): Al, Bo")), scorer.series()) == (
        [(1, 149, None)],
        [149],
    )


def test_moving_a_teams_only_line_moves_the_team():
    scorer = Scorer().line_up("Reds (Baker): Al, Bo", "Blues: Cy, Di")
    assert teams.teams_of(scorer.move(2, 1).sheet) == [("Reds", (0,)), ("Blues", (1, 2))]
    assert teams.teams_of(scorer.move(1, 2).sheet) == [("Blues", (0, 1)), ("Reds", (2,))]


def test_typed_handicaps_outlast_a_baker_game_and_stay_with_their_bowlers():
    scorer = Scorer().line_up("Reds: Al +10, Bo +20").paste(1, MARKS).paste(2, MARKS)
    sheet = scorer.type("<Next game>").line_up("Reds (Baker): Al +10, Bo +20").sheet
    (reds,) = sides_of(sheet.lines, sheet.earlier)
    assert (scorer.line().typed_handicap, [x.handicap for x in reds.members]) == (15, [10, 20])
    scorer.line_up("Reds: Al +10, Bo +20").name(1, "Dad")
    assert [line.typed_handicap for line in scorer.sheet.lines] == [None, 20]


def test_a_handicap_below_zero_outlasts_the_line_up():
    assert Scorer("Al").details(1, typed_handicap=-9).line_up("Al").line().typed_handicap == -9


@pytest.mark.parametrize("old", [(), (7, 8)])
def test_a_past_nights_lanes_are_put_right_for_both_teams(old):
    sheet = match().night(lanes=old).sheet
    records = with_night(sheet, replace(sheet.night, lanes=(11, 12))).records
    assert [x.lanes[0] for x in teams.with_lanes_corrected(records, old)] == [11, 11, 12, 12]
