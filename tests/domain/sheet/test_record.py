import pytest

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, name_key
from tests.domain.sheet.scorer import MARKS
from tests.support import game_of


@pytest.mark.parametrize(
    ("one", "other"), [(" mary \t ANN", "Mary Ann"), ("Zoe\u0308", "ZOË"), ("Strauß", "STRAUSS")]
)
def test_names_match_whatever_their_case_and_spacing(one, other):
    assert name_key(one) == name_key(other) != name_key(other + "a")


def test_a_series_belongs_to_a_bowler_or_else_a_seat():
    lines = [Line(name="Al", team="Reds"), Line(team="Reds"), Line(name=" ", seat=3)]
    assert [line.who for line in lines] == ["al", 1, 3]


@pytest.mark.parametrize("total", [0, 300])
def test_a_typed_total_is_a_finished_game(total):
    line = Line(typed_total=total)
    assert (line.total, line.begun, line.finished, line.absent) == (total, True, True, False)


@pytest.mark.parametrize("total", [-1, 301])
def test_no_game_scores_outside_0_to_300(total):
    with pytest.raises(ValueError, match="0 to 300"):
        Line(typed_total=total)


def test_a_line_has_balls_or_a_total():
    with pytest.raises(ValueError, match="not both"):
        Line(game=game_of("X"), typed_total=100)


@pytest.mark.parametrize(
    ("line", "counts"),
    [
        (Line(game=game_of(MARKS)), True),
        (Line(typed_total=187), True),
        (Line(game=game_of("X 72")), False),
        (Line(game=game_of(MARKS), counted=False), False),
        (Line(game=Game.of([Ball(3, simulated=True), *[3] * 19])), False),
    ],
)
def test_only_finished_real_counted_games_enter_averages(line, counts):
    assert line.enters_averages == counts


def test_a_handicap_needs_terms_and_an_average():
    terms, line = Terms(220, 70), Line(average=130)
    assert (line.handicap(terms), line.handicap(None), Line().handicap(terms)) == (63, None, None)
