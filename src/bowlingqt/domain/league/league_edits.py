"""Changes to a league's settings, teams, bowlers and adjustments. Each raises LeagueError for
input that it refuses.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.league.league import Adjustment, League, Member, RollOff, Roster
from bowlingqt.domain.league.league_settings import MOST_TEAMS, MOST_WEEKS, Settings
from bowlingqt.domain.league.match import Match, Score, Side
from bowlingqt.domain.league.names import (
    checked_name,
    is_bye,
    known_team,
    spelling_of,
    with_bowlers,
)
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.rosters import rosters_in
from bowlingqt.domain.league.schedule import odd_lane, with_weeks_to
from bowlingqt.domain.sheet.record import NewId, Status, tidy
from bowlingqt.phrases import phrase

MOST_ADJUSTMENT = 10**7


def new_league(name: str, new_id: NewId, settings: Settings | None = None) -> League:
    return League(new_id(), checked_name(name), settings=settings or Settings())


def renamed(league: League, name: str, centre: str) -> League:
    """Only the book can tell whether another league has the name."""
    return replace(league, name=checked_name(name), centre=tidy(centre))


def with_settings(league: League, settings: Settings) -> League:
    """Line-ups gain or lose vacancies to fit, and matches still to come follow the first lane."""
    old, matches = league.settings, league.matches
    if (settings.games, settings.bowlers) != (old.games, old.bowlers):
        matches = tuple(
            replace(match, sides=tuple(_fitted(match, x, old, settings) for x in match.sides))
            for match in matches
        )
    lanes = {x.id: x.lane for x in matches if x.lane and not x.begun}
    if settings.first_lane != old.first_lane and lanes:
        shift = settings.first_lane - min(lanes.values())
        matches = tuple(
            replace(x, lane=odd_lane(lanes[x.id] + shift)) if x.id in lanes else x for x in matches
        )
    return replace(league, settings=settings, matches=matches)


def _fitted(match: Match, side: Side, old: Settings, new: Settings) -> Side:
    for score in side.scores:
        if score.game >= new.games and (score.pins is not None or score.line):
            raise LeagueError(
                phrase(
                    "{team} bowled a game {game} in week {week}, so games can't be {games}.",
                    team=side.team,
                    game=score.game + 1,
                    week=match.week,
                    games=new.games,
                )
            )
        if score.place >= new.bowlers and score.bowler and (score.entered or score.line):
            raise too_long(side.team, match.week, new.bowlers)
    kept = tuple(x for x in side.scores if x.game < new.games and x.place < new.bowlers)
    vacancies = (
        Score(game, place, "", Status.VACANT)
        for game in {score.game for score in kept}
        for place in range(old.bowlers, new.bowlers)
    )
    forfeits = side.forfeits & set(range(new.games))
    if len(side.forfeits) == old.games:
        forfeits = frozenset(range(new.games))
    return side._replace(scores=kept, forfeits=forfeits).with_scores(*vacancies)


def too_long(team: str, week: int, places: int) -> LeagueError:
    return LeagueError(
        phrase(
            "The line-up of {team} in week {week} is too long: the setting bowlers is {places}.",
            team=team,
            week=week,
            places=places,
        )
    )


def with_team(league: League, name: str) -> League:
    if len(league.teams) >= MOST_TEAMS:
        raise LeagueError(phrase("A league has at most {most} teams.", most=MOST_TEAMS))
    return replace(league, teams=(*league.teams, _free_name(league, name)))


def with_numbered_teams(league: League, count: int) -> League:
    """Their names are data, which scripts and files rely on, and so are never translated."""
    for number in range(1, count + 1):
        league = with_team(league, f"Team {number}")
    return league


def with_team_renamed(league: League, old: str, new: str) -> League:
    old = known_team(league, old)
    new = tidy(new) if league.team_named(new) == old else _free_name(league, new)

    def name(team: str) -> str:
        return new if team == old else team

    return replace(
        league,
        teams=tuple(map(name, league.teams)),
        rosters=tuple(x._replace(team=name(x.team)) for x in league.rosters),
        matches=tuple(
            replace(match, sides=tuple(x._replace(team=name(x.team)) for x in match.sides))
            if old in match.teams
            else match
            for match in league.matches
        ),
        adjustments=tuple(x._replace(team=name(x.team)) for x in league.adjustments),
        roll_offs=tuple(x._replace(winner=name(x.winner)) for x in league.roll_offs),
    )


def without_team(league: League, name: str) -> League:
    """One that has not bowled. Its opponents get the bye."""
    team = known_team(league, name)
    matches = []
    for match in league.matches:
        if team in match.teams and match.begun:
            raise LeagueError(
                phrase("{team} has scores in week {week}, so it stays.", team=team, week=match.week)
            )
        if sides := tuple(side for side in match.sides if side.team != team):
            matches.append(replace(match, sides=sides))
    return replace(
        league,
        teams=tuple(each for each in league.teams if each != team),
        rosters=tuple(each for each in league.rosters if each.team != team),
        matches=tuple(matches),
        adjustments=tuple(each for each in league.adjustments if each.team != team),
        roll_offs=tuple(each for each in league.roll_offs if each.winner != team),
    )


def _free_name(league: League, name: str) -> str:
    if league.team_named(name) or is_bye(name):
        raise LeagueError(phrase('The name "{name}" is already taken.', name=tidy(name)))
    return checked_name(name)


def with_member(league: League, member: Member) -> League:
    """Add a bowler, or change one's entering average, group or cap."""
    if not 0 <= (member.entering or 0) <= PERFECT_GAME:
        raise LeagueError(
            phrase("An average is from 0 to 300, not {given}.", given=member.entering)
        )
    if not 0 <= (member.cap or 0) < 1000:
        raise LeagueError(phrase("A cap is from 0 to 999, not {given}.", given=member.cap))
    league = with_bowlers(league, [checked_name(member.name)])
    member = member._replace(name=spelling_of(league, member.name), group=tidy(member.group))
    members = tuple(member if each.name == member.name else each for each in league.members)
    return replace(league, members=members)


def with_roster(league: League, team: str, week: int, bowlers: Sequence[str]) -> League:
    """A team's bowlers in line-up order, from this week until its next change of roster.

    One who is on another team's roster leaves that.
    """
    team, week = known_team(league, team), max(week, 1)
    league = with_bowlers(league, map(checked_name, bowlers))
    names = tuple(spelling_of(league, bowler) for bowler in bowlers)
    for name in names:
        if names.count(name) > 1:
            raise LeagueError(phrase("{bowler} is twice on the roster.", bowler=name))
    rosters = {(each.team, each.week): each for each in league.rosters}
    for other, present in rosters_in(league, week).items():
        if other != team and not set(names).isdisjoint(present):
            rosters[other, week] = Roster(other, week, tuple(x for x in present if x not in names))
    rosters[team, week] = Roster(team, week, names)
    return replace(league, rosters=tuple(sorted(rosters.values(), key=lambda x: (x.week, x.team))))


def with_adjustments(league: League, adjustments: Iterable[Adjustment]) -> League:
    """In place of all that it has."""
    checked = []
    for each in adjustments:
        if not 0 <= each.week <= MOST_WEEKS:
            raise LeagueError(phrase("There is no week {week}.", week=each.week))
        if bool(each.team) == bool(each.bowler):
            raise LeagueError(phrase("An adjustment is of either a team or a bowler."))
        if (each.points or each.handicap_pins) if each.bowler else each.games:
            raise LeagueError(
                phrase(
                    "A team's adjustment has points, pins and pins with handicap, "
                    "and a bowler's has pins and games."
                )
            )
        if not all(abs(amount) < MOST_ADJUSTMENT for amount in each[4:]):
            raise LeagueError(phrase("An adjustment is under {most:,}.", most=MOST_ADJUSTMENT))
        if each.points % 0.125:
            raise LeagueError(
                phrase("Points come in halves or quarters, unlike {points}.", points=each.points)
            )
        league = with_bowlers(with_weeks_to(league, each.week), [each.bowler])
        team, bowler = each.team and known_team(league, each.team), spelling_of(league, each.bowler)
        checked.append(each._replace(team=team, bowler=bowler, reason=tidy(each.reason)))
    return replace(league, adjustments=tuple(sorted(checked, key=lambda each: each.week)))


def with_roll_off(league: League, part: int, winner: str | None) -> League:
    """It decides first place for as long as the winner is tied for it. `part` 0 is the year."""
    others = [each for each in league.roll_offs if each.part != part]
    recorded = [RollOff(part, known_team(league, winner))] if winner else []
    return replace(league, roll_offs=tuple(sorted(others + recorded)))
