import pytest

from bowlingqt.domain.game.game import Box
from bowlingqt.domain.sheet.bowling_order import in_turn, substituted
from bowlingqt.domain.sheet.record import Line
from bowlingqt.domain.sheet.seating import Seating, numbers_by_round


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ([None, None, 0], [1, 2, 3]),
        ([3, 1, 2], [3, 1, 2]),
        ([3, 1, None], [3, 1, 4]),
        ([1, 1, 2], [1, 2, 3]),
    ],
)
def test_a_game_has_the_number_asked_for_unless_it_is_taken(asked, given):
    seating = Seating()
    assert [seating.place(Line(name="al"), number)[0] for number in asked] == given


def test_each_bowler_has_one_seat_and_a_series_of_their_own():
    seating = Seating()
    places = [seating.place(Line(name=who), None) for who in ("al", "bo", "bo", "al", "")]
    assert places == [(1, 1), (1, 2), (2, 2), (2, 1), (1, 3)]


def team_rows(rows):
    """A letter is a bowler's game, "A/B" one with a substitute, and "ABC" a Baker game."""

    def line(word):
        if "/" in word:
            return Line(team="T", bowlers=substituted(in_turn(word[0]), Box(5, 0), word[2]))
        return Line(team="T", bowlers=in_turn(word)) if word[1:] else Line(name=word, team="T")

    return list(map(line, rows.split()))


@pytest.mark.parametrize(
    ("rows", "numbers"),
    [
        ("A B C ABC ABC B A C", "11123444"),
        ("A B C A B/D C A D C A B C", "111222333444"),
        ("A B C D A B D A B", "111222333"),
        ("A B C D A B C A B C D", "11112223333"),
        ("A A A B B B C C C", "123123123"),
        ("A A B B C C", "121212"),
        ("A A/B A ABC", "1234"),
    ],
)
def test_a_teams_games_are_numbered_as_they_were_bowled(rows, numbers):
    lines, seating = team_rows(rows), Seating()
    places = map(seating.place, lines, numbers_by_round(lines))
    assert "".join(str(number) for number, _ in places) == numbers


def test_a_game_with_a_substitute_keeps_its_starters_seat():
    seating = Seating()
    assert [seating.place(line, None)[1] for line in team_rows("A B A B/C")] == [1, 2, 1, 2]
