import random

import numpy as np
import pytest

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.game.rules import RULES, TEN_PIN
from bowlingqt.formats.read.photo.frame_table import frame_table
from bowlingqt.formats.read.photo.game_search import SCORES, Evidence, best_game
from tests.support import game_of, random_game

WRONG = -8.0


def evidence_of(game, handicap=0):
    """Cells that show just this game, with the scores that are settled."""
    marks = [
        np.array([WRONG * (one != frame) for one in frame_table(game.rules, frame.tenth).frames])
        for frame in game.frames
    ]
    scores = np.full((10, SCORES), WRONG)
    for frame, score in enumerate(game.scores[: game.settled]):
        scores[frame, score + handicap] = 0
    return Evidence(marks, scores, WRONG * (np.arange(10) < game.settled), np.zeros(SCORES))


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_any_game_comes_back_finished_or_not(rules):
    rng = random.Random(1)
    for balls in (0, 1, 2, 7, 12, 16, 21, 21, 21):
        game = random_game(rng, rules, balls)
        choice = best_game(evidence_of(game), rules)
        assert (choice.game, choice.handicap) == (game, 0)
        assert min(choice.margins) > 7


def test_a_handicap_in_the_running_scores_is_found():
    game = game_of("X 7/ 81 9- X X 9- 8/ -7 XX9")
    choice = best_game(evidence_of(game, 43), TEN_PIN)
    assert (choice.game, choice.handicap) == (game, 43)


def test_scores_settle_a_hidden_strike_but_not_how_nine_pins_fell():
    evidence = evidence_of(game_of("X 7/ 81 9- X X 9- 8/ -7 XX9"))
    evidence.marks[4][:] = evidence.marks[3][:] = 0
    choice = best_game(evidence, TEN_PIN)
    assert choice.game.frames[4].strike
    assert choice.game.frames[3].pins == 9
    assert [frame for frame, margin in enumerate(choice.margins) if margin < 1] == [3]


def test_the_margin_is_the_lead_over_the_best_rival():
    evidence = evidence_of(game_of("61 9- 9- 9- 9- 9- 9- 9- 9- 9-"))
    rival = frame_table(TEN_PIN, False).frames.index(game_of("52").frames[0])
    evidence.marks[0][rival] = -1.5
    assert best_game(evidence, TEN_PIN).margins[0] == pytest.approx(1.5, abs=1e-3)


def test_no_ball_is_bowled_where_nothing_can_be_seen():
    evidence = evidence_of(game_of("9- 81 72"))
    for frame in range(3, 10):
        evidence.marks[frame][:] = evidence.scores[frame] = 0
    assert game_marks(best_game(evidence, TEN_PIN).game) == "9- 81 72"
    blind = Evidence([0 * m for m in evidence.marks], 0 * evidence.scores, *evidence[2:])
    assert best_game(blind._replace(no_score=np.zeros(10)), TEN_PIN).game == Game.of()
