import pytest

from bowlingqt.domain.sheet.seating import Seating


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
    assert [seating.place("al", number)[0] for number in asked] == given


def test_each_bowler_has_one_seat_and_a_series_of_their_own():
    seating = Seating()
    places = [seating.place(who, None) for who in ("al", "bo", "bo", "al", 7)]
    assert places == [(1, 1), (1, 2), (2, 2), (2, 1), (1, 3)]
