import pytest

from bowlingqt.domain.sheet.bowling_order import UNKNOWN
from bowlingqt.domain.sheet.duplicates import Key, Known, already_known
from bowlingqt.domain.sheet.record import Line, Night, Record
from tests.domain.sheet.scorer import MARKS, TODAY
from tests.support import game_of


def key(text, date):
    """From "al150", or "al150x" for a game with the balls x."""
    return Key(date, int(text[2:5]), text[5:], text[:2]) if text else None


def known_of(file, *imports, date="2025-03-04"):
    """In an import, "al150>al160" was corrected since, "al150>" deleted, and ">al150" typed."""
    known = [
        Known(key(game.split(">")[-1], date), key(game.split(">")[0], date), origin)
        for origin, games in enumerate(imports)
        for game in games.split()
    ]
    return sorted(already_known([key(game, date) for game in file.split()], known))


@pytest.mark.parametrize(
    ("night", "line", "text"),
    [
        (
            Night(date=TODAY),
            Line(name=" Mary  ANN", game=game_of(MARKS)),
            "2025-03-04|149|8/ 54 90 X X 5/ 53 63 9/ 9/X|mary ann",
        ),
        (Night(), Line(team="A|B", typed_total=187, bowlers=UNKNOWN), "|187||a|b"),
    ],
)
def test_a_key_is_stored_in_a_spelling_that_never_changes(night, line, text):
    made = Key.of(Record(night, 1, line))
    assert (str(made), Key.read(text)) == (text, made)


@pytest.mark.parametrize(
    ("file", "book", "found"),
    [
        ("al150x", "", []),
        ("al150x bo150x al151x", "al150x", [0]),
        ("al150y", "al150x", []),
        ("al150 al150 al150", "al150 al150", [0, 1]),
        ("al150", "al150 al150", [0]),
        ("al150 bo150 al151", "al150x", [0]),
        ("bo150x al150x", "al150", [1]),
        ("al150 al150x", "al150x", [1]),
        ("al150y al150x", "al150 al150x", [0, 1]),
        ("al150x", ">al150x", [0]),
        ("al150x", "al150x>", [0]),
        ("al160y", "al150x>al160y", [0]),
        ("al160y al150x", "al150x>al160y", [1]),
    ],
)
def test_each_dated_game_of_the_book_answers_for_one_of_the_file(file, book, found):
    assert known_of(file, book) == found


def test_the_same_score_on_another_day_is_another_game():
    assert already_known([key("al150", "2025-03-04")], [Known(key("al150", "2025-03-11"))]) == set()


@pytest.mark.parametrize(
    ("file", "imports", "found"),
    [
        ("al150 al160", ["al150 al160"], [0, 1]),
        ("al140 al150 al160 al170", ["al150 al160"], [1, 2]),
        ("al150", ["al150 al160"], []),
        ("al160 al150", ["al150 al160"], []),
        ("al150 al155 al160", ["al150 al160"], [0, 2]),
        ("al150 al155 al156 al160", ["al150 al160"], []),
        ("al150 al155 al156 al150 al160", ["al150 al160"], [3, 4]),
        ("al150 bo100 bo110 al160", ["al150 al160"], [0, 3]),
        ("bo100 al150", ["al150 bo100"], [0, 1]),
        ("al150 bo110", ["al150 bo100"], []),
        ("al150 al160", ["al170", "al160"], [1]),
        ("al150 al150 al150", ["al150", "al150"], [0, 1]),
        ("al150 al150", ["al150"], [0]),
        ("al150 al160", ["al150> al160"], [0, 1]),
        ("al155 al160", ["al150>al155 al160"], [0, 1]),
        ("al150", [">al150"], [0]),
    ],
)
def test_without_dates_all_of_an_earlier_import_must_come_again(file, imports, found):
    assert known_of(file, *imports, date="") == found


def test_an_import_with_some_dates_is_known_by_both_rules():
    dated, undated = key("al150", "2025-03-04"), key("al160", "")
    known = [Known(each, each, origin=1) for each in (key("al170", "2025-03-11"), dated, undated)]
    assert already_known([undated, dated], known) == {0, 1}


def test_a_game_that_was_given_a_date_since_is_still_known_to_its_file():
    undated = key("al150", "")
    assert already_known([undated], [Known(key("al150", "2025-03-04"), undated, 1)]) == {0}
