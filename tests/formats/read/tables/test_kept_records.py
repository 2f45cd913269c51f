"""Layouts that people keep their scores in, and what only seems to be a game."""

import io
import json
import sqlite3
from contextlib import closing

import pytest
import xlsxwriter

from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.formats.write.bowler_rows import LEAVES
from tests.formats.read.tables.test_sources import BALLS, COUNTS, FRAMES, brief
from tests.formats.read.tables.test_tables import AVERY, kinds, read, totals

DAY, NEXT = "2025-02-17", "2025-02-24"
RUNNING = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167]
TEN_FRAMES = ",".join(f"F{number}" for number in range(1, 11))
BOXES = [ball for frame in FRAMES[:9] for ball in [*frame, 0][:2]] + FRAMES[9]


def table(*rows):
    return "".join(f"{','.join(map(str, row)) if isinstance(row, list) else row}\n" for row in rows)


def workbook(**sheets):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        for name, text in sheets.items():
            sheet = book.add_worksheet(name)
            for at, line in enumerate(text.splitlines()):
                sheet.write_row(at, 0, line.split(","))
    return file.getvalue()


def database(script):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(script)
        return db.serialize()


def short(value):
    return str(value)[:30]


@pytest.mark.parametrize(
    ("text", "games"),
    [
        (
            f"Date,Name,Score\n{DAY},Al,150\n,Jo,160\n,Max,99\n,Max,160",
            "02-17 Al 150, 02-17 Jo 160, 02-17 Max 99",
        ),
        ("Player 1,Score 1,Player 2,Score 2\nAl,150,Jo,99", "Al 150, Jo 99"),
        (f"{DAY}  Al 150  Jo 99", "02-17 Al 150, 02-17 Jo 99"),
        (f"Date,Score Al,Score Max\n{DAY},150,99", "02-17 Al 150, 02-17 Max 99"),
        (
            f"Date,Al,Jo,Victor\n{DAY},98,120,120\n{DAY},150,99,150\n{DAY},97,110,110",
            ", ".join(f"02-17 Al {x}, 02-17 Jo {y}" for x, y in ((98, 120), (150, 99), (97, 110))),
        ),
        ("Name,Round 1,Round 2,Total\nAl,110,120,230", "Al 110, Al 120"),
        (f'Date,Scores\n{DAY},"141, 99"\n{NEXT},150', "02-17 141, 02-17 99, 02-24 150"),
        (f"Date,Scores\n{DAY},141,99", "02-17 141, 02-17 99"),
        (f"{DAY}: 141-156-133 = 430", "02-17 141, 02-17 156, 02-17 133"),
        (f"- {DAY}: 141, 156", "02-17 141, 02-17 156"),
        (f"{DAY}\nGame 1: 141\nGame 2: 156", "02-17 141, 02-17 156"),
        (
            f"{DAY}\nAl: 141, 156\nJo: 99, 120",
            "02-17 Al 141, 02-17 Al 156, 02-17 Jo 99, 02-17 Jo 120",
        ),
        (f"{DAY}\n{AVERY}\n{AVERY}\n{NEXT}\n{AVERY}", "02-17 167, 02-17 167, 02-24 167"),
        (f"# date game score\n{DAY} 1 141", "02-17 141"),
        (f"{DAY}  Sunset Lanes  141", "02-17 141"),
        (f"{DAY} Al {AVERY.replace(' ', '|')} = 167\n" * 2, "02-17 Al 167, 02-17 Al 167"),
        (f"{DAY}  Al  {AVERY.replace(' ', ',')}  167\n" * 2, "02-17 Al 167, 02-17 Al 167"),
        (
            f",Al,,Jo,\nDate,1,2,1,2\n{DAY},150,160,99,98",
            "02-17 Al 150, 02-17 Jo 99, 02-17 Al 160, 02-17 Jo 98",
        ),
        ("141\n156\n99", "141, 156, 99"),
        (
            f"{DAY} 101 102 103 306\n{DAY} 101 102 104 307\n{NEXT} 120 130 250",
            ", ".join(f"02-17 {x}" for x in (101, 102, 103, 101, 102, 104))
            + ", 02-24 120, 02-24 130",
        ),
        (f",{DAY},{NEXT}\nAl,150,160\nJo,99,", "02-17 Al 150, 02-17 Jo 99, 02-24 Al 160"),
        (
            f",{DAY},,{NEXT},\nName,G1,G2,G1,G2\nAl,150,99,160,",
            "02-17 Al 150, 02-17 Al 99, 02-24 Al 160",
        ),
        (
            f"{DAY},G1,G2\nAl,150,\nJo,99,\n{NEXT},G1,G2\nAl,160,",
            "02-17 Al 150, 02-17 Jo 99, 02-24 Al 160",
        ),
        (
            f"Date,Al,Jo\n{DAY},150,99\nDate,Jo,Bo\n{NEXT},120,130",
            "02-17 Al 150, 02-17 Jo 99, 02-24 Jo 120, 02-24 Bo 130",
        ),
        ("Name,Score\nAl,150\n,160\nJo,99\n,98", "Al 150, Al 160, Jo 99, Jo 98"),
        (f"Date,Game,Score\n{DAY},1,150\n{DAY},Average,150", "02-17 150"),
        (f"Name,Date,Score,Deleted\nAl,{DAY},150,0\nAl,{DAY},99,1", "02-17 Al 150"),
        ("Created,Score\n1739793600000,150", "02-17 150"),
        (f"{DAY},Al,{COUNTS}", "02-17 Al 167"),
        (table(f"{TEN_FRAMES},Score", [*map(sum, FRAMES), 167]), "167"),
        (table(TEN_FRAMES, "20,19,9,18,8,10,6,30,28,19"), "167"),
        (table("Frame,Score", *[[at, x] for at, x in enumerate(RUNNING, 1)]), "167"),
        (
            table("Frame,Al,Jo", *[[at, x, "9-"] for at, x in enumerate(AVERY.split(), 1)]),
            "Al 167, Jo 90",
        ),
        (
            table(
                "Frame,First ball,Second ball,Bonus ball",
                *[[at, *[*x, 0, 0][:3]] for at, x in enumerate(FRAMES, 1)],
            ),
            "167",
        ),
        (table(f"Ball,{TEN_FRAMES}", [1, *[7] * 10], [2, *[2] * 10]), "90"),
    ],
    ids=short,
)
def test_text(text, games):
    assert brief(read(text)) == games


@pytest.mark.parametrize(
    ("value", "games"),
    [
        ({"Frank Lane": [141], "Topher": [150], "Min": [99]}, "Frank Lane 141, Topher 150, Min 99"),
        ({"Al": [[DAY, 141]], "Jo": [[DAY, 99]]}, "02-17 Al 141, 02-17 Jo 99"),
        ({"02-17": [141, 156], "04-02": [150, 99]}, "141, 156, 150, 99"),
        (
            [{"players": ["Al", "Jo"], "games": [[141, 99], [150, 98]]}],
            "Al 141, Al 150, Jo 99, Jo 98",
        ),
        ([{"date": {"$date": DAY}, "score": {"$numberInt": "141"}}], "02-17 141"),
        ([{"createdAt": {"_seconds": 1739793600, "_nanoseconds": 0}, "score": 141}], "02-17 141"),
        (
            {"sessions": [{"id": 4, "date": DAY}], "games": [{"sessionId": 4, "score": 141}]},
            "02-17 141",
        ),
        ({"players": {"p1": {"name": "Al"}}, "games": [{"scores": {"p1": 141}}]}, "Al 141"),
        ({"2025": {"February": {"17": [141]}, "3": {"4": [99]}}}, "02-17 141, 03-04 99"),
        ({"games": json.dumps([{"score": 141}])}, "141"),
        ([{"scores": RUNNING}], "167"),
        ([{"rolls": BOXES}], "167"),
        ([{"frames": [[*x, -1, -1][:3] for x in FRAMES]}], "167"),
        ([{"rolls": BALLS, "balls": ["Zen"]}], "167"),
        ([{"games": [141, 156]}, {"games": [{"score": 99}]}], "141, 156, 99"),
        ([{"name": "Week 1", "games": [141]}], "141"),
        ({"games": {"-Nx1": {"frames": dict(enumerate(["9-"] * 10, 1))}}}, "90"),
        ([{"frames": dict(sorted((str(at), x) for at, x in enumerate(FRAMES, 1)))}], "167"),
        ([{"frames": dict(sorted((f"frame{at}", x) for at, x in enumerate(FRAMES, 1)))}], "167"),
        ({"log": {f"id{x}": {"date": DAY, "score": x} for x in (141, 99)}}, "02-17 141, 02-17 99"),
        (
            [{"date": DAY, "card": [dict(zip("abc", x, strict=False)) for x in FRAMES]}],
            "02-17 167",
        ),
    ],
    ids=short,
)
def test_json(value, games):
    assert brief(read(json.dumps(value))) == games


@pytest.mark.parametrize(
    "script",
    [
        f"""CREATE TABLE players (id, name); CREATE TABLE games (player, date, score);
        INSERT INTO players VALUES (7, 'Al'); INSERT INTO games VALUES (7, '{DAY}', 150)""",
        f"""CREATE TABLE users (uid, name); CREATE TABLE games (gid, uid, date, score);
        INSERT INTO users VALUES (7, 'Al'); INSERT INTO games VALUES (1, 7, '{DAY}', 150)""",
        """CREATE TABLE ZPLAYER (Z_PK, ZNAME); CREATE TABLE ZGAME (Z_PK, ZPLAYER, ZDATE, ZSCORE);
        INSERT INTO ZPLAYER VALUES (7, 'Al'); INSERT INTO ZGAME VALUES (1, 7, 761486400.5, 150)""",
        f"""CREATE TABLE bowlers (_id, name); INSERT INTO bowlers VALUES (1, 'Jo'), (2, 'Al');
        CREATE TABLE series (_id, series_date, bowler_id);
        CREATE TABLE games (_id, series_id, score);
        INSERT INTO series VALUES (5, '{DAY}', 2); INSERT INTO games VALUES (1, 5, 150)""",
    ],
    ids=["plain", "keyed", "Core Data", "Android"],
)
def test_a_databases_keys_are_followed(script):
    assert brief(read(database(script))) == "02-17 Al 150"


def test_where_a_databases_frames_are_no_counts_its_totals_come_and_that_is_said():
    rows = ", ".join(f"(1, {at}, 1023, 512)" for at in range(1, 11))
    script = f"""CREATE TABLE games (id, score); INSERT INTO games VALUES (1, 150);
        CREATE TABLE frames (game_id, frame, pins1, pins2); INSERT INTO frames VALUES {rows}"""
    contents = read(database(script))
    assert (totals(contents), kinds(contents)) == ([150], [(1, "unused-table")])


def test_worksheets_that_sum_up_or_repeat_another_add_nothing():
    rows = [[DAY, "Al", total] for total in range(150, 156)]
    log = table("Date,Name,Score", *rows)
    sheets = {"Top 3": table("Date,Name,Score", *rows[3:]), "Log": log, "Copy": log}
    sheets |= {"Averages": "Name,Score\nAl,152", "Stats": f"Date,Name,Score\n{NEXT},Al,99"}
    contents = read(workbook(**sheets))
    assert (totals(contents), contents.problems) == ([*range(150, 156), 99], [])
    assert {*contents.survey.refused} == {"Top 3", "Copy", "Averages"}


def test_a_game_whose_total_and_balls_are_on_two_worksheets_comes_once_with_its_balls():
    sheets = {"A": f"Date,Score\n{DAY},167\n{DAY},99", "B": f"Date,Marks\n{DAY},{AVERY}"}
    games = [(x.total, x.game.begun) for _, _, x in read(workbook(**sheets)).records]
    assert games == [(99, False), (167, True)]


def test_a_worksheet_named_by_a_date_is_that_nights():
    sheets = {DAY: "Name,Score\nAl,150", NEXT: "Name,Score\nAl,160"}
    assert brief(read(workbook(**sheets))) == "02-17 Al 150, 02-24 Al 160"


@pytest.mark.parametrize(
    ("letters", "kept"), [("ABVSR", [4, 5]), ("a Pv", [2, 3]), ("ABC", [1, 2, 3]), ("AA", [1, 2])]
)
def test_a_letter_says_who_did_not_bowl_unless_the_column_means_something_else(letters, kept):
    rows = [["Al", letter, 100 + at] for at, letter in enumerate(letters, 1)]
    assert totals(read(table("Name,Status,Score", *rows))) == [100 + at for at in kept]


@pytest.mark.parametrize("title", ["Net", "Humidity", "Team score", "Previous", "Last 5"])
def test_figures_beside_a_total_are_no_problem(title):
    assert brief(read(f"Score,{title}\n150,95\n160,70\n99,88")) == "150, 160, 99"


def test_neither_a_telephone_number_nor_a_box_of_figures_is_a_game():
    text = "Score,Phone,,\n150,555-123-4567,High game,160\n160,555-123-4568,Low game,99\n"
    assert brief(read(text + "99,555-123-4569,Average,136")) == "150, 160, 99"


@pytest.mark.parametrize(("title", "cell"), [("Frank Lane", 140), ("Tim", 45)])
def test_a_column_that_may_be_one_more_bowlers_is_reported(title, cell):
    assert kinds(read(f"Date,Al,Jo,{title}\n{DAY},150,99,{cell}")) == [(1, "unused-column")]


def test_a_table_of_best_games_below_the_games_does_not_come_in_silence():
    text = f"Date,Name,Score\n{DAY},Al,150\nHigh games\nName,Date,Score\nAl,{DAY},150"
    contents = read(text)
    assert (totals(contents), bool(contents.problems)) == ([150], True)


def test_a_column_that_fills_only_far_down_is_read_or_reported():
    rows = [[DAY, 100 + at % 7 * 9, 120 + at % 5 * 9] for at in range(300)]
    last = read(table("Date,Al,Jo,Bo", *rows, [NEXT, "", "", 170])).records[-1].line
    assert (last.name, last.total) == ("Bo", 170)
    assert kinds(read(table("Date,G1,G2,", *rows, [NEXT, 99, 99, 170]))) == [(302, "unused-row")]


@pytest.mark.parametrize("gap", [",", " ", "\n"])
def test_a_bowler_named_f_is_no_foul_before_marks(gap):
    assert brief(read(f"Al: {AVERY}\nF{gap}{AVERY}")) == "Al 167, F 167"


def test_totals_that_are_whole_multiples_of_averages_are_standings():
    with pytest.raises(UnreadableError, match="not those of single games"):
        read("Rank,Name,Total,Average\n1,Al,281,140.5\n2,Jo,125,125")
    assert totals(read("Name,Total,Average\nAl,280,140\nJo,150,125")) == [280, 150]


def test_the_counts_of_an_exports_leaves_are_not_taken_for_scores():
    counts = {pin: 100 + pin * 67 % 150 for pin in range(1, 11)}
    leaves = [["Al", "ten-pin", pin, "single", n, n + 9, 0.9, n - 7] for pin, n in counts.items()]
    sheets = {"Games": f"Date,Score\n{DAY},150", "Leaves": table(list(LEAVES), *leaves)}
    contents = read(workbook(**sheets))
    assert (totals(contents), contents.problems) == ([150], [])


@pytest.mark.parametrize("first", ["Vacant,120,,", "Al,120,absent,", "Al,120,,1", "Handicap,45,,"])
def test_a_row_that_is_passed_over_still_dates_its_night(first):
    rows = [f"{DAY},Al,150", ",Jo,99", f"{NEXT},{first}", ",Jo,110"]
    contents = read(table("Date,Name,Score,Status,Deleted", *rows))
    assert brief(contents) == "02-17 Al 150, 02-17 Jo 99, 02-24 Jo 110"


def test_a_row_that_is_passed_over_still_names_the_rows_below():
    rows = ["Al,150,", ",160,", "Jo,120,absent", ",99,", "Vacant,120,", ",120,"]
    assert brief(read(table("Name,Score,Status", *rows))) == "Al 150, Al 160, Jo 99"


def test_a_date_above_a_night_may_have_a_remark_beside_it():
    contents = read(table("Name,Score,Notes", DAY, "Al,150", f"{NEXT},,fresh oil", "Al,160"))
    assert brief(contents) == "02-17 Al 150, 02-24 Al 160"


@pytest.mark.parametrize("heading", ["Feb 24", "2/24", "Mon 24.2.", "2025-02-30"])
def test_games_under_a_faulty_date_do_not_join_the_night_before(heading):
    contents = read(table("Name,Score", DAY, "Al,150", heading, "Jo,160"))
    assert (totals(contents), kinds(contents)[-1]) == ([150], (5, "not-a-date"))


def test_a_records_own_name_comes_before_the_key_above_it():
    value = {"juniors": [{"name": "Al", "score": 141}], "Seniors": [{"name": "Jo", "games": [99]}]}
    contents = read(json.dumps(value))
    assert (brief(contents), bool(contents.survey.guesses)) == ("Al 141, Jo 99", True)


def test_a_nights_name_does_not_replace_the_bowler_of_the_key_above_it():
    value = {"Al": [{"name": "Week 1", "score": 141}], "Jo": [{"name": "Week 1", "score": 99}]}
    assert brief(read(json.dumps(value))) == "Al 141, Jo 99"


@pytest.mark.parametrize(
    "days",
    [
        ("25/2/17", "25/2/24", "25/3/3"),
        ("25年2月17日", "25年2月24日", "25年3月3日"),
        ("令和7年2月17日", "R7.2.24", "Ｒ７／３／３"),
    ],
    ids=["no zeros", "year sign", "era"],
)
def test_a_short_year_that_stands_first_is_not_taken_for_the_day(days):
    contents = read(table("Date,Score", *[[day, 150] for day in days]))
    assert [str(night.date) for night, _, _ in contents.records] == [DAY, NEXT, "2025-03-03"]
    assert not contents.unclear_date


def test_one_month_of_several_years_is_not_taken_for_a_year():
    text = table("Date,Score", "10/05/22,150", "10/09/23,160", "10/03/24,170")
    assert read(text).unclear_date
    assert [night.date.year for night, _, _ in read(text, dates="mdy").records] == [
        2022,
        2023,
        2024,
    ]


@pytest.mark.parametrize(
    "title", ["Scratch", "Total w/ Hdcp", "With handicap", "Points won", "Difference", "Strikes"]
)
def test_the_figures_under_a_teams_games_are_no_bowlers(title):
    assert brief(read(table("Name,Score", "Al,105", "Lane,99", [title, 12]))) == "Al 105, Lane 99"


def test_the_figures_under_a_column_a_night_are_no_games():
    rows = [f",{DAY},{NEXT}", "Game 1,150,160", "Game 2,99,98", "Strikes,5,4", "Lane,12,7"]
    assert totals(read(table(*rows))) == [150, 99, 160, 98]


@pytest.mark.parametrize(
    ("title", "cells", "kept"),
    [
        ("Kind", ("bowler", "blind"), [150]),
        ("Type", ("", "Absent"), [150]),
        ("Type", ("A", "B"), [150, 140]),
        ("Opponent", ("Reds", "Vacant"), [150, 140]),
    ],
)
def test_a_column_of_kinds_may_say_who_did_not_bowl(title, cells, kept):
    text = table(f"Name,Score,{title}", f"Al,150,{cells[0]}", f"Jo,140,{cells[1]}")
    assert totals(read(text)) == kept


def test_a_further_list_of_numbers_does_not_become_games_in_silence():
    def beside(key):
        return read(json.dumps([{"name": "Al", "games": [141, 156], key: [45, 45]}]))

    assert (totals(beside("hdcps")), beside("hdcps").survey.guesses) == ([141, 156], {})
    assert {guess.partition(".")[0] for guess in beside("boards").survey.guesses} == {"boards"}


@pytest.mark.parametrize("mark", ['""""', "〃", "ditto"])
def test_a_ditto_mark_is_no_bowler(mark):
    rows = [[DAY, "Al", 150], [mark, mark, 160], [mark, "Jo", 99], [NEXT, mark, 98]]
    games = "02-17 Al 150, 02-17 Al 160, 02-17 Jo 99, 02-24 Jo 98"
    assert brief(read(table("Date,Name,Score", *rows))) == games


def test_a_name_under_a_teams_unknown_key_is_a_bowlers():
    lineup = {"lineup": [{"name": "Al", "games": [141]}]}
    for teams in ({"Reds": lineup}, [{"name": "Reds", **lineup}]):
        assert brief(read(json.dumps({"teams": teams}))) == "Reds Al 141"


@pytest.mark.parametrize(
    ("below", "kept"),
    [
        (f"{DAY},Al,Handicap,190,207", []),
        (f"{DAY},AL,Handicap,190,207", []),
        (",,With hdcp,190,207", []),
        (f"{DAY},Al,Handicap,190,150", [190, 150]),
        (f"{DAY},Jo,Handicap,190,207", [190, 207]),
        (f"{NEXT},Al,Handicap,190,207", [190, 207]),
    ],
)
def test_scratch_games_given_again_with_their_handicap_are_not_doubled(below, kept):
    text = table("Date,Name,Type,Game 1,Game 2", f"{DAY},Al,Scratch,145,162", below)
    assert totals(read(text)) == [145, 162, *kept]


def test_one_score_given_again_with_its_handicap_is_not_doubled():
    rows = [f"{DAY},Al,Scratch,145", f"{DAY},Al,Handicap,190"]
    assert totals(read(table("Date,Name,Type,Score", *rows))) == [145]


def test_a_lone_bowlers_row_called_scratch_is_games():
    text = table(",Game 1,Game 2", "Scratch,145,162", "Hdcp,45,45", "Total,190,207")
    assert totals(read(text)) == [145, 162]


def test_a_missed_game_does_not_make_games_of_the_handicap_row():
    rows = [f"{DAY},Al,Scratch,,162", f"{DAY},Al,Handicap,45,207"]
    assert totals(read(table("Date,Name,Type,Game 1,Game 2", *rows))) == [162]


@pytest.mark.parametrize("title", ["Centre", "League", "Team"])
def test_a_centre_a_league_or_a_team_called_strikes_keeps_its_games(title):
    assert totals(read(table(f"{title},Score", "Strikes,150", "Sunset,160"))) == [150, 160]
