import io
import json
import random

import pytest
import xlsxwriter

from bowlingqt.domain.league.imported_tables import SameAs
from bowlingqt.domain.league.rosters import rosters_in
from bowlingqt.domain.league.schedule import pairings_of
from bowlingqt.formats.problems import cause
from bowlingqt.formats.read.any_file import read_games
from bowlingqt.formats.read.league.league_file import read_league_file, read_text
from bowlingqt.formats.read.league.pasted_roster import read_pasted_roster
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.formats.write.league.league_export import write_league
from bowlingqt.formats.write.league.league_words import changes_words, override_words
from tests.seasons import HEADER, as_csv, bowler, imported, league_of, random_season, standings

PLAIN = HEADER + "1,A,B,Al Lee,,150,160,170,180\n1,B,A,Bo Ray,absent,160"


def places(*rows, bowlers=2):
    """Each place's games."""
    league = league_of(HEADER + "\n".join(f"1,A,BYE,{row}" for row in rows), bowlers=bowlers)
    scores = league.matches[0].sides[0].scores
    return [
        " ".join(f"{x.bowler}{x.pins or x.status[0]}" for x in scores if x.place == place)
        for place in range(bowlers)
    ]


@pytest.mark.parametrize(
    "table",
    [
        "Tuesday Mixed\n\nWK;Team #;Team name;Vs.;Player;Book avg;Gm1;Gm2;Gm3;Series\n"
        "Week 1;1;A;B;Al Lee;150.8;160;170;180;510\n;;;;Total;;160;170;180;510\n"
        "Week 1;2;B;A;Bo Ray;bk160;blind;a;A 150;",
        "Week\tLanes\tTeam\tFirst name\tLast name\tAbsent\tEnt. Ave\t1\t2\t3\n"
        "1\t7-8\tA\tAl\tLee\t\t150\t160\t170\t180\n\t7-8\tB\tBo\tRay\tyes\t160\t150\t150\t150",
        '[{"week": 1, "lane": 3, "team": "A", "name": "Al Lee", "status": "", "entering": 150,'
        ' "g1": 160, "g2": 170, "g3": 180}, {"week": 1, "lane": 4, "team": "B", "name": "Bo Ray",'
        ' "status": "Blind", "entering": 160}]',
    ],
)
def test_scores_are_read_by_the_meaning_of_their_columns(table):
    assert standings(league_of(table, bowlers=1)) == standings(league_of(PLAIN, bowlers=1))


def test_a_workbook_may_hold_all_the_tables():
    out = io.BytesIO()
    sheets = {"Notes": "Bring cake", "Scores": PLAIN, "Lanes": "Week,Home,Away\n2,B,A"}
    with xlsxwriter.Workbook(out, {"strings_to_numbers": True}) as book:
        for name, text in sheets.items():
            sheet = book.add_worksheet(name)
            for at, line in enumerate(text.splitlines()):
                sheet.write_row(at, 0, line.split(","))
    file = read_league_file(io.BytesIO(out.getvalue()))
    assert [(x.worksheet, x.layout.kind, x.rows) for x in file.read] == [
        ("Scores", "scores", 2),
        ("Lanes", "schedule", 1),
    ]
    assert list(file.passed_over) == ["Notes"]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["Al,,,1,2,", "Su,sub,,,,3", "Bo,,,4,5,6"], ["Al1 Al2 Su3", "Bo4 Bo5 Bo6"]),
        (["Al,,,1,2,0", "Bo,,,4,5,6"], ["Al1 Al2 v", "Bo4 Bo5 Bo6"]),
        (["Al,,,1,2,", "Bo,,,4,5,"], ["Al1 Al2", "Bo4 Bo5"]),
        (["Al,absent", "Bo,,,4,5,"], ["Ala Ala", "Bo4 Bo5"]),
        (["Al,absent", "Bo,,,4,5,6"], ["Ala Ala Ala", "Bo4 Bo5 Bo6"]),
        (["Al,absent", "Al,,,,2,3"], ["Ala Al2 Al3", "v v v"]),
        (["Al,absent", "Su,sub,,1,2,3", "Bo,,,4,5,6"], ["Su1 Su2 Su3", "Bo4 Bo5 Bo6"]),
        (["Cy", "VACANT,,,120,120,120", "Bo,,,a,5,6"], ["v v v", "Boa Bo5 Bo6"]),
    ],
)
def test_rows_become_the_places_of_a_line_up(rows, expected):
    assert places(*rows) == expected


def test_only_what_the_rules_do_not_give_is_an_override_and_a_corrected_copy_drops_it():
    header = "Week,Team,Opponent,Bowler,Book,Average,Handicap,Game 1\n"
    rows = "1,A,B,Al,150,150,63,100\n1,A,B,Bo,150,160,54,a150\n1,B,A,Cy,150,,60,a152\n"
    first = imported(league_of(bowlers=2, games=1), header + rows)
    assert list(map(override_words, first.overrides)) == [
        "Week 1, Bo: average 160 is kept as an override. The rules give 150.",
        "Week 1, Cy: handicap 60 is kept as an override. The rules give 63.",
        "Week 1, Cy: absent score 152 is kept as an override. The rules give 140.",
    ]
    assert bowler(first.league, "Cy")["last"]["overrides"] == ["handicap", "absent_score"]
    second = imported(first.league, header + rows.replace("60,a152", "63,a"))
    assert bowler(second.league, "Cy")["last"]["overrides"] == []


def test_an_override_goes_when_an_earlier_week_makes_the_rules_give_it():
    header = "Week,Team,Opponent,Bowler,Average,Game 1\n"
    weeks = header + "1,A,BYE,Al,,150", header + "2,A,BYE,Al,150,200"
    league = league_of(weeks[1], bowlers=1, games=1)
    assert bowler(league, "Al")["last"]["overrides"] == ["average"]
    assert bowler(imported(league, weeks[0]).league, "Al")["last"]["overrides"] == []


def test_amounts_are_read_as_spreadsheets_write_them():
    table = "Wk;Team;Pts;Total pins;Hdcp pins;Why\n0;A;1.275E+02;41.200;(10);x\n1;A;-2,5;１０;;x"
    assert [x[4:7] for x in read_text(table).tables.adjustments] == [
        (127.5, 41200, -10),
        (-2.5, 10, 0),
    ]


def test_a_correction_says_whose_average_which_results_and_which_places_changed():
    table = HEADER + "1,A,B,Al,,,150\n1,B,A,Bo,,,140\n2,A,B,Al,,,150\n2,B,A,Bo,,,142"
    league = league_of(table, bowlers=1, games=1)
    assert list(changes_words(imported(league, table.replace("150", "130", 1)).changes)) == [
        "Week 1, A, game 1: 150 by Al is now 130.",
        "Week 1, A against B: the points go from 2-0 to 0-2.",
        "Week 2, A against B: the points go from 0-2 to 2-0.",
        "B moves from place 1 to place 2.",
        "The average of Al goes from 150 to 140.",
        "Al has another average or handicap in weeks 1, 2.",
    ]
    assert not imported(league, table).changes


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1), (1, 2, 0)])
def test_dates_alone_number_the_weeks_in_any_order(order):
    days, league = ("2026-09-15", "2026-09-22", "2026-10-06"), league_of(bowlers=1, games=1)
    for at in order:
        league = imported(
            league, f"Date,Team,Opponent,Name,Score\n{days[at]},A,BYE,Al,{at + 1}"
        ).league
    assert [(x.week, str(league.day_bowled(x))) for x in league.matches] == list(enumerate(days, 1))


def test_a_schedule_may_number_its_teams_and_list_each_match_twice():
    schedule = "Week,Lane,Team,Opponent\n1,5,1,2\n1,6,2,1\n1,7,BYE,3"
    league = league_of("Team,Bowler\nPals,Al\n,Bo\nSplits,Cy\nOdd,Vacant\nSubs,Su")
    league = imported(league, schedule).league
    assert pairings_of(league, 1) == [(5, "Pals", "Splits"), (7, "Odd", None)]
    assert rosters_in(league, 1) == {"Pals": ["Al", "Bo"], "Splits": ["Cy"], "Odd": []}


def test_a_name_close_to_a_known_one_is_asked_about():
    league = league_of(HEADER + "1,Team 1,BYE,Chris Miller,,,1\n1,Team 1,BYE,Bowler 11,,,1")
    table = HEADER + '2,Team 01,BYE,"Miler, Chris",,,1\n2,Team 01,BYE,Bowler 12,,,1'
    found = imported(league, table)
    assert found.new_teams == [("Team 01", "Team 1")]
    assert found.new_bowlers == [("Miler, Chris", "Chris Miller"), ("Bowler 12", None)]
    same = SameAs(dict(found.new_teams), dict(found.new_bowlers[:1]))
    answered = imported(league, table, same=same)
    assert (answered.new_teams, bowler(answered.league, "Chris Miller")["games"]) == ([], 2)


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("x,A,B,Al,,,1,2,3", '"x" can\'t be read in the column Week'),
        ("1,A,B,Al,ill,,1,2,3", '"ill" can\'t be read in the column Status'),
        ("1,A,B,Al,,400,1,2,3", '"400" can\'t be read in the column Entering average'),
        ("1,A,B,,,,1,2,3", "the column Bowler is empty"),
        ("1,,B,Al,,,1,2,3", "the column Team is empty"),
        ("1,A,B,Al,,,1,-2,3", 'a game scores 0 to 300, not "-2"'),
    ],
)
def test_a_faulty_cell_is_reported(row, reason):
    assert [(x.line_number, cause(x)) for x in read_text(HEADER + row).problems] == [(2, reason)]


@pytest.mark.parametrize("text", ["", "Al: X X X", "Bowler,Game 1\nAl,150", HEADER, '{"a": 1}'])
def test_a_file_without_a_table_of_a_league_is_refused(text):
    with pytest.raises(UnreadableError):
        read_text(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name\tAverage\nAl\t171\n\nBo 2\nVacant", [("T", "Al", 171, ""), ("T", "Bo 2", None, "")]),
        ("A\tLee, Al\t99\tmen\nB:\nJo (180)", [("A", "Lee, Al", 99, "men"), ("B", "Jo", 180, "")]),
        ("Bowler,Sex,Team,Avg\nJo,F,B,180", [("B", "Jo", 180, "F")]),
    ],
)
def test_a_pasted_roster(text, expected):
    assert [(x.team, *x.member[:3]) for x in read_pasted_roster(text, "T")] == expected


def test_an_export_that_was_tampered_with_is_read_or_refused(tmp_path):
    rng = random.Random(3)
    settings, rows = random_season(rng, teams=3, weeks=2, bowlers=3)
    write_league(league_of(as_csv(rows), **settings), tmp_path / "league.json")
    refused = 0
    for _ in range(150):
        content = json.loads((tmp_path / "league.json").read_text(encoding="utf-8"))
        row = rng.choice(rng.choice([table for table in content.values() if table]))
        row[rng.choice(list(row))] = rng.choice([None, -1, 10**30, "x", [], 7, "Team 1"])
        try:
            standings(read_text(json.dumps(content)).whole)
        except UnreadableError:
            refused += 1
    assert 30 < refused < 150


@pytest.mark.parametrize(
    "table",
    [
        "Name,Status,G1,G2\nAl,,150,160\nBo,Absent,140,140\nCy,blind,1,1\n,vacant,120,120",
        "Name,G1,G2,G3,Series\nAl,150,a152,160,462\nBo,A140,140a,v120,400\nVacant,120,120,120,360",
        "Name,Score,Absent\nAl,150,\nAl,160,no\nBo,140,yes\nBo,a141,\nBo,a142,\n(Vacant),120,",
    ],
)
def test_plain_import_takes_no_absent_or_vacancy_score_for_a_game(table):
    games = [(x.name, x.line.total, x.problems) for x in read_games(io.BytesIO(table.encode()))]
    assert games == [("Al", 150, ()), ("Al", 160, ())]


def test_plain_import_never_goes_by_the_scores():
    games = read_games(io.BytesIO(b"Name,Status,G1,G2,G3\nAl,sub,120,120,120"))
    assert [game.line.total for game in games] == [120] * 3


def test_a_bowler_whose_games_are_corrected_to_blanks_stays_in_the_league():
    blanked = PLAIN.replace("160,170,180", ",,")
    league = imported(league_of(PLAIN, bowlers=1), blanked).league
    assert (league.member_named("Al Lee").entering, bowler(league, "Bo Ray")["games"]) == (150, 0)
    assert imported(league, blanked).league == league


@pytest.mark.parametrize(
    ("text", "teams"),
    [
        ("Pals\nAl 171\nBo\n\nTeam 2\nCy 150\n", ["Pals", "Pals", "Team 2"]),
        ("Al\nBo 150\nCy", ["Own"] * 3),
        ("Al\n\nBo\n\nCy", ["Own"] * 3),
        ("Al 150\nBo\n\nCy\nDi", ["Own"] * 4),
    ],
)
def test_a_pasted_paragraph_may_be_headed_by_its_team_without_a_colon(text, teams):
    assert [row.team for row in read_pasted_roster(text, "Own")] == teams


@pytest.mark.parametrize(("totals", "slips"), [((310, 330, 351), 1), ((390, 400, 410), 0)])
def test_a_total_is_checked_unless_it_holds_a_handicap(totals, slips):
    rows = ("Al,150,160", "Bo,160,170", "Cy,170,180")
    table = "".join(f"1,A,{row},{total}\n" for row, total in zip(rows, totals, strict=True))
    read = read_text("Week,Team,Bowler,Game 1,Game 2,Total\n" + table)
    assert (len(read.problems), len(read.tables.scores)) == (slips, 3)
