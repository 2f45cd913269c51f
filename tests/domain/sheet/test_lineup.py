import pytest

from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP
from bowlingqt.domain.sheet import lineup
from tests.domain.sheet.scorer import GAME, MARKS, PERFECT, Scorer, play
from tests.support import game_of


def trio(keys=""):
    return Scorer("Al", "Bo", "Cy").type(keys)


def test_a_new_line_has_the_rules_of_the_one_above():
    scorer = trio().details(2, rules=CURRENT_FRAME).details(3, rules=NO_TAP).type("<Add bowler>")
    assert scorer.line(4).game.rules == NO_TAP


def test_a_new_line_leaves_the_turn_alone_unless_the_sheet_was_finished():
    assert play("X7<Home><Add bowler>").position == "X 7 | @ 1.2.2"
    assert play(GAME + "<Add bowler>").position == f"{MARKS} | @ 2.1.1"


def test_a_new_line_takes_the_first_free_seat():
    scorer = play("", lines=3).remove(1).type("<Add bowler><Add bowler>")
    assert [line.seat for line in scorer.sheet.lines] == [2, 3, 1, 4]


def test_a_new_line_does_not_inherit_the_series_of_a_nameless_one_that_left():
    scorer = play("", lines=2).paste(2, PERFECT).remove(2).type("<Add bowler>")
    assert (scorer.line(2).seat, scorer.series(2)) == (3, [])


@pytest.mark.parametrize(
    ("keys", "line", "position"),
    [
        ("X7", 1, "7 | @ 1.1.2"),
        ("X7", 2, "X | @ 2.1.1"),
        ("X7", 3, "X | 7 @ 2.1.2"),
        ("X725", 3, "X | 72 @ 1.2.1"),
        ("X725", 1, "72 | 5 @ 2.1.2"),
    ],
)
def test_the_turn_stays_with_its_bowler_or_passes_down_from_one_removed(keys, line, position):
    assert trio(keys).remove(line).position == position


def test_removing_a_line_keeps_its_game_in_the_night_only_if_finished():
    scorer = trio("X").paste(2, PERFECT).remove(1).remove(1)
    assert [(each.number, each.line.name) for each in scorer.sheet.earlier] == [(1, "Bo")]
    assert scorer.sheet.earlier[0].night == scorer.sheet.night


def test_removing_a_line_leaves_a_finished_sheet_finished():
    assert play("", lines=2).paste(1, MARKS).paste(2, PERFECT).remove(2).cursor is None


def test_backspace_after_a_removal_goes_to_the_ball_before():
    assert trio("X72").remove(2).type("<Backspace>").position == "| @ 1.1.1"


def test_the_turn_moves_with_its_line():
    scorer = trio("X7").move(2, 3)
    assert (scorer.names, scorer.position) == (["Al", "Cy", "Bo"], "X | | 7 @ 3.1.2")


def test_before_the_first_ball_whoever_is_on_top_leads_off():
    scorer = trio().move(3, 1)
    assert (scorer.names, scorer.cursor) == (["Cy", "Al", "Bo"], "1.1.1")
    assert (scorer.sit_out(1).cursor, scorer.sit_out(1, False).cursor) == ("2.1.1", "1.1.1")


def test_a_bowler_who_sits_out_is_passed_over_until_back():
    scorer = trio("X").sit_out(2).type("72")
    assert scorer.position == "X | | 72 @ 1.2.1"
    assert scorer.sit_out(2, False).type("X").position == "X X | | 72 @ 2.1.1"


def test_sitting_out_leaves_another_bowlers_turn_alone():
    assert trio("XX").sit_out(2).cursor == "3.1.1"
    assert trio("X").sit_out(2).sit_out(3).cursor == "1.2.1"


def test_a_name_moves_that_lines_game_alone():
    scorer = Scorer("Al").type(GAME + "<Next game>X").name(1, "Bo")
    assert (scorer.series(), scorer.sheet.earlier[0].line.name) == ([10], "Al")
    assert scorer.name(1, " AL ").series() == [149, 10]


def test_pasting_puts_the_old_game_aside_for_one_with_its_own_id():
    scorer = play(GAME).details(1, counted=False)
    old = scorer.line()
    scorer.paste(1, "X 7_ 9-")
    assert (scorer.position, scorer.series()) == ("X 7_ 9- @ 1.2.2", [149, 33])
    assert scorer.line().id > old.id
    assert scorer.line().counted


def test_pasting_replaces_a_typed_total():
    assert play("").absent(1, 150).paste(1, "X").position == "X @ 1.2.1"


@pytest.mark.parametrize(
    ("line", "marks", "keys", "position"),
    [
        (1, "9- 9-", "", "9- 9- | 7 | @ 2.1.2"),
        (2, "9- 9-", "X", "X | 9- 9- X | @ 3.1.1"),
        (2, PERFECT, "", f"X | {PERFECT} | @ 3.1.1"),
        (3, "9- 81", "<Backspace>", "X | 7 | 9- 8 @ 3.2.2"),
    ],
)
def test_the_turn_after_pasting(line, marks, keys, position):
    assert trio("X7").paste(line, marks).type(keys).position == position


def test_pasting_in_a_past_game_corrects_it():
    scorer = play(GAME)
    game_id = scorer.line().id
    scorer.edit(lineup.paste, 0, game_of("X 7"), None)
    assert (scorer.position, scorer.line().id, scorer.series()) == ("X 7 @ 1.2.2", game_id, [24])


def test_turns_go_on_from_the_newest_frame_of_a_corrected_game():
    scorer = trio("X").edit(lineup.paste, 1, game_of("9- 9-"), None)
    assert scorer.type("X").position == "X | 9- 9- X | @ 3.1.1"


@pytest.mark.parametrize("puts_aside", [True, False])
def test_turns_go_on_from_a_shorter_game_pasted_at_the_turn(puts_aside):
    scorer = trio("XXXXXX")
    scorer.edit(lineup.paste, 0, game_of("7"), scorer.new_id if puts_aside else None)
    assert scorer.type("2").position == "72 | X X | X X @ 2.3.1"
