"""What importing files into a league would do, to show before it is stored."""

import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bowlingqt.domain.league.corrections import Changes, changes_between
from bowlingqt.domain.league.handed_over import with_whole
from bowlingqt.domain.league.imported_scores import KeptOverride
from bowlingqt.domain.league.imported_tables import SameAs, Tables, with_tables
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.league_edits import with_team_renamed
from bowlingqt.domain.league.roster_edits import unnamed_teams
from bowlingqt.domain.league.schedule import with_matches
from bowlingqt.domain.league.score_rows import ScoreRow
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.league.season_plan import redrawn
from bowlingqt.domain.league.standings import natural_order
from bowlingqt.domain.sheet.record import NewId, name_key
from bowlingqt.formats.read.league.league_file import LeagueFile

_ALIKE = 0.82
_ON_THE_ROSTERS = 0
"""In place of a week."""


class NewName(NamedTuple):
    name: str
    like: str | None
    """A known name that it may be a slip for. Ask, and give the answer as `SameAs`."""


class Preview(NamedTuple):
    league: League
    """As it would be."""
    new_teams: list[NewName]
    new_bowlers: list[NewName]
    entered: int
    """Matches that get their first scores."""
    corrected: int
    overrides: list[KeptOverride]
    changes: Changes
    before: League
    scores: Sequence[ScoreRow]
    """The files' own."""
    named: tuple[tuple[str, str], ...] = ()
    """Teams that were only a number, each with the name that it takes from the files."""


def preview(
    league: League,
    files: Sequence[LeagueFile],
    new_id: NewId,
    same: SameAs | None = None,
    book_bowlers: Iterable[str] = (),
    roster_week: int = 1,
    naming: bool = False,
) -> Preview:
    """Raises LeagueError. `book_bowlers` are further known names, to compare new ones with.

    With `naming`, new teams take the places of those that are still only a number.
    """
    after = league
    for file in files:
        after = with_whole(after, file.whole, new_id) if file.whole else after
    tables = Tables.joined([file.tables for file in files])
    named = _places_taken(after, tables, same or SameAs()) if naming else ()
    for number, name in named:
        after = with_team_renamed(after, number, name)
    # A schedule drawn for mere numbers must not overrule who really met.
    met = named and not tables.schedule and any(row.lane or row.opponent for row in tables.scores)
    if met:
        after = with_matches(after, (match for match in after.matches if match.begun))
    before = after
    after, overrides = with_tables(after, tables, new_id, same, roster_week)
    after = redrawn(after, new_id) if met else after
    old = {match.id: match for match in league.matches if match.has_scores}
    scored = [match for match in after.matches if match.has_scores]
    weeks: dict[str, set[int]] = {}
    for match in after.matches:
        for name in (score.bowler for side in match.sides for score in side.scores):
            weeks.setdefault(name, set()).add(match.week)
    for row in tables.roster:
        weeks.setdefault(row.member.name, set()).add(_ON_THE_ROSTERS)
    teams = [team for team in after.teams if not league.team_named(team)]
    bowlers = [each.name for each in after.members if not league.member_named(each.name)]
    known = {name_key(name): name for name in (*book_bowlers, *(x.name for x in league.members))}
    new_bowlers = []
    for name in bowlers:
        # Two who bowled in one week, or are listed together, are two however alike their names.
        others = (x for x in known.values() if weeks.get(name, set()).isdisjoint(weeks.get(x, ())))
        new_bowlers.append(NewName(name, None if name_key(name) in known else _like(name, others)))
        known[name_key(name)] = name
    return Preview(
        league=after,
        new_teams=[NewName(team, _like(team, league.teams)) for team in teams],
        new_bowlers=new_bowlers,
        entered=sum(match.id not in old for match in scored),
        corrected=sum(replace(old.get(x.id, x), week=x.week) != x for x in scored),
        overrides=overrides,
        changes=changes_between(Season(league), Season(after)),
        named=named,
        before=before,
        scores=tables.scores,
    )


def _places_taken(league: League, tables: Tables, same: SameAs) -> tuple[tuple[str, str], ...]:
    given = {name_key(team): team for team in reversed(tables.teams)}
    if any(map(str.isdecimal, given)):  # The files themselves go by the numbers.
        return ()
    known = {*map(name_key, league.teams), *map(name_key, same.teams)}
    free = [team for team in unnamed_teams(league) if name_key(team) not in given]
    new = (given[key] for key in dict.fromkeys(map(name_key, tables.teams)) if key not in known)
    return tuple(zip(free, new, strict=False))


def _like(name: str, known: Iterable[str]) -> str | None:
    """Words may stand in any order, but Team 12 is no slip for Team 13."""

    def words(text: str) -> str:
        return " ".join(
            sorted(word.lstrip("0") for word in re.findall(r"\w+", natural_order(text)))
        )

    own = words(name)
    numbers = re.findall("[0-9]+", own)
    alike = {key: x for x in known if re.findall("[0-9]+", key := words(x)) == numbers}
    plain = {name_key(each): each for each in alike.values()}
    for text, among in ((own, alike), (name_key(name), plain)):
        for match in difflib.get_close_matches(text, among, n=1, cutoff=_ALIKE):
            return among[match]
    return None
