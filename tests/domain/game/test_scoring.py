import csv
import json
import random
from collections import Counter

import pytest

from bowlingqt.domain.game.ball import IllegalBallError
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP
from bowlingqt.domain.game.scoring import score_frame
from tests.support import frame_states, game_of, outside, random_game, scores


def plain_scores(rolls):
    """A second scorer that shares nothing with the domain."""
    running, total, at = [], 0, 0
    while len(running) < 10 and at < len(rolls):
        total += sum(rolls[at : at + (3 if 10 in (rolls[at], sum(rolls[at : at + 2])) else 2)])
        running.append(total)
        at += 1 if rolls[at] == 10 else 2
    return running


def test_a_whole_game():
    assert scores("8/ 54 90 X X 5/ 53 63 9/ 9/X") == [15, 24, 33, 58, 78, 93, 101, 110, 129, 149]


def test_a_game_in_progress_scores_what_it_has():
    assert scores("X 7/ 5") == [20, 35, 40]


def test_bonuses_stop_at_a_gap():
    assert scores("X 7_ 54") == [17, 24, 33]
    assert game_of("X X _ 54").scores[:5] == [20, 30, None, 39, None]


def test_ten_after_a_miss_or_a_foul_is_a_spare():
    assert scores("0/ F/ 53") == [10, 25, 33]


@pytest.mark.parametrize(
    ("marks", "settled"),
    [("", 0), ("53 4", 1), ("X 7", 0), ("X 7/", 1), ("53 7_ 54", 1), ("X " * 9 + "XX", 9)],
)
def test_a_score_settles_when_no_ball_can_change_it(marks, settled):
    assert game_of(marks).settled == settled


def test_a_no_tap_nine_is_a_strike_that_keeps_its_nine():
    game = Game.of([9] * 12, NO_TAP)
    assert (game.total, game.frames[9].marks, game.balls[0].pins) == (300, "XXX", 9)


def test_a_no_tap_nine_on_a_second_ball_is_only_nine():
    assert scores("F9 09 X", NO_TAP) == [9, 18, 28]


def test_current_frame_pays_at_once_and_has_no_extra_balls():
    game = game_of("8/ 54 90 X X 5/ 53 63 9/ 9/", CURRENT_FRAME)
    assert (game.total, game.finished) == (166, True)
    assert Game.of([10] * 10, CURRENT_FRAME).total == 300


def test_random_games_agree_with_a_plain_scorer():
    rng = random.Random(1)
    for _ in range(1500):
        game = random_game(rng, balls=rng.choice([21, rng.randint(0, 21)]))
        shown = [score for score in game.scores if score is not None]
        assert shown == plain_scores([ball.pins for ball in game.balls])


def test_exercism_cases():
    for each in json.loads(outside("exercism.json").read_text(encoding="utf-8"))["cases"]:
        game = Game.of(each["input"]["previousRolls"])
        if each["property"] == "roll":
            with pytest.raises(IllegalBallError):
                Game.of([*game.balls, each["input"]["roll"]])
        elif isinstance(each["expected"], int):
            assert (game.total, game.finished) == (each["expected"], True)
        else:
            assert not game.finished


@pytest.fixture(scope="module")
def games_by_score():
    ways = {(): Counter({0: 1})}
    for tenth in [True] + [False] * 9:
        earlier = {}
        for frame in (frame for frame in frame_states(tenth=tenth) if frame.finished):
            for ahead, totals in ways.items():
                pins, behind = score_frame(frame, ahead)
                tally = earlier.setdefault(behind, Counter())
                for total, count in totals.items():
                    tally[total + pins] += count
        ways = earlier
    return sum(ways.values(), Counter())


def test_the_number_of_games(games_by_score):
    assert games_by_score.total() == 66**9 * 241
    assert (games_by_score[0], games_by_score[1], games_by_score[300]) == (1, 20, 1)


def test_the_number_of_games_for_each_score(games_by_score):
    rows = csv.DictReader(outside("games-by-score.csv").read_text().splitlines())
    assert games_by_score == {int(row["score"]): int(row["count"]) for row in rows}
