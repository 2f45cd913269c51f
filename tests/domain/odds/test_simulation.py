from random import Random
from statistics import fmean

import pytest

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP, RULES, TEN_PIN
from bowlingqt.domain.odds.simulation import bowl_frame, bowl_game
from bowlingqt.domain.odds.skill import skill_for
from tests.support import frame_states, game_of


@pytest.mark.parametrize(
    ("average", "rules"),
    [(50, TEN_PIN), (150, TEN_PIN), (250, TEN_PIN), (200, NO_TAP), (120, CURRENT_FRAME)],
)
def test_ten_thousand_games_come_to_the_average(average, rules):
    rng, skill = Random(average), skill_for(average, rules)
    totals = (bowl_game(Game.of(rules=rules), skill, rng).total for _ in range(10_000))
    assert fmean(totals) == pytest.approx(average, abs=1.5)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
@pytest.mark.parametrize("tenth", [False, True])
def test_any_frame_is_finished_with_simulated_balls_and_no_foul(rules, tenth):
    rng = Random(0)
    for frame in frame_states(rules, tenth, fouls=True):
        bowled = bowl_frame(frame, skill_for(100, rules), rng)
        assert bowled.finished
        assert bowled.before(len(frame.balls)) == frame
        assert all(ball.simulated and not ball.foul for ball in bowled.balls[len(frame.balls) :])


def test_gaps_are_filled_and_real_balls_stay():
    game = bowl_game(game_of("X 7_ _ 9/"), skill_for(150), Random(0))
    assert game.finished
    assert [ball.pins for ball in game.balls if not ball.simulated] == [10, 7, 9, 1]


def test_a_seed_gives_the_same_game_everywhere():
    assert (
        game_marks(bowl_game(Game.of(), skill_for(150), Random(7))) == "9/ 8/ 8/ X 8/ 9/ X 9- X X8-"
    )
