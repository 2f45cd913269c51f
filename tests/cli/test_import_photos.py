"""What `import` makes of photos once they are read. test_photo_commands has the whole way."""

import datetime

import pytest

from bowlingqt.cli.import_photos import by_evening
from bowlingqt.formats import remembered_names
from bowlingqt.formats.read.import_contents import Answers
from bowlingqt.formats.write.import_report import report
from bowlingqt.storage import imports, reading
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.selection import KEPT, Where
from tests.photo_readings import line, photo

ONE = "36 33 7- 7/ X 8- 61 -8 -1 7/3"
TWO = "6/ X 7- 71 35 7- 71 53 72 52"
THREE = "4/ 27 42 -3 -4 -1 9- 71 2- -9"
EIGHT, NINE = "2025-03-04 20:00", "2025-03-04 21:00"


@pytest.fixture
def bring(home):
    def bring(*photos, take=False, **answers):
        files = [(f"phone/{at}.jpg", each) for at, each in enumerate(photos, 1)]
        found = list(by_evening(files, Answers(**answers), home))
        sources = [imports.Source(name, x.records, x.identities) for name, x in found]
        outcome = imports.carry_out(home, sources, lambda *_: None, lambda *_: take)
        (name, contents), known = found[0], outcome.duplicates[0]
        return "\n".join(report(name, contents, len(known), stored=True)), outcome.exchanges[0]

    return bring


def records(home):
    with reading_book(home) as db:
        return list(reading.records(db, Where(KEPT)))


def book(home):
    return [(x.line.name, x.number, x.line.total, x.line.counted) for x in records(home)]


def test_an_evenings_photos_make_one_night_and_one_import(bring, home):
    late = photo("2025-03-05 00:10", line(TWO, "Avery")._replace(handicap=40))
    text, _ = bring(late, photo(NINE, line(ONE, "Avery")), photo(EIGHT, line("36 3")), label="Tue")
    assert book(home) == [("Avery", 1, 97, True), ("Avery", 2, 99, True)]
    (night,) = {each.night for each in records(home)}
    assert (night.date, night.label) == (datetime.date(2025, 3, 4), "Tue")
    assert [each.line.typed_handicap for each in records(home)] == [None, 40]
    assert text.startswith("3.jpg, 2.jpg, 1.jpg\n  Taken on 2025-03-04.\n  In more than one photo")
    with reading_book(home) as db:
        assert [each.games for each in imports.past(db)] == [2]


DOUBTFUL = photo(
    EIGHT,
    *(line(ONE, "Avery"), line(TWO, "Blake", [2]), line("X 7", "Casey")),
    *(line("", "Drew", range(10)), line("", "Eli")),
)


def test_doubtful_and_unfinished_lines_are_left_and_named(bring, home):
    text, _ = bring(DOUBTFUL)
    assert book(home) == [("Avery", 1, 97, True)]
    assert [each.strip() for each in text.splitlines() if "Problem" in each] == [
        'Problem at line 2, Blake, frame 3: the photo seems to show "7-", '
        "but leaves doubt (unsure).",
        "Problem at line 3, Casey: the game in the photo is not finished (unfinished).",
        "Problem at line 4, Drew: the photo can't be made out there (unsure).",
        "Problem at line 5, Eli: the game in the photo is not finished (unfinished).",
    ]
    assert "Left out: 2 games." in text


def test_they_are_kept_on_request_and_only_once(bring, home):
    for _ in range(2):
        _, exchange = bring(DOUBTFUL, keep_problems=True)
        assert book(home) == [
            ("Avery", 1, 97, True),
            ("Blake", 1, 99, False),
            ("Casey", 1, 24, False),
        ]
        assert not exchange.differences


@pytest.mark.parametrize(("first", "again"), [(EIGHT, EIGHT), (EIGHT, NINE), (None, None)])
@pytest.mark.parametrize("name", ["Avery", "AVERV"])
def test_another_photo_of_a_game_in_the_book_adds_nothing(bring, home, first, again, name):
    bring(photo(first, line(ONE, "Avery"), line(TWO, "Blake")))
    text, exchange = bring(photo(again, line(ONE, name)))
    assert "0 games imported, 1 already in the book." in text
    assert (len(book(home)), exchange.differences) == (2, [])


def test_a_later_photo_adds_its_new_games_to_the_night_even_after_midnight(bring, home):
    bring(photo("2025-03-04 23:50", line(ONE, "Avery"), line("6/ X", "Blake")))
    bring(photo("2025-03-05 00:05", line(ONE, "Avery"), line(TWO, "Blake")))
    assert book(home) == [("Avery", 1, 97, True), ("Blake", 1, 99, True)]
    assert len({each.night for each in records(home)}) == 1


def test_the_same_balls_on_another_day_or_by_another_bowler_are_new(bring, home):
    bring(photo(EIGHT, line(ONE)), bowler="Avery")
    bring(photo(EIGHT, line(ONE)), bowler="Blake")
    bring(photo("2025-03-05 20:00", line(ONE)), bowler="Avery")
    assert [name for name, *_ in book(home)] == ["Avery", "Blake", "Avery"]


def test_two_equal_games_stay_two(bring, home):
    bring(photo(EIGHT, line(ONE, "Avery")))
    bring(photo(NINE, line(ONE, "Avery"), line(ONE, "Avery", grid=1, top=0.5)))
    assert book(home) == [("Avery", 1, 97, True), ("Avery", 2, 97, True)]


@pytest.mark.parametrize("time", [EIGHT, None])
@pytest.mark.parametrize(
    "worse", [line("36 33 7-", "Avery"), line(ONE.replace("61", "62"), "Avery", [6])]
)
def test_a_better_photo_is_another_version_of_a_game_that_was_kept(bring, home, time, worse):
    bring(photo(time, worse), keep_problems=True)
    before = book(home)
    _, exchange = bring(photo(time, line(ONE, "Avery")))
    assert (exchange.open, book(home)) == (1, before)
    bring(photo(time, line(ONE, "Avery")), take=True)
    assert book(home) == [("Avery", 1, 97, True)]


def test_a_worse_photo_changes_nothing(bring, home):
    bring(photo(EIGHT, line(ONE, "Avery")))
    misread = line(ONE.replace("61", "62"), "Avery", [6])
    bring(photo(NINE, misread, line(THREE, "Avery")), keep_problems=True, take=True)
    assert book(home) == [("Avery", 1, 97, True), ("Avery", 2, 63, True)]


def test_shown_names_are_matched_to_the_books_bowlers(bring, home):
    bring(photo(None, line(ONE, "Avery Stone"), line(TWO, "Maria Lopez")))
    remembered_names.remember(home, {"b": "Blake"})
    names = ["AVERY", "B", "MARIA", "MARIO"]
    text, _ = bring(photo(EIGHT, *(line(THREE, name) for name in names)))
    assert [name for name, *_ in book(home)[2:]] == ["Avery Stone", "Blake", "Maria", "Mario"]
    assert '"AVERY" is taken for Avery Stone.' in text
