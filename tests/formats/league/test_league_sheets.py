"""The figures are worked on paper, with a handicap of 90% of 220."""

import datetime
import random
from dataclasses import replace

import pytest

from bowlingqt.domain.league.league import Adjustment, Member
from bowlingqt.domain.league.league_edits import (
    with_adjustments,
    with_member,
    with_roll_off,
    with_roster,
)
from bowlingqt.domain.league.match import Override
from bowlingqt.domain.league.match_edits import with_match, with_override
from bowlingqt.domain.league.schedule import with_dates, with_schedule, with_weeks_to
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.formats.write.league.posted_tables import Wording
from bowlingqt.formats.write.league.recap_sheet import recap_sheets
from bowlingqt.formats.write.league.roster_tables import final_averages
from bowlingqt.formats.write.league.standings_sheet import standings_sheet
from tests.seasons import HEADER, as_csv, league_of, new_id, random_season

WEEK_1 = (
    "1,Pals,Splits,Al,,170,180,160,200",
    "1,Pals,Splits,Bo,absent,160",
    "1,Splits,Pals,Cy,,150,150,170,130",
    "1,Splits,Pals,Di,sub,200,210,190,230",
)
OVERRIDE_KEY = "* Set by the secretary as an override, or worked out from one."


def scores(*rows):
    return HEADER + "\n".join(rows)


def tuesday(**settings):
    league = with_schedule(league_of(scores(*WEEK_1), bowlers=2, **settings), 3, new_id)
    return replace(with_dates(league, datetime.date(2026, 9, 15)), centre="Riverside")


def overridden(league, week, team, override):
    match = league.match_of(week, team)
    return with_match(league, with_override(match, match.teams.index(team), override))


def sheet(league, week=None):
    posting = standings_sheet(Season(league), league.last_week if week is None else week)
    return {table.title: table for table in posting.tables}


def lines(rows):
    return [" ".join((Wording().of(x.value) or "-") + x.mark for x in row) for row in rows]


def groups(table):
    return {group.title: lines(group.rows) for group in table.groups}


def titles(table):
    return [column.title for column in table.columns]


def test_a_week_has_every_part_in_order():
    posting, tables = standings_sheet(Season(tuesday()), 1), sheet(tuesday())
    assert Wording().each_of(posting.details) == ["Riverside", "Tue 15 Sep 2026", "Week 1 of 3"]
    assert list(tables) == [
        *("Team standings", "Last week's matches", "Next week's lanes"),
        *("Last week's high scores", "The season's high scores", "Leading bowlers", "Rosters"),
    ]
    assert lines(tables["Team standings"].rows) == [
        "1 Splits 3 1 0 75.0 360 1080 1323 360 1080",
        "2 Pals 1 3 0 25.0 330 990 1287 350 990",
    ]
    assert [x.partition(" ")[2] for x in lines(tables["Last week's matches"].rows)] == [
        "1 429 409 449 1287",
        "3 441 441 441 1323",
    ]
    assert lines(tables["Next week's lanes"].rows) == ["1-2 Splits Pals"]
    assert groups(tables["Rosters"]) == {
        "Pals": [
            "Al 180 45 180 160 200 540 540 3 200 540 170 546",
            "Bo - 54 a150 a150 a150 - - - - - 160 -",
        ],
        "Splits": ["Cy 150 63 150 170 130 450 450 3 170 450 150 456"],
        "Substitutes": ["Di 210 18 210 190 230 630 630 3 230 630 200 636"],
    }
    assert tables["Rosters"].groups[0].details == ["Next week on lane 2"]


def test_substitutes_lead_the_week_but_not_the_season_and_groups_have_their_own_lists():
    league = with_member(with_member(tuesday(), Member("Al", 170, "Men")), Member("Di", 200, "men"))
    tables = sheet(league)
    week, season = (groups(tables[x]) for x in tables if x.endswith("high scores"))
    assert (week["Men: high game"], season["Men: high game"]) == (["Di 230", "Al 200"], ["Al 200"])
    assert week["Men: handicap series"] == ["Di 684", "Al 675"]
    assert week["Others: handicap game"] == ["Cy 233"]
    assert season["Teams: handicap game"] == ["Pals 449", "Splits 441"]
    assert groups(tables["Leading bowlers"]) == {
        "Men: high average": ["Al 180"],
        "Men: most improved": ["Al +10"],
        "Others: high average": ["Cy 150"],
    }


def test_a_list_keeps_all_who_tie_for_third_and_a_series_needs_every_game():
    games = ("200,1,1", "190,1,1", "180,1,1", "180,1,1", "179,179,")
    rows = (f"1,A,BYE,{name},,,{own}" for name, own in zip("VWXYZ", games, strict=True))
    lists = groups(sheet(league_of(scores(*rows), bowlers=5))["Last week's high scores"])
    assert lists["Bowlers: high game"] == ["V 200", "W 190", "X 180", "Y 180"]
    assert lists["Bowlers: high series"] == ["V 202", "W 192", "X 182", "Y 182"]


def test_a_high_average_needs_two_thirds_of_the_games():
    rows = [f"{week},A,BYE,Al,,,150,150,150" for week in (1, 2, 3)]
    rows += [f"{week},A,BYE,Bo,,,160,160,160" for week in (1, 2)] + ["3,A,BYE,Cy,,,250,250,250"]
    table = sheet(league_of(scores(*rows), bowlers=2))["Leading bowlers"]
    assert (table.details, lines(table.rows)) == (
        ["Averages of 6 games or more"],
        ["Bo 160", "Al 150"],
    )


def test_an_override_is_marked_wherever_it_shows():
    league = overridden(tuesday(), 1, "Splits", Override("Cy", handicap=70))
    league = overridden(league, 1, "Pals", Override("Bo", absent=140))
    league = overridden(league, 2, "Pals", Override("Al", average=200))
    tables = sheet(league)
    assert lines(tables["Last week's matches"].rows)[1] == "Splits 4 448* 448* 448* 1344*"
    assert OVERRIDE_KEY in tables["Last week's matches"].notes
    lists = groups(tables["The season's high scores"])
    assert lists["Bowlers: handicap game"] == ["Al 245", "Cy 240*"]
    assert lists["Bowlers: high game"] == ["Al 200", "Cy 170"]
    assert lists["Teams: high game"] == ["Splits 360", "Pals 340*"]
    al, bo = groups(tables["Rosters"])["Pals"]
    assert (al[:11], bo[:14]) == ("Al 180 18* ", "Bo* - 54 a140*")
    assert tables["Notes"].notes == [
        "Override for Bo: absent score 140.",
        "Override for Cy: handicap 70.",
    ]
    pals = recap_sheets(Season(league), 2).pairs[0].tables[1]
    assert (lines(pals.rows)[0], pals.notes) == ("Al 200* 18* - - - -", [OVERRIDE_KEY])


def test_a_split_season_shows_its_parts_and_a_roll_off_until_it_is_recorded():
    rows = ["1,A,B,Al,,200,200,200,200", "1,B,A,Bo,,200,200,200,200"]
    rows += ["2,A,B,Al,,200,100,100,100", "2,B,A,Bo,,200,200,200,200"]
    league = league_of(scores(*rows), bowlers=1, parts=2)
    tables = sheet(league)
    assert list(tables)[:3] == [f"Team standings: {x}" for x in ("part 2", "the year", "part 1")]
    assert [x[:6] for x in lines(tables["Team standings: part 1"].rows)] == ["1† A 2", "1† B 2"]
    assert "A roll-off decides part 1: A, B." in tables["Team standings: part 2"].notes
    decided = sheet(with_roll_off(league, 1, "B"))["Team standings: part 1"]
    assert ([x[:3] for x in lines(decided.rows)], decided.notes) == (["1 B", "2 A"], [])


def test_half_a_tenth_of_a_percent_is_rounded_up():
    rows = [f"{week},A,B,Al,,200,200,200,200" for week in (1, 2, 3, 4)]
    rows += ["1,B,A,Bo,,200,100,100,100", "2,B,A,Bo,,200,100,100,100"]
    rows += ["3,B,A,Bo,,200,250,250,250", "4,B,A,Bo,,200,250,250,190"]
    league = league_of(scores(*rows), bowlers=1, entering_games=12)
    first, second = lines(sheet(league)["Team standings"].rows)
    assert (first[:14], second[:14]) == ("1 A 9 7 0 56.3", "2 B 7 9 0 43.8")


def test_missing_matches_byes_and_forfeits_show():
    schedule = "Week,Team,Opponent,Lane\n1,A,B,1\n1,C,BYE,3\n2,C,BYE,5"
    league = league_of(schedule, scores("1,C,BYE,Cy,,150,forfeit,150,100"), bowlers=1)
    tables = sheet(league)
    assert tables["Team standings"].notes == ["Week 1, A against B: scores are missing."]
    assert lines(tables["Last week's matches"].rows) == [
        *("1-2 A† - - - - -", "- B† - - - - -", "3-4 C 1 F 213 163 376", "- Bye - - - - -")
    ]
    assert lines(tables["Next week's lanes"].rows) == ["5-6 C Bye"]
    assert tables["Notes"].notes == ["C forfeited game 1."]
    (pair,) = recap_sheets(Season(league), 2).pairs
    assert (pair.title, pair.details) == ("Lanes 5-6", ["Bye"])
    assert pair.tables[0].notes == ["A game is earned with 140 pins, without handicap."]


@pytest.mark.parametrize(
    ("day", "note"), [(22, "postponed to 2026-09-22."), (8, "scores are missing.")]
)
def test_a_postponed_match_is_not_called_missing_as_one_bowled_ahead_is(day, note):
    schedule = "Week,Team,Opponent,Lane\n1,A,B,1\n1,C,BYE,3"
    league = league_of(schedule, scores("1,C,BYE,Cy,,150,150,150,100"), bowlers=1)
    league = with_dates(league, datetime.date(2026, 9, 15))
    moved = replace(league.match_of(1, "A"), date=datetime.date(2026, 9, day))
    notes = sheet(with_match(league, moved))["Team standings"].notes
    assert notes == [f"Week 1, A against B: {note}"]


def test_match_play_shows_each_bowlers_points():
    tables = sheet(tuesday(bowler_points="1,1"))
    assert groups(tables["Rosters"])["Pals"][0].startswith("Al 180 45 3 180 160 200 540 3 ")
    assert groups(tables["Leading bowlers"])["Bowlers: most points"] == ["Al 3", "Cy 1"]


def test_a_scratch_league_has_no_word_of_handicap():
    league = tuesday(handicap="none")
    tables = [*sheet(league).values(), *recap_sheets(Season(league), 2).pairs[0].tables]
    assert "handicap" not in repr(tables).lower()


def test_opening_totals_leave_no_false_percent():
    league = with_adjustments(tuesday(), [Adjustment(0, "Opening", "Pals", points=40)])
    assert "Percent won" not in titles(sheet(league)["Team standings"])
    league = with_adjustments(tuesday(), [Adjustment(1, "Late", "Pals", points=1)])
    assert "Percent won" in titles(sheet(league)["Team standings"])


def test_before_the_season_there_are_teams_lanes_and_entering_averages():
    league = league_of("Team,Bowler,Entering average\nA,Al,170\nB,Bo,", bowlers=1)
    tables = sheet(with_schedule(league, 3, new_id))
    assert {title: lines(table.rows) for title, table in tables.items()} == {
        "Team standings": ["A 0 0 0 0 0", "B 0 0 0 0 0"],
        "Next week's lanes": ["1-2 A B"],
        "Rosters": ["Al 45 170", "Bo - -"],
    }


def test_a_recap_has_the_line_ups_and_what_their_averages_give():
    league = with_roster(tuesday(), "Pals", 2, ["Al", "Bo", "Di", "Ed"])
    (pair,) = recap_sheets(Season(league), 2).pairs
    splits, pals = pair.tables
    assert [line.rstrip("- ") for line in lines(splits.rows)] == [
        *("Cy 150 63", "Vacant 120 90", "", "Pins 270", "Handicap - 153", "With handicap", "Points")
    ]
    assert (pals.details, pals.notes) == (["Lane 2"], ["Also on the roster: Di (200 / 18), Ed."])


def test_a_recap_gives_a_handicap_by_difference_to_the_team_once_every_average_is_known():
    def handicaps(league):
        tables = recap_sheets(Season(league), 2).pairs[0].tables
        return [table.groups[1].rows[1][2].value for table in tables]

    league = tuesday(handicap="90% of difference")
    assert handicaps(league) == [54, 0]
    assert handicaps(with_roster(league, "Pals", 2, ["Al", "Ed"])) == [None, None]


def test_a_week_without_a_schedule_has_a_recap_a_team():
    league = with_weeks_to(league_of(scores(*WEEK_1), bowlers=2), 2)
    pairs = recap_sheets(Season(league), 2).pairs
    assert [(x.details, x.tables[0].title, x.tables[0].notes) for x in pairs] == [
        *(([], "Pals", []), ([], "Splits", []))
    ]


def test_final_averages_mark_those_too_short_for_next_season():
    league = with_adjustments(
        tuesday(), [Adjustment(0, "Opening", bowler="Cy", pins=2910, games=18)]
    )
    (table,) = final_averages(Season(league)).tables
    assert lines(table.rows) == [
        "Al Pals 180† 3 540 170 200 540",
        "Cy Splits 160 21 3360 150 170 450",
        "Di Substitute 210† 3 630 200 230 630",
    ]


@pytest.mark.parametrize("seed", range(12))
def test_every_row_of_a_random_season_fits_its_columns(seed):
    settings, rows = random_season(random.Random(seed))
    league = league_of(as_csv(rows), **settings)
    season, tables = Season(league), []
    for week in range(len(league.weeks) + 1):
        tables += standings_sheet(season, week).tables
        tables += [x for pair in recap_sheets(season, max(week, 1)).pairs for x in pair.tables]
    tables += final_averages(season).tables
    assert {len(row) - len(table.columns) for table in tables for row in table.rows} == {0}
