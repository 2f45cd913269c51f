import pytest

from bowlingqt.domain.game.ball import FRESH_RACK, Ball, IllegalBallError
from bowlingqt.domain.game.frame import frame_of
from bowlingqt.domain.game.game import Box, Game
from bowlingqt.domain.game.notation import ball_for, game_marks
from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP, TEN_PIN
from tests.support import frame_states, game_of

NINE = "X " * 9


@pytest.mark.parametrize(("tenth", "count"), [(False, 66), (True, 241)])
def test_the_number_of_finished_frames(tenth, count):
    assert sum(frame.finished for frame in frame_states(tenth=tenth)) == count


@pytest.mark.parametrize(
    "balls",
    [
        (Ball(11),),
        (Ball(-1),),
        (Ball(6), Ball(5)),
        (Ball(10), Ball(0)),
        (Ball(3, foul=True),),
        (Ball(9, split=True),),
        (Ball(5), Ball(2, split=True)),
        (Ball(8, standing=frozenset({7})),),
        (Ball(9, standing=frozenset({11})),),
        (Ball(8, standing=frozenset({7, 10})), Ball(1, standing=frozenset({4}))),
    ],
)
def test_an_impossible_frame_is_refused(balls):
    with pytest.raises(IllegalBallError):
        frame_of(balls=balls)


def test_a_game_is_nine_frames_and_a_tenth_under_one_rule():
    frames = Game.of().frames
    for wrong in (frames[1:], frames[::-1], (frame_of(NO_TAP), *frames[1:])):
        with pytest.raises(ValueError, match="nine frames"):
            Game(wrong)


@pytest.mark.parametrize(
    ("tenth", "ball", "mark", "after"),
    [
        ("7/5", 0, "8", "8/5"),
        ("7/5", 0, "X", "X"),
        ("7/5", 1, "2", "72"),
        ("72", 0, "8", "8/"),
        ("72", 0, "X", "X2"),
        ("XXX", 0, "7", "7"),
        ("XXX", 1, "7", "X7"),
        ("X7/", 1, "2", "X2/"),
        ("X7/", 1, "X", "XX"),
        ("X72", 0, "3", "3/2"),
        ("X72", 0, "2", "27"),
        ("XX7", 1, "2", "X27"),
    ],
)
def test_a_correction_in_the_tenth(tenth, ball, mark, after):
    game, box = game_of(NINE + tenth), Box(9, ball)
    assert game.with_ball(box, ball_for(mark, game.rack_at(box))).frames[9].marks == after


def test_a_new_count_drops_the_pin_detail_that_it_contradicts():
    first = FRESH_RACK.ball_leaving(frozenset({3, 10}))
    frame = frame_of(balls=(first, FRESH_RACK.after(first).ball_leaving(frozenset({10}))))
    assert first.split
    assert frame.with_ball(0, Ball(7)).balls == (Ball(7), Ball(1))


def test_other_rules_keep_the_balls_that_they_have_room_for():
    assert game_marks(game_of("9/ 90 81").under(NO_TAP)) == "X X 81"
    assert game_marks(game_of("9 X 81", NO_TAP).under(TEN_PIN)) == "9_ X 81"
    assert game_of(NINE + "XX7").under(CURRENT_FRAME).frames[9].marks == "X"


@pytest.mark.parametrize("marks", ["", "X 7_ 9-", "_ _ F/ -", NINE + "X-/"])
def test_marks_are_written_as_they_are_read(marks):
    assert game_marks(game_of(marks)) == marks
