"""The four kinds of table, taken into a league together. Taking them again changes nothing."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from bowlingqt.domain.league.imported_scores import KeptOverride, with_score_rows
from bowlingqt.domain.league.league import Adjustment, League, Member
from bowlingqt.domain.league.league_edits import (
    with_adjustments,
    with_member,
    with_roster,
    with_team,
)
from bowlingqt.domain.league.names import bowlers_in_use, spelling_of, with_bowlers
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.rosters import rosters_in
from bowlingqt.domain.league.schedule import (
    Pairing,
    pairings_of,
    with_date,
    with_pairings,
    with_position_rounds_paired,
    with_weeks_to,
)
from bowlingqt.domain.league.score_rows import ScoreRow
from bowlingqt.domain.sheet.record import NewId, name_key
from bowlingqt.phrases import phrase

T = TypeVar("T")


class ScheduleRow(NamedTuple):
    week: int
    date: datetime.date | None
    pairing: Pairing


class RosterRow(NamedTuple):
    team: str
    """Empty for a substitute."""
    member: Member


@dataclass
class Tables:
    """Their rows, with the names as the files spell them."""

    roster: list[RosterRow] = field(default_factory=list)
    schedule: list[ScheduleRow] = field(default_factory=list)
    scores: list[ScoreRow] = field(default_factory=list)
    adjustments: list[Adjustment] = field(default_factory=list)

    @staticmethod
    def joined(files: Sequence["Tables"]) -> "Tables":
        """Where several have a team's roster, week or night, or one adjustment, the last holds."""

        def latest(parts: Iterable[list[T]], key: Callable[[T], Hashable]) -> list[T]:
            rows: list[T] = []
            for part in parts:
                keys = set(map(key, part))
                rows = [row for row in rows if key(row) not in keys] + part
            return rows

        return Tables(
            latest((x.roster for x in files), lambda row: name_key(row.team) or row.member.name),
            latest((x.schedule for x in files), lambda row: (row.week, row.pairing.team)),
            latest(
                (x.scores for x in files), lambda row: (row.week or row.date, name_key(row.team))
            ),
            latest((x.adjustments for x in files), lambda row: row[:4]),
        )

    @property
    def size(self) -> int:
        return len(self.roster) + len(self.schedule) + len(self.scores) + len(self.adjustments)

    @property
    def teams(self) -> list[str]:
        names = [row.team for row in self.roster]
        names += [name or "" for row in self.schedule for name in row.pairing[1:]]
        names += [name or "" for row in self.scores for name in (row.team, row.opponent)]
        names += [row.team for row in self.adjustments]
        return list(filter(None, dict.fromkeys(names)))

    @property
    def bowlers(self) -> list[str]:
        names = [row.member.name for row in self.roster]
        names += [row.bowler for row in self.scores] + [row.bowler for row in self.adjustments]
        return list(filter(None, dict.fromkeys(names)))


class SameAs(NamedTuple):
    """Names in the files that the user says are known ones, each with the known name."""

    teams: Mapping[str, str] = {}
    bowlers: Mapping[str, str] = {}


def with_tables(
    league: League, tables: Tables, new_id: NewId, same: SameAs | None = None, week: int = 1
) -> tuple[League, list[KeptOverride]]:
    """Unknown teams and bowlers are added. Rosters hold from `week`. Raises LeagueError."""
    used = bowlers_in_use(league)
    league, tables = _with_names(league, tables, same or SameAs())
    league = _with_rosters(league, tables.roster, week)
    league = _with_schedule(league, tables.schedule, new_id)
    league = _with_adjustments(league, tables.adjustments)
    # Where a bowler's rows differ, the first week's holds.
    in_order = sorted(tables.scores, key=lambda x: (x.week or 0, x.date or datetime.date.min))
    entering = {x.bowler: x.entering for x in reversed(in_order) if x.entering is not None}
    for bowler, average in entering.items():
        if (member := league.member_named(bowler)) and member.entering != average:
            league = with_member(league, member._replace(entering=average))
    league, kept = with_score_rows(league, tables.scores, new_id)
    misspelt = used - bowlers_in_use(league) - set(tables.bowlers)
    league = replace(league, members=tuple(x for x in league.members if x.name not in misspelt))
    return with_position_rounds_paired(league, new_id), kept


def _with_names(league: League, tables: Tables, same: SameAs) -> tuple[League, Tables]:
    same_teams, same_bowlers = ({name_key(x): y for x, y in each.items()} for each in same)
    # A schedule often gives only the teams' numbers.
    numbered = {} if any(map(str.isdecimal, league.teams)) else dict(enumerate(league.teams, 1))
    teams = {"": ""}
    for given in tables.teams:
        name = same_teams.get(name_key(given), given)
        if name.isdecimal() and len(name) < 3:
            name = league.team_named(f"Team {int(name)}") or numbered.get(int(name), name)
        if league.team_named(name) is None:
            league = with_team(league, name)
        teams[given] = league.team_named(name) or name
    names = {given: same_bowlers.get(name_key(given), given) for given in tables.bowlers}
    league = with_bowlers(league, names.values())
    bowlers = {"": ""} | {given: spelling_of(league, name) for given, name in names.items()}
    return league, Tables(
        [RosterRow(teams[x], who._replace(name=bowlers[who.name])) for x, who in tables.roster],
        [
            ScheduleRow(week, date, Pairing(lane, teams[one], other and teams[other]))
            for week, date, (lane, one, other) in tables.schedule
        ],
        [
            x._replace(
                team=teams[x.team],
                bowler=bowlers[x.bowler],
                opponent=x.opponent and teams[x.opponent],
            )
            for x in tables.scores
        ],
        [x._replace(team=teams[x.team], bowler=bowlers[x.bowler]) for x in tables.adjustments],
    )


def _with_rosters(league: League, rows: Sequence[RosterRow], week: int) -> League:
    teams: dict[str, str] = {}
    for team, (name, entering, group, cap) in rows:
        if name and (old := league.member_named(name)):
            entering = old.entering if entering is None else entering
            cap = old.cap if cap is None else cap
            league = with_member(league, Member(name, entering, group or old.group, cap))
            if team and teams.setdefault(name, team) != team:
                raise LeagueError(
                    phrase(
                        "{bowler} is on two rosters, of {one} and {other}.",
                        bowler=name,
                        one=teams[name],
                        other=team,
                    )
                )
    for team in dict.fromkeys(teams.values()):
        league = with_roster(league, team, week, [x for x in teams if teams[x] == team])
    return league


def _with_schedule(league: League, rows: Sequence[ScheduleRow], new_id: NewId) -> League:
    weeks: dict[int, list[Pairing]] = defaultdict(list)
    for week, date, pairing in rows:
        league = with_weeks_to(league, week)
        league = with_date(league, week, date) if date else league
        # A schedule may list each match under both its teams.
        if all({*pairing[1:]} != {*other[1:]} for other in weeks[week]):
            weeks[week].append(pairing)
    for week, pairings in weeks.items():
        named = {team for pairing in pairings for team in pairing[1:] if team}
        lanes = {pairing.lane for pairing in pairings} - {None}
        old = {frozenset(pairing[1:]): pairing for pairing in pairings_of(league, week)}
        begun = {team for x in league.matches_of(week) if x.begun for team in x.teams}
        for at, pairing in enumerate(pairings):
            was = old.get(frozenset(pairing[1:]))
            if was and (pairing.lane is None or was.team in begun):  # Where it was really bowled.
                pairings[at] = pairing._replace(lane=was.lane or pairing.lane)
        others = [
            x
            for x in old.values()
            if named.isdisjoint(x[1:]) and (x.lane not in lanes or x.team in begun)
        ]
        league = with_pairings(league, week, pairings + others, new_id)
    return league


def _with_adjustments(league: League, rows: Sequence[Adjustment]) -> League:
    """A row corrects the one with its week, name and reason. A bowler's may name the team too."""

    def key(each: Adjustment) -> tuple[int, str, str, str]:
        return each.week, each.team, each.bowler, name_key(each.reason)

    for row in rows:
        if row.team and row.bowler:
            rosters = rosters_in(league, len(league.weeks) + 1)
            if all(row.bowler not in roster for roster in rosters.values()):
                league = with_roster(league, row.team, 1, [*rosters[row.team], row.bowler])
    rows = [row._replace(team="") if row.bowler else row for row in rows]
    keys = set(map(key, rows))
    if [each for each in league.adjustments if key(each) in keys] == sorted(
        rows, key=lambda x: x.week
    ):
        return league
    return with_adjustments(league, [*(x for x in league.adjustments if key(x) not in keys), *rows])
