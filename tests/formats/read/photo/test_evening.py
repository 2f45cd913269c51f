import datetime

import pytest

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.game import Box
from bowlingqt.formats.read.photo.evening import Sighting, evenings
from bowlingqt.formats.read.photo.readings import Photo
from tests.photo_readings import line, photo

ONE = "36 33 7- 7/ X 8- 61 -8 -1 7/3"
TWO = "6/ X 7- 71 35 7- 71 53 72 52"
THREE = "4/ 27 42 -3 -4 -1 9- 71 2- -9"
FOUR = "45 18 X 62 5/ 71 18 -8 7- 7/6"
EIGHT, NINE, TEN = (f"2025-03-04 {hour}:00" for hour in (20, 21, 22))


def told(*photos):
    (evening,) = evenings(photos)
    return [(each.reading.name, each.number, each.reading.game.total) for each in evening.lines]


def test_an_evenings_photos_are_a_series_in_the_order_taken():
    first = photo(EIGHT, line(ONE, "Avery"), line(TWO, "Blake"))
    second = photo(NINE, line(THREE, "Avery"), line(FOUR, "Blake"))
    (evening,) = evenings([second, first])
    assert (evening.date, evening.photos) == (datetime.date(2025, 3, 4), (1, 0))
    assert [each.source for each in evening.lines] == [(1, 0, 0), (1, 0, 1), (0, 0, 0), (0, 0, 1)]
    assert told(second, first) == [
        *[("Avery", 1, 97), ("Blake", 1, 99), ("Avery", 2, 63), ("Blake", 2, 109)]
    ]


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        (["2025-03-05 00:20", "2025-03-04 23:40"], [(4, (1, 0))]),
        (["2025-03-05 00:20", "2025-03-05 20:00"], [(5, (0,)), (5, (1,))]),
        (["2025-03-11 20:00", EIGHT], [(4, (1,)), (11, (0,))]),
        ([None, None], [(None, (0, 1))]),
        ([None, EIGHT], [(4, (1, 0))]),
        ([None, EIGHT, "2025-03-11 20:00"], [(4, (1,)), (11, (2,)), (None, (0,))]),
        (["2025-03-04", TEN, "2025-03-05"], [(4, (1, 0)), (5, (2,))]),
        ([], []),
    ],
)
def test_photos_are_grouped_by_when_they_were_taken(times, expected):
    found = evenings([photo(time, line(ONE)) for time in times])
    assert [(each.date and each.date.day, each.photos) for each in found] == expected


@pytest.mark.parametrize("earlier", [ONE, "36 33 7- 7/ X 8- 6", "36 3", "3", ""])
@pytest.mark.parametrize("name", ["Avery", ""])
def test_two_photos_of_a_game_make_one(earlier, name):
    photos = [photo(EIGHT, line(earlier, name)), photo(NINE, line(ONE, name))]
    assert told(*photos) == [(name, 1, 97)]
    (only,) = evenings(photos)[0].lines
    assert {only.source, *only.repeats} == {Sighting(0, 0, 0), Sighting(1, 0, 0)}
    assert photos[only.source.photo].lines[0].game.finished


def test_the_fuller_is_kept_whichever_comes_first():
    assert told(photo(None, line(ONE)), photo(None, line("36 33 7- 7/ X 8-"))) == [("", 1, 97)]


def test_a_new_game_that_begins_like_the_last_is_another():
    found = told(photo(EIGHT, line(ONE, "Avery")), photo(NINE, line("36 33", "Avery")))
    assert found == [("Avery", 1, 97), ("Avery", 2, 15)]


def test_one_photo_settles_the_others_doubts():
    misread = ONE.replace("61", "52")
    (evening,) = evenings(
        [photo(EIGHT, line(misread, doubts=[6, 9])), photo(NINE, line(ONE, "Avery", [0, 1, 9]))]
    )
    (only,) = evening.lines
    assert only.reading == line(ONE, "Avery", [9])
    assert only.source.photo == 0


def test_a_ring_that_one_photo_shows_is_kept():
    ringed = line(ONE).game.with_ball(Box(5, 0), Ball(8, split=True))
    (evening,) = evenings([photo(EIGHT, line(ONE)), photo(NINE, line(ONE)._replace(game=ringed))])
    assert [each.reading.game.frames[5].balls[0].split for each in evening.lines] == [True]


def test_games_that_surely_differ_are_two():
    assert len(told(photo(EIGHT, line(ONE)), photo(NINE, line(ONE.replace("61", "52"))))) == 2


def test_equal_lines_of_one_photo_stay_two_however_often_it_is_taken():
    lines = line(ONE, "Avery"), line(ONE, "Blake"), line(ONE, "Avery", grid=1, top=0.5)
    expected = [("Avery", 1, 97), ("Blake", 1, 97), ("Avery", 2, 97)]
    assert told(photo(EIGHT, *lines)) == expected
    assert told(photo(EIGHT, *lines), photo(NINE, *lines)) == expected


@pytest.mark.parametrize(
    ("names", "games"),
    [(("Avery", "AVERV"), 1), (("Avery", "Blake"), 2), (("Player 1", "Player 2"), 2)],
)
def test_names_tell_equal_games_apart_unless_misread(names, games):
    assert len(told(*(photo(None, line(ONE, name)) for name in names))) == games


def test_a_line_that_one_photo_could_not_read_is_known_by_its_neighbours():
    hidden = photo(EIGHT, line(ONE), line("", doubts=range(10)))
    assert told(hidden, photo(NINE, line(ONE), line(TWO))) == [("", 1, 97), ("", 1, 99)]
    assert len(told(hidden, photo(NINE, line(THREE), line(TWO)))) == 4


@pytest.mark.parametrize(("top", "number"), [(0.1, 1), (0.5, 2)])
def test_screens_side_by_side_show_one_game_and_grids_below_each_other_two(top, number):
    assert told(photo(EIGHT, line(ONE), line(TWO, grid=1, top=top)))[1] == ("", number, 99)


def test_a_late_or_misread_bowler_takes_the_number_of_the_screen():
    later = photo(NINE, line(THREE, "Casey"), line(TWO, "Avery"))
    assert [number for _, number, _ in told(photo(EIGHT, line(ONE, "Avery")), later)] == [1, 2, 2]


def test_pages_go_on_with_the_series():
    pages = [photo(None, line(marks, "Avery")).pages[0] for marks in (ONE, TWO)]
    (evening,) = evenings([Photo(None, tuple(pages))])
    assert [(each.source.page, each.number) for each in evening.lines] == [(0, 1), (1, 2)]
