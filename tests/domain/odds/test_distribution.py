from collections import Counter
from itertools import accumulate
from random import Random

import pytest

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import RULES
from bowlingqt.domain.odds.distribution import Distribution, final_scores
from bowlingqt.domain.odds.simulation import bowl_game
from bowlingqt.domain.odds.skill import skill_for
from tests.domain.odds.endgames import finishes, gap_states, ninth_states, tenth_states
from tests.support import game_of

EVERY_RULES = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


@EVERY_RULES
@pytest.mark.parametrize("states", [tenth_states, ninth_states, gap_states])
def test_it_agrees_with_bowling_every_possible_ball(rules, states):
    skill = skill_for(170, rules)
    for game in states(rules):
        expected = Counter()
        for total, shots in finishes(game):
            chance = 1
            for _, shot in shots:
                chance *= skill.at(shot.rack)[shot.ball.pins]
            expected[total] += chance
        final = final_scores(game, [(skill, 1)])
        assert final.by_score() == pytest.approx(dict(expected), rel=1e-9, abs=0)
        assert (final.lowest, final.highest) == (game.total, max(expected))


@EVERY_RULES
@pytest.mark.parametrize("average", [50, 163, 250])
def test_a_whole_game_sums_to_one_and_comes_to_the_average(rules, average):
    final = final_scores(Game.of(rules=rules), [(skill_for(average, rules), 1)])
    assert sum(final.chances) == pytest.approx(1, abs=1e-12)
    assert final.mean == pytest.approx(average, abs=0.05)
    assert (final.lowest, final.highest) == (0, 300)


def test_it_agrees_with_100_000_simulated_games():
    games, rng, skill, start = 100_000, Random(3), skill_for(190), Game.of()
    seen = Counter(bowl_game(start, skill, rng).total for _ in range(games))
    chances = final_scores(start, [(skill, 1)]).chances
    gaps = accumulate(seen[score] / games - chance for score, chance in enumerate(chances))
    # Kolmogorov and Smirnov's bound at 1%.
    assert max(map(abs, gaps)) < 1.63 / games**0.5


def test_one_skill_of_a_mix_bowls_the_whole_game():
    game, weak, strong = game_of("X 7"), skill_for(90), skill_for(210)
    alone = [final_scores(game, [(skill, 1)]).chances for skill in (weak, strong)]
    mixed = final_scores(game, [(weak, 0.25), (strong, 0.75)])
    assert mixed.chances == pytest.approx([a / 4 + 3 * b / 4 for a, b in zip(*alone, strict=True)])


def test_the_figures_of_a_distribution():
    final = Distribution(100, (0.125, 0, 0.5, 0.375))
    assert final.by_score() == {100: 0.125, 102: 0.5, 103: 0.375}
    assert [final.percentile(percent) for percent in (10, 13, 62, 90)] == [100, 102, 102, 103]
    assert [final.at_least(score) for score in (0, 101, 103, 104)] == [1, 0.875, 0.375, 0]
    assert final.mean == 102.125
