from itertools import product
from math import prod
from random import Random

import pytest

from bowlingqt.domain.game.game import Box, Game
from bowlingqt.domain.odds.contender import Contender
from bowlingqt.domain.odds.form import form_of, known_form
from bowlingqt.domain.odds.needs import Purpose
from bowlingqt.domain.odds.prospects import Aim, Rival, outlook, wins_by_frame
from bowlingqt.domain.sheet.record import Line
from tests.support import game_of, random_game

NINE_STRIKES = "X " * 9


def bowling(marks, handicap=0, average=150, best=None):
    return Contender(Line(game=game_of(marks)), known_form(average), handicap, best)


def finished(total, handicap=0):
    return Contender(Line(typed_total=total), form_of(), handicap)


@pytest.mark.parametrize(
    ("marks", "score", "best"),
    [(NINE_STRIKES + "X7", 284, 287), ("X X X 72 8/ F9 X 7/", 134, 204), ("", 0, 300)],
)
def test_the_best_possible_score(marks, score, best):
    (prospect,) = outlook([bowling(marks)])
    assert (prospect.score, prospect.best) == (score, best)
    assert score <= prospect.likely[0] <= prospect.expected <= prospect.likely[1] <= best


def test_265_with_35_pins_of_handicap_ties_a_300():
    both = outlook([bowling(NINE_STRIKES + "72", handicap=35), bowling(NINE_STRIKES + "XXX")])
    assert [(each.score, each.win, each.tie) for each in both] == [(265, 0, 1), (300, 0, 1)]
    both = outlook([finished(265, handicap=35), finished(300)])
    assert [(each.win, each.tie, each.has_lost) for each in both] == [(0, 1, False)] * 2


def test_wins_and_ties_agree_with_every_combination_of_scores():
    rng = Random(5)
    for _ in range(150):
        contenders = []
        for _ in range(rng.randint(2, 3)):
            game = random_game(rng).without(Box(9, rng.choice([0, 1, 1, 2, 2, 3])))
            handicap = 300 - game.total + rng.randrange(12)
            contenders.append(Contender(Line(game=game), known_form(150), handicap))
        prospects = outlook(contenders)
        tables = [
            [(score + each.handicap, p) for score, p in each.distribution.by_score().items()]
            for each in prospects
        ]
        seen = [{} for _ in prospects]
        for ends in product(*tables):
            scores, chances = zip(*ends, strict=True)
            top = max(scores)
            for own, score in zip(seen, scores, strict=True):
                result = "lose" if score < top else "tie" if scores.count(top) > 1 else "win"
                own[result] = own.get(result, 0) + prod(chances)
        for prospect, own in zip(prospects, seen, strict=True):
            for result, chance in (("win", prospect.win), ("tie", prospect.tie)):
                assert chance == pytest.approx(own.get(result, 0))
                assert (chance == 0, chance == 1) == (result not in own, set(own) == {result})
            assert (prospect.win == 1) == (set(own) == {"win"})
            assert prospect.has_lost == (set(own) == {"lose"})


def test_the_longest_shot_is_not_called_certain():
    leader, *rest = outlook([finished(299), *[bowling("", average=50)] * 11])
    assert 0.999 < leader.win < 1
    assert all(0 < each.win < 1e-9 and not each.has_lost for each in rest)
    weak, *_ = outlook([bowling("-- " * 9), *[bowling("", average=250)] * 11])
    assert weak.win > 0


def test_nobody_has_no_outlook_and_one_bowler_has_no_rival():
    assert outlook([]) == ()
    assert outlook([bowling("X")])[0].need is None


@pytest.mark.parametrize(
    ("own", "rivals", "purpose", "goal", "rival"),
    [
        (bowling("9- " * 9), [finished(90), finished(95)], Purpose.BEAT, 96, 2),
        (bowling("9- " * 9, handicap=10), [finished(95, handicap=3)], Purpose.BEAT, 89, 1),
        (bowling("9- " * 9), [finished(111)], Purpose.TIE, 111, 1),
        (bowling("9- " * 9), [finished(95), bowling("8- " * 9)], Purpose.SHUT_OUT, 103, 2),
        (bowling("9- " * 9), [finished(105), bowling("9- " * 9)], Purpose.BEAT, 106, 1),
        (bowling("X X"), [bowling("-- --")], Purpose.OUTSCORE, 120, 1),
        (bowling("-- --"), [bowling("X X X X")], Purpose.LONG_SHOT, 199, 1),
        (bowling("9- " * 9), [bowling("X 9- 9- 9- 9- 9- 9-")], Purpose.HELP, 111, 1),
        (bowling("9- " * 9), [finished(112), bowling("")], Purpose.BEAT, 113, 1),
        (finished(95), [finished(90), bowling("9- " * 9)], Purpose.WAIT, 95, 2),
        (finished(111), [bowling("9- " * 9)], Purpose.SAFE, 111, 1),
        (finished(250), [bowling("-- --")], Purpose.SHUT_OUT, 241, 1),
        (finished(81), [bowling("9- " * 9)], Purpose.WAIT, 81, 1),
    ],
)
def test_the_score_that_matters_against_rivals(own, rivals, purpose, goal, rival):
    need = outlook([own, *rivals])[0].need
    assert (need.purpose, need.goal, need.rival) == (purpose, goal, rival)


def test_a_chosen_rival_is_everyone_elses_target():
    own, rival, _ = outlook([bowling("9- " * 9), finished(90), finished(200)], Rival(1))
    assert (own.need.goal, own.has_lost, rival.need) == (91, True, None)


def test_a_personal_best_or_a_number_is_without_handicap():
    contenders = [bowling("9- " * 9, handicap=50, best=110), bowling("")]
    own, newcomer = outlook(contenders, Aim.PERSONAL_BEST)
    assert (own.need.goal, newcomer.need) == (111, None)
    assert own.goal_chance == pytest.approx(own.distribution.by_score()[111])
    assert [outlook(contenders, goal)[0].goal_chance for goal in (81, 112)] == [1, 0]


def test_a_typed_total_is_never_advised_to_bowl():
    assert outlook([finished(120)], 200)[0].need.steps is None


def test_the_chances_through_a_game_end_at_the_present_ones():
    contenders = [bowling("X X 7"), bowling("9- 9-"), finished(140)]
    course = wins_by_frame(contenders)
    assert len(course) == 4
    assert course[1] == tuple(p.win for p in outlook([bowling("X"), bowling("9-"), finished(140)]))
    assert course[-1] == tuple(prospect.win for prospect in outlook(contenders))
    assert len(wins_by_frame([Contender(Line(game=Game.of()), form_of())] * 2)) == 1
