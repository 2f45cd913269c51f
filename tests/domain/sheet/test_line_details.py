import pytest

from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP, TEN_PIN
from bowlingqt.domain.sheet.line_details import LineDetails, with_details
from bowlingqt.domain.sheet.record import Line, Status
from tests.domain.sheet.scorer import GAME, MARKS, play


@pytest.mark.parametrize(
    "details", [LineDetails(TEN_PIN), LineDetails(NO_TAP, 150, 0, counted=False)]
)
def test_details_read_back_as_they_were_given(details):
    assert LineDetails.of(details.applied_to(Line())) == details


def test_the_books_average_is_neither_shown_as_typed_nor_lost():
    line = Line(average=180)
    assert LineDetails.of(line).typed_average is None
    assert LineDetails(TEN_PIN).applied_to(line) == line


def test_a_typed_average_can_be_taken_away():
    assert LineDetails(TEN_PIN).applied_to(Line(average=120, average_typed=True)) == Line()


@pytest.mark.parametrize(
    ("average", "total", "legal"),
    [(None, None, True), (300, 300, True), (301, None, False), (150, 301, False)],
)
def test_no_average_or_total_is_above_300(average, total, legal):
    assert LineDetails(TEN_PIN, average, total).legal == legal


def test_details_that_touch_no_ball_leave_the_cursor_alone():
    scorer = play("X7<Home>").equip(1, "  Blue   Hammer ")
    assert (scorer.position, scorer.line().equipment[0].strike) == ("X 7 @ 1.1.1", "Blue Hammer")


def test_other_rules_keep_the_balls_that_they_have_boxes_for():
    assert play("9-72").details(1, rules=NO_TAP).position == "X 72 @ 1.3.1"
    scorer = play(GAME).details(1, rules=CURRENT_FRAME)
    assert (scorer.marks, scorer.series()) == (MARKS[:-1], [166])


def test_a_total_takes_its_line_out_of_the_turns_until_it_is_cleared():
    scorer = play("", lines=2).absent(1, 140)
    assert scorer.type("X").position == "=140 | X @ 2.2.1"
    assert (
        scorer.details(1, typed_total=None, status=Status.BOWLED).type("X").position
        == "| X X @ 1.1.1"
    )


def test_a_total_puts_the_lines_balls_aside():
    scorer = play(GAME)
    old = scorer.line().id
    scorer.details(1, typed_total=187)
    assert (scorer.series(), scorer.line().id > old) == ([149, 187], True)


def test_a_total_corrects_a_total():
    assert play("").details(1, typed_total=178).details(1, typed_total=187).series() == [187]


def test_in_a_past_game_a_total_replaces_the_balls():
    scorer = play(GAME)
    old = scorer.line().id
    scorer.edit(with_details, old, LineDetails(TEN_PIN, typed_total=187), None)
    assert (scorer.series(), scorer.line().id) == ([187], old)


def test_details_of_a_line_that_has_gone_change_nothing():
    sheet = play("X").sheet
    assert with_details(sheet, 999, LineDetails(NO_TAP), None) == sheet
