"""A league out of the book. A row that can't be read is named, and stops no other."""

import datetime
import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from sqlite3 import Connection
from typing import Any, NamedTuple

from bowlingqt.domain.league.league import Adjustment, League, Member, RollOff, Roster, Week
from bowlingqt.domain.league.league_edits import MOST_ADJUSTMENT
from bowlingqt.domain.league.league_settings import (
    MOST_GAMES,
    MOST_WEEKS,
    Settings,
    with_settings_read,
)
from bowlingqt.domain.league.match import Match, Override, Side
from bowlingqt.domain.league.match_edits import MOST_HANDICAP
from bowlingqt.domain.league.names import with_bowlers
from bowlingqt.domain.league.schedule import with_matches, with_weeks_to
from bowlingqt.domain.sheet.lanes import MOST_LANES
from bowlingqt.domain.sheet.record import name_key
from bowlingqt.phrases import Phrase, phrase
from bowlingqt.storage import league_games
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.reading import date_of

_BOWLER = "iif(bowler_id IS NULL, '', (SELECT name FROM bowler WHERE id = bowler_id))"
_PINS = range(301)
_WEEKS = range(1, MOST_WEEKS + 1)


class Loaded(NamedTuple):
    league: League
    unreadable: list[Phrase]
    """A sentence for each row or game that the league goes without."""


def load(db: Connection, league_id: int, details: bool = True) -> Loaded:
    """Without `details` a game is only its total, which is quicker and enough for the standings.

    Raises BookError if the league is gone.
    """
    query = "SELECT CAST(name AS TEXT), CAST(centre AS TEXT), settings FROM league WHERE id = ?"
    if not (row := db.execute(query, (league_id,)).fetchone()):
        raise BookError(phrase("The league is no longer in the book."))
    reader = _Reader(db, League(league_id, row[0] or "", row[1] or ""))
    league = reader.league(row[2])
    league = league_games.with_games(db, league, details, reader.unreadable)
    names = (name for match in league.matches for name in match.bowlers)
    return Loaded(with_bowlers(league, dict.fromkeys(names)), reader.unreadable)


class _Reader:
    def __init__(self, db: Connection, league: League) -> None:
        self._db, self._league = db, league
        self.unreadable: list[Phrase] = []
        self._teams: dict[str, str] = {}
        self._members: dict[str, Member] = {}
        self._rosters: dict[tuple[str, int], dict[str, None]] = defaultdict(dict)
        self._weeks: dict[int, Week] = {}
        self._matches: dict[int, Match] = {}
        self._adjustments: list[Adjustment] = []
        self._roll_offs: list[RollOff] = []

    def league(self, settings: Any) -> League:
        read = self._each_row
        read("league_team", "name", self._team)
        read(
            "league_bowler", f"{_BOWLER}, entering_average, group_name, handicap_cap", self._member
        )
        read("league_roster", f"team, week, {_BOWLER}", self._roster)
        read("league_week", "number, date, position_round", self._week)
        amounts = "points, pins, handicap_pins, games"
        read("league_adjustment", f"week, reason, team, {_BOWLER}, {amounts}", self._adjustment)
        read("league_roll_off", "part, winner", self._roll_off)
        sides = "team, team_forfeits, opponent, opponent_forfeits"
        read("league_match", f"id, week, lane, date, {sides}", self._match, order="id")
        read(
            "league_override",
            f"match_id, side, {_BOWLER}, average, handicap, absent_score, imported",
            self._override,
            where="match_id IN (SELECT id FROM league_match WHERE league_id = ?)",
        )
        league = replace(
            self._league,
            settings=self._settings(settings),
            teams=tuple(self._teams.values()),
            members=tuple(self._members.values()),
            rosters=tuple(
                Roster(team, week, tuple(filter(None, self._rosters[team, week])))
                for team, week in sorted(self._rosters, key=lambda each: each[::-1])
            ),
            weeks=tuple(self._weeks.get(n + 1, Week()) for n in range(max(self._weeks, default=0))),
            adjustments=tuple(self._adjustments),
            roll_offs=tuple(self._roll_offs),
        )
        last = max(
            [0, *(x.week for x in self._matches.values()), *(x.week for x in self._adjustments)]
        )
        names = [name for roster in league.rosters for name in roster.bowlers]
        league = with_bowlers(league, names + [each.bowler for each in league.adjustments])
        return with_matches(with_weeks_to(league, last), self._matches.values())

    def _each_row(
        self,
        table: str,
        columns: str,
        take: Callable[..., object],
        where: str = "league_id = ?",
        order: str = "number",
    ) -> None:
        query = f"SELECT rowid, {columns} FROM {table} WHERE {where} ORDER BY {order}"
        for rowid, *values in self._db.execute(query, (self._league.id,)).fetchall():
            try:
                take(*values)
            except (ValueError, LookupError, TypeError):
                self.unreadable.append(
                    phrase(
                        "Row {id} of the table {table} can't be read: {league} goes without it.",
                        id=rowid,
                        table=table,
                        league=self._league.name,
                    )
                )

    def _settings(self, text: Any) -> Settings:
        try:
            return with_settings_read(Settings(), json.loads(text).items())
        except (ValueError, TypeError, AttributeError, RecursionError):
            self.unreadable.append(
                phrase(
                    "The settings of {league} can't be read, and the usual ones stand in for them.",
                    league=self._league.name,
                )
            )
            return Settings()

    def _team(self, name: Any) -> str:
        """One whose own row is lost is still known by its matches."""
        if not name_key(_text(name)):
            raise ValueError(name)
        return self._teams.setdefault(name_key(name), name)

    def _member(self, name: Any, entering: Any, group: Any, cap: Any) -> None:
        member = Member(
            _text(name), _maybe(entering, _PINS), _text(group), _maybe(cap, range(1000))
        )
        self._members.setdefault(name_key(name), member)

    def _roster(self, team: Any, week: Any, bowler: Any) -> None:
        name, week = _text(bowler), _number(week, range(1, MOST_WEEKS + 2))
        self._rosters[self._team(team), week][name] = None

    def _week(self, number: Any, date: Any, position_round: Any) -> None:
        self._weeks[_number(number, _WEEKS)] = Week(_day(date), bool(position_round))

    def _adjustment(self, week: Any, reason: Any, team: Any, bowler: Any, *amounts: Any) -> None:
        points, *counts = amounts
        if not abs(points) < MOST_ADJUSTMENT or bool(team) == bool(_text(bowler)):
            raise ValueError(points)
        counts = [_number(each, range(-MOST_ADJUSTMENT, MOST_ADJUSTMENT)) for each in counts]
        week, team = _number(week, range(MOST_WEEKS + 1)), self._team(team) if team else ""
        self._adjustments.append(Adjustment(week, _text(reason), team, bowler, points, *counts))

    def _roll_off(self, part: Any, winner: Any) -> None:
        self._roll_offs.append(RollOff(_number(part, range(MOST_WEEKS + 1)), self._team(winner)))

    def _match(self, match_id: int, week: Any, lane: Any, date: Any, *both: Any) -> None:
        sides = tuple(
            Side(
                self._team(team),
                forfeits=frozenset(_number(int(x) - 1, range(MOST_GAMES)) for x in _text(games)),
            )
            for team, games in [both[:2], both[2:]][: 2 if both[2] else 1]
        )
        lane = _maybe(lane, range(1, MOST_LANES + 1))
        if len({side.team for side in sides}) < len(sides):
            raise ValueError(both)
        self._matches[match_id] = Match(match_id, _number(week, _WEEKS), lane, sides, _day(date))

    def _override(self, match_id: int, side: Any, bowler: Any, *values: Any) -> None:
        average, handicap, absent, imported = values
        handicap = _maybe(handicap, range(-MOST_HANDICAP, MOST_HANDICAP + 1))
        override = Override(
            _text(bowler), _maybe(average, _PINS), handicap, _maybe(absent, _PINS), bool(imported)
        )
        match = self._matches[match_id]
        own = match.sides[_number(side, range(2))]
        own = own._replace(overrides=(*own.overrides, override))
        self._matches[match_id] = match.with_side(side, own)


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def _number(value: Any, legal: range) -> int:
    if not isinstance(value, int) or value not in legal:
        raise ValueError(value)
    return value


def _maybe(value: Any, legal: range) -> int | None:
    return None if value is None else _number(value, legal)


def _day(value: Any) -> datetime.date | None:
    if value is not None and date_of(value) is None:
        raise ValueError(value)
    return date_of(value)
