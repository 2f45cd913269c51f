"""Rosters and substitutes as the secretary types them. Each edit raises LeagueError."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from bowlingqt.domain.league.league import League, Member
from bowlingqt.domain.league.league_edits import with_member, with_roster
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.names import bowlers_in_use, spelling_of
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.rosters import rosters_in
from bowlingqt.domain.league.standings import natural_order
from bowlingqt.domain.sheet.record import Status
from bowlingqt.phrases import phrase


def roster_of(league: League, team: str, week: int) -> list[Member]:
    return [league.member_named(x) or Member(x) for x in rosters_in(league, week)[team]]


def substitutes(league: League, week: int) -> list[Member]:
    """All who are on no team in that week."""
    on_teams = {bowler for roster in rosters_in(league, week).values() for bowler in roster}
    others = (member for member in league.members if member.name not in on_teams)
    return sorted(others, key=lambda member: natural_order(member.name))


def with_typed_roster(league: League, team: str, week: int, members: Sequence[Member]) -> League:
    """One who leaves it, and is named nowhere else, leaves the league: a slip leaves no trace."""
    was = rosters_in(league, week)[team]
    league = _with_members(league, members)
    names = [spelling_of(league, member.name) for member in members]
    if names == was:
        return league
    league = with_roster(league, team, week, names)
    gone = set(was) - set(names)
    until = min((x.week for x in league.rosters if x.team == team and x.week > week), default=None)
    matches = tuple(
        _without(match, team, gone)
        if team in match.teams and week <= match.week < (until or match.week + 1)
        else match
        for match in league.matches
    )
    league = replace(league, matches=matches)
    return _without_members(league, gone - bowlers_in_use(league))


def with_substitutes(league: League, week: int, members: Sequence[Member]) -> League:
    """In place of those that `substitutes` gives."""
    was = {member.name for member in substitutes(league, week)}
    league = _with_members(league, members)
    names = {spelling_of(league, member.name) for member in members}
    for team, roster in rosters_in(league, week).items():
        for bowler in names.intersection(roster):
            raise LeagueError(
                phrase("{bowler} is on the roster of {team}.", bowler=bowler, team=team)
            )
    for bowler in sorted((was - names) & bowlers_in_use(league)):
        raise LeagueError(
            phrase(
                "{bowler} has scores, an adjustment or a place on a roster, and so stays.",
                bowler=bowler,
            )
        )
    return _without_members(league, was - names)


def check_merge(league: League, one: str, other: str) -> None:
    """Two who are in one game of one week are two bowlers."""
    one, other = spelling_of(league, one), spelling_of(league, other)
    games: dict[tuple[int, object, int], set[str]] = defaultdict(set)
    for match in league.matches if one != other else ():
        for score in (x for side in match.sides for x in side.scores if x.pins is not None):
            bowlers = games[match.week, league.day_bowled(match), score.game]
            bowlers.add(score.bowler)
            if {one, other} <= bowlers:
                raise LeagueError(
                    phrase(
                        "{one} and {other} both bowled game {game} of week {week}, "
                        "so they can't be one bowler.",
                        one=one,
                        other=other,
                        game=score.game + 1,
                        week=match.week,
                    )
                )


def unnamed_teams(league: League) -> list[str]:
    """Those that are still only a number, with no bowlers and no figures."""
    used = {roster.team for roster in league.rosters if roster.bowlers}
    used |= {team for match in league.matches if match.begun for team in match.teams}
    used |= {adjustment.team for adjustment in league.adjustments}
    return [x for x in league.teams if re.fullmatch("Team [0-9]+", x) and x not in used]


def _with_members(league: League, members: Sequence[Member]) -> League:
    seen = set()
    for member in members:
        league = with_member(league, member)
        if (name := spelling_of(league, member.name)) in seen:
            raise LeagueError(phrase("{bowler} is twice on the roster.", bowler=name))
        seen.add(name)
    return league


def _without_members(league: League, names: Collection[str]) -> League:
    return replace(league, members=tuple(x for x in league.members if x.name not in names))


def _without(match: Match, team: str, gone: Collection[str]) -> Match:
    """A line-up that waits for its scores opens its places to the new roster."""
    at = match.teams.index(team)
    side = match.sides[at]
    if not match.begun:
        kept = tuple(x for x in side.scores if x.line or (x.bowler and x.bowler not in gone))
        return match.with_side(at, side._replace(scores=kept))
    for score in side.scores:
        if score.bowler in gone and score.status is not Status.SUBSTITUTE:
            raise LeagueError(
                phrase(
                    "{bowler} is in the line-up of {team} in week {week}. "
                    "Change the roster from a later week, or correct that line-up.",
                    bowler=score.bowler,
                    team=team,
                    week=match.week,
                )
            )
    return match
