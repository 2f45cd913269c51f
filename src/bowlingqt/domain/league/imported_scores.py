"""A table of scores, taken into a league. A corrected copy corrects its matches."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.ledger import Ledger
from bowlingqt.domain.league.match import OVERRIDDEN, Match, Override, Side
from bowlingqt.domain.league.match_edits import with_match, with_override
from bowlingqt.domain.league.points import basis_of
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.schedule import (
    odd_lane,
    twice_in_week,
    with_matches,
    with_position_rounds_paired,
)
from bowlingqt.domain.league.score_rows import ScoreRow, side_of
from bowlingqt.domain.league.week_numbers import with_week_numbers
from bowlingqt.domain.sheet.record import NewId, Status
from bowlingqt.phrases import phrase

_Teams = dict[str, list[ScoreRow]]
"""A week's rows, by team."""
_Given = tuple[str, str, int | None]
"""A bowler, a field of Override, and what a table says of it."""


class KeptOverride(NamedTuple):
    """A value of the table that the rules don't give."""

    week: int
    team: str
    bowler: str
    field: str
    """That of Override: average, handicap or absent."""
    given: int
    by_rules: int | None


def with_score_rows(
    league: League, rows: Sequence[ScoreRow], new_id: NewId
) -> tuple[League, list[KeptOverride]]:
    """The rows' teams and bowlers are the league's already. Raises LeagueError."""
    league, rows = with_week_numbers(league, rows)
    weeks: dict[int, _Teams] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        weeks[row.week or 0][row.team].append(row)
    for week in sorted(weeks):
        if week <= len(league.weeks) and league.weeks[week - 1].position_round:
            league = with_position_rounds_paired(league, new_id)
        league = _with_week(league, week, weeks[week], new_id)
    ledger, kept = Ledger(league), list[KeptOverride]()
    matches = []
    for match in league.matches:
        for at, team in enumerate(match.teams):
            if own := weeks.get(match.week, {}).get(team):
                match = _with_overrides(ledger, match, at, _given(own), kept)
            elif old := [each for each in match.sides[at].overrides if each.imported]:
                # With the earlier weeks in, the rules may give what a later one's file said.
                for each in old:
                    match = with_override(match, at, Override(each.bowler))
                given = [(x.bowler, field, getattr(x, field)) for x in old for field in OVERRIDDEN]
                match = _with_overrides(ledger, match, at, given, [])
        matches.append(match)
    return with_matches(league, matches), kept


def _with_week(league: League, week: int, teams: _Teams, new_id: NewId) -> League:
    old = league.matches_of(week)
    old_sides = {side.team: side for match in old for side in match.sides}
    new = []
    for pair in _pairs(league, week, teams):
        was = next((match for match in old if set(match.teams) == set(pair)), None)
        rows = [row for team in pair for row in teams.get(team, ())]
        lanes = {row.team: row.lane for row in reversed(rows) if row.lane}
        if len(set(lanes.values())) > 1:
            pair = tuple(sorted(pair, key=lanes.__getitem__))
        elif was:
            pair = was.teams
        sides = tuple(
            side_of(teams[team], week, league.settings, old_sides.get(team))
            if team in teams
            else old_sides.get(team, Side(team))
            for team in pair
        )
        date = max((row.date for row in rows if row.date), default=was.date if was else None)
        lane = odd_lane(min(lanes.values(), default=was.lane if was else None))
        own_date = None if date == league.scheduled_date(week) else date
        new.append(Match(was.id if was else new_id(), week, lane, sides, own_date))
    placed = {team for match in new for team in match.teams}
    gone = [match for match in old if not placed.isdisjoint(match.teams)]
    for match in gone:
        # Another opponent is a correction only if nobody is left with scores and no match.
        if match.begun and not placed.issuperset(match.teams):
            raise _has_met(match, min(placed.intersection(match.teams)))
    new = _in_the_places_of(gone, new, new_id)
    ids = {match.id for match in gone if match not in new}
    league = with_matches(league, (match for match in league.matches if match.id not in ids))
    for match in new:
        league = league if match in gone else with_match(league, match)
    return league


def _has_met(match: Match, team: str) -> LeagueError:
    if len(match.teams) == 1:
        return twice_in_week(team, match.week)
    return LeagueError(
        phrase(
            "{team} is twice in week {week}: it has scores against {opponent} already. "
            "A team's name is put right in the League tab.",
            team=team,
            week=match.week,
            opponent=next(each for each in match.teams if each != team),
        )
    )


def _in_the_places_of(gone: list[Match], new: list[Match], new_id: NewId) -> list[Match]:
    """Two teams that lose their scheduled opponents to each other's still owe a match."""
    left = [x for match in gone for x in match.sides if all(x.team not in y.teams for y in new)]
    if len(left) != 2 or not all(len(match.sides) == 2 for match in gone):
        return new
    free = [x.lane for x in gone if x.lane not in {match.lane for match in new}]
    new = [x if x.lane or not free else replace(x, lane=free.pop(0)) for x in new]
    return [*new, Match(new_id(), gone[0].week, next(iter(free), None), tuple(left))]


def _pairs(league: League, week: int, teams: _Teams) -> Iterator[tuple[str, ...]]:
    """By the opponent named, or else by the schedule, or else by the pair of lanes."""
    opponents: dict[str, str] = {}
    for team, rows in teams.items():
        for opponent in dict.fromkeys(row.opponent for row in rows if row.opponent is not None):
            for one, other in ((team, opponent), (opponent, team)):
                if one and (one == other or opponents.setdefault(one, other) != other):
                    raise twice_in_week(one, week)
    waiting = defaultdict(list)
    for team in [team for team in teams if team not in opponents]:
        match = league.match_of(week, team)
        lane = odd_lane(next((row.lane for row in teams[team] if row.lane), None))
        if match and opponents.keys().isdisjoint(match.teams):
            opponents |= dict(zip(match.teams, (*match.teams[1:], ""), strict=True))
            opponents |= dict.fromkeys(match.teams[1:], match.teams[0])
        elif team not in opponents:
            if lane is None:
                raise _no_opponent(team, week)
            waiting[lane, teams[team][0].date].append(team)
    for (lane, _), (team, *others) in waiting.items():
        # A team alone on its pair has the bye, until the other lane's scores come.
        alone = [x for x in league.matches_of(week) if x.lane == lane and len(x.teams) == 1]
        others = others or [x.teams[0] for x in alone if x.teams[0] not in opponents][:1]
        if len(others) > 1:
            raise LeagueError(
                phrase(
                    "More than two teams are on one pair of lanes in week {week}: {teams}.",
                    week=week,
                    teams=", ".join((team, *others)),
                )
            )
        opponents |= {team: "".join(others)} | dict.fromkeys(others, team)
    done: set[str] = set()
    for team in teams:
        if team not in done:
            done.update(pair := tuple(filter(None, (team, opponents[team]))))
            yield pair


def _no_opponent(team: str, week: int) -> LeagueError:
    return LeagueError(
        phrase(
            "Nothing tells the opponent of {team} in week {week}. "
            'Import the schedule, or give the table a column "Opponent" or "Lane".',
            team=team,
            week=week,
        )
    )


def _given(rows: list[ScoreRow]) -> Iterator[_Given]:
    for row in rows:
        yield row.bowler, "average", row.average
        yield row.bowler, "handicap", row.handicap
        for cell in dict.fromkeys(row.games):
            if cell and not cell.status.bowls:
                yield row.bowler if cell.status is Status.ABSENT else "", "absent", cell.pins


def _with_overrides(
    ledger: Ledger, match: Match, at: int, given: Iterable[_Given], kept: list[KeptOverride]
) -> Match:
    """The handicap and the absent score are checked against the average that holds."""
    for bowler, field, value in given:
        side = match.sides[at]
        if value is None or not any(score.bowler == bowler for score in side.scores):
            continue
        basis = basis_of(ledger, match, side, bowler)
        holds = {"average": basis.average, "handicap": basis.handicap}.get(
            field, basis.absent_score
        )
        if holds != value:
            override: Override = basis.override._replace(**{field: value})  # type: ignore[arg-type]
            imported = basis.override.imported or basis.override.blank
            match = with_override(match, at, override._replace(imported=imported))
            kept.append(KeptOverride(match.week, side.team, bowler, field, value, holds))
    return match
