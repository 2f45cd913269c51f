"""A backup of PinPal: an SQLite database of leagues, nights, games and racks."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import FRAMES, PERFECT_GAME, TENTH, Rules
from bowlingqt.domain.sheet.equipment import Equipment, equipment_of
from bowlingqt.domain.sheet.lanes import MOST_LANES, Lanes
from bowlingqt.domain.sheet.record import Line, Night
from bowlingqt.formats.items import Entry, Item
from bowlingqt.formats.plain import plain_name
from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read.apps.app_games import PRACTICE, game_of, with_problems, written_day
from bowlingqt.formats.read.apps.pinpal_racks import FIRST_BOWLED, RackRow, frame_from
from bowlingqt.formats.read.source_file import check_limits
from bowlingqt.formats.read.tables.table import Survey
from bowlingqt.phrases import phrase

if TYPE_CHECKING:
    from bowlingqt.formats.read.database import Database

RACKS = 12
LONGEST_TEXT = 10_000

_SIGNS = {"week": {"date"}, "game": {"weekfk", "score"}, "frame": {"gamefk", "framenum", "scores"}}
_TEXT = f"ifnull(substr(CAST({{}} AS TEXT), 1, {LONGEST_TEXT}), '')"
_READ_AS = {"name": _TEXT, "notes": _TEXT, "date": "ifnull(CAST({} AS REAL), 0)"}
_WHOLE = "ifnull(CAST({} AS INTEGER), 0)"


class _Details(NamedTuple):
    """The columns that a week and a game both have."""

    leaguefk: int = 0
    housefk: int = 0
    patternfk: int = 0
    ballfk: int = 0
    lane: int = 0
    notes: str = ""


def read_pinpal(database: "Database", rules: Rules, survey: Survey) -> Iterator[Item] | None:
    tables = _Tables(database)
    if not all(signs <= tables.columns[name] for name, signs in _SIGNS.items()):
        return None
    survey.app = "PinPal"
    survey.worksheets.append("")
    check_limits(games=max(*map(tables.count, ("game", "week")), tables.count("frame") // RACKS))
    return _Backup(tables, rules).items(survey)


class _Tables:
    def __init__(self, database: "Database") -> None:
        self._db = database.connection
        self.columns: dict[str, set[str]] = defaultdict(set)
        for name, columns in database.tables.items():
            self.columns[name.lower()] = {column.lower() for column in columns}

    def count(self, table: str) -> int:
        return int(self._db.execute(f"SELECT count(*) FROM {table}").fetchone()[0])

    def rows(self, table: str, *wanted: str) -> Iterator[Any]:
        """Each value is of its column's kind. A column that the file lacks is empty."""
        if not (columns := self.columns[table]):
            return iter(())
        key = next((name for name in ("_id", "pk", "id") if name in columns), "rowid")
        names = (key if name == "key" else name if name in columns else "NULL" for name in wanted)
        values = (_READ_AS.get(x, _WHOLE).format(y) for x, y in zip(wanted, names, strict=True))
        return self._db.execute(f"SELECT {', '.join(values)} FROM {table} ORDER BY {key}")

    def names(self, table: str) -> dict[int, str]:
        return {key: plain_name(name) for key, name in self.rows(table, "key", "name") if key > 0}


class _Backup:
    def __init__(self, tables: _Tables, rules: Rules) -> None:
        self._tables, self._rules = tables, rules
        self._leagues, self._centres, self._patterns, self._balls = map(
            tables.names, ("league", "house", "pattern", "ball")
        )
        self._league_notes = {key: x for key, x in tables.rows("league", "key", "notes") if key > 0}
        self._weeks = {
            key: (written_day(date), _Details(*details))
            for key, date, *details in tables.rows("week", "key", "date", *_Details._fields)
        }
        self._nights: dict[tuple[str, ...], tuple[Lanes, str]] = {}
        self._racks: dict[int, dict[int, RackRow]] = defaultdict(dict)
        self._changes: dict[int, dict[int, str]] = defaultdict(dict)
        shared: dict[RackRow, RackRow] = {}
        for row in tables.rows("frame", "gamefk", "framenum", "ballfk", "flags", "scores", "pins"):
            if row[3] & FIRST_BOWLED:
                rack = row[3:]
                self._racks[row[0]][row[1]] = shared.setdefault(rack, rack)
                if row[2] in self._balls:
                    self._changes[row[0]][row[1]] = self._balls[row[2]]

    def items(self, survey: Survey) -> Iterator[Item]:
        numbers: Counter[int] = Counter()
        for key, week, score, *more in self._tables.rows(
            "game", "key", "weekfk", "score", *_Details._fields
        ):
            racks, problems = self._racks.pop(key, None), list[Problem]()
            if racks:
                frames = [frame_from(self._rules, False, racks.get(at)) for at in range(TENTH)]
                frames.append(frame_from(self._rules, True, *map(racks.get, range(TENTH, RACKS))))
                (game, problems), total = game_of(frames, str(score)), None
            elif 0 < score <= PERFECT_GAME:
                game, total = Game.of(rules=self._rules), score
            elif score > 0:
                yield Problem(Kind.NOT_A_SCORE, key, values=(str(score),))
                continue
            else:
                survey.pass_over("", key, phrase("not bowled"))
                continue
            numbers[week] += 1
            entry = self._entry(key, week, _Details(*more), game, total, numbers[week])
            yield with_problems(entry, problems)
        for key in self._racks:
            survey.pass_over("", key, phrase("frames of a game that was deleted"))

    def _entry(
        self, key: int, week: int, own: _Details, game: Game, total: int | None, number: int
    ) -> Entry:
        day, usual = self._weeks.get(week) or ("", _Details())
        pairs = zip(own[:5], usual[:5], strict=True)
        league, house, pattern, ball, lane = (mine if mine > 0 else other for mine, other in pairs)
        place = (
            self._leagues.get(league, PRACTICE),
            self._centres.get(house, ""),
            self._patterns.get(pattern, ""),
        )
        # Two weeks of one day and place make one night, which has the lane of the first.
        # The book has no other place for a league's note than its first night.
        first = (_lanes(usual.lane), self._league_notes.pop(league, ""))
        lanes, of_league = self._nights.setdefault((day, *place), first)
        notes = (usual.notes.strip(), of_league.strip())
        line = Line(
            game=game,
            typed_total=total,
            equipment=self._equipment(key, self._balls.get(ball, "")),
            note=own.notes.strip(),
            lanes=() if _lanes(lane) == lanes else _lanes(lane),
        )
        night = Night(0, None, *place, note="; ".join(filter(None, notes)), lanes=lanes)
        return Entry(line, night, number, line_number=key, written_date=day)

    def _equipment(self, game: int, usual: str) -> Equipment:
        if not (named := self._changes.pop(game, None)):
            return equipment_of(usual)
        changes = [(at + 1, named.get(at, usual), "") for at in range(1, FRAMES)]
        return equipment_of(named.get(0, usual), changes=changes)


def _lanes(lane: int) -> Lanes:
    return (lane,) if 0 < lane <= MOST_LANES else ()
