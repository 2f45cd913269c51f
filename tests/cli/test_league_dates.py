"""Tables that are not quite what the league expects: dates without weeks, and other opponents."""

import json

import pytest

BY_DATE = "Date,Team,Opponent,Bowler,Game 1,Game 2,Game 3\n"


def match(when, one, other, score=100):
    pair = ((one, other), (other, one))
    return "".join(f"{when},{x},{y},{x}l,{score},{score + ord(x[-1])},90\n" for x, y in pair)


@pytest.fixture
def take(run, tmp_path):
    def take(text):
        (tmp_path / "table.csv").write_text(text)
        status, out, err = run("league", "import", "L", tmp_path / "table.csv")
        return out if status == 0 else err

    assert run("league", "create", "L", "--set", "bowlers=1")[0] == 0
    return take


def weeks(run, name="L"):
    found = json.loads(run("league", "schedule", name, "--format", "json")[1])["weeks"]
    return [sorted("".join(sorted(x["teams"])) for x in week["matches"]) for week in found]


@pytest.mark.parametrize("day", ["2026-09-05", "2026-09-13", "2026-09-19"])
@pytest.mark.parametrize("together", [True, False])
def test_a_match_made_up_on_another_day_is_in_the_week_that_lacks_it(run, take, day, together):
    season = [("09-01", "AB"), ("09-01", "CD"), ("09-08", "AC"), ("09-15", "AD"), ("09-15", "BC")]
    usual = "".join(
        match(f"2026-{when}", *x, score=100 + at) for at, (when, x) in enumerate(season)
    )
    late = match(day, "B", "D", score=150)
    for text in [usual + late] if together else [usual, late]:
        assert take(BY_DATE + text).endswith("Imported.\n")
    assert weeks(run) == [["AB", "CD"], ["AC", "BD"], ["AD", "BC"]]


def test_a_corrected_date_is_no_second_match(run, take):
    first = BY_DATE + match("2026-09-01", "A", "B")
    take(first + match("2026-09-18", "A", "B", 120))
    take(first + match("2026-09-08", "A", "B", 120))
    assert (weeks(run), json.loads(run("stats", "--format", "json")[1])["games"]) == (
        [["AB"]] * 2,
        12,
    )


def test_an_earlier_week_that_comes_later_corrects_no_score(take):
    take(BY_DATE + match("2026-09-01", "A", "B") + match("2026-09-15", "A", "B", 110))
    out = take(BY_DATE + match("2026-09-08", "A", "B", 120))
    assert ("is now" in out, "is corrected" in out) == (False, False)


def test_another_name_for_the_opponent_is_refused_with_its_cause(take):
    take(BY_DATE + match("2026-09-01", "A", "B"))
    assert "has scores against B already" in take(BY_DATE + match("2026-09-01", "A", "X"))


def test_scores_against_another_opponent_leave_the_others_a_match(run, take):
    take("Week,Team,Opponent\n1,A,B\n1,C,D\n")
    out = take(BY_DATE.replace("Date", "Week") + match(1, "A", "C"))
    assert (weeks(run), "A against B is no longer scheduled" in out) == ([["AC", "BD"]], True)


def test_a_day_that_its_match_cannot_keep_is_reported(take):
    rows = "1,2026-09-05,A,B,Al,190,190,190\n1,2026-09-15,B,A,Bl,100,100,100\n"
    assert "A on 2026-09-05 count as bowled on 2026-09-15" in take(f"Week,{BY_DATE}{rows}")


def test_changed_adjustments_and_entering_averages_are_reported(take):
    header = "Week,Team,Points,Reason\n"
    assert "1 adjustment is added" in take(f"{header}1,A,-1,Late fee\n")
    assert '"Late fee" is corrected' in take(f"{header}1,A,-2,Late fee\n")
    assert '"Fees" counts as well as "Late fee"' in take(f"{header}1,A,-2,Fees\n")
    take("Team,Bowler,Entering average\nA,Al,150\n")
    assert "Al goes from 150 to 155" in take("Team,Bowler,Entering average\nA,Al,155\n")


def test_a_status_is_known_by_its_words_and_a_lane_by_ln(run, take):
    header = "Week,Ln,Team,Bowler,Type,Game 1,Game 2,Game 3\n"
    take(f"{header}1,1,A,Al,blind,140,140,140\n1,2,B,Bl,sub,100,110,120\n")
    assert (weeks(run), json.loads(run("stats", "--format", "json")[1])["games"]) == ([["AB"]], 3)


def test_dates_that_may_lead_with_the_year_are_asked_about_as_for_any_import(run, take, tmp_path):
    assert "give --dates ymd. Nothing was imported." in take(BY_DATE + match("26-09-15", "A", "B"))
    assert run("league", "import", "L", tmp_path / "table.csv", "--dates", "ymd")[0] == 0
    assert "2026-09-15" in run("league", "schedule", "L")[1]
