import pytest

from bowlingqt.domain.game.game import BOXES, Box, Game
from bowlingqt.domain.sheet import bowling_order
from bowlingqt.domain.sheet.equipment import equipment_of
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Status
from tests.domain.sheet.scorer import GAME, Scorer


def openers(line):
    return "".join(line.bowlers[:20:2])


def baker():
    return Scorer().line_up("Reds (Baker): A, B, C, D, E")


def test_a_baker_game_goes_round_and_is_its_teams():
    line = baker().type(GAME).line()
    assert (openers(line), line.bowlers[-1], line.owner, line.baker) == (
        "ABCDE" * 2,
        "E",
        "Reds",
        True,
    )


def test_a_substitute_takes_one_place_from_any_ball_and_begins_the_next_game_there():
    scorer = baker().type("X7").substitute("F")
    assert (openers(scorer.line()), scorer.line().bowlers[2:4]) == ("ABCDEAFCDE", ("B", "F"))
    assert openers(scorer.type("<Next game>").line()) == "AFCDE" * 2


def test_corrections_and_backspace_keep_each_balls_bowler():
    scorer = Scorer("A").type("X72").substitute("B").type("X<Backspace><Backspace>1<1.1.1>6-")
    line = scorer.line()
    assert list(bowling_order.of_balls(line.bowlers, line.game).values()) == ["A"] * 4


def test_a_game_with_a_substitute_is_nobodys_but_keeps_its_handicap():
    scorer = Scorer("A").night(terms=Terms(200, 100)).details(1, typed_average=150)
    line = scorer.type("X").substitute("B").line()
    assert (line.owner, line.baker, line.handicap(Terms(200, 100))) == ("", False, 50)
    line = scorer.type("<Next game>").line()
    assert (line.name, line.status, line.handicap(Terms(200, 100))) == (
        "B",
        Status.SUBSTITUTE,
        None,
    )


@pytest.mark.parametrize("absent", [False, True])
def test_from_the_first_ball_the_game_is_the_substitutes_own(absent):
    scorer = Scorer("A +30", "Z")
    scorer = scorer.absent(1, 140) if absent else scorer
    line = scorer.substitute("B", "1.1.1").line()
    assert (line.name, line.status, line.bowlers) == ("B", Status.SUBSTITUTE, ())
    assert (line.typed_total, line.typed_handicap, line.counted) == (None, None, True)


def test_putting_the_starter_back_makes_the_game_theirs_again():
    line = Scorer("Al").type("X").substitute("Bo").substitute("al").line()
    assert (line.name, line.bowlers, line.status) == ("Al", (), Status.BOWLED)


def test_a_substitute_does_not_inherit_the_bowling_ball():
    line = Scorer("A").equip(1, "Blue").type("XX").substitute("B").line()
    assert line.equipment == equipment_of("Blue", changes=[(3, "", "")])


def test_a_shared_line_takes_no_name():
    assert baker().name(1, "Zed").line().owner == "Reds"


@pytest.mark.parametrize("count", range(1, 7))
@pytest.mark.parametrize("start", BOXES[::3])
def test_an_order_is_told_from_its_balls(count, start):
    order = bowling_order.substituted(bowling_order.in_turn("ABCDEF"[:count]), start, "Z")
    game = Game.of([5] * 21)
    assert bowling_order.places(order) == count
    assert bowling_order.completed(game, bowling_order.of_balls(order, game)) == order


def test_a_change_of_ball_leaves_earlier_frames_and_lasts_into_the_next_game():
    scorer = Scorer("A").equip(1, "Blue", "White").type("XXX").equip(1, "Red", "White", frame=4)
    assert scorer.line().equipment == ((0, "Blue", "White"), (3, "Red", "White"))
    assert scorer.type("<Next game>").line().equipment == ((0, "Red", "White"),)


@pytest.mark.parametrize(
    "changes", [None, [[1, "a", ""]], [[11, "a", ""]], [[3, "a"]], [[3, 4, ""]]]
)
def test_changes_of_ball_that_no_game_has_are_refused(changes):
    with pytest.raises(ValueError, match="of ball"):
        equipment_of("Blue", changes=changes)


def test_an_earlier_substitution_leaves_a_later_one():
    order = bowling_order.substituted(bowling_order.in_turn("AB"), Box(4, 0), "C")
    assert "".join(bowling_order.substituted(order, Box(2, 0), "D")[:20:2]) == "ABDBCBCBCB"


def test_ten_bowlers_make_a_baker_game_too():
    scorer = Scorer().line_up(f"Reds (Baker): {','.join('ABCDEFGHIJ')}").type(f"{GAME}<Next game>")
    assert (openers(scorer.line()), scorer.line().owner) == ("ABCDEFGHIJ", "Reds")


def test_a_teammate_who_throws_the_fill_ball_keeps_their_own_place():
    assert (
        openers(baker().type("X" * 11).substitute("A").type("X<Next game>").line()) == "ABCDE" * 2
    )


def test_a_name_put_right_in_a_baker_game_leaves_its_substitution():
    scorer = baker().type("XXXXX").substitute("F").line_up("Reds (Baker): F, B, Z, D, E")
    assert openers(scorer.line()) == "ABZDEFBZDE"


def test_a_substitute_may_have_a_handicap_and_is_a_regular_on_a_new_night():
    scorer = Scorer("A").substitute("B +20")
    assert (scorer.line().name, scorer.line().typed_handicap) == ("B", 20)
    assert scorer.type("X<Reset>").line().status is Status.BOWLED
