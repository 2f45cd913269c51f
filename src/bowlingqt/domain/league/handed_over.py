"""Two copies of one league made into one: an export read into a book, or a book into its backup."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.match_edits import with_match
from bowlingqt.domain.league.names import spelling_of
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.schedule import with_matches
from bowlingqt.domain.sheet.record import NewId
from bowlingqt.phrases import phrase


def with_whole(league: League, whole: League, new_id: NewId) -> League:
    """All of `whole` under the league's own name. Raises LeagueError if scores would be lost."""
    old = {_key(match): match for match in league.matches}
    given = {_key(match) for match in whole.matches if match.begun}
    for key, match in old.items():
        if match.has_scores and key not in given:
            raise LeagueError(
                phrase(
                    "{league} has scores of {team} in week {week} that the file lacks. "
                    "Import it under a new name.",
                    league=league.name,
                    team=match.teams[0],
                    week=match.week,
                )
            )
    matches = []
    for match in whole.matches:
        was = old.get(_key(match))
        matches.append(replace(match, id=was.id if was else new_id()))
    return with_matches(replace(whole, id=league.id, name=league.name), matches)


def united(newer: League, older: League) -> League:
    """The newer, with whatever only the older has: either may have lost rows to damage."""
    teams = (*newer.teams, *(x for x in older.teams if not newer.team_named(x)))
    ids = {match.id for match in newer.matches}
    # A renamed team is not a second one.
    renamed = {team for x in older.matches if x.id in ids for team in x.teams} - set(newer.teams)
    teams = tuple(team for team in teams if team not in renamed)
    matches = [
        match
        for match in older.matches
        if match.id not in ids and set(match.teams) <= set(teams)
        if not any(newer.match_of(match.week, team) for team in match.teams)
    ]
    rosters = {x[:2]: x for x in (*older.rosters, *newer.rosters) if x.team in teams}
    known = {each[:4] for each in newer.adjustments}
    adjustments = [
        each._replace(bowler=spelling_of(newer, each.bowler))
        for each in older.adjustments
        if each[:4] not in known and (each.bowler or each.team in teams)
    ]
    roll_offs = {x.part: x for x in (*older.roll_offs, *newer.roll_offs) if x.winner in teams}
    league = replace(
        newer,
        teams=teams,
        members=(*newer.members, *(x for x in older.members if not newer.member_named(x.name))),
        rosters=tuple(sorted(rosters.values(), key=lambda x: (x.week, x.team))),
        weeks=(*newer.weeks, *older.weeks[len(newer.weeks) :]),
        adjustments=tuple(sorted((*newer.adjustments, *adjustments), key=lambda x: x.week)),
        roll_offs=tuple(sorted(roll_offs.values())),
    )
    return with_matches(league, (*newer.matches, *matches))


def _key(match: Match) -> tuple[int, frozenset[str]]:
    return match.week, frozenset(match.teams)


def with_matches_again(league: League, typed: Iterable[Match]) -> League:
    """Another copy of the league, with these matches unless it has got further with them."""

    def entered(match: Match) -> int:
        return sum(score.entered for side in match.sides for score in side.scores)

    for match in typed:
        theirs = league.match_with_id(match.id)
        if theirs and theirs != match and entered(theirs) <= entered(match):
            with suppress(LeagueError):  # The copy has other teams or settings.
                league = with_match(league, match)
    return league
