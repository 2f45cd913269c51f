import numpy as np
import pytest

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP, TEN_PIN
from bowlingqt.formats.read.photo.board import Band
from bowlingqt.formats.read.photo.cell_reader import Cell
from bowlingqt.formats.read.photo.judging import judge, unchecked_counts
from bowlingqt.formats.read.photo.spelling import Spellings, likeliest
from bowlingqt.formats.read.photo.symbols import PLAIN
from tests.support import game_of, scores

MARKS = "X 7/ 81 F9 X X 9- 8/ -7 XX9"


def steps_of(text):
    return np.eye(len(PLAIN))[[PLAIN.index(symbol) for symbol in "_".join(text).ljust(8, "_")]]


def cells(texts):
    texts = texts.split() if isinstance(texts, str) else list(map(str, texts))
    return [Cell(steps_of(x), x, frozenset(), Band(0, 1)) for x in texts + [""] * (10 - len(texts))]


def judged(marks, running, totals=(), rules=TEN_PIN):
    verdict = judge(cells(marks), running and cells(running), totals, rules)
    return game_marks(verdict.game), set(verdict.doubts)


def test_a_symbol_may_last_and_a_doubled_one_needs_a_gap():
    steps = np.eye(len(PLAIN))[[PLAIN.index(symbol) for symbol in "11_1"]]
    assert likeliest(steps) == "11"
    steps[2] = (steps[1] + steps[2]) / 2
    chances = Spellings(["", "1", "11", "111"]).chances(steps[None])[0]
    assert chances.tolist() == [0, 0.5, 0.5, 0]


def test_cells_that_agree_leave_no_doubt():
    assert judged(MARKS, scores(MARKS)) == (MARKS, set())


def test_a_miss_may_be_a_nought():
    assert judged(MARKS.replace("-", "0"), scores(MARKS)) == (MARKS, set())


def test_a_misread_mark_is_put_right_and_doubted():
    marks, doubts = judged(MARKS.replace("8/", "81"), scores(MARKS))
    assert game_of(marks).frames[7].spare
    assert 7 in doubts


def test_a_misread_score_is_doubted():
    running = scores(MARKS)
    running[2] += 40
    assert judged(MARKS, running) == (MARKS, {2})


def test_a_lost_dash_may_be_either_ball():
    assert 6 in judged(MARKS.replace("9-", "9"), scores(MARKS))[1]


def test_a_game_in_play_is_sure_with_its_waiting_scores_shown_or_not():
    assert judged("9- X 7", [9]) == ("9- X 7", set())
    assert judged("9- X 7/", [9, 29]) == judged("9- X 7/", [9, 29, 39]) == ("9- X 7/", set())


def test_a_last_frame_with_a_score_may_have_lost_its_dash():
    assert judged("9- X 7", [9, 26, 33]) == ("9- X 7", {2})
    for tenth in ("9-", "9/-"):
        marks = f"X 7/ 81 F9 X X 9- 8/ 7/ {tenth}"
        assert judged(marks[:-1], scores(marks)) == (marks, {9})
        assert 9 in judged(marks[:-1], None, {game_of(marks).total})[1]


def test_a_game_that_ends_short_of_its_total_is_doubted():
    assert judged("9- 81", [9, 18], totals={140}) == ("9- 81", {2})


def test_a_smaller_number_after_a_game_in_play_is_no_total():
    assert judged("9- 81", [9, 18], totals={12}) == ("9- 81", set())


def test_the_latest_scores_alone_bear_out_the_marks_but_not_with_a_handicap():
    latest = scores(MARKS)[7:]
    assert judged(MARKS, [""] * 7 + latest) == (MARKS, set())
    assert judged(MARKS, [""] * 7 + [score + 20 for score in latest])[1] >= set(range(7))


def test_a_nine_that_was_taken_for_a_gutter_is_put_right_and_doubted():
    assert judged(MARKS.replace("9-", "--"), scores(MARKS))[0] == MARKS
    assert 6 in judged(MARKS.replace("9-", "--"), scores(MARKS))[1]


def test_hidden_last_frames_are_not_made_up_to_reach_the_total():
    marks, doubts = judged("9- 9- 9- 9- 9- 9- 9- 9- ? ?", "9 18 27 36 45 54 63 72 ? ?", {90})
    assert (marks, doubts) == ("9- 9- 9- 9- 9- 9- 9- 9-", {8, 9})


def test_marks_alone_are_sure_only_with_their_total():
    total = game_of(MARKS).total
    assert judged(MARKS, None, {total}) == (MARKS, set())
    assert judged(MARKS, None, {total + 1}) == judged(MARKS, None) == (MARKS, {9})


@pytest.mark.parametrize("rules", [NO_TAP, CURRENT_FRAME], ids=lambda rules: rules.name)
def test_the_chosen_rules_score_the_game(rules):
    marks = "X 7/ 81 9 X 72 8- 8/ -7 8-" if rules is NO_TAP else "X 7/ 81 X X 72 8- 8/ -7 X"
    verdict = judge(cells(marks), cells(scores(marks, rules)), (), rules)
    assert (verdict.game, verdict.doubts) == (game_of(marks, rules), set())
    assert judged(marks, scores(marks, rules))[1]


def test_a_ring_is_a_split_only_where_one_can_be_left():
    marks = [cell._replace(rings=frozenset({0, 1})) for cell in cells("81 9- 7/")]
    game = judge(marks, cells([9, 18]), (), TEN_PIN).game
    assert [ball.split for ball in game.balls] == [True, False, False, False, True, False]


def test_a_second_opinion_that_differs_on_an_unchecked_count_is_a_doubt():
    assert list(unchecked_counts(game_of("X 7/ 8/ 81 9"))) == [1, 4]
    marks = cells(MARKS)
    for second, doubts in (("7", set()), ("1", {1})):
        marks[1] = marks[1]._replace(digits=steps_of(second))
        assert judge(marks, cells(scores(MARKS)), (), TEN_PIN).doubts == doubts
