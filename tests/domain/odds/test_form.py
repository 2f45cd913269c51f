import pytest

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import NO_TAP, TEN_PIN
from bowlingqt.domain.odds.distribution import final_scores
from bowlingqt.domain.odds.form import Basis, form_of, known_form
from bowlingqt.domain.odds.skill import mean_score, skill_for
from bowlingqt.domain.sheet.record import Line
from tests.support import game_of


def skills_in(form, game):
    return form.after([shot for frame in game.frames for shot in frame.shots], game.rules).mix


def totals(*scores, rules=TEN_PIN):
    return [Line(game=Game.of(rules=rules), typed_total=score) for score in scores]


def mean(form, marks="", rules=TEN_PIN):
    skills = skills_in(form, game_of(marks, rules))
    return sum(weight * mean_score(skill, rules) for skill, weight in skills)


def width(form):
    final = final_scores(Game.of(), skills_in(form, Game.of()))
    return final.percentile(90) - final.percentile(10)


def test_without_games_it_rests_on_the_typed_average_or_the_default():
    assert (form_of().basis, form_of(typed=190).basis) == (Basis(), Basis(typed=190))
    assert [mean(form_of()), mean(form_of(typed=190))] == pytest.approx([150, 190], abs=0.1)


def test_a_known_average_is_one_skill_whatever_is_bowled():
    assert skills_in(known_form(180), game_of("-- -- --")) == [(skill_for(180), 1)]


def test_the_fewer_the_games_the_wider_the_odds():
    widths = [width(form_of(totals(*[150] * games))) for games in (0, 1, 3, 30)]
    assert widths == sorted(set(widths), reverse=True)
    assert widths[-1] > width(known_form(150))


def test_a_few_games_move_a_typed_average_and_many_replace_it():
    assert 170 < mean(form_of(totals(120), typed=190)) < 185
    assert 120 < mean(form_of(totals(*[120] * 30), typed=190)) < 132


def test_only_the_recent_games_that_count_are_used():
    ignored = [
        Line(typed_total=300, counted=False),
        Line(game=game_of("X X X")),
        Line(game=Game.of([Ball(10, simulated=True)] * 12)),
    ]
    recent = totals(*[100] * 30)
    assert form_of([*totals(280, 280), *recent, *ignored]) == form_of(recent)


def test_two_bowlers_of_one_average_keep_their_own_ways():
    spares = [Line(game=game_of("5/ " * 9 + "5/5"))] * 30
    strikes = [Line(game=game_of("X X X 9- X 7- 7- X 7- 7-"))] * 30
    (sparer, _), (striker, _) = (skills_in(form_of(own), Game.of())[2] for own in (spares, strikes))
    assert striker.first[10] > 0.3 > 0.15 > sparer.first[10]
    assert sparer.second[4][-1] > 0.8 > 0.5 > striker.second[4][-1]
    assert mean_score(sparer) == pytest.approx(150, abs=1)


@pytest.mark.parametrize("marks", ["X " * 9 + "XXX", "-- " * 10, "FF " * 10, "9- " * 10])
@pytest.mark.parametrize("games", [3, 30])
def test_freak_games_leave_every_count_possible(marks, games):
    form = form_of([Line(game=game_of(marks))] * games)
    for (skill, _), (average, _) in zip(skills_in(form, Game.of()), form.averages, strict=True):
        assert min(min(row) for row in (skill.first, *skill.second)) > 0
        assert mean_score(skill) == pytest.approx(average, abs=0.1)


def test_tonights_real_balls_tell_of_the_skill():
    assert mean(form_of(), "1- 3- -1") < 100 < 170 < mean(form_of(), "X X X")
    assert mean(form_of(), "FF") == mean(form_of())
    simulated = Game.of([Ball(10, simulated=True)] * 3)
    assert skills_in(form_of(), simulated) == skills_in(form_of(), Game.of())


def test_a_no_tap_strike_tells_the_same_however_it_is_written():
    form = form_of(rules=NO_TAP)
    assert skills_in(form, Game.of([9], NO_TAP)) == skills_in(form, Game.of([10], NO_TAP))


def test_ten_pin_games_serve_until_there_are_three_under_other_rules():
    history = totals(*[150] * 10) + totals(200, 200, rules=NO_TAP)
    borrowed = form_of(history, rules=NO_TAP)
    assert borrowed.basis == Basis(10, rules=TEN_PIN)
    assert mean(borrowed, rules=NO_TAP) > 170
    history += totals(200, rules=NO_TAP)
    assert form_of(history, rules=NO_TAP).basis == Basis(3, rules=NO_TAP)
    assert form_of(history) == form_of(totals(*[150] * 10))
