"""Tables that could be misread without a word."""

import datetime

import pytest

from bowlingqt.formats.read.unreadable import UnreadableError
from tests.formats.read.tables.test_tables import BALLS, FRAMES, games, read, totals


@pytest.mark.parametrize(
    "summary",
    ["High,150,190", "Lowest,120,160", "Std dev,15,15", "Max,150,190", "Low:,120,160", "Count,2,2"],
)
def test_a_summary_is_no_bowler_in_a_table_without_dates(summary):
    contents = read(f"Name,G1,G2\nAl,150,160\nJo,120,190\n{summary}")
    assert (totals(contents), contents.problems) == ([150, 160, 120, 190], [])


def test_max_is_a_bowler_unless_the_scores_say_otherwise():
    assert totals(read("Name,G1,G2\nAl,150,160\nJo,120,190\nMax,150,170"))[4:] == [150, 170]
    assert totals(read("Name,Score\nAl,150\nJo,120\nMax,150")) == [150, 120, 150]
    assert totals(read("Name,Score\nAl,150\nJo,120\nTotal,270\nMax,150\nMin,120")) == [150, 120]


@pytest.mark.parametrize("title", ["Game", "Score"])
def test_one_title_over_the_games_of_a_night(title):
    contents = read(f"Name,{title},{title},{title},Total\nAl,150,160,170,480")
    assert (totals(contents), contents.problems) == ([150, 160, 170], [])


def test_an_opponents_score_is_no_second_game():
    assert totals(read("Player,Score,Opponent,Score\nAl,150,Jo,160")) == [150]


def test_each_game_of_a_night_may_say_how_many_there_were():
    text = "Name,Date,Games,Score\nAl,2024-01-05,2,150\nAl,2024-01-05,2,160"
    assert totals(read(text)) == [150, 160]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Name,Score,,Name,Score\nAl,150,,Jo,160", "Several columns"),
        ("Name,Date,Games,Total pins\nAl,2024-01-05,2,280\nJo,2024-01-05,2,250", "single games"),
        ("Name,Week 1,Week 2,Total\nAl,110,120,230", "single games"),
        ("Team,Won,Lost,Pins\nReds,3,1,280\nBlues,1,3,250", "single games"),
        ("Place,Name,Total pins\n1,Al,280\n2,Jo,250", "single games"),
        ("Name,Height,Weight\nAl,180,150\nJo,165,140", "No column"),
    ],
    ids=lambda value: value[:30],
)
def test_what_would_give_wrong_games_is_refused(text, reason):
    with pytest.raises(UnreadableError, match=reason):
        read(text)


def test_a_line_drawn_across_the_table_is_no_problem():
    contents = read("| Name | Game 1 | Game 2 |\n|:---|---|---|\n| Al | 150 | 160 |")
    assert (totals(contents), contents.problems) == ([150, 160], [])


@pytest.mark.parametrize("spelling", ["%y-%m-%d", "%y/%m/%d", "%d-%m-%y", "%m/%d/%y"])
@pytest.mark.parametrize("nights", [3, 60])
def test_the_column_tells_where_a_short_year_stands(spelling, nights):
    days = [datetime.date(2023, 1, 9) + datetime.timedelta(7 * week) for week in range(nights)]
    contents = read("Name,Date,Score\n" + "".join(f"Al,{day:{spelling}},150\n" for day in days))
    assert ([each[0] for each in games(contents)], contents.unclear_date) == (days, "")


@pytest.mark.parametrize("summary", [",220,241", "Team,220,241", "Team 1,220,241", ",110,120"])
def test_a_sum_or_average_without_a_title_is_no_game(summary):
    contents = read(f"Name,G1,G2\nAl,100,110\nJo,120,131\n{summary}")
    assert (totals(contents), contents.problems) == ([100, 110, 120, 131], [])


def test_a_row_without_a_name_is_otherwise_games():
    assert totals(read("Name,G1,G2\nAl,100,110\nJo,120,130\n,220,125"))[4:] == [220, 125]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Pins,Handicap,Total\nAl,110,20,130\nJo,140,40,180",
        "Name,Game,Hdcp,Score\nAl,110,50,160\nJo,140,40,180",
        "Name,Game,Total\nAl,110,110\nAl,140,250",
    ],
)
def test_a_total_made_from_the_score_is_not_the_score(text):
    assert totals(read(text)) == [110, 140]


def test_ten_is_a_strike_among_parted_balls_even_beside_an_x():
    assert totals(read(f"{FRAMES}\nAl,10,X{',7 / 2' * 8}")) == [118]


def test_minus_one_fills_a_box_that_takes_no_ball():
    assert totals(read(f"{','.join(BALLS)}\n10,-1,{'7,2,' * 9}-1")) == [100]
