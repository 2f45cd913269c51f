"""Settings, rosters, a match typed key by key, and one bowled on the sheet."""

from dataclasses import replace

import pytest

from bowlingqt.domain.league import match_edits as edits
from bowlingqt.domain.league.league_edits import with_roster, with_team_renamed
from bowlingqt.domain.league.league_settings import Settings, spelt, with_settings_read
from bowlingqt.domain.league.live_match import result_of, sheet_of
from bowlingqt.domain.league.match import Override
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.rosters import rosters_in, with_lineups
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.sheet.record import Status
from bowlingqt.phrases import Phrase
from tests.seasons import FIRST_DAY, HEADER, imported, league_of, new_id, points
from tests.support import game_of

ROSTER = "Team,Bowler,Average\nA,Al,170\nA,Bo,160\nA,Cy,150\nB,Di,200"
SCHEDULE = "Week,Lane,Team,Opponent\n1,1,A,B\n2,1,A,B\n3,1,A,B"


@pytest.fixture
def league():
    return league_of(ROSTER, SCHEDULE, bowlers=2, games=2)


def line_ups(league, week):
    match = with_lineups(league, league.matches_of(week)[0])
    return [[x.bowler for x in side.scores if x.game == 1] for side in match.sides]


@pytest.mark.parametrize(
    ("name", "text", "spelling"),
    [
        ("handicap", "87.5 % OF 210", "87.5% of 210"),
        ("handicap", "100% of the difference", "100% of difference"),
        ("Team_Points", "2, .5", "2,0.5"),
        ("parts", "23, 12", "12,23"),
        ("most-handicap", "0", "0"),
        ("negative-handicap", "Yes", "yes"),
    ],
)
def test_a_setting_is_spelt_as_it_can_be_read(name, text, spelling):
    settings = with_settings_read(Settings(), [(name, text)])
    assert spelt(settings)[name.lower().replace("_", "-")] == spelling
    assert with_settings_read(Settings(), spelt(settings).items()) == settings


@pytest.mark.parametrize(
    "setting",
    ["games=0", "bowlers=²", "handicap=90", "handicap=1/0 of 200", "team-points=1", "first-lane=2"],
)
def test_a_value_that_a_setting_does_not_take_is_refused(setting):
    with pytest.raises(LeagueError, match=f"{setting.split('=')[0]} takes") as refusal:
        with_settings_read(Settings(), [setting.split("=")])
    assert type(refusal.value.args[0]) is Phrase


def test_line_ups_follow_the_last_match_until_the_roster_changes(league):
    assert line_ups(league, 1) == [["Al", "Bo"], ["Di", ""]]
    league = imported(league, HEADER + "1,A,B,Cy,,,1,1\n1,A,B,Su,sub,,1,1").league
    assert line_ups(league, 2) == [["Cy", "Al"], ["Di", ""]]
    league = with_roster(league, "B", 3, ["cy", "Di"])
    assert (line_ups(league, 2)[0], line_ups(league, 3)) == (
        ["Cy", "Al"],
        [["Al", "Bo"], ["Cy", "Di"]],
    )
    assert rosters_in(league, 2) == {"A": ["Al", "Bo", "Cy"], "B": ["Di"]}


def test_totals_follow_each_score_and_points_each_complete_game(league):
    season, match = Season(league), with_lineups(league, league.matches[0])
    match = edits.with_pins(edits.with_absent(match, 0, range(2), 1), 0, 0, 0, 255)
    ours, theirs = season.score(match).sides
    assert (ours.games[0].handicap_pins, ours.game_points(0)) == (255 + 45 + 150 + 54, None)
    assert (theirs.games[0].handicap, ours.games[0].cells[0].far_from_average) == (108, True)
    match = edits.with_pins(match, 1, 0, 0, 200)
    result = season.score(match)
    assert ([side.points.won for side in result.sides], result.decided) == ([1, 0], False)
    match = edits.with_override(match, 1, Override("Di", handicap=100))
    assert season.score(match).sides[1].bowlers[0].basis.override.handicap == 100
    assert points(edits.with_match(league, match)) == {"B": (1, 0, 0), "A": (0, 1, 0)}


def test_what_cannot_be_typed_is_refused(league):
    match = edits.with_pins(with_lineups(league, league.matches[0]), 0, 0, 0, 150)
    helping = edits.with_bowler(league, match, 1, range(2), 1, "al")
    assert helping.sides[1].score_at(0, 1)[2:4] == ("Al", Status.SUBSTITUTE)
    for edit, cause in [
        (lambda: edits.with_pins(match, 0, 0, 0, 301), "0 to 300"),
        (lambda: edits.with_pins(match, 1, 0, 1, 100), "Nobody has this place"),
        (lambda: edits.with_match(league, helping), "Al bowls for two teams"),
        (lambda: edits.with_match(league, edits.with_vacancy(match, 0, [0], 2)), "too long"),
        (lambda: edits.with_match(league, replace(match, week=2, id=0)), "A is twice in week 2"),
        (lambda: with_team_renamed(league, "A", "b"), "already taken"),
    ]:
        with pytest.raises(LeagueError, match=cause):
            edit()


def test_a_match_on_the_sheet_has_its_handicaps_and_scores_its_finished_games(league):
    season, match = Season(league), league.matches[0]
    sheet = sheet_of(season, match, [], FIRST_DAY, new_id)
    assert (sheet.night.id, sheet.night.label, sheet.night.lanes) == (match.id, "Tuesday", (1, 2))
    assert [(x.team, x.name, x.handicap(None), x.typed_total) for x in sheet.lines] == [
        ("A", "Al", 45, None),
        ("A", "Bo", 54, None),
        ("B", "Di", 18, None),
        ("B", "", 90, 120),
    ]
    for at, marks in enumerate(["9- " * 10, "9- " * 10, "X " * 9]):
        sheet = sheet.with_line(at, replace(sheet.lines[at], game=game_of(marks)))
    assert result_of(season, sheet).sides[1].game_points(0) is None
    sheet = sheet.with_line(2, replace(sheet.lines[2], game=game_of("X " * 9 + "XXX")))
    assert [side.points.won for side in result_of(season, sheet).sides] == [0, 1]
    assert result_of(season, replace(sheet, night=replace(sheet.night, id=0))) is None
