import pytest

from bowlingqt.domain.game.ball import Ball, IllegalBallError
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import NO_TAP
from bowlingqt.domain.sheet import entry
from bowlingqt.domain.sheet.record import Line
from bowlingqt.domain.sheet.sheet import Sheet
from tests.domain.sheet.scorer import GAME, MARKS, PERFECT, Scorer, place, play, sheet_of
from tests.support import case, game_of

SEVEN_TEN = Ball(8, split=True, standing=frozenset({7, 10}))


def as_shown(scorer):
    games = [line.game for line in scorer.sheet.lines]
    return (
        [" ".join(frame.marks for frame in game.frames).strip() for game in games],
        [[score for score in game.scores if score is not None] for game in games],
        scorer.sheet.cursor and [part + 1 for part in scorer.sheet.cursor],
    )


def with_balls(*balls):
    return Scorer().show(Sheet.of(Line(game=Game.of(balls))))


@pytest.mark.parametrize("each", case("keys.json"), ids=lambda each: each["why"])
def test_keys(each):
    cursor = each["cursor"] and [1, *each["cursor"]]
    assert as_shown(play(each["keys"])) == ([each["marks"]], [each["scores"]], cursor)


@pytest.mark.parametrize("each", case("turns.json"), ids=lambda each: each["why"])
def test_turns(each):
    assert as_shown(play(each["keys"])) == (each["marks"], each["scores"], each["cursor"])


def test_a_finished_sheet_takes_no_ball():
    with pytest.raises(IllegalBallError, match="no box"):
        entry.enter(play(GAME).sheet, Ball(5))


def test_staying_on_a_line_ends_with_its_game():
    assert play(f"<Stay on this line>{GAME}7", lines=2).position == f"{MARKS} | 7 @ 2.1.2"


def test_a_gap_left_by_a_correction_does_not_take_the_turn():
    scorer = play("XX5<2.1.1>7", lines=2)
    assert (scorer.position, scorer.turn) == ("X 5 | 7 @ 2.1.2", 1)
    assert scorer.type("2").position == "X 5 | 72 @ 1.2.2"


def test_a_turn_that_opens_on_a_gap_goes_on_to_its_own_frame():
    scorer = play("XXX<1.1.1>7<End>X", lines=2)
    assert scorer.position == "7_ X | X X @ 1.1.2"
    assert scorer.type("2").position == "72 X | X X @ 1.3.1"


def test_a_correction_reopens_a_finished_game():
    scorer = play(GAME + "<4.1>7")
    assert (scorer.turn, scorer.sheet.finished) == (1, False)
    assert (scorer.type("2").cursor, scorer.sheet.finished) == (None, True)


@pytest.mark.parametrize(("key", "ball"), [("8", SEVEN_TEN), ("7", Ball(7))])
def test_pin_detail_outlives_only_the_same_count(key, ball):
    assert with_balls(SEVEN_TEN).type("<1.1>" + key).line().game.balls == [ball]


def test_other_pins_of_the_same_count_replace_the_old():
    other = Ball(8, standing=frozenset({6, 10}))
    scorer = with_balls(SEVEN_TEN).type("<1.1>").edit(entry.enter, other)
    assert scorer.line().game.balls == [other]


@pytest.mark.parametrize(
    ("keys", "position"),
    [("X", "X 72 @ 1.3.1"), ("X7<Home>", "X 72 @ 1.3.1"), (GAME, f"{MARKS} @ end")],
)
def test_a_whole_frame_supplies_the_balls_still_owed(keys, position):
    assert play(keys).edit(entry.enter_frame, game_of("72").frames[0]).position == position


@pytest.mark.parametrize(
    ("keys", "position"),
    [
        ("7254<1.1><Delete>", "_ 54 @ 1.1.1"),
        ("7254<1.2><Delete>", "7_ 54 @ 1.1.2"),
        ("725<Delete>", "72 5 @ 1.2.2"),
        (GAME + "<Delete>", f"{MARKS} @ end"),
        ("<Backspace>", "@ 1.1.1"),
        ("7254<1.1><Backspace>", "_ 54 @ 1.1.1"),
        ("7254<1.1><Backspace><Backspace>", "_ 54 @ 1.1.1"),
        ("725436<2.1><Backspace><Backspace>", "7_ _ 36 @ 1.1.2"),
        ("XX54<2.1>7<Backspace>", "X _ 54 @ 1.2.1"),
        ("XX54<2.1>7<Home><2.2><Backspace>", "X _ 54 @ 1.2.1"),
        ("XX5<2.1>7<End><Backspace>", "X _ 5 @ 1.2.1"),
        ("7254<1.2>1<Backspace>", "71 5 @ 1.2.2"),
    ],
)
def test_delete_and_backspace(keys, position):
    assert play(keys).position == position


def test_a_box_can_be_cleared_from_afar_if_it_is_filled():
    assert play("7254").edit(entry.delete_at, place("1.2")).position == "7_ 54 @ 1.1.2"
    assert play("X54").edit(entry.delete_at, place("1.2")).position == "X 54 @ 1.3.1"


@pytest.mark.parametrize(
    ("keys", "position", "turn"),
    [
        ("X72<Backspace>", "X | 7 @ 2.1.2", 2),
        ("X72<Backspace>1", "X | 71 @ 1.2.1", 1),
        ("X72<1.1.1>X<Backspace>", "X | 7 @ 2.1.2", 2),
        ("<2.1.1>X72<Backspace><Backspace><Backspace>", "| @ 2.1.1", 2),
        ("7<2.1.1>X2<Backspace>", "7 | X @ 1.1.2", 1),
        ("X72X<1.1.1><Delete><Backspace>", "_ X | 72 @ 1.1.1", 2),
    ],
)
def test_at_a_turn_backspace_takes_back_the_ball_last_bowled(keys, position, turn):
    scorer = play(keys, lines=2)
    assert (scorer.position, scorer.turn) == (position, turn)


def test_so_it_does_at_a_turn_that_opens_on_a_gap():
    scorer = play("XXX<1.1.1>7<End>81<Backspace>", lines=2)
    assert (scorer.position, scorer.turn) == ("7_ X | X 8 @ 2.2.2", 2)


def test_so_it_does_when_only_a_gap_is_left_after_the_tenth():
    scorer = play("XXXXXXXXX<1.1>7<10.1>72")
    assert scorer.cursor == "1.1.2"
    assert scorer.type("<Backspace>").position == "7_ X X X X X X X X 7 @ 1.10.2"


def test_backspace_on_a_finished_sheet_finds_the_line_that_finished_last():
    scorer = play(f"<Stay on this line><2.1.1>{GAME}{GAME}<Backspace>", lines=2)
    assert scorer.position == f"{MARKS[:-1]} | {MARKS} @ 1.10.3"


def test_backspace_leaves_a_bowler_who_sits_out_alone():
    assert play("X72", lines=2).sit_out(2).type("<Backspace>").position == "| 72 @ 1.1.1"


def test_backspace_in_a_past_game_takes_its_last_ball():
    scorer = sheet_of(PERFECT).type("<Backspace>")
    assert (scorer.position, scorer.turn) == (f"{PERFECT[:-1]} @ 1.10.3", 1)


@pytest.mark.parametrize(
    ("lines", "keys", "ringed"),
    [
        (1, "", None),
        (1, "8", "1.1"),
        (1, "81", "1.1"),
        (1, "9", None),
        (1, "81X", None),
        (1, "8172<1.1>", "1.1"),
        (1, "8172<1.2>", "1.1"),
        (1, "81X<2.1>", "1.1"),
        (1, "X54<1.1>7", "1.1"),
        (1, "XXXXXXXXXX71", "10.2"),
        (1, "XXXXXXXXX7/8", "10.3"),
        (2, "81", "1.1.1"),
        (2, "X81", "2.1.1"),
        (2, "XXX<1.1.1>7<End>81", "2.2.1"),
    ],
)
def test_a_ring_goes_round_the_first_ball_of_the_rack_just_entered(lines, keys, ringed):
    assert entry.split_place(play(keys, lines).sheet) == (ringed and place(ringed))


def test_a_ring_goes_on_and_off_and_overrules_the_pins():
    scorer = with_balls(SEVEN_TEN, 1).edit(entry.ring, place("1.1"))
    assert scorer.line().game.balls == [Ball(8), Ball(1)]
    assert scorer.edit(entry.ring, place("1.1")).line().game.balls[0] == Ball(8, split=True)
    with pytest.raises(IllegalBallError, match="no ball"):
        entry.ring(scorer.sheet, place("2.1"))


def test_a_no_tap_nine_ends_the_turn():
    assert play("", lines=2).details(1, rules=NO_TAP).type("99").position == "X | 9 @ 2.1.2"
