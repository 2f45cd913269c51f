import pytest

from bowlingqt.domain.sheet.cursor import open_boxes
from tests.domain.sheet.scorer import GAME, PERFECT, play, sheet_of


@pytest.mark.parametrize(
    ("marks", "boxes"),
    [
        ("", "1000000000"),
        ("X 7", "1200000000"),
        ("X 72", "1210000000"),
        ("7_ _ 54", "2121000000"),
        (PERFECT, "1111111113"),
    ],
)
def test_filled_boxes_are_open_and_the_next_of_each_frame_reached(marks, boxes):
    assert "".join(map(str, open_boxes(sheet_of(marks).sheet, 0))) == boxes


def test_a_line_that_does_not_bowl_has_no_empty_box_open():
    scorer = play("X", lines=3).sit_out(1).absent(3, 150)
    assert [sum(open_boxes(scorer.sheet, index)) for index in range(3)] == [1, 1, 0]


def test_a_box_emptied_under_the_cursor_stays_open():
    scorer = play("XXX<2.1><Delete><3.1><Delete>")
    assert open_boxes(scorer.sheet, 0)[:4] == [1, 1, 1, 0]
    assert open_boxes(scorer.type("<Home>").sheet, 0)[:4] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("marks", "keys", "cursor"),
    [
        ("X 72 5", "<Left>", "1.3.1"),
        ("X 72 5", "<Left><Left>", "1.2.2"),
        ("X 72 5", "<2.1><Left>", "1.1.1"),
        ("X 72 5", "<Home><Left>", "1.1.1"),
        ("X 72 5", "<Home><Right>", "1.2.1"),
        ("X 72 5", "<Right>", "1.3.2"),
        ("X 72 5", "<Home><End>", "1.3.2"),
        ("X 72 5", "<1.2>", "1.3.2"),
        ("X 72 5", "<4.1>", "1.3.2"),
        ("X 7_ 54", "<3.2><End>", "1.2.2"),
        ("X 7_ 54", "<Right>", "1.3.1"),
        ("X | 72 5", "<2.2.1><Home>", "2.1.1"),
        ("X | 72 5", "<2.1.1><Left>", "2.1.1"),
        (PERFECT, "<Left>", "1.10.3"),
        (PERFECT, "<Right>", "1.1.1"),
        (PERFECT, "<Up>", "1.10.3"),
        (PERFECT, "<Home><End>", None),
    ],
)
def test_moving_along_a_line(marks, keys, cursor):
    assert sheet_of(marks).type(keys).cursor == cursor


@pytest.mark.parametrize(
    ("keys", "cursor"),
    [
        ("<1.2.2><Down>", "2.2.2"),
        ("<1.2.1><Down><Down>", "3.2.1"),
        ("<3.2.1><Up>", "2.2.1"),
        ("<3.2.1><Up><Up>", "1.2.1"),
        ("<1.1.2><Down>", "2.1.1"),
        ("<1.4.1><Down>", "2.3.1"),
        ("<1.2.2><Up>", "1.2.2"),
        ("<3.1.2><Down>", "3.1.2"),
    ],
)
def test_up_and_down_keep_the_column_or_take_the_nearest_box_before_it(keys, cursor):
    assert sheet_of("72 54 36 | X 81 | 9- 63").type(keys).cursor == cursor


def test_up_and_down_pass_over_an_absent_bowler():
    scorer = play("", lines=3).absent(2, 150).type("7281<1.1.2>")
    assert (scorer.type("<Down>").cursor, scorer.type("<Up>").cursor) == ("3.1.2", "1.1.2")


def test_a_line_whose_only_balls_lie_further_on_is_entered_at_the_first():
    assert sheet_of("X | _ _ 72").sit_out(2).type("<Home><Down>").cursor == "2.3.1"


@pytest.mark.parametrize(
    ("keys", "turn"), [("<Down>", 2), ("<2.2.1>", 2), ("<2.1.1>", 1), ("<2.1.2><Right>", 2)]
)
def test_an_empty_box_gives_its_line_the_turn_and_a_filled_one_does_not(keys, turn):
    assert play("X72" + keys, lines=2).turn == turn


def test_going_back_to_refill_a_frame_does_not_cost_the_turn():
    assert play("X72<1.1.1><Delete><1.1.1>9/", lines=2).position == "9/ | 72 @ 1.2.1"


def test_after_the_last_ball_the_arrows_start_from_the_line_that_bowled_it():
    scorer = play(f"<Stay on this line>{GAME}{GAME}", lines=2)
    assert (scorer.cursor, scorer.type("<Left>").cursor) == (None, "2.10.3")


def test_a_sheet_of_totals_has_nowhere_to_go():
    assert play("").absent(1, 150).type("<Home><Left><Right><Down>").cursor is None
