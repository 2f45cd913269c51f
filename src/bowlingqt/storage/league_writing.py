"""A league into the book, and out of it again. The caller holds the transaction."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from bowlingqt.domain.league.handed_over import united
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.league_settings import spelt
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.match_lines import night_of
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.sheet.record import NewId, name_key
from bowlingqt.phrases import phrase
from bowlingqt.storage import open_sheet, writing
from bowlingqt.storage.book import Book
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.league_adoption import Strays
from bowlingqt.storage.league_games import GameWriter
from bowlingqt.storage.league_list import league_named, leagues
from bowlingqt.storage.league_reading import load
from bowlingqt.storage.selection import GAMES

_Row = tuple[object, ...]


class _Bowler(str):
    """A name that is stored as its bowler's id."""


# For each table, the league's field and the rows that one of its items makes.
_PARTS: dict[str, tuple[str, Callable[[Any], list[_Row]]]] = {
    "league_team": ("teams", lambda team: [(team,)]),
    "league_bowler": ("members", lambda x: [(_Bowler(x.name), *x[1:])]),
    # A roster of nobody needs a row too.
    "league_roster": ("rosters", lambda x: [(*x[:2], _Bowler(name)) for name in x.bowlers or [""]]),
    "league_week": ("weeks", lambda x: [(x.date and x.date.isoformat(), x.position_round)]),
    "league_adjustment": ("adjustments", lambda x: [(*x[:3], _Bowler(x.bowler), *x[4:])]),
    "league_roll_off": ("roll_offs", lambda x: [tuple(x)]),
}


def save(
    db: Connection, before: League | None, after: League, new_id: NewId, adopt: bool = False
) -> None:
    """Write what differs, which for a typed score is one line. `before` is None for a new league,
    and Undo is a save the other way. Raises LeagueError if another league has the name.

    With `adopt`, as for an import, a game that the book has already becomes the league's.
    """
    if before and not db.execute("SELECT 1 FROM league WHERE id = ?", (after.id,)).fetchone():
        raise BookError(phrase("The league is no longer in the book."))
    named = _write_parts(db, before, after)
    before = before or League(after.id, "")
    games = GameWriter(db, before, after, new_id, Strays(db) if adopt else None)
    old = {match.id: match for match in before.matches}
    for gone in old.keys() - {match.id for match in after.matches}:
        games.remove(old[gone])
        named |= _delete_match(db, gone)
    same_nights = (before.name, before.centre, before.weeks) == (
        after.name,
        after.centre,
        after.weeks,
    )
    for match in after.matches:
        was = old.get(match.id)
        if was is not match and was != match:
            named |= _write_match(db, after.id, match)
            games.write(was, match)
        elif not same_nights and night_of(before, match) != night_of(after, match):
            games.write(was, match)
    writing.let_bowlers_go(db, named)


def delete(home: Path, league_id: int, new_id: NewId) -> None:
    """After a backup. Its games stay in the book, and its absent and vacancy scores go."""
    with Book(home) as book:
        book.back_up("before-league-deleted")
        with book.writing() as db:
            query = "SELECT id FROM league_match WHERE league_id = ?"
            matches = [each for (each,) in db.execute(query, (league_id,))]
            query = f"""SELECT line.id FROM {GAMES} WHERE night.id IN ({query})
                AND (line.status IN ('absent', 'vacant') OR line.state = 'empty')"""
            no_games = {each for (each,) in db.execute(query, (league_id,))}
            # Those on the open sheet are the sheet's from now on.
            if sheet := open_sheet.load(db, new_id).sheet:
                no_games -= {line.id for line in sheet.lines}
            writing.erase(db, no_games)
            named = set().union(*(_delete_match(db, each) for each in matches))
            for table in _PARTS:
                named |= _replace_rows(db, table, "league_id", league_id, [])
            db.execute("DELETE FROM league WHERE id = ?", (league_id,))
            writing.let_bowlers_go(db, named)


def merge_leagues(present: Connection, backup: Connection, backup_is_newer: bool) -> None:
    """Add the present book's leagues to the backup's, all but their games."""
    theirs = {each.id for each in leagues(backup)}
    for each in leagues(present):
        league = load(present, each.id, details=False).league
        old = load(backup, each.id, details=False).league if each.id in theirs else None
        if old:
            league = united(old, league) if backup_is_newer else united(league, old)
        names = (league.name + f" ({n})" * (n > 1) for n in count(1))
        free = next(name for name in names if league_named(backup, name) in (None, each.id))
        named = _write_parts(backup, None, replace(league, name=free))
        for gone in {x.id for x in (old.matches if old else ())} - {x.id for x in league.matches}:
            named |= _delete_match(backup, gone)
        for match in league.matches:
            named |= _write_match(backup, each.id, match)
        writing.let_bowlers_go(backup, named)


def _write_parts(db: Connection, before: League | None, after: League) -> set[int | None]:
    """All but the matches. Like the others below, it gives the bowlers whom it no longer names."""
    if before is None or _heading(before) != _heading(after):
        if league_named(db, after.name) not in (None, after.id):
            raise LeagueError(phrase('The name "{name}" is already taken.', name=after.name))
        settings = json.dumps(spelt(after.settings))
        db.execute(
            """INSERT INTO league VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (id)
            DO UPDATE SET name = ?2, key = ?3, centre = ?4, settings = ?5""",
            (after.id, after.name, name_key(after.name), after.centre, settings),
        )
    named: set[int | None] = set()
    for table, (field, rows_of) in _PARTS.items():
        items = getattr(after, field)
        if before is None or getattr(before, field) != items:
            rows = [row for item in items for row in rows_of(item)]
            named |= _replace_rows(db, table, "league_id", after.id, rows)
    return named


def _heading(league: League) -> _Row:
    return league.name, league.centre, league.settings


def _write_match(db: Connection, league_id: int, match: Match) -> set[int | None]:
    """All but its games."""
    teams = (*match.teams, "")[:2]
    forfeits = ["".join(str(game + 1) for game in sorted(side.forfeits)) for side in match.sides]
    db.execute(
        """INSERT INTO league_match VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (id)
        DO UPDATE SET (week, lane, date, team, opponent, team_forfeits, opponent_forfeits)
        = (?3, ?4, ?5, ?6, ?7, ?8, ?9)""",
        (
            *(match.id, league_id, match.week, match.lane, match.date and match.date.isoformat()),
            *(*teams, *(*forfeits, "")[:2]),
        ),
    )
    overrides: list[_Row] = [
        (at, _Bowler(override.bowler), *override[1:])
        for at, side in enumerate(match.sides)
        for override in side.overrides
    ]
    return _replace_rows(db, "league_override", "match_id", match.id, overrides)


def _delete_match(db: Connection, match_id: int) -> set[int | None]:
    named = _replace_rows(db, "league_override", "match_id", match_id, [])
    db.execute("DELETE FROM league_match WHERE id = ?", (match_id,))
    return named


def _replace_rows(
    db: Connection, table: str, owner: str, owner_id: int, rows: Sequence[_Row]
) -> set[int | None]:
    """The rows are numbered from 1."""

    def stored(row: _Row) -> Iterator[object]:
        return (writing.id_of(db, "bowler", x) if isinstance(x, _Bowler) else x for x in row)

    named = set()
    if table in writing.LEAGUES_BOWLERS:
        query = f"SELECT bowler_id FROM {table} WHERE {owner} = ?"
        named = {each for (each,) in db.execute(query, (owner_id,))}
    db.execute(f"DELETE FROM {table} WHERE {owner} = ?", (owner_id,))
    if rows:
        db.executemany(
            f"INSERT INTO {table} VALUES (?, ?{', ?' * len(rows[0])})",
            [(owner_id, number, *stored(row)) for number, row in enumerate(rows, 1)],
        )
    return named
