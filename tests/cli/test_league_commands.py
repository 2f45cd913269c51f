import csv
import io
import json
import random
import subprocess
import sys
import zipfile

import pytest

from tests.seasons import HEADER, as_csv, random_season
from tests.support import outside

SCORES = """Week,Date,Lane,Team,Opponent,Bowler,Entering average,Game 1,Game 2,Game 3
1,2026-09-15,1,Pals,Splits,Avery,170,180,160,200
1,2026-09-15,2,Splits,Pals,Eden,150,150,170,a140
2,2026-09-22,1,Splits,Pals,Eden,150,140,150,160
2,2026-09-22,2,Pals,Splits,Avery,170,170,170,170
"""


@pytest.fixture
def table(tmp_path):
    def table(text, name="table.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return table


@pytest.fixture
def tuesday(run, table):
    assert run("league", "create", "Tuesday", "--set", "bowlers=1")[0] == 0
    assert run("league", "import", "Tuesday", table(SCORES, "scores.csv"))[0] == 0


def standings(run, *options, name="Tuesday"):
    status, out, err = run("league", "standings", name, "--format", "json", *options)
    assert (status, err) == (0, "")
    return json.loads(out)


def games(run):
    return json.loads(run("stats", "--format", "json")[1])["games"]


@pytest.mark.parametrize(
    ("name", "figures"),
    [("fours", 162), ("match-play", 378), ("team-difference", 66), ("trios-with-a-bye", 117)],
)
def test_every_published_figure_of_a_real_league(run, name, figures):
    folder = outside("leagues") / name
    settings = [f"--set={line}" for line in (folder / "settings.txt").read_text().splitlines()]
    assert run("league", "create", "Tuesday", *settings)[0] == 0
    tables = [path for path in folder.glob("*.csv") if path.name != "published.csv"]
    status, _, err = run("league", "import", "Tuesday", *tables)
    assert (status, err) == (0, "")
    assert run("league", "import", "Tuesday", *tables)[1].endswith("Nothing changed.\n")
    published = list(csv.DictReader((folder / "published.csv").read_text().splitlines()))
    weeks = {week: standings(run, "--week", week) for week in {row["week"] for row in published}}
    wrong = []
    for row in published:
        kind = "bowler" if row["bowler"] else "team"
        (value,) = (each for each in weeks[row["week"]][f"{kind}s"] if each[kind] == row[kind])
        for key in row["figure"].split("."):
            value = value[int(key) - 1] if key.isdigit() else value[key]
        if value != float(row["value"]):
            wrong.append((row, value))
    assert (wrong, len(published)) == ([], figures)


@pytest.mark.parametrize("seed", range(6))
def test_an_export_gives_another_book_the_same_league(run, table, tmp_path, monkeypatch, seed):
    settings, rows = random_season(random.Random(seed))
    rows = [row | {"Handicap": 7 if at % 9 == 0 else ""} for at, row in enumerate(rows)]
    more = "Week,Team,Bowler,Points,Pins,Games,Reason\n1,Team 1,,-1.5,,,Late\n0,,Al,,900,6,Old\n"
    roster = "Team,Bowler,Group,Cap\nTeam 2,Jo,women,30\n"
    files = table(as_csv(rows)), table(more, "more.csv"), table(roster, "roster.csv")
    run("league", "create", "Tuesday", *(f"--set={key}={x}" for key, x in settings.items()))
    assert run("league", "import", "Tuesday", *files)[0] == 0

    def everything():
        weeks = [standings(run, "--week", week) for week in range(rows[-1]["Week"] + 1)]
        return weeks, run("league", "schedule", "Tuesday"), games(run)

    before, out = everything(), tmp_path / ("league.json" if seed % 3 else "league.xlsx")
    assert run("league", "export", "Tuesday", out)[0] == 0
    assert run("league", "import", "Tuesday", out)[1].endswith("Nothing changed.\n")
    monkeypatch.setenv("BOWLINGQT_HOME", str(tmp_path / "other"))
    if seed % 2:
        run("league", "create", "Tuesday")
    assert run("league", "import", "Tuesday", out)[0] == 0
    assert everything() == before
    monkeypatch.setenv("BOWLINGQT_HOME", str(tmp_path / "plain"))
    assert (run("import", out)[0], games(run)) == (0, before[-1])


def test_the_standings_in_each_format(run, tuesday):
    assert run("league", "list")[1] == "Tuesday: 2 teams, 2 of 2 weeks\n"
    first = standings(run, "--week", 1)
    assert (first["league"], first["week"], standings(run)["week"]) == ("Tuesday", 1, 2)
    assert first["teams"][0].items() >= {"team": "Pals", "won": 3, "pins": 540}.items()
    assert first["teams"][1]["last"] == {"opponent": "Pals", "games": [213, 233, 203], "points": 1}
    eden = {"bowler": "Eden", "team": "Splits", "games": 2, "average": 160, "handicap": 63}
    assert first["bowlers"][1].items() >= eden.items()
    rows = list(
        csv.DictReader(io.StringIO(run("league", "standings", "tuesday", "--format=csv")[1]))
    )
    assert [(row["place"], row["team"], row["won"]) for row in rows] == [
        ("1", "Pals", "6"),
        ("2", "Splits", "2"),
    ]
    assert "Tuesday, week 2 of 2 (2026-09-22)" in run("league", "standings", "Tuesday")[1]


def test_a_new_league_has_its_schedule(run):
    run("league", "create", "Odd", "--teams", 5, "--weeks", 7, "--set", "first-lane=9")
    weeks = json.loads(run("league", "schedule", "Odd", "--format", "json")[1])["weeks"]
    assert (len(weeks), weeks[0]["date"]) == (7, None)
    assert weeks[0]["matches"] == [
        {"lane": 9, "teams": ["Team 1", "Team 2"]},
        {"lane": 11, "teams": ["Team 3", "Team 4"]},
        {"lane": 13, "teams": ["Team 5", None]},
    ]
    assert standings(run, name="Odd")["teams"][0]["last"] is None


def test_a_corrected_copy_and_a_setting_say_what_they_changed(run, tuesday, table):
    corrected = table(SCORES.replace("180,160,200", "120,160,200"))
    before = standings(run)
    dry = run("league", "import", "Tuesday", corrected, "--dry-run")[1]
    assert standings(run) == before
    status, out, _ = run("league", "import", "Tuesday", corrected)
    assert (status, out.splitlines()[:-1], games(run)) == (0, dry.splitlines()[:-1], 11)
    assert out.splitlines()[3:] == [
        "1 match is corrected.",
        "Week 1, Pals, game 1: 180 by Avery is now 120.",
        "Week 1, Pals against Splits: the points go from 3-1 to 1-3.",
        "Splits moves from place 2 to place 1.",
        "Pals moves from place 1 to place 2.",
        "The average of Avery goes from 175 to 165.",
        "Imported.",
    ]
    out = run("league", "set", "Tuesday", "handicap=none")[1]
    assert "handicap is now none, and was 90% of 220." in out
    assert "Avery has another average or handicap in weeks 1, 2." in out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["create", " TUESDAY"], 'The name "TUESDAY" is already taken'),
        (["create", "New", "--set", "handycap=none"], 'no setting "handycap"'),
        (["create", "New", "--teams", "49"], "from 2 to 48"),
        (["create", " "], "A name is needed"),
        (["set", "Tuesday", "absent=5", "games=9"], "games takes a whole number from 1 to 8"),
        (["set", "Tuesday", "games=2"], "Pals bowled a game 3 in week 1"),
        (["set", "Tuesday", "games"], "is not a setting"),
        (["standings", "Friday"], 'no league "Friday". The leagues are Tuesday'),
        (["standings", "Tuesday", "--week", "3"], "there is no week 3"),
        (["export", "Tuesday", "out.csv"], "must end in"),
        (["import", "Tuesday", "missing.csv"], "no such file"),
        (["standing"], 'Did you mean "standings"'),
        ([], "a command is needed"),
    ],
)
def test_a_wrong_call_names_its_cause_and_changes_nothing(run, tuesday, home, words, cause):
    before = (home / "book.sqlite").read_bytes()
    status, out, err = run("league", *words)
    assert (status, out, cause in err, err.count("\n")) == (2, "", True, 1)
    assert (home / "book.sqlite").read_bytes() == before


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("3,Pals,Splits,Avery,,,1,2,3\n3,Pals,Odd,Avery,,,1,2,3", "Pals is twice in week 3"),
        ("2,Pals,Odd,Avery,,,1,2,3\n2,Odd,Pals,Jo,,,1,2,3", "Pals is twice in week 2"),
        ("3,Pals,Pals,Avery,,,1,2,3", "Pals is twice in week 3"),
        ("3,Pals,Splits,Al,,,1,2,3\n3,Splits,Pals,AL,sub,,1,2,3", "Al bowls for two teams"),
        ("2,Odd,BYE,Avery,sub,,1,2,3", "Avery bowls for two teams"),
        ("3,Pals,Splits,Avery,,,1,2,3\n3,Pals,Splits,Jo,,,1,2,3", "Pals in week 3 is too long"),
        ("3,Pals,,Avery,,,1,2,3", "Nothing tells the opponent of Pals in week 3"),
    ],
)
def test_a_table_that_cannot_be_so_changes_nothing(run, tuesday, home, table, rows, cause):
    before = (home / "book.sqlite").read_bytes()
    status, _, err = run("league", "import", "Tuesday", table(HEADER + rows))
    assert (status, cause in err, "Nothing was imported" in err) == (2, True, True)
    assert (home / "book.sqlite").read_bytes() == before


def test_an_illegible_score_is_reported_and_leaves_its_game_open(run, tuesday, table):
    rows = "3,Pals,Splits,Avery,,,200,301,200\n3,Splits,Pals,Eden,,,100,100,100"
    status, out, _ = run("league", "import", "Tuesday", table(HEADER + rows))
    assert (status, 'line 2, Avery: a game scores 0 to 300, not "301"' in out) == (1, True)
    found = standings(run)
    assert found["teams"][0]["last"] == {
        "opponent": "Splits",
        "games": [245, None, 245],
        "points": 2,
    }
    assert found["missing"] == [{"week": 3, "teams": ["Pals", "Splits"]}]


def test_dates_that_cannot_tell_day_from_month_are_asked_about(run, table):
    run("league", "create", "Tuesday")
    schedule = table("Week,Date,Team,Opponent\n1,3/4/2026,A,B\n")
    assert "--dates" in run("league", "import", "Tuesday", schedule)[2]
    assert run("league", "import", "Tuesday", schedule, "--dates", "dmy")[0] == 0
    assert "2026-04-03" in run("league", "schedule", "Tuesday")[1]


@pytest.mark.parametrize("dated", [True, False])
@pytest.mark.parametrize("league_first", [True, False])
def test_no_game_is_in_the_book_twice(run, table, dated, league_first):
    scores = table(SCORES if dated else SCORES.replace("Date", "X").replace("2026-09-", ""))
    run("league", "create", "Tuesday", "--set", "bowlers=1")
    calls = [("league", "import", "Tuesday", scores), ("import", scores)]
    for call in calls if league_first else calls[::-1] * 2:
        assert (run(*call)[0], games(run)) == (0, 11)
    assert standings(run)["teams"][0]["pins"] == 1050


def test_absent_scores_are_in_no_export_of_games(run, tuesday, tmp_path):
    assert "11 games" in run("export", tmp_path / "games.csv")[1]
    assert "absent" not in (tmp_path / "games.csv").read_text(encoding="utf-8")


def test_an_export_never_takes_the_place_of_scores_that_it_lacks(run, tuesday, tmp_path):
    run("league", "create", "Empty")
    run("league", "export", "Empty", tmp_path / "empty.json")
    status, _, err = run("league", "import", "Tuesday", tmp_path / "empty.json")
    assert (status, "that the file lacks" in err) == (2, True)


def test_names_stay_text(run, table, tmp_path, monkeypatch):
    run("league", "create", "=Mixed")
    rows = "1,=1+1,<r>B</r>,@Zoë\x1b,,,1,2,3\n1,<r>B</r>,=1+1,007,,,1,2,3"
    run("league", "import", "=Mixed", table(HEADER + rows))
    assert "'=1+1" in run("league", "standings", "=Mixed", "--format", "csv")[1]
    assert "\x1b" not in run("league", "standings", "=Mixed")[1]
    before = standings(run, name="=Mixed")
    run("league", "export", "=Mixed", tmp_path / "out.xlsx")
    with zipfile.ZipFile(tmp_path / "out.xlsx") as book:
        assert not any(b"<f>" in book.read(name) for name in book.namelist())
    monkeypatch.setenv("BOWLINGQT_HOME", str(tmp_path / "other"))
    assert run("league", "import", "=Mixed", tmp_path / "out.xlsx")[0] == 0
    assert standings(run, name="=Mixed") == before


def test_only_a_league_command_loads_the_rules_of_leagues_and_none_loads_qt():
    code = "import sys; from bowlingqt import cli; cli.run(sys.argv[1:], None); print(*sys.modules)"
    stats, league = (
        subprocess.check_output([sys.executable, "-c", code, *words], text=True)
        for words in (["stats"], ["league", "list"])
    )
    assert ("league" in stats, "domain.league" in league, "PySide6" in league) == (
        False,
        True,
        False,
    )


def test_a_pair_beyond_the_last_lane_is_refused_and_no_match_is_lost(run, table):
    run("league", "create", "High", "--teams", 8, "--set", "bowlers=1")
    before = run("league", "schedule", "High")
    status, _, err = run("league", "set", "High", "first-lane=997")
    assert (status, "There is no lane 1000." in err) == (2, True)
    scores = table("Week,Lane,Team,Bowler,Game 1\n1,999,Team 1,Avery,180\n")
    assert run("league", "import", "High", scores)[0] == 2
    assert run("league", "schedule", "High") == before
