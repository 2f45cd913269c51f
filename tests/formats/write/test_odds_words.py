import pytest

from bowlingqt.domain.game.rules import NO_TAP
from bowlingqt.domain.odds.form import Basis, known_form
from bowlingqt.domain.odds.prospects import Aim, Contender, outlook
from bowlingqt.domain.sheet.record import Line
from bowlingqt.formats.write.odds_words import basis_words, need_words, percent
from tests.support import game_of

EIGHT = "9- " * 8
NINE = "9- " * 9


def said(marks, target=Aim.WIN, rival="", names=("Avery", "Blake")):
    lines = [Line(game=game_of(each)) for each in (marks, rival)]
    contenders = [Contender(line, known_form(150), personal_best=97) for line in lines]
    return need_words(outlook(contenders, target)[0].need, names[0], names)


@pytest.mark.parametrize(
    ("marks", "target", "words"),
    [
        (NINE, 81, "has made 81."),
        (NINE, 86, "needs 5 more for 86."),
        (NINE, 91, "needs 10 more: a spare for 91."),
        (NINE, 98, "needs 17 more: a spare and 7 for 98."),
        (NINE, 105, "needs 24 more: two strikes and 4 for 105."),
        (NINE, 111, "needs 30 more: three strikes for 111."),
        (NINE, 112, "can't reach 112."),
        (NINE + "7", 98, "needs 10 more: the spare and 7 for 98."),
        (EIGHT + "X 7", 98, "needs 2 more: 1 of the 3 pins left for 98."),
        (EIGHT + "X X", 116, "needs 14 more: 7 on the next ball for 116."),
        (EIGHT + "X", 96, "needs 14 more: a count of 7 for 96."),
        (EIGHT + "9/", 94, "needs 12 more: 6 on the first ball for 94."),
        (EIGHT + "9/", 106, "needs 24 more: a 7-spare and 7 for 106."),
        (EIGHT + "9/", 107, "needs 25 more: an 8-spare and 7 for 107."),
        (EIGHT + "9/", 108, "needs 26 more: a 9-spare and 7 for 108."),
        (
            EIGHT,
            131,
            "needs 59 more: a strike in frame 9, then two strikes and 9 in the tenth for 131.",
        ),
        (NINE, Aim.PERSONAL_BEST, "needs 17 more: a spare and 7 for a personal best of 98."),
        (NINE + "XX-", Aim.PERSONAL_BEST, "has a new personal best."),
        ("X 7/", 110, "needs 80 more for 110, about 10 a frame."),
        (
            "",
            200,
            "needs 200 more for 200. One way: a strike in each of frames 1 and 2, "
            "a 9-spare in each of frames 3 to 9, then a 9-spare and 8 in the tenth.",
        ),
    ],
)
def test_what_a_score_needs(marks, target, words):
    assert said(marks, target) == f"Avery {words}"


@pytest.mark.parametrize(
    ("marks", "rival", "words"),
    [
        (EIGHT + "9/", EIGHT + "7-", "needs 28 more: a strike and 8 shuts out Blake."),
        (NINE, NINE + "9-", "needs 10 more: a spare beats Blake."),
        (NINE, NINE + "XXX", "needs 30 more: three strikes ties Blake."),
        (NINE + "9-", NINE + "9-", "has tied Blake."),
        (NINE + "9-", NINE + "8-", "has beaten Blake."),
        (NINE + "9-", "-- " * 9, "has shut out Blake."),
        (NINE + "--", NINE, "is level with Blake so far."),
        ("-- " * 9, NINE, "can't catch Blake."),
        ("", "", "is level with Blake so far."),
        (NINE + "9-", NINE, "has finished 9 ahead of Blake's score so far."),
        ("X", "7-", "leads Blake by 3 so far."),
        ("7-", "X", "needs 4 more to pass Blake's score so far."),
    ],
)
def test_what_a_rival_takes(marks, rival, words):
    assert said(marks, rival=rival) == f"Avery {words}"


def test_names_stay_as_they_are():
    assert said("X", rival="7-", names=("{goal}", "{0}")) == "{goal} leads {0} by 3 so far."


def test_only_a_certainty_is_0_or_100_percent():
    chances = (0, 5e-324, 0.004, 0.01, 0.99, 0.996, 1)
    assert [*map(percent, chances)] == ["0%", "<1%", "<1%", "1%", "99%", ">99%", "100%"]


def test_what_the_odds_rest_on():
    assert basis_words(Basis(1)) == "1 game"
    assert basis_words(Basis(3, 180)) == "3 games and a typed average of 180"
    assert basis_words(Basis(typed=180, known=True)) == "an average of 180"
    assert basis_words(Basis(12), NO_TAP) == "12 ten-pin games"
