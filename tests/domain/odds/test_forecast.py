from bowlingqt.domain.odds.contender import Contender
from bowlingqt.domain.odds.forecast import forecast
from bowlingqt.domain.odds.form import form_of
from bowlingqt.domain.odds.prospects import Aim, outlook
from bowlingqt.domain.sheet.record import Line
from bowlingqt.domain.sheet.sheet import Sheet
from tests.support import game_of

SHEET = Sheet.of(Line(1, game=game_of("X X X 7")), Line(2, game=game_of("9- 9- 9-")))


def test_the_chances_run_from_the_start_to_now():
    now = outlook([Contender(line, form_of()) for line in SHEET.lines], 200)[0]
    wins = forecast(SHEET, Aim.WIN, {}, lambda: None).odds[1].chances
    goals = forecast(SHEET, 200, {}, lambda: None).odds[1].chances
    assert (len(wins), wins[-1], goals[-1]) == (5, now.win, now.goal_chance)
    assert 0.49 < wins[0] < 0.5 < wins[1] < wins[2] < wins[3]
    assert goals[0] < goals[1] < goals[2] < goals[3]
