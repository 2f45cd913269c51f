from collections import defaultdict
from random import Random

import pytest

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.game import Box, Game
from bowlingqt.domain.game.rules import RULES
from bowlingqt.domain.odds.advice import GOOD_COUNT, Step, advice, frames_left
from bowlingqt.domain.odds.skill import endings
from tests.domain.odds.endgames import finishes, gap_states, ninth_states, tenth_states
from tests.support import game_of, random_game

EVERY_RULES = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def racks_of(shots):
    """For each frame, its racks as (first ball, all balls)."""
    racks = defaultdict(list)
    for frame, shot in shots:
        if shot.rack.fresh or not racks[frame]:
            racks[frame].append((shot.worth, shot.worth))
        else:
            first, _ = racks[frame].pop()
            racks[frame].append((first, first + shot.worth))
    return racks


def follows(racks, steps):
    """Whether a frame's racks are each at least as good as its steps."""
    return len(racks) >= len(steps) and all(
        first >= step.first and pins >= step.pins
        for (first, pins), step in zip(racks, steps, strict=False)
    )


def eased(steps):
    """The steps with any one of them a notch easier."""
    for index, step in enumerate(steps):
        if (
            step.strike
            and index
            and steps[index - 1].spare
            and steps[index - 1].frame == step.frame
        ):
            easier = [Step(step.frame, 9)]  # The last ball of the game.
        elif step.strike:
            easier = [step._replace(first=9), step._replace(first=9, pins=9)]
        elif step.first == step.pins:
            easier = [
                step._replace(first=0),
                step._replace(first=step.first - 1, pins=step.pins - 1),
            ]
        elif step.first:
            lower = step.first - 1 if step.first > GOOD_COUNT else 0
            easier = [step._replace(first=lower), step._replace(pins=step.first)]
        else:
            easier = [step._replace(pins=step.pins - 1)]
        for other in easier:
            yield (*steps[:index], other, *steps[index + 1 :])


def totals_after(steps, ends):
    """The score of every finish that follows the steps."""
    for frame in {step.frame for step in steps}:
        own = [step for step in steps if step.frame == frame]
        ends = [(total, racks) for total, racks in ends if follows(racks[frame], own)]
    return [total for total, _ in ends]


@EVERY_RULES
@pytest.mark.parametrize("states", [tenth_states, ninth_states, gap_states])
def test_advice_holds_however_the_balls_fall_and_nothing_less_would(rules, states):
    for game in states(rules):
        ends = [(total, racks_of(shots)) for total, shots in finishes(game)]
        best = max(total for total, _ in ends)
        assert advice(game, game.total) == ()
        assert advice(game, best + 1) is None
        for goal in range(best, game.total, -1 if len(ends) < 1000 else -19):
            steps = advice(game, goal)
            totals = totals_after(steps, ends)
            assert min(totals) >= goal
            for easier in eased(steps):
                # Some are no easier at all: only a strike leaves room for two more in the tenth.
                more = totals_after(easier, ends)
                assert min(more) < goal or more == totals, (goal, steps, easier)


def at_worst(game, steps):
    """The game in which the steps are just met, and every other ball misses."""
    for step in steps:
        counts = [step.first, step.pins - step.first] if step.standing is None else [step.pins]
        frame = game.frames[step.frame]
        if step.strike or len(frame.balls) == 2:
            counts = [step.pins]
        for ball, pins in enumerate(counts, len(frame.balls)):
            game = game.with_ball(Box(step.frame, ball), Ball(pins))
    return game


@EVERY_RULES
def test_early_advice_reaches_its_goal_with_strikes_and_then_equal_spares(rules):
    rng, advised = Random(2), 0
    for _ in range(150):
        game = random_game(rng, rules, balls=rng.randrange(13))
        if rng.random() < 0.3:
            game = game.without(Box(rng.randrange(4), rng.randrange(2)))
        goal = rng.randrange(game.total, 301)
        steps = advice(game, goal)
        best = Game(tuple(endings(frame)[-1] for frame in game.frames)).total
        assert (steps is None) == (goal > best)
        if steps and frames_left(game) > 2:
            advised += 1
            assert at_worst(game, steps).total >= goal
            firsts = [step.first for step in steps if step.pins == 10 and not step.standing]
            assert firsts == sorted(firsts, reverse=True)
            assert len(set(firsts) - {10}) <= 1
    assert advised > 30


def test_a_spare_is_asked_for_where_a_strike_is_not_needed():
    assert advice(game_of("-- " * 9), 17) == (Step(9, 10), Step(9, 7))


def test_a_modest_score_far_off_gets_no_steps():
    assert advice(game_of("X"), 110) == ()
