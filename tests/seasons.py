"""Leagues for tests: stated as text, or drawn at random."""

import csv
import datetime
import io
import json
from itertools import count

from bowlingqt.domain.league.league_edits import new_league
from bowlingqt.domain.league.league_settings import Settings, with_settings_read
from bowlingqt.domain.league.round_robin import round_of
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.league.standings import team_standings
from bowlingqt.formats.read.league.league_file import read_text
from bowlingqt.formats.read.league.league_preview import preview
from bowlingqt.formats.write.league.standings_report import standings_json

new_id = count(1).__next__

HEADER = "Week,Team,Opponent,Bowler,Status,Entering average,Game 1,Game 2,Game 3\n"
FIRST_DAY = datetime.date(2026, 9, 15)


def league_of(*tables, name="Tuesday", **settings):
    """A new league with these tables imported."""
    read = with_settings_read(Settings(), ((key, str(x)) for key, x in settings.items()))
    return imported(new_league(name, new_id, read), *tables).league


def imported(league, *tables, **answers):
    files = [read_text(table) for table in tables]
    assert [file.problems for file in files] == [[]] * len(files)
    return preview(league, files, new_id, **answers)


def points(league, week=None, part=0):
    """Won, lost and unearned by team, first place first."""
    rows = team_standings(Season(league), week or league.last_week, part)
    return {row.team: (row.won, row.lost, row.unearned) for row in rows}


def standings(league, week=None):
    return json.loads(standings_json(Season(league), week or league.last_week))


def bowler(league, name, week=None):
    return next(row for row in standings(league, week)["bowlers"] if row["bowler"] == name)


def as_csv(rows):
    out = io.StringIO()
    writer = csv.DictWriter(out, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def random_season(rng, teams=None, weeks=None, **given):
    """Settings, and the rows of a table of scores, with every kind of exception among them."""
    settings = {
        "games": rng.randint(1, 4),
        "bowlers": rng.randint(1, 5),
        "handicap": rng.choice(["none", "90% of 220", "2/3 of 190", "80% of difference"]),
        "most-handicap": rng.choice(["none", "40"]),
        "negative-handicap": rng.choice(["yes", "no"]),
        "entering-games": rng.choice([0, 3, 9]),
        "team-points": rng.choice(["1,1", "2,1", "0.5,3"]),
        "bowler-points": rng.choice(["0,0", "1,1", "1,0"]),
        "parts": rng.choice(["none", "3"]),
    } | given
    teams, weeks = teams or rng.randint(2, 7), weeks or rng.randint(2, 6)
    one_round, rows = round_of(teams + teams % 2), []
    for week in range(weeks):
        for lane, pair in enumerate(one_round[week % len(one_round)]):
            late = 10 * (lane > 1 and rng.random() < 0.2)
            day = FIRST_DAY + datetime.timedelta(7 * week + late)
            for side, team in enumerate(pair):
                other = pair[1 - side]
                where = {
                    "Week": week + 1,
                    "Date": day,
                    "Lane": 2 * lane + 1 + side,
                    "Team": f"Team {team + 1}",
                    "Opponent": f"Team {other + 1}" if other < teams else "BYE",
                }
                rows += [where | row for row in _line_up(rng, team, settings) if team < teams]
    return settings, rows


def _line_up(rng, team, settings):
    for place in range(settings["bowlers"]):
        status = rng.choice([""] * 9 + ["absent", "vacant", "sub"]) if place else ""
        number = 10 * team + place
        name = {"sub": f"Sub {number}", "vacant": ""}.get(status, f"Bowler {number}")
        games = {
            f"Game {game + 1}": "" if status in ("absent", "vacant") else rng.randint(15, 20) * 10
            for game in range(settings["games"])
        }
        if not place and rng.random() < 0.08:
            games["Game 1"] = "forfeit"
        entering = 140 + number % 70 if name and number % 3 else ""
        yield {"Bowler": name, "Status": status, "Entering average": entering} | games
