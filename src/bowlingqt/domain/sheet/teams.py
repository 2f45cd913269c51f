"""The teams on a sheet, and what their games add up to."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.lanes import Lanes, lanes_in_game
from bowlingqt.domain.sheet.record import Line, Record, Status, name_key
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.totals import Totals, sheets_of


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
    for _, number, line in sheet.so_far:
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


def other_team(sheet: Sheet) -> Team | None:
    """The one that does not have the cursor."""
    teams = teams_of(sheet)
    return next((x for x in teams if sheet.current not in x.rows), None) if teams[1:] else None


def awaited_total(sheet: Sheet) -> int | None:
    """The line of an opponent whose total is yet to be typed."""
    waiting = (x.status is Status.TEAM_TOTAL and not x.finished for x in sheet.lines)
    return next((row for row, waits in enumerate(waiting) if waits), None)


def go_to(sheet: Sheet, team: Team) -> Sheet:
    """The cursor goes to the team's next ball, if it has one to bowl."""
    row = sheet.up_in_team(team.rows[0])
    if row is None:
        return sheet
    return (sheet if sheet.has_turn(row) else sheet.turn_from(row)).at_next_ball()


def on_their_lanes(before: Sheet, after: Sheet) -> Sheet:
    """On a pair, the second team begins each game on the lane that the first does not.

    Earlier games that had lanes keep them, since new ones mean a move to another pair.
    """

    def facts(sheet: Sheet) -> tuple[object, ...]:
        return sheet.night.id, sheet.night.lanes, [line.team for line in sheet.lines]

    old = before.night.lanes
    if not (old or after.night.lanes) or facts(before) == facts(after):
        return after
    second = {name_key(team.name) for team in teams_of(after)[1:]}
    lines = tuple(_placed(record, old, second).line for record in after.records)

    def kept(record: Record) -> Record:
        lanes = record.line.lanes or lanes_in_game(old, record.number)
        if lanes:
            return record._replace(line=replace(record.line, lanes=lanes))
        return _placed(record, old, second)

    moved = old != after.night.lanes
    return replace(
        after, lines=lines, earlier=tuple(map(kept, after.earlier)) if moved else after.earlier
    )


def with_lanes_corrected(records: Iterable[Record], old: Lanes) -> list[Record]:
    """A past night's games, once its lanes have been put right."""
    corrected = []
    for sheet in sheets_of(records):
        teams = teams_of(sheet)
        crossed = lanes_in_game(old, sheet.number)[::-1]
        known = [x for x in teams if old[1:] and sheet.lines[x.rows[0]].lanes == crossed]
        second = {name_key(team.name) for team in known or teams[1:]}
        corrected += [_placed(record, old, second) for record in sheet.records]
    return corrected


def _placed(record: Record, old: Lanes, second: set[str]) -> Record:
    """Lanes that were typed for this game alone stay."""
    night, number, line = record
    if line.lanes and set(line.lanes) not in (set(old), set(night.lanes)):
        return record
    crossed = len(night.lanes) > 1 and name_key(line.team) in second
    lanes = lanes_in_game(night.lanes, number)[::-1] if crossed else ()
    return record._replace(line=replace(line, lanes=lanes))
