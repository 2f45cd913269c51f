"""Which games are meant: the filters of History, statistics and export, as SQL."""

import datetime
import json
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from bowlingqt.domain.game.rules import RULES, Rules
from bowlingqt.domain.sheet.equipment import equipment_of
from bowlingqt.domain.sheet.record import Line, name_key

GAMES = """line
    JOIN sheet ON sheet.id = line.sheet_id
    JOIN night ON night.id = sheet.night_id"""
NAMED_GAMES = f"""{GAMES}
    LEFT JOIN bowler ON bowler.id = line.bowler_id
    LEFT JOIN team ON team.id = line.team_id"""

# A line on the live sheet is stored before its first ball, but is no game until then.
# Nor is a league's absent or vacancy score, which its rules give anew each time.
KEPT = """line.state != 'empty' AND NOT line.deleted
    AND (line.status NOT IN ('absent', 'vacant') OR NOT EXISTS (SELECT 1 FROM sheet AS own
        JOIN league_match ON league_match.id = own.night_id WHERE own.id = line.sheet_id))"""
FINISHED = "line.state IN ('finished', 'total') AND NOT line.deleted"
COUNTED = f"{FINISHED} AND line.counted AND NOT line.simulated"
DELETED = "line.deleted"

IN_ORDER = "night.date, night.id, sheet.number, line.seat, line.id"

OF_A_TEAM = "(line.shared OR line.status = 'team-total')"
"""A game that is a team's, rather than a bowler's in a team."""
OWNER_KEY = f"coalesce(bowler.key, iif({OF_A_TEAM}, team.key, NULL), '')"

_WHOSE = f"""(line.bowler_id IN (SELECT id FROM bowler WHERE {{0}})
    OR {OF_A_TEAM} AND line.team_id IN (SELECT id FROM team WHERE {{0}}))"""
_HAS_A_BALL_OF = """line.shared AND EXISTS (SELECT 1 FROM ball_bowler
    WHERE line_id = line.id AND +bowler_id = (SELECT id FROM bowler WHERE key = ?))"""


def state_of(line: Line) -> str:
    """What the column `state` holds."""
    if line.typed_total is not None:
        return "total"
    return "finished" if line.finished else "begun" if line.begun else "empty"


class Where(NamedTuple):
    """A condition on GAMES, and the values for its question marks."""

    sql: str
    values: tuple[object, ...] = ()

    def __and__(self, other: "Where") -> "Where":
        return Where(f"({self.sql}) AND ({other.sql})", self.values + other.values)

    def __invert__(self) -> "Where":
        return Where(f"NOT ({self.sql})", self.values)


class Selection(NamedTuple):
    """None means any."""

    bowler: str | None = None
    """A bowler, or a team for the games that its bowlers shared."""
    label: str | None = None
    rules: Rules | None = None
    first: datetime.date | None = None
    last: datetime.date | None = None
    centre: str | None = None
    oil: str | None = None
    ball: str | None = None
    """The games in which it was in use at all, as the strike ball or the spare ball."""
    night: int | None = None
    search: str = ""
    """Words, each in a name, the night's details or date or the game's note, or the score."""
    team: str | None = None
    """Its bowlers' games for it, and those that they shared."""
    shared_frames: bool = False
    """Whether a bowler has their part of the games that they shared."""

    def where(self, state: str) -> Where:
        """`state` is KEPT, FINISHED, COUNTED or DELETED."""
        bowler, label, team = (
            None if text is None else name_key(text)
            for text in (self.bowler, self.label, self.team)
        )
        whose = _WHOSE.format("key = ?")
        tests = [
            (f"({whose} OR {_HAS_A_BALL_OF})" if self.shared_frames else whose, bowler),
            ("line.team_id IN (SELECT id FROM team WHERE key = ?)", team),
            ("night.label_key = ?", label),
            # A game under garbled rules may be one of the chosen, so it is read, and named.
            (
                f"(line.rules = ? OR line.rules NOT IN {tuple(RULES)})",
                self.rules and self.rules.name,
            ),
            ("night.date >= ?", self.first and self.first.isoformat()),
            ("night.date <= ?", self.last and self.last.isoformat()),
            ("night.centre = ? COLLATE NOCASE", self.centre),
            ("night.oil = ? COLLATE NOCASE", self.oil),
            ("night.id = ?", self.night),
        ]
        used = [(sql, value) for sql, value in tests if value is not None]
        where = Where(
            " AND ".join([state, *(sql for sql, _ in used)]),
            tuple(value for sql, value in used for _ in range(sql.count("?"))),
        )
        for word in name_key(self.search).split()[:20]:
            where &= _with_word(word)
        return where if self.ball is None else where & _with_ball(self.ball)


def balls_used(db: Connection) -> list[str]:
    """Every name that the ball filter would find."""
    query = """SELECT DISTINCT CAST(ball AS TEXT), CAST(spare_ball AS TEXT),
        CAST(ball_changes AS TEXT) FROM line WHERE ball || spare_ball || ball_changes != ''"""
    names = []
    for strike, spare, changes in db.execute(query):
        # A game that can't be read is named where it is listed.
        with suppress(ValueError, RecursionError):
            equipment = equipment_of(strike, spare, json.loads(changes) if changes else ())
            names += [name for _, *balls in equipment for name in balls if name]
    return list(dict.fromkeys(names))


def _with_word(word: str) -> Where:
    # A note has no key, and SQLite folds the case of ASCII alone.
    letters = (x if x in "]^" else f"[{x}{x.upper()[0]}]" for x in word[:100])
    return Where(
        """instr(night.search_key, ?) OR line.total = ?
        OR line.bowler_id IN (SELECT id FROM bowler WHERE instr(key, ?))
        OR line.team_id IN (SELECT id FROM team WHERE instr(key, ?))
        OR line.shared AND line.id IN (SELECT line_id FROM ball_bowler
            WHERE bowler_id IN (SELECT id FROM bowler WHERE instr(key, ?)))
        OR line.game_note != '' AND line.game_note GLOB ?""",
        (*[word] * 5, f"*{''.join(letters)}*"),
    )


def _with_ball(name: str) -> Where:
    if not name:
        return Where("line.ball = ''")
    return Where(
        """line.ball = ? COLLATE NOCASE OR line.spare_ball = ? COLLATE NOCASE
        OR instr(lower(line.ball_changes), lower(?))""",
        (name, name, json.dumps(name, ensure_ascii=False)),
    )
