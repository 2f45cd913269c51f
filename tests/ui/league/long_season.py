"""A league with so many matches that it is read and scored in the background."""

from bowlingqt.__main__ import main
from bowlingqt.ui.controllers.league.league_work import MANY_MATCHES

TEAMS = 20
WEEKS = 2 * MANY_MATCHES // TEAMS


def scores(weeks, first=1):
    """The higher a team's number, the better its one bowler."""
    rows = (
        f"{week},Team {team},Bowler {team},{100 + team}\n"
        for week in range(first, weeks + 1)
        for team in range(1, TEAMS + 1)
    )
    return "Week,Team,Bowler,Game 1\n" + "".join(rows)


def create_long_season(folder, name="Tuesday"):
    settings = ("--set=bowlers=1", "--set=games=1", "--set=handicap=scratch")
    size = (f"--teams={TEAMS}", f"--weeks={WEEKS + 2}")
    (table := folder / "season.csv").write_text(scores(WEEKS))
    assert main(["league", "create", name, *size, *settings]) == 0
    assert main(["league", "import", name, str(table)]) == 0
