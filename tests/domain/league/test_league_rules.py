"""Cases worked on paper. Unless a case says otherwise, the handicap is 90% of 220."""

import datetime

import pytest

from bowlingqt.domain.league.bowler_standings import bowler_standings
from bowlingqt.domain.league.league import Member
from bowlingqt.domain.league.league_edits import with_member, with_roll_off, with_roster
from bowlingqt.domain.league.match_edits import with_forfeits, with_match
from bowlingqt.domain.league.next_season import next_season
from bowlingqt.domain.league.schedule import pairings_of, with_position_round, with_weeks_to
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.league.standings import team_standings
from bowlingqt.formats.write.league.league_words import notes
from tests.seasons import HEADER, bowler, imported, league_of, new_id, points, standings

ADJUSTMENTS = "Week,Team,Bowler,Points,Pins,Pins with handicap,Games,Reason\n"
DATED = "Week,Date,Team,Opponent,Bowler,Game 1\n"


def scores(*rows):
    return HEADER + "\n".join(rows)


def last_games(league):
    return {row["team"]: row["last"]["games"] for row in standings(league)["teams"]}


def test_the_entering_average_holds_until_a_night_begins_with_enough_games():
    rows = (f"{week},A,BYE,Al,,150,180,181,182" for week in (1, 2, 3))
    league = league_of(scores(*rows), bowlers=1, entering_games=4)
    assert [bowler(league, "Al", week)["last"]["average"] for week in (1, 2, 3)] == [150, 150, 181]
    assert [bowler(league, "Al", week)["handicap"] for week in (1, 2)] == [63, 35]
    assert bowler(league, "Al", 1)["average"] == 181


def test_a_new_bowler_has_the_nights_own_average_and_if_absent_is_a_vacancy():
    league = league_of(scores("1,A,BYE,Al,,,100,101,101", "1,A,BYE,Bo,absent"), bowlers=2)
    assert last_games(league) == {"A": [100 + 108 + 120 + 90, 419, 419]}
    assert (bowler(league, "Bo")["games"], bowler(league, "Bo")["average"]) == (0, None)


@pytest.mark.parametrize(
    ("settings", "handicaps"),
    [
        ({"handicap": "70% of 220"}, [63, 0]),
        ({"handicap": "2/3 of 190", "negative_handicap": "yes"}, [40, -23]),
        ({"most_handicap": 50}, [50, 0]),
        ({"handicap": "none"}, [0, 0]),
    ],
)
def test_handicaps(settings, handicaps):
    rows = scores("1,A,B,Al,,130,1,1,1", "1,B,A,Bo,,225,1,1,1")
    league = league_of(rows, bowlers=1, **settings)
    assert [bowler(league, name)["last"]["handicap"] for name in ("Al", "Bo")] == handicaps


def test_a_bowlers_own_cap_takes_the_place_of_the_leagues():
    league = league_of(scores("1,A,BYE,Al,,100,1,1,1"), bowlers=1, most_handicap=50)
    assert bowler(with_member(league, Member("al", 100, cap=70)), "Al")["handicap"] == 70


def test_the_difference_goes_to_the_lower_team_and_follows_the_line_up():
    rows = ("1,A,B,Al,,150,150,150,", "1,A,B,Cy,sub,200,,,150", "1,B,A,Bo,,175,160,180,150")
    league = league_of(scores(*rows), bowlers=1, handicap="90% of difference")
    assert last_games(league) == {"A": [172, 172, 150], "B": [160, 180, 172]}
    assert bowler(league, "Cy")["team"] is None


def test_nobody_wins_the_point_of_an_absent_score_that_is_not_beaten():
    # Bo's absent score is 140. Al beats it, ties it and misses it, and misses the series.
    rows = scores("1,A,B,Al,,150,141,140,100", "1,B,A,Bo,absent,150")
    league = league_of(rows, bowlers=1, team_points="0,0", bowler_points="1,1")
    assert points(league) == {"A": (1.5, 0, 2.5), "B": (0, 1.5, 2.5)}


def test_against_the_bye_equal_is_enough_and_the_rest_is_unearned():
    # The team needs 140 + 170 a game. Al needs 140, and the absent Bo earns nothing.
    rows = scores("1,A,BYE,Al,,150,140,139,150", "1,A,BYE,Bo,absent,180")
    assert points(league_of(rows, bowlers=2)) == {"A": (3, 0, 1)}
    assert points(league_of(rows, bowlers=2, bowler_points="1,1")) == {"A": (6, 0, 6)}


def test_a_team_that_forfeits_loses_all_and_its_opponent_must_earn():
    rows = scores("1,A,B,Al,,150,140,139,130", "1,B,A,,forfeit")
    league = league_of(rows, bowlers=1, team_points="2,1", bowler_points="1,0")
    assert points(league) == {"A": (3, 0, 7), "B": (0, 10, 0)}
    both = with_match(league, with_forfeits(league.matches[0], 0, range(3)))
    assert points(both) == {"A": (0, 10, 0), "B": (0, 10, 0)}


def test_a_forfeited_game_is_lost_and_adds_no_pins_to_the_series():
    rows = scores("1,A,B,Al,,150,130,150,150", "1,B,A,Bo,,150,forfeit,160,160")
    assert points(league_of(rows, bowlers=1)) == {"B": (2, 2, 0), "A": (1, 2, 1)}


def test_a_short_line_up_is_pointed_out_but_keeps_its_points():
    league = league_of(scores("1,A,BYE,Al,,150,200,200,200"), bowlers=3)
    assert points(league) == {"A": (4, 0, 0)}
    assert list(notes(Season(league), 1)) == ["A had under half of its line-up in games 1, 2, 3."]


def test_a_match_to_which_nobody_came_is_scored_all_the_same():
    league = league_of(scores("1,A,B,Al,absent,210", "1,B,A,,vacant"), bowlers=1)
    assert points(league) == {"B": (4, 0, 0), "A": (0, 4, 0)}


def test_places_go_by_points_then_pins_with_handicap_then_games_won():
    rows = ("1,A,B,Al,,,90,90,300", "1,B,A,Bo,,,100,100,200", "1,C,D,Cy,,,160,160,160")
    more = ADJUSTMENTS + "1,A,,2,,,,x\n1,C,,0,,0,,x"
    league = league_of(scores(*rows, "1,D,C,Di,,,1,1,1"), more, bowlers=1, handicap="none")
    assert [(x["team"], x["won"], x["handicap_pins"]) for x in standings(league)["teams"]] == [
        ("C", 4, 480),
        ("A", 4, 480),
        ("B", 2, 400),
        ("D", 0, 3),
    ]


def test_a_postponed_match_scores_for_its_week_with_the_averages_of_its_day():
    played = DATED + "1,2026-09-15,A,B,Al,100\n1,2026-09-15,B,A,Bo,100\n"
    played += "3,2026-09-29,A,B,Al,200\n3,2026-09-29,B,A,Bo,110\n"
    schedule = "Week,Date,Team,Opponent\n2,2026-09-22,A,B\n4,2026-10-06,A,B"
    league = league_of(schedule, played, bowlers=1, games=1)
    assert standings(league)["missing"] == [{"week": 2, "teams": ["A", "B"]}]
    late = imported(league, DATED + "2,2026-10-01,A,B,Al,30\n2,2026-10-01,B,A,Bo,100")
    assert late.changes.results == []
    nights = [bowler(late.league, "Al", week)["last"]["average"] for week in (1, 2, 3)]
    assert (nights, bowler(late.league, "Al")["handicap"]) == ([100, 150, 100], 99)
    assert points(late.league, week=2) == {"B": (3, 1, 0), "A": (1, 3, 0)}
    assert late.league.date_of(2) == datetime.date(2026, 9, 22)


def test_adjustments_count_from_the_end_of_their_week():
    rows = scores("1,A,BYE,Al,,,100,100,100", "2,A,BYE,Al,,,100,100,100")
    more = ADJUSTMENTS + "1,,Al,,600,,3,Left out\n2,A,,-1.5,10,20,,Late"
    league = league_of(rows, more, bowlers=1)
    assert [bowler(league, "Al", week)["last"]["average"] for week in (1, 2)] == [100, 150]
    assert [points(league, week)["A"][0] for week in (1, 2)] == [4, 2.5]


def test_a_league_taken_over_misses_none_of_the_weeks_before():
    schedule = "Week,Team,Opponent\n1,A,B\n2,A,B\n3,A,B"
    league = league_of(schedule, ADJUSTMENTS + "1,A,,3,,,,Opening\n1,B,,1,,,,Opening", bowlers=1)
    assert (standings(league)["week"], standings(league)["missing"]) == (1, [])
    league = imported(league, scores("3,A,B,Al,,,1,1,1", "3,B,A,Bo,,,1,1,1")).league
    assert [each["week"] for each in standings(league)["missing"]] == [2]


def singles(*weeks):
    """A's and B's one game of each week, at scratch."""
    rows = (f"{n},A,B,Al,,,{a}\n{n},B,A,Bo,,,{b}" for n, (a, b) in enumerate(weeks, 1))
    return scores(*rows)


def test_a_split_season_has_standings_for_each_part_and_a_roll_off_for_a_tie():
    table = singles((200, 100), (100, 110), (100, 120))
    league = with_weeks_to(league_of(table, bowlers=1, games=1, handicap="none", parts=3), 4)
    assert points(league, part=2) == {"B": (2, 0, 0), "A": (0, 2, 0)}
    assert points(league) == {"B": (4, 2, 0), "A": (2, 4, 0)}

    def first_part(league, week=3):
        return [(x.team, x.place, x.roll_off) for x in team_standings(Season(league), week, 1)]

    assert first_part(league, week=1) == [("A", 1, False), ("B", 2, False)]
    assert first_part(league) == [("A", 1, True), ("B", 2, True)]
    assert list(notes(Season(league), 3)) == ["A roll-off decides part 1: A, B."]
    assert first_part(with_roll_off(league, 1, "b")) == [("B", 1, False), ("A", 2, False)]


def test_a_position_round_follows_the_standings_until_it_begins():
    table = scores("1,A,B,Al,,,100", "1,B,A,Bo,,,150", "1,C,D,Cy,,,200", "1,D,C,Di,,,90")
    league = league_of(table, "Team,Bowler\nE,Ed", bowlers=1, games=1, handicap="none")
    league = with_position_round(with_weeks_to(league, 2), 2, new_id)
    assert pairings_of(league, 2) == [(1, "C", "B"), (3, "A", "D"), (5, "E", None)]
    league = imported(league, table.replace("100", "250")).league
    assert pairings_of(league, 2) == [(1, "A", "C"), (3, "B", "D"), (5, "E", None)]
    league = imported(league, scores("2,A,,Al,,,100", "2,C,,Cy,,,100")).league
    assert pairings_of(imported(league, table).league, 2)[0] == (1, "A", "C")


def test_a_bowlers_highs_and_the_series_that_raises_the_average():
    rows = scores("1,A,BYE,Al,,150,150,160,171", "2,A,BYE,Al,,150,250,250,a")
    (row,) = bowler_standings(Season(league_of(rows, bowlers=1)), 2)
    assert (row.highs.game, row.highs.series, row.highs.handicap_series) == (250, 481, 670)
    assert (row.average, row.improvement, row.to_raise_average(3)) == (196, 46, 197 * 8 - 981)


def test_next_season_enters_with_the_final_averages_of_21_games():
    rows = [f"{n},A,BYE,Al,,150,180,180,181\n{n},A,BYE,Bo,,160,99,99,a" for n in range(1, 8)]
    league = with_roster(league_of(scores(*rows), bowlers=2), "A", 7, ["Bo", "Al", "Cy"])
    following = next_season(league, "Next", new_id)
    assert [each[:2] for each in following.members] == [("Al", 180), ("Bo", None), ("Cy", None)]
    assert following.rosters == (("A", 1, ("Bo", "Al", "Cy")),)
    assert (following.settings, following.matches) == (league.settings, ())
