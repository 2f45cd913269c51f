import re
from random import Random

import pytest

from bowlingqt.domain.game.game import Box
from bowlingqt.domain.game.rules import NO_TAP, RULES
from bowlingqt.domain.odds.contender import Contender
from bowlingqt.domain.odds.form import Basis, known_form
from bowlingqt.domain.odds.needs import LONG_SHOT
from bowlingqt.domain.odds.prospects import Aim, outlook
from bowlingqt.domain.sheet.record import Line
from bowlingqt.formats.write.odds_words import basis_words, need_words, percent
from tests.support import game_of, random_game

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
        (NINE, 91, "needs 10 more for 91: a spare."),
        (NINE, 98, "needs 17 more for 98: a spare and 7."),
        (NINE, 105, "needs 24 more for 105: two strikes and 4."),
        (NINE, 111, "needs 30 more for 111: three strikes."),
        (NINE, 112, "can't reach 112."),
        (NINE + "7", 98, "needs 10 more for 98: the spare and 7."),
        (EIGHT + "X 7", 98, "needs 2 more for 98: 1 of the 3 pins left."),
        (EIGHT + "X X", 116, "needs 14 more for 116: 7 on the next ball."),
        (EIGHT + "X", 96, "needs 14 more for 96: a count of 7."),
        (EIGHT + "9/", 94, "needs 12 more for 94: 6 on the first ball."),
        (EIGHT + "9/", 106, "needs 24 more for 106: a seven-spare and 7."),
        (EIGHT + "9/", 107, "needs 25 more for 107: an eight-spare and 7."),
        (EIGHT + "9/", 108, "needs 26 more for 108: a nine-spare and 7."),
        (
            EIGHT,
            131,
            "needs 59 more for 131: a strike in the ninth, then two strikes and 9 in the tenth.",
        ),
        (NINE, Aim.PERSONAL_BEST, "needs 17 more for a personal best of 98: a spare and 7."),
        (NINE + "XX-", Aim.PERSONAL_BEST, "has a new personal best."),
        ("X 7/", 110, "needs 80 more for 110, about 10 a frame."),
        ("", 200, "is going for 200. One way: a double, then nine-spares the rest of the way."),
        ("", 120, "is going for 120, about 12 a frame."),
        ("", 300, "is going for 300. One way: strikes the rest of the way."),
        ("", 297, "is going for 297. One way: 11 strikes in a row, then 7."),
        ("", Aim.PERSONAL_BEST, "needs 98 for a personal best, about 10 a frame."),
        ("-- " * 9, 17, "is going for 17. One way: a spare and 7."),
        (EIGHT + "9/", 101, "needs 19 more for 101: a six-spare and 3."),
        (EIGHT, 132, "needs 60 more for 132: 4 strikes in a row."),
        (
            "X 7",
            210,
            "needs 186 more for 210. One way: the spare, a turkey, "
            "then nine-spares the rest of the way.",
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
        (NINE + "--", NINE, "is in with 81, and Blake needs 1 more to pass."),
        (NINE + "XXX", NINE, "is in with 111, and Blake can only tie."),
        ("-- " * 9, NINE, "can't catch Blake."),
        ("", "", "will need about 150 to beat Blake, or 15 a frame from here."),
        ("", NINE + "9-", "needs 91 to beat Blake, about 9 a frame."),
        ("X " * 6, "9- " * 6, "may already have enough to beat Blake."),
        ("-- --", "X X X X", "is a long shot: it will take a game of about 199 to beat Blake."),
        (NINE, "X " + "9- " * 6, "can still make 111, but needs help from Blake."),
    ],
)
def test_what_a_rival_takes(marks, rival, words):
    assert said(marks, rival=rival) == f"Avery {words}"


def test_names_stay_as_they_are():
    assert said("X", rival="", names=("{goal}", "{0}")).startswith(
        "{goal} will need about 150 to beat {0}"
    )


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_nothing_is_said_that_a_teammate_would_not_say(rules):
    rng = Random(7)
    for _ in range(120):
        balls = rng.choice([0, 3, 9, 14, 16, 17, 18, 21])
        games = [random_game(rng, rules, balls=balls + rng.randrange(2)) for _ in range(3)]
        if rng.random() < 0.2:
            games[0] = games[0].without(Box(rng.randrange(10), rng.randrange(2)))
        contenders = [Contender(Line(game=x), known_form(150, rules), 0, 140) for x in games]
        target = rng.choice([Aim.WIN, Aim.WIN, Aim.PERSONAL_BEST, rng.randrange(1, 301)])
        for prospect in outlook(contenders, target):
            words = need_words(prospect.need, "Al", ["Bo"] * 3)
            assert not re.search(r"\d-spare|so far|-\d|\b0\b|\b(\d+) more for \D*\1\b", words)
            assert len(words) < 130
            if "will need about" in words:
                assert prospect.win + prospect.tie >= LONG_SHOT


def test_only_a_certainty_is_0_or_100_percent():
    chances = (0, 5e-324, 0.004, 0.01, 0.99, 0.996, 1)
    assert [*map(percent, chances)] == ["0%", "<1%", "<1%", "1%", "99%", ">99%", "100%"]


def test_what_the_odds_rest_on():
    assert basis_words(Basis(1)) == "1 game"
    assert basis_words(Basis(3, 180)) == "3 games and a typed average of 180"
    assert basis_words(Basis(typed=180, known=True)) == "an average of 180"
    assert basis_words(Basis(12), NO_TAP) == "12 ten-pin games"
