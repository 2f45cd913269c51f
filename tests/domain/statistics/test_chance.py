import random

import pytest

from bowlingqt.domain.game.pins import ALL_PINS
from bowlingqt.domain.statistics.chance import of_rate, of_scores, too_close
from bowlingqt.domain.statistics.figures import LeaveRate, Rate
from bowlingqt.domain.statistics.practice import Direction, Kind, Practice, advice

TEN, BUCKET, SPLIT = frozenset({10}), frozenset({2, 4, 5, 8}), frozenset({4, 6, 7})


@pytest.mark.parametrize("size", [2, 10, 100])
def test_equal_bowlers_are_seldom_told_apart(size):
    rng = random.Random(size)

    def scores():
        return of_scores([round(rng.gauss(180, 28)) for _ in range(size)])

    def rate():
        return of_rate(Rate(sum(rng.random() < 0.4 for _ in range(size)), size))

    for sample in (scores, rate):
        assert sum(sample().differs(sample()) for _ in range(1000)) < 70


def test_the_same_gap_means_more_in_a_larger_sample():
    few, many = ([of_rate(Rate(made * n, 10 * n)) for made in (5, 4)] for n in (3, 30))
    assert (too_close(few, 0), too_close(many, 0)) == ([1], [])
    assert not of_scores([200]).differs(of_scores([150]))
    assert of_scores([200] * 9).differs(of_scores([150] * 9))
    assert too_close([few[0], None], 0) is too_close([few[0], None], 1) is None


@pytest.mark.parametrize(
    ("made", "trend"),
    [
        ("0" * 9, None),
        ("01" * 6, (Direction.STEADY, (3, 6))),
        ("0" * 6 + "1" * 6, (Direction.BETTER, (6, 6))),
        ("1" * 200 + "0" * 50, (Direction.WORSE, (0, 50))),
    ],
)
def test_a_trend_sets_the_last_tries_against_the_earlier(made, trend):
    practice = Practice()
    for game, each in enumerate(made):
        practice.add(game, TEN, each == "1")
    assert practice.leaves[TEN].trend == practice.kinds[Kind.SINGLE].trend == trend


def test_a_split_a_gutter_ball_and_one_miss_are_no_advice():
    costly = [LeaveRate(SPLIT, Rate(0, 30), 300), LeaveRate(ALL_PINS, Rate(0, 9), 120)]
    assert advice([*costly, LeaveRate(BUCKET, Rate(0, 1), 12)]) is None
    assert advice([*costly, LeaveRate(TEN, Rate(5, 7), 19)]).leave == TEN
