from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import NO_TAP
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.domain.sheet.totals import counted_series, series_lines, sheets_of, totals_of
from tests.domain.sheet.scorer import MARKS, TODAY
from tests.support import game_of

NIGHT = Night(1, TODAY)


def test_totals_add_a_handicap_for_each_game_begun():
    lines = [
        Line(typed_total=150, average=130),
        Line(game=game_of("72"), average=210),
        Line(typed_total=100),
        Line(average=130),
    ]
    assert totals_of(lines, Terms(220, 70)) == (3, 259, 259 + 63 + 7)
    assert totals_of(lines, None) == (3, 259, None)


def test_a_handicap_of_nothing_is_still_a_handicap():
    assert totals_of([Line(typed_total=250, average=230)], Terms(220, 70)) == (1, 250, 250)


def test_historys_series_is_of_one_bowlers_counted_games_under_the_same_rules():
    lines = [
        Line(name="Al", game=game_of(MARKS)),
        Line(name="Al", game=Game.of([Ball(3, simulated=True)] * 20)),
        Line(name="Al", game=game_of("X 72")),
        Line(name="Al", typed_total=140, counted=False),
        Line(name="Al", game=Game.of([9] * 12, NO_TAP)),
        Line(name="Bo", typed_total=200),
        Line(name="AL", typed_total=187),
    ]
    night = [Record(NIGHT, number, line) for number, line in enumerate(lines, 1)]
    series = [[line.total for line in counted_series(night[at], night)] for at in (0, 1, 4)]
    assert series == [[149, 187], [149, 187], [300]]


def test_games_without_a_date_have_no_series():
    night = [Record(Night(1), number, Line(name="Al", typed_total=150)) for number in (1, 2)]
    assert counted_series(night[0], night) == []


def night_of(bowlers, games):
    """Each total tells its bowler and game. The last comes first."""
    return [
        Record(NIGHT, number, Line(name=f"B{seat}", typed_total=seat + number, seat=seat))
        for seat in range(bowlers, 0, -1)
        for number in range(games, 0, -1)
    ]


def test_a_night_of_100_bowlers_is_laid_out_whole_with_series_of_six():
    sheets = sheets_of(night_of(bowlers=100, games=6))
    assert [(sheet.night, sheet.number, len(sheet.lines)) for sheet in sheets] == [
        (NIGHT, number, lines) for number in range(1, 7) for lines in [12] * 8 + [4]
    ]
    series = [
        [line.total for line in series_lines(sheet, index)]
        for sheet in sheets[-9:]
        for index in range(len(sheet.lines))
    ]
    assert series == [list(range(seat + 1, seat + 7)) for seat in range(1, 101)]
    assert {record.line.seat for record in sheets[-1].earlier} == {97, 98, 99, 100}


def test_a_single_sheet_adds_up_the_finished_games_of_those_who_left_too():
    left = Record(NIGHT, 1, Line(name="Al", typed_total=150, seat=13))
    unfinished = Record(NIGHT, 1, Line(name="Bo", game=game_of("X"), seat=14))
    *_, last = sheets_of([left, unfinished, *night_of(bowlers=12, games=2)])
    assert (len(last.lines), len(last.earlier), last.earlier[-1]) == (12, 13, left)


def test_one_bowlers_night_is_a_sheet_a_game():
    assert [len(sheet.earlier) for sheet in sheets_of(night_of(bowlers=1, games=3))] == [0, 1, 2]
