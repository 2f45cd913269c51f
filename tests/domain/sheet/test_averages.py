import datetime

import pytest

from bowlingqt.domain.game.rules import NO_TAP
from bowlingqt.domain.sheet.averages import Pinfall, entering_average, with_missing
from bowlingqt.domain.sheet.handicap import Terms
from tests.domain.sheet.scorer import GAME, MARKS, TODAY, Scorer

TERMS = Terms(220, 90)


def day(number):
    return None if number is None else TODAY + datetime.timedelta(days=number)


@pytest.mark.parametrize(
    ("games", "label_days", "average"),
    [
        ({}, [0, 7], None),
        ({0: [100, 101], 7: [200]}, [0, 7], 133),
        ({0: [100], 90: [200]}, [0, 90], 150),
        ({0: [100], 91: [200]}, [0, 91], 200),
        ({0: [100], 91: [200], 98: [180]}, [98, 0, 91], 190),
        ({0: [100], 100: [120], 200: [200]}, [0, 100, 200], 200),
        ({0: [100], 160: [200]}, [0, 80, 160], 150),
        ({0: [100], 100: [180], 107: [190]}, [0, 100, 107, 300, 307], 185),
        ({None: [100]}, [0, 200], 100),
        ({None: [100], 7: [200]}, [0, 7], 150),
        ({None: [100], 200: [200]}, [0, 200], 200),
    ],
)
def test_the_average_is_over_the_bowlers_last_run_between_the_labels_breaks(
    games, label_days, average
):
    own = [Pinfall(day(number), sum(totals), len(totals)) for number, totals in games.items()]
    assert entering_average(own, map(day, label_days)) == average


def league(*names, book):
    """`book` has each bowler's average, and may change during the test."""
    scorer = Scorer(*names, book=lambda line, night: book.get(line.name))
    return scorer.night(label="Tuesday", terms=TERMS)


def averages(scorer):
    """Of the earlier games, then of the lines, with * for a typed one."""
    lines = [record.line for record in scorer.sheet.earlier + scorer.sheet.records]
    return " ".join(f"{line.average or '-'}{'*' * line.average_typed}" for line in lines)


def test_handicap_is_off_until_the_night_has_terms():
    scorer = Scorer("Al", "Bo", book=lambda line, night: {"Al": 180}.get(line.name))
    assert averages(scorer) == "- -"
    assert averages(scorer.night(terms=TERMS)) == "180 -"
    assert averages(scorer.night(terms=None)) == "- -"


def test_the_average_follows_the_name():
    scorer = league("Al", book={"Al": 180, "Bo": 150})
    assert [averages(scorer.name(1, name)) for name in ("Bo", "Cy", "Al")] == ["150", "-", "180"]


def test_the_average_follows_the_label_the_date_and_the_rules():
    def book(line, night):
        return 100 + 10 * len(night.label) + bool(night.date) + 100 * (line.game.rules == NO_TAP)

    scorer = Scorer("Al", book=book).night(terms=TERMS)
    assert averages(scorer.night(label="Cup")) == "130"
    assert averages(scorer.night(date=day(-7))) == "131"
    assert averages(scorer.details(1, rules=NO_TAP)) == "231"


def test_the_average_holds_for_the_series_and_no_longer():
    book = {"Al": 180}
    scorer = league("Al", book=book)
    book["Al"] = 170
    assert averages(scorer.type(f"{GAME}<Next game>{GAME}<Next game>")) == "180 180 180"
    assert averages(scorer.type("<Reset>")) == "170"


def test_another_label_gives_the_whole_series_another_average():
    book = {"Al": 180}
    scorer = league("Al", book=book).type(GAME + "<Next game>")
    book["Al"] = 170
    assert averages(scorer.night(label=" TUESDAY", note="Cold")) == "180 180"
    assert averages(scorer.night(label="Cup")) == "170 170"


def test_a_typed_average_holds_for_that_bowlers_earlier_and_later_games():
    scorer = league("Al", "Bo", book={"Al": 180, "Bo": 150}).paste(1, MARKS).paste(2, MARKS)
    scorer.type("<Next game>").details(2, typed_average=120)
    assert averages(scorer) == "180 120* 180 120*"
    assert averages(scorer.type("X<Next game>").night(label="Cup")) == "180 120* 180 120*"
    assert averages(scorer.details(2, typed_average=None)) == "180 150 180 150"


def test_a_typed_average_stays_with_a_new_line_that_is_then_named():
    scorer = league("Al", book={"Al": 180, "Alice": 200}).type(GAME + "<Next game><Add bowler>")
    assert averages(scorer.details(2, typed_average=120).name(2, "Alice")) == "180 180 120*"


def test_a_substitute_does_not_inherit_the_typed_average_of_a_series():
    scorer = league("Al", book={"Bo": 150}).details(1, typed_average=120).type(GAME + "<Next game>")
    assert averages(scorer.name(1, "Bo")) == "120* 150"
    assert averages(scorer.name(1, "Al")) == "120* 120*"
    assert averages(scorer.name(1, "Cy")) == "120* -"


def test_missing_averages_are_filled_in_when_the_book_has_them():
    book = {"Al": 180}
    scorer = league("Al", "Bo", "Cy", book=book).paste(2, MARKS).type("<Next game>")
    book.update(Al=170, Bo=150)
    assert averages(scorer.show(with_missing(scorer.sheet, scorer.look_up))) == "150 180 150 -"
