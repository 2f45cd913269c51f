"""A league's scores, which are the lines of its matches' nights, read and written."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.match import Match, Score
from bowlingqt.domain.league.match_lines import (
    Position,
    line_of,
    night_of,
    positions,
    score_of,
    scores_by_position,
    seat_of,
    with_scores,
)
from bowlingqt.domain.sheet.record import Line, NewId, Night, Record, Status, name_key
from bowlingqt.phrases import Phrase
from bowlingqt.storage import open_sheet, reading, writing
from bowlingqt.storage.league_adoption import Strays
from bowlingqt.storage.selection import Where

_OF_THE_LEAGUE = """league_match CROSS JOIN sheet ON sheet.night_id = league_match.id
    CROSS JOIN line ON line.sheet_id = sheet.id
    WHERE league_id = ? AND NOT line.deleted AND line.status != 'team-total'"""
_STATUSES = (Status.BOWLED, Status.SUBSTITUTE, Status.ABSENT, Status.VACANT)
_BOWLING = [status for status in _STATUSES if status.bowls]
_STATUS = " ".join(f"WHEN '{status}' THEN {code}" for code, status in enumerate(_STATUSES))
# A score that needs no more than its row. Any other is read in full, and so checked.
_PLAIN = f"""typeof(line.total) = 'integer' AND typeof(sheet.number) = 'integer'
    AND typeof(line.seat) = 'integer'
    AND line.total BETWEEN 0 AND {PERFECT_GAME} AND NOT line.simulated AND NOT line.shared
    AND line.counted = (line.status IN ('bowled', 'substitute'))"""
_ONLY_A_TOTAL = """line.state = 'total' AND line.balls = ''
    AND line.game_note || line.ball || line.spare_ball || line.ball_changes = ''"""


def lines_of_night(db: Connection, night_id: int, *numbers: int) -> list[Record]:
    """All that can be read of a match's night, with its empty, absent and vacant lines.

    With `numbers`, only those of these games.
    """
    where = Where("night.id = ? AND NOT line.deleted", (night_id,))
    if numbers:
        where &= Where(f"sheet.number IN ({', '.join('?' * len(numbers))})", numbers)
    return list(reading.records(db, where))


def with_games(db: Connection, league: League, details: bool, unreadable: list[Phrase]) -> League:
    """With each match's scores, and the date that its night has now."""
    enough = _ONLY_A_TOTAL if details else "line.state IN ('total', 'finished')"
    # Numbers alone, since text is slow to fetch.
    rows = db.execute(
        f"""SELECT line.id, league_match.id, line.team_id, sheet.number, line.seat,
        iif({_PLAIN} AND {enough}, CASE line.status {_STATUS} END, NULL), line.bowler_id, line.total
        FROM {_OF_THE_LEAGUE}""",
        (league.id,),
    ).fetchall()
    teams = dict(db.execute("SELECT id, key FROM team"))
    names = {
        None: "",
        **dict(db.execute("SELECT id, name FROM bowler WHERE typeof(name) = 'text'")),
    }
    odd = {row[0] for row in rows if row[5] is None or row[6] not in names}
    full = dict(_in_full(db, sorted(odd), unreadable))
    nights: dict[int, list[tuple[str, int, int, Any]]] = defaultdict(list)
    for row in sorted(rows):
        if row[0] not in odd or row[0] in full:
            nights[row[1]].append((teams.get(row[2], ""), row[3], row[4], row))

    def score(game: int, place: int, row: Any) -> Score:
        line_id, _, _, _, _, code, bowler, total = row
        if line_id in full:
            return score_of(league, full[line_id], game, place)
        status = _STATUSES[code]
        name = "" if status is Status.VACANT else names[bowler]
        return Score(game, place, name, status, total if status in _BOWLING else None)

    query = "SELECT id, night.date FROM league_match JOIN night USING (id) WHERE league_id = ?"
    dates = dict(db.execute(query, (league.id,)))
    games, places, matches = league.settings.games, league.settings.bowlers, []
    for match in league.matches:
        found = positions(match.teams, games, places, nights[match.id])
        scores = {at: score(at[1], at[2], row) for at, row in found.items()}
        date = reading.date_of(dates.get(match.id))
        match = with_scores(match, scores)
        # A match that was only put on the sheet has not been bowled on that day.
        if date and date != league.day_bowled(match) and match.begun:
            match = replace(match, date=None if date == league.scheduled_date(match.week) else date)
        matches.append(match)
    return replace(league, matches=tuple(matches))


def _in_full(
    db: Connection, ids: list[int], unreadable: list[Phrase]
) -> Iterator[tuple[int, Line]]:
    for batch in reading.batches(ids):
        for each, game in reading.games_by_id(db, batch).items():
            if isinstance(game, Record):
                yield each, game.line
            else:
                unreadable.append(game.message)


class GameWriter:
    """Writes what differs between two states of a league's matches, and touches no other line."""

    def __init__(
        self, db: Connection, before: League, after: League, new_id: NewId, strays: Strays | None
    ) -> None:
        self._db, self._before, self._after = db, before, after
        self._new_id, self._strays = new_id, strays

    def write(self, old: Match | None, new: Match) -> None:
        was = dict(scores_by_position(old)) if old else {}
        now = dict(scores_by_position(new))
        same_teams = old is not None and old.teams == new.teams
        changed = {at: x for at, x in now.items() if not same_teams or was.get(at) != x}
        numbers = {at[1] + 1 for at in (*changed, *(was.keys() - now.keys()))}
        # A typed score needs only its own game read, which is felt in a line-up of six.
        records = lines_of_night(self._db, new.id, *numbers) if old else []
        stored = self._positions(old, records) if old else {}
        night = self._night(new, records or lines_of_night(self._db, new.id))
        filled = {at for at, record in stored.items() if record.line.begun}
        adopted = self._strays.take(night, changed, filled) if self._strays else {}
        lines = {}
        for at, score in changed.items():
            held = adopted.get(at) or stored.get(at) or self._deleted(new.id, at, score)
            lines[at] = _line(new, at, score, held and held.line, self._new_id)
            if held and held.line.game.begun and not lines[at].game.begun:
                self._keep_as_deleted(held)
        for at, (_, _, line) in stored.items():
            # One that only had a free place must keep it, now that others may fill or leave theirs.
            if at in now and at not in lines and line.seat != seat_of(at[0], at[2]):
                lines[at] = replace(line, seat=seat_of(at[0], at[2]))
        for record in adopted.values():
            night = _with_details_of(night, record.night)
        if adopted:
            open_sheet.release(self._db, {x.line.id for x in adopted.values()}, self._new_id)
        vacated = (was.keys() - now.keys()) | adopted.keys()
        self._remove([record.line for at, record in stored.items() if at in vacated])
        if lines:
            writing.store(
                self._db, [Record(night, at[1] + 1, x) for at, x in sorted(lines.items())]
            )
            self._db.executemany(
                """UPDATE line SET deleted = 0, import_id = NULL
                WHERE id = ? AND (deleted OR import_id NOTNULL)""",
                [(line.id,) for line in lines.values()],
            )
        elif self._db.execute("SELECT 1 FROM night WHERE id = ?", (night.id,)).fetchone():
            writing.store_nights(self._db, [night])

    def remove(self, old: Match) -> None:
        self._remove(
            [x.line for x in self._positions(old, lines_of_night(self._db, old.id)).values()]
        )

    def _positions(self, match: Match, records: list[Record]) -> dict[Position, Record]:
        settings = self._before.settings
        lines = (
            (name_key(record.line.team), record.number, record.line.seat, record)
            for record in sorted(records, key=lambda record: record.line.id)
            if record.line.status is not Status.TEAM_TOTAL
        )
        return positions(match.teams, settings.games, settings.bowlers, lines)

    def _night(self, match: Match, records: list[Record]) -> Night:
        night = night_of(self._after, match)
        return _with_details_of(night, records[0].night) if records else night

    def _deleted(self, night_id: int, at: Position, score: Score) -> Record | None:
        """The same game, deleted from this place. It comes back, rather than a twin of it."""
        if score.pins is None and score.line is None:
            return None
        where = Where(
            "night.id = ? AND line.deleted AND sheet.number = ? AND line.seat = ?",
            (night_id, score.game + 1, seat_of(at[0], score.place)),
        )
        total = score.line.total if score.line else score.pins
        for record in reading.records(self._db, where):
            if name_key(record.line.name) == name_key(score.bowler) and record.line.total == total:
                return record
        return None

    def _keep_as_deleted(self, record: Record) -> None:
        """Balls that a typed score takes the place of can be had back in History."""
        copy = replace(record.line, id=self._new_id())
        writing.store(self._db, [record._replace(line=copy)])
        writing.mark_deleted(self._db, [copy.id])

    def _remove(self, lines: list[Line]) -> None:
        """A game with balls goes to the deleted games. A mere total is unmade."""
        if lines:
            open_sheet.release(self._db, {line.id for line in lines}, self._new_id)
            writing.mark_deleted(self._db, [line.id for line in lines if line.game.begun])
            writing.erase(self._db, [line.id for line in lines if not line.game.begun])


def _line(match: Match, at: Position, score: Score, held: Line | None, new_id: NewId) -> Line:
    """A bowler's game keeps its note and equipment, and its balls while they make its total."""
    own = held and held.status.bowls and name_key(held.name) == name_key(score.bowler)
    if held and own and score.line is None and score.pins is not None:
        if not held.enters_averages or held.total != score.pins:
            empty = Game.of(rules=held.game.rules)
            held = replace(held, game=empty, typed_total=score.pins, counted=True)
        score = score._replace(line=held)
    return line_of(match, at[0], score, held.id if held else new_id())


def _with_details_of(night: Night, other: Night) -> Night:
    """What the league does not say of its night stays as the book has it."""
    return replace(
        night,
        centre=night.centre or other.centre,
        oil=night.oil or other.oil,
        note=night.note or other.note,
        terms=night.terms or other.terms,
        lanes=night.lanes if set(night.lanes) - set(other.lanes) else other.lanes,
    )
