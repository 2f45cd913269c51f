"""The next season of a league, begun from this one."""

import datetime
from contextlib import suppress
from dataclasses import replace

from bowlingqt.domain.league.bowler_standings import bowler_standings
from bowlingqt.domain.league.league import League, Roster
from bowlingqt.domain.league.league_edits import new_league
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.rosters import rosters_in
from bowlingqt.domain.league.schedule import A_WEEK, later
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.sheet.record import NewId

GAMES_FOR_ENTERING = 21


def next_season(league: League, name: str, new_id: NewId) -> League:
    """Its settings, teams and last rosters, without a schedule.

    A final average of 21 games or more is the entering average. The others have none.
    """
    last = len(league.weeks)
    finals = {
        row.bowler: row.average
        for row in bowler_standings(Season(league), last)
        if row.games >= GAMES_FOR_ENTERING
    }
    rosters = sorted(rosters_in(league, last).items())
    return replace(
        new_league(name, new_id, league.settings),
        centre=league.centre,
        teams=league.teams,
        members=tuple(each._replace(entering=finals.get(each.name)) for each in league.members),
        rosters=tuple(Roster(team, 1, tuple(bowlers)) for team, bowlers in rosters if bowlers),
    )


def next_first_date(league: League) -> datetime.date | None:
    """A year after its first night, on the same day of the week."""
    with suppress(LeagueError):  # The calendar ends.
        return (date := league.date_of(1)) and later(date, 52 * A_WEEK)
    return None
