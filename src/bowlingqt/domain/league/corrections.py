"""What a correction changed: which scores, whose average, which results and which places."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from bowlingqt.domain.league.bowler_standings import bowler_standings
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.match import Match, Side
from bowlingqt.domain.league.results import Cell, MatchResult
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.league.standings import team_standings
from bowlingqt.domain.league.week_due import latest_week
from bowlingqt.domain.sheet.record import Status


class ScoreChange(NamedTuple):
    week: int
    team: str
    game: int
    before: Cell
    after: Cell | None


class AverageChange(NamedTuple):
    bowler: str
    before: int | None
    after: int | None
    """Pins over games, which may be as it was while a night's average is not."""
    weeks: tuple[int, ...]
    """Those in which the night's average or handicap is now another."""


class ResultChange(NamedTuple):
    week: int
    teams: tuple[str, ...]
    before: tuple[float, ...]
    after: tuple[float, ...] | None
    """The points of each team. None if the match has no scores now."""


class PlaceChange(NamedTuple):
    team: str
    before: int
    after: int


class Changes(NamedTuple):
    scores: list[ScoreChange]
    averages: list[AverageChange]
    results: list[ResultChange]
    places: list[PlaceChange]

    def __bool__(self) -> bool:
        return any((self.scores, self.averages, self.results, self.places))


def changes_between(before: Season, after: Season) -> Changes:
    """As of the last week that had scores before, so that a new week is no change."""
    week = before.league.last_week
    changes = Changes([], [], [], [])
    if not any(match.has_scores for match in before.league.matches):
        return changes
    # An earlier week that is imported late moves the later ones along.
    weeks_now = {match.id: match.week for match in after.league.matches}
    scored = (match for match in before.league.matches if match.has_scores)
    week_now = max([week, *(weeks_now.get(match.id, 0) for match in scored)])
    now = {_key(x.match.week, x): x for x in after.results(week_now)}
    nights: dict[str, dict[int, None]] = {}
    for old in before.results(week):
        number, teams = weeks_now.get(old.match.id, old.match.week), old.match.teams
        new = now.get(_key(number, old))
        points = tuple(side.points.won for side in old.sides)
        if new is None:
            changes.results.append(ResultChange(number, teams, points, None))
            continue
        won = {side.team: side.points.won for side in new.sides}
        if old.decided and points != (new_points := tuple(won[team] for team in teams)):
            changes.results.append(ResultChange(number, teams, points, new_points))
        for team, game, was, cell in _cells(old, new):
            if was.pins is not None and (cell is None or _entry(cell) != _entry(was)):
                changes.scores.append(ScoreChange(number, team, game, was, cell))
            same = cell and cell.bowler == was.bowler and was.bowler and was.pins is not None
            if same and cell and cell.basis[:2] != was.basis[:2]:
                nights.setdefault(was.bowler, {})[number] = None
    averages = {row.bowler: row.average for row in bowler_standings(after, week_now)}
    for row in bowler_standings(before, week):
        average, weeks = averages.get(row.bowler), tuple(nights.get(row.bowler, ()))
        if weeks or (row.average is not None and row.average != average):
            changes.averages.append(AverageChange(row.bowler, row.average, average, weeks))
    places = {row.team: row.place for row in team_standings(before, week)}
    changes.places.extend(
        PlaceChange(row.team, places[row.team], row.place)
        for row in team_standings(after, week_now)
        if places.get(row.team, row.place) != row.place
    )
    return changes


def changed_matches(before: League, after: League) -> dict[int, Match]:
    """As they were, by id. Those that are new are left out."""
    pairs = [x for x in zip_longest(before.matches, after.matches) if x[0] is not x[1]]
    now = {new.id: new for _, new in pairs if new}
    return {old.id: old for old, _ in pairs if old and now.get(old.id) != old}


def is_correction(before: League, after: League) -> bool:
    """Whether it may change what was settled, as the week's own typing and a new name don't.

    It scores nothing, and so is quick enough for a key.
    """
    if _is_renaming(before, after):
        return False
    if (before.settings, before.adjustments) != (after.settings, after.adjustments):
        return True
    if before.members is not after.members and set(before.members) - set(after.members):
        return True
    week, size = latest_week(before), before.settings.games * before.settings.bowlers
    return before.weeks[:week] != after.weeks[:week] or any(
        match.week < week or all(_is_whole(side, size) for side in match.sides)
        for match in changed_matches(before, after).values()
    )


def _is_whole(side: Side, size: int) -> bool:
    waiting = any(not x.entered and x.game not in side.forfeits for x in side.scores)
    return len(side.scores) >= size and not waiting


def _is_renaming(before: League, after: League) -> bool:
    if before.teams is after.teams and before.members is after.members:
        return False
    old, new = ({*x.teams, *(member.name for member in x.members)} for x in (before, after))
    return bool(old - new) and len(old) == len(new) and _figures(before) == _figures(after)


def _figures(league: League) -> object:
    scores = [[x[3:5] for side in match.sides for x in side.scores] for match in league.matches]
    return league.settings, scores, Counter(member[1:] for member in league.members)


def _key(week: int, result: MatchResult) -> tuple[int, frozenset[str]]:
    return week, frozenset(result.match.teams)


def _entry(cell: Cell) -> tuple[str, Status, int | None]:
    """What was typed. An absent score follows the average."""
    return cell.bowler, cell.status, cell.pins if cell.status.bowls else None


def _cells(old: MatchResult, new: MatchResult) -> Iterator[tuple[str, int, Cell, Cell | None]]:
    now = {
        (side.team, game, place): cell
        for side in new.sides
        for game, each in enumerate(side.games)
        for place, cell in enumerate(each.cells)
    }
    for side in old.sides:
        for game, each in enumerate(side.games):
            for place, cell in enumerate(each.cells):
                if cell:
                    yield side.team, game, cell, now.get((side.team, game, place))
