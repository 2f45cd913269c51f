"""What an import would do: which of its games the book has, and how its versions differ."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from sqlite3 import Connection
from typing import Any, NamedTuple

from bowlingqt.domain.game.rules import RULES
from bowlingqt.domain.sheet import recognition
from bowlingqt.domain.sheet.duplicates import Key, Known, already_known, key_marks
from bowlingqt.domain.sheet.identity import NO_IDENTITY, Identity
from bowlingqt.domain.sheet.record import Record
from bowlingqt.domain.sheet.versions import Difference, Kept, difference, is_stale, nights_differ
from bowlingqt.storage import ball_text, reading, writing
from bowlingqt.storage.reading import batches
from bowlingqt.storage.selection import GAMES, KEPT, NAMED_GAMES, OWNER_KEY, Where


class Source(NamedTuple):
    name: str
    records: Sequence[Record]
    """Nights are told apart by their ids, which mean nothing to the book."""
    identities: Sequence[Identity] = ()
    """One for each record, or none."""


@dataclass
class Plan:
    """Games are named by their places in the source."""

    identities: list[Identity]
    """With no id for a game that may not keep the one that it came with."""
    keys: dict[int, Key] = field(default_factory=dict)
    """Of the games that no id has led to."""
    known: set[int] = field(default_factory=set)
    kept: dict[int, Kept] = field(default_factory=dict)
    """The book's version of each known game that has an id."""
    differences: list[Difference] = field(default_factory=list)
    copies: list[int] = field(default_factory=list)
    """Those that have another row's id, and are games of their own."""
    repeats: list[int] = field(default_factory=list)
    aliases: dict[int, int] = field(default_factory=dict)
    """Ids that are news to the book, each with the id of the game there that it means."""
    doubtful: set[int] = field(default_factory=set)
    """Ids of the book's games that may be unreadable."""


def plan_for(db: Connection, source: Source) -> Plan:
    records = source.records
    identities = list(source.identities) or [NO_IDENTITY] * len(records)
    plan = Plan(identities)
    ids = _own_ids(db, [x for each in identities if each.id for x in (each.id, *each.others)])
    rows = Counter(each.id for each in identities)
    pairs = zip(identities, records, strict=True) if ids else ()
    kept = _unchanged(db, {x.id: record for x, record in pairs if x.id in ids and rows[x.id] == 1})
    same = set(kept)
    kept |= _kept(db, set(ids.values()) - kept.keys())
    found, repeats, plan.copies = recognition.by_id(records, identities, ids, kept)
    # A line that awaits its first ball has an id, but is no game.
    found = {at: x for at, x in found.items() if x not in kept or kept[x].record.line.begun}
    plan.repeats = sorted(repeats)
    for at in plan.copies:
        identities[at] = Identity(night=identities[at].night)
    left = [at for at in range(len(records)) if at not in found and at not in repeats]
    plan.keys = {at: Key.of(records[at]) for at in left}
    days = {key.date for at in left for key in (plan.keys[at], identities[at].imported_as) if key}
    known = _without(_known_games(db, days), found.values())
    plan.doubtful = {each.id for each in known if each.now is None}
    if known:
        named = {
            at: (records[at], plan.keys[at], identities[at]) for at in left if identities[at].id
        }
        twins = recognition.by_content(named, known) if named else {}
        found |= twins
        kept |= _kept(db, twins.values())
        rest = [at for at in left if at not in named]
        met = already_known([plan.keys[at] for at in rest], _without(known, twins.values()))
        plan.known = {rest[at] for at in met}
    plan.known |= found.keys() | repeats
    plan.doubtful |= {game for game in found.values() if game not in kept}
    plan.kept = {at: kept[game] for at, game in sorted(found.items()) if game in kept}
    plan.differences = [
        x._replace(stale=is_stale(x, identities[at], received(db, found[at])))
        for at, own in plan.kept.items()
        if identities[at].id not in same and (x := difference(at, own, records[at]))
    ]
    for at, game in found.items():
        if (given := identities[at]).id != game or given.others:
            plan.aliases |= {each: game for each in (given.id, *given.others) if each not in ids}
    for at in left:
        if at not in found and identities[at].id in ids:  # Another line of the book has it.
            identities[at] = Identity(night=identities[at].night)
    return plan


def unreadable(db: Connection, ids: Collection[int]) -> list[reading.UnreadableGame]:
    wanted = (reading.with_ids(batch) & Where(KEPT) for batch in batches(sorted(ids)))
    found = (game for where in wanted for game in reading.games(db, where))
    return [game for game in found if isinstance(game, reading.UnreadableGame)]


def stored_key(text: str | None) -> Key | None:
    """None if it is missing or garbled."""
    try:
        return Key.read(text) if text else None
    except (ValueError, TypeError, AttributeError):
        return None


def received(db: Connection, line_id: int) -> Key | None:
    """A game as it last came from a file, if it ever did."""
    query = """SELECT import_key, (SELECT became FROM replacement WHERE line_id = ?1
        ORDER BY import_id DESC) FROM line WHERE id = ?1"""
    imported, taken = db.execute(query, (line_id,)).fetchone()
    record = reading.from_snapshot(taken) if taken else None
    return Key.of(record) if record else stored_key(imported)


def _without(known: list[Known], ids: Iterable[int]) -> list[Known]:
    taken = set(ids)
    return [each for each in known if each.id not in taken]


def _own_ids(db: Connection, given: list[int]) -> dict[int, int]:
    ids: dict[int, int] = {}
    tables = {"alias": "line_id", "line": "id"}
    used = [table for table in tables if db.execute(f"SELECT 1 FROM {table}").fetchone()]
    for batch in batches(given):
        among = f"WHERE id IN ({', '.join('?' * len(batch))})"
        for table in used:
            ids.update(db.execute(f"SELECT id, {tables[table]} FROM {table} {among}", batch))
    return ids


def _unchanged(db: Connection, given: dict[int, Record]) -> dict[int, Kept]:
    """The book's games that are stored just as these would be, and so need no reading."""
    kept, night_of = {}, cache(partial(reading.night_by_id, db))
    content = ", ".join(f"line.{column}" for column in writing.CONTENT)
    for batch in batches(sorted(given)):
        where = reading.with_ids(batch)
        query = f"""SELECT line.id, night.id, sheet.number, ifnull(bowler.name, ''),
            ifnull(team.name, ''), {content} FROM {NAMED_GAMES} WHERE {where.sql}
            AND NOT (deleted OR shared OR night.id IN (SELECT id FROM league_match))"""
        for row in db.execute(query, where.values):
            line = given[row[0]].line
            same = row[3:] == (line.name, line.team, *writing.values_of(line))
            if (
                same
                and (night := night_of(row[1]))
                and not nights_differ(night, given[row[0]].night)
            ):
                kept[row[0]] = Kept(Record(night, row[2], line))
    return kept


def _kept(db: Connection, ids: Iterable[int]) -> dict[int, Kept]:
    kept = {}
    for batch in batches(sorted(ids)):
        where, records = reading.with_ids(batch), reading.records_by_id(db, batch)
        query = f"""SELECT line.id, deleted, night.id IN (SELECT id FROM league_match),
            iif(deleted, import_key, NULL) FROM {GAMES} WHERE {where.sql}"""
        for each, deleted, in_league, key in db.execute(query, where.values):
            if each in records:
                kept[each] = Kept(records[each], bool(deleted), bool(in_league), stored_key(key))
    return kept


def _known_games(db: Connection, days: set[str]) -> list[Known]:
    """The games that have, or were imported with, a date within the file's span.

    A league's match counts as an import, so that its games are known even without a date.
    """
    query = f"""SELECT ifnull(night.date, '') AS day, line.total, line.state, line.rules,
        line.balls, {OWNER_KEY}, line.deleted, line.import_key,
        ifnull(line.import_id, (SELECT id FROM league_match WHERE id = night.id)),
        line.id, sheet.number, line.arrival NOTNULL FROM {NAMED_GAMES}
        WHERE (({KEPT}) OR line.deleted) AND (day BETWEEN ?1 AND ?2
        OR substr(line.import_key, 1, instr(line.import_key, '|') - 1) BETWEEN ?1 AND ?2)
        ORDER BY line.arrival, line.id"""
    return list(map(_known, db.execute(query, (min(days), max(days))))) if days else []


def _known(row: tuple[Any, ...]) -> Known:
    day, total, state, rules, balls, who, deleted, imported, *more = row
    now = None
    # A game that can't be read is still known by what it was when it came in.
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        scored, marks = _scored(balls, rules)
        if not deleted and (state == "total" or scored == total):
            now = Key(day, total, "" if state == "total" else marks, who)
    return Known(now, stored_key(imported), *more)


@lru_cache(maxsize=8192)  # Each of several files is compared with the book in turn.
def _scored(balls: str, rules: str) -> tuple[int, str]:
    game = ball_text.read(balls, RULES[rules])
    return game.total, key_marks(game)
