"""Our own export of a whole league, read back. It is taken whole or not at all."""

import datetime
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from bowlingqt.domain.game.rules import TEN_PIN
from bowlingqt.domain.league import league_edits as edits
from bowlingqt.domain.league.league import Adjustment, League, Member, Roster, Week
from bowlingqt.domain.league.league_settings import (
    MOST_GAMES,
    MOST_WEEKS,
    Settings,
    with_settings_read,
)
from bowlingqt.domain.league.match import Match, Override, Score
from bowlingqt.domain.league.match_edits import with_forfeits, with_match, with_override
from bowlingqt.domain.league.match_lines import scores_in, with_scores
from bowlingqt.domain.league.names import known_team, spelling_of, with_bowlers
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.schedule import odd_lane, with_weeks_to
from bowlingqt.domain.sheet.record import Record, Status
from bowlingqt.formats.league_tables import COLUMNS, FORMAT, FORMAT_KEY
from bowlingqt.formats.plain import plain_name, storable
from bowlingqt.formats.problems import Problem, located
from bowlingqt.formats.read.tables.cells import is_yes
from bowlingqt.formats.read.tables.games import read_tables
from bowlingqt.formats.read.tables.meaning import squashed
from bowlingqt.formats.read.tables.table import Row, Survey, Table
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase


def is_export(first_table: list[Row]) -> bool:
    return any(cells[:1] == [FORMAT_KEY] for _, cells in first_table[:3])


def of_json(content: object) -> League:
    tables: dict[str, list[Row]] = {}
    for name, items in content.items() if isinstance(content, dict) else ():
        if isinstance(items, list) and all(isinstance(item, dict) for item in items):
            keys = list(items[0] if items else COLUMNS.get(name, ()))
            cells = [keys, *([_cell(item.get(key)) for key in keys] for item in items)]
            tables[name] = list(enumerate(cells))
    return of_rows(tables)


def of_rows(tables: Mapping[str, list[Row]]) -> League:
    """By worksheet. Raises UnreadableError."""
    reader = _Reader({squashed(name): rows for name, rows in tables.items()})
    try:
        return reader.league()
    except UnreadableError:
        raise
    except (ValueError, LookupError, OverflowError) as error:
        table, line = reader.at
        if isinstance(error, LeagueError):
            fault = phrase("Row {row} of {table}: {cause}", row=line, table=table, cause=error)
        else:
            fault = phrase("Row {row} of {table} can't be read.", row=line, table=table)
        raise UnreadableError(fault) from None


class _Reader:
    def __init__(self, tables: Mapping[str, list[Row]]) -> None:
        self._tables = tables
        self.at = ("", 0)

    def league(self) -> League:
        given = {name: value for name, value in self._rows("league")}  # noqa: C416 (lists)
        if given.pop(FORMAT_KEY) != str(FORMAT):
            raise UnreadableError(phrase("The league is from a newer release of bowlingqt."))
        league = edits.renamed(League(0, ""), given.pop("name"), given.pop("centre"))
        league = replace(league, settings=with_settings_read(Settings(), given.items()))
        for (team,) in self._rows("teams"):
            league = edits.with_team(league, team)
        for name, entering, group, cap in self._rows("bowlers"):
            league = edits.with_member(league, Member(name, _maybe(entering), group, _maybe(cap)))
        rosters: dict[tuple[int, str], list[str]] = defaultdict(list)
        for team, week, name in self._rows("rosters"):
            league = with_bowlers(league, [name])
            key = _within(week, MOST_WEEKS + 1), known_team(league, team)
            rosters[key] += filter(None, [spelling_of(league, name)])
        weeks = {
            _within(week, MOST_WEEKS): Week(_day(date), is_yes(position_round))
            for week, date, position_round in self._rows("weeks")
        }
        league = replace(
            league,
            rosters=tuple(Roster(x, week, tuple(rosters[week, x])) for week, x in sorted(rosters)),
            weeks=tuple(weeks.get(week + 1, Week()) for week in range(max(weeks, default=0))),
        )
        adjustments = [
            Adjustment(
                int(week), reason, team, name, float(points or 0), *(_maybe(x) or 0 for x in n)
            )
            for week, reason, team, name, points, *n in self._rows("adjustments")
        ]
        league = edits.with_adjustments(league, adjustments)
        for part, winner in self._rows("roll_offs"):
            league = edits.with_roll_off(league, _within(part, MOST_WEEKS, 0), winner)
        return self._with_matches(league)

    def _with_matches(self, league: League) -> League:
        matches, lines, games = {}, {}, self._games()
        names = (record.line.name for records in games.values() for record in records)
        league = with_bowlers(league, dict.fromkeys(names))
        for number, week, lane, team, opponent, day, *forfeits in self._rows("matches"):
            teams = (known_team(league, name) for name in (team, opponent) if name)
            match = Match.between(
                int(number), _within(week, MOST_WEEKS), odd_lane(_maybe(lane)), *teams
            )
            for side in range(len(match.sides) or 1):
                lost = (_within(game, MOST_GAMES) - 1 for game in forfeits[side].split())
                match = with_forfeits(match, side, lost)
            records = games.pop(match.id, [])
            scores = scores_in(league, match, records)
            if len(scores) < len(records) or match.id in matches:
                raise LeagueError(phrase("Not all of its games have a place in its line-ups."))
            matches[match.id] = with_scores(replace(match, date=_day(day)), scores)
            lines[match.id] = self.at
        if games:
            raise UnreadableError(
                phrase("Night {night} of the games is no match.", night=min(games))
            )
        for number, team, game, at, name, status in self._rows("places"):
            match = matches[int(number)]
            side = match.teams.index(known_team(league, team))
            in_game, in_place = (_within(each, MOST_GAMES) - 1 for each in (game, at))
            score = Score(in_game, in_place, spelling_of(league, name), Status(status))
            matches[match.id] = match.with_side(side, match.sides[side].with_scores(score))
        for number, team, name, *values, imported in self._rows("overrides"):
            match, (average, handicap, absent) = matches[int(number)], map(_maybe, values)
            override = Override(
                spelling_of(league, name), average, handicap, absent, is_yes(imported)
            )
            matches[match.id] = with_override(
                match, match.teams.index(known_team(league, team)), override
            )
        for match in matches.values():
            self.at = lines[match.id]
            league = with_match(with_weeks_to(league, match.week), match)
        return league

    def _games(self) -> dict[int, list[Record]]:
        games: dict[int, list[Record]] = defaultdict(list)
        rows = self._table("games")
        for item in (
            read_tables([Table(iter(rows), "Games")], TEN_PIN, Survey()) if rows[1:] else ()
        ):
            if isinstance(item, Problem) or item.problems:
                fault = item if isinstance(item, Problem) else item.problems[0]
                raise UnreadableError(located(fault))
            games[item.night.id].append(Record(item.night, item.number or 0, item.line))
        return games

    def _table(self, name: str) -> list[Row]:
        if squashed(name) not in self._tables:
            raise UnreadableError(phrase('The league lacks its table "{name}".', name=name))
        return self._tables[squashed(name)]

    def _rows(self, name: str) -> Iterator[list[str]]:
        """The cells in the order of COLUMNS, wherever a spreadsheet has moved them."""
        self.at = (name, 1)
        (_, header), *rows = self._table(name)
        titles = [squashed(title[:60]) for title in header]
        places = [titles.index(squashed(column)) for column in COLUMNS[name]]
        for line, cells in rows:
            self.at = (name, line)
            yield [plain_name(cells[at]) if at < len(cells) else "" for at in places]


def _cell(value: object) -> str:
    text = value if isinstance(value, str) else "" if value is None else json.dumps(value)
    return storable(text)


def _maybe(cell: str) -> int | None:
    return int(cell) if cell else None


def _within(cell: str, most: int, least: int = 1) -> int:
    if not least <= int(cell) <= most:
        raise ValueError(cell)
    return int(cell)


def _day(cell: str) -> datetime.date | None:
    return datetime.date.fromisoformat(cell) if cell else None
