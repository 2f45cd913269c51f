from dataclasses import replace

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from bowlingqt.domain.sheet.record import Status
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.views.odds.scoreboard_odds import OddsColumn, draw_odds
from bowlingqt.ui.wording import forecast_words
from tests.domain.odds.matches import bowling, foresee, match, shared, standing_in
from tests.ui.odds.odds_driver import NINE, aim, panel, rows, seat_teams
from tests.ui.odds.test_outlook import advice, bowled_before

DONE = NINE + "9-"


def total(pins):
    return standing_in(Status.TEAM_TOTAL, pins)


def teams(ui):
    return [row.accessibleName() for row in panel(ui).teams]


@pytest.mark.parametrize(
    ("reds", "blues", "earlier", "words"),
    [
        ([bowling("Flo")], [bowling("Gus")], [], "Flo will need about 150 to beat Blues, or 15 a"),
        ([bowling("Flo")] * 2, [bowling("Gus")] * 2, [], "Too close to call."),
        ([bowling("Al")] * 2, [bowling("Di")] * 2, [], "It looks like Blues, by about 165."),
        ([bowling("Al", NINE)] * 2, [total(180)], [], "19 more pins win it for Reds."),
        ([bowling("Al", NINE)] * 2, [total(222)], [], "Reds can do no better than tie."),
        ([bowling("Al", NINE)] * 2, [total(223)], [], "Blues can no longer be caught."),
        ([bowling("Al", DONE)], [total(90)], [], "The game is tied at 90."),
        ([bowling("Al")], [total(None)], [], "No odds until the total of Blues is typed."),
        ([shared("Al Bo", NINE)], [total(90)], [], "Bo needs 10 more: a spare beats Blues."),
        (
            [bowling("Al", NINE)],
            [total(90)],
            [(100, 100), (100, 100)],
            "Al needs 10 more: a spare beats Blues. The same goes for the series.",
        ),
        (
            [bowling("Al", DONE)],
            [total(80)],
            [(100, 111), (100, 100)],
            "Reds won by 10. The series goes to Blues.",
        ),
        (
            [bowling("Al", DONE), bowling("Bo", NINE)],
            [total(180)],
            [(100, 107), (100, 100)],
            "Bo needs 10 more: a spare beats Blues. "
            "For the series: Bo needs 17 more: a spare and 7 beats Blues.",
        ),
    ],
)
def test_what_is_said_of_a_match(qapp, reds, blues, earlier, words):
    sheet = match(reds, blues, earlier)
    assert forecast_words.advice(foresee(sheet), sheet).startswith(words)


def test_a_plain_sheet_shows_nothing_of_teams(ui):
    shown = panel(ui.type("<Outlook><Add bowler><Return><Choose the length of the series>"))
    assert (shown.teams, shown.series.isVisible()) == ([], False)
    assert shown.target.currentText() == "The win"


def test_a_match_is_followed_to_its_end(ui):
    reds = [bowling("Al", DONE, typed_handicap=5), bowling("Bo", NINE)]
    seat_teams(ui, reds, [bowling("Cy", DONE), standing_in(Status.VACANT, 95)]).type("<Outlook>")
    assert panel(ui).target.currentText() == "The team's win"
    assert panel(ui).title.text() == "Outlook, with handicap"
    assert advice(ui) == "Bo needs 10 more: a spare beats Blues."
    assert teams(ui)[1].startswith("Blues: expected 185, likely 185, best 185. Chance to win this")
    assert rows(ui)[3].endswith(": Vacant.")
    assert advice(ui.type("9/")) == "Reds can no longer be caught."
    assert "Chance to win this game: 100%" in teams(ui)[0]
    assert advice(ui.type("5")) == "Reds won by 6."
    aim(ui, "The high game")
    assert (advice(ui), len(teams(ui))) == ("Bo has the high game.", 2)


def test_the_length_of_the_series_is_seen_and_changed(ui):
    seat_teams(ui, [bowling("Al", DONE)], [bowling("Bo", NINE + "8")]).type("<Outlook>")
    box = panel(ui).series
    assert box.currentText() == "Series of 3"
    ui.type("<Choose the length of the series>")
    for key in (Qt.Key.Key_Home, Qt.Key.Key_Return):
        QTest.keyClick(box.view(), key)
    ui.activate()
    assert ui.cursor == [2, 10, 2]
    assert "Chance to win the series: 100%" in teams(ui.type("0"))[0]
    panel(ui.type("<Next game>"))
    assert [box.currentText(), box.itemText(0)] == ["Series of 2"] * 2
    assert "Series of 2: expected 1" in teams(ui)[0]


def test_a_typed_opponent_is_no_bowler_and_has_no_games_to_come(ui):
    seat_teams(ui, [bowling("Al"), bowling("Bo")], [total(None)]).type("<Outlook>")
    assert (teams(ui)[1], rows(ui)[2]) == ("Blues: No total yet", "Blues: Team total.")
    assert "Chance" not in teams(ui)[0]
    ui.parts.model.change("", lambda x: x.with_line(2, replace(x.lines[2], typed_total=300)))
    assert "Chance to win this game" in teams(ui)[0]
    assert "the series without the total of Blues in game 2." in panel(ui).basis.text()
    assert panel(ui).target.findText("Beating Blues") == -1


def test_a_baker_line_rests_on_its_bowlers_own_games(ui):
    bowled_before(ui, "Bo", 210, 220)
    seat_teams(ui, [shared("Al Bo", "X")], [shared("Cy Di", "X")]).type("<Outlook>")
    assert panel(ui).basis.text() == "Based on 2 games (Bo); the default average of 150 (Di)"
    assert advice(ui).startswith("It looks like Reds")
    assert not panel(ui).rows[0].isVisible()


def test_the_scoreboard_draws_within_the_places_it_is_given(ui):
    made = foresee(match([bowling("Al"), standing_in(Status.ABSENT, 140)], [total(300)]))
    places = [QRect(10, 10 + 70 * row, 180, 60) for row in range(6)]
    lines = dict(zip((1, 2, 3), places[1:4], strict=True))
    picture = QImage(200, 440, QImage.Format.Format_ARGB32)
    picture.fill(0)
    with QPainter(picture) as painter:
        column = OddsColumn(places[0], lines, {2: places[4], 3: places[5]})
        draw_odds(painter, made, column, ui.window.font(), theme_of(ui.window))
    drawn = [any(bytes(part.constBits())) for part in map(picture.copy, places)]
    assert drawn == [True, True, False, False, True, True]
    with QPainter(picture) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        for place in places:
            painter.fillRect(place.adjusted(-1, -1, 1, 1), Qt.GlobalColor.black)
    assert not any(bytes(picture.constBits()))
