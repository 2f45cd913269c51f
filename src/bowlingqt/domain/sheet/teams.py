"""The teams on a sheet, and what their games add up to."""

from collections.abc import Iterable
from typing import NamedTuple

from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, name_key
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.totals import Totals


class Team(NamedTuple):
    name: str
    rows: tuple[int, ...]
    """Its lines on the sheet."""


def teams_of(sheet: Sheet) -> list[Team]:
    """From the top. A plain sheet has none."""
    rows: dict[str, list[int]] = {}
    for row, line in enumerate(sheet.lines):
        if line.team:
            rows.setdefault(name_key(line.team), []).append(row)
    return [Team(sheet.lines[own[0]].team, tuple(own)) for own in rows.values()]


def games_of(sheet: Sheet, team: Team) -> dict[int, list[Line]]:
    """The team's lines in each game of the night, by its number. The sheet's own come last."""
    games: dict[int, list[Line]] = {}
    for _, number, line in sheet.earlier:
        # A game put aside and bowled again is not part of the team's score twice.
        if number != sheet.number and name_key(line.team) == name_key(team.name):
            games.setdefault(number, []).append(line)
    return dict(sorted(games.items())) | {sheet.number: [sheet.lines[row] for row in team.rows]}


def team_handicap(lines: Iterable[Line], terms: Terms | None) -> int | None:
    """For one game: its bowlers' and its own. None where it has neither."""
    lines = list(lines)
    given = [pins for line in lines if (pins := line.handicap(terms)) is not None]
    own = max((line.team_handicap for line in lines), default=0)
    return sum(given) + own if given or own else None


def team_totals(games: Iterable[list[Line]], terms: Terms | None) -> Totals:
    """Of those games that are begun, each with its whole handicap from the first ball."""
    begun = [lines for lines in games if any(line.begun for line in lines)]
    scratch = sum(line.total for lines in begun for line in lines)
    handicaps = [pins for lines in begun if (pins := team_handicap(lines, terms)) is not None]
    return Totals(len(begun), scratch, scratch + sum(handicaps) if handicaps else None)
