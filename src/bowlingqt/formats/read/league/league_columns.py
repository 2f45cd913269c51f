"""Which of a league's tables a table is, and what each of its columns means."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from bowlingqt.formats.read.tables.cells import whole
from bowlingqt.formats.read.tables.dates import days_of
from bowlingqt.formats.read.tables.header import HEADER_ROWS, find_header
from bowlingqt.formats.read.tables.meaning import Role, meaning_of, squashed
from bowlingqt.formats.read.tables.stand_ins import status_of
from bowlingqt.formats.read.tables.table import Row
from bowlingqt.phrases import Phrase, phrase


class TableKind(StrEnum):
    SCORES = auto()
    ADJUSTMENTS = auto()
    SCHEDULE = auto()
    ROSTER = auto()


class Field(StrEnum):
    WEEK = auto()
    DATE = auto()
    TEAM = auto()
    OPPONENT = auto()
    LANE = auto()
    BOWLER = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    STATUS = auto()
    ABSENT = auto()
    SUBSTITUTE = auto()
    ENTERING = auto()
    AVERAGE = auto()
    HANDICAP = auto()
    GAME = auto()
    SERIES = auto()
    GROUP = auto()
    CAP = auto()
    REASON = auto()
    POINTS = auto()
    PINS = auto()
    HANDICAP_PINS = auto()
    GAMES = auto()


Use = tuple[Field, int]
"""What a column holds, and for a game its number."""

_AVERAGE = "(?:average|avg|ave|av|schnitt|moyenne|promedio)"
_HANDICAP = "(?:handicap|hdcp|hcp|hdc|hcap)"
_NUMBER = "(?:number|num|no|nr)?"
_WORDS = {
    Field.WEEK: f"(?:league)?(?:week|wk|round|woche|spieltag|semaine|semana){_NUMBER}",
    Field.TEAM: f"team(?:{_NUMBER}|id|1|a)|home(?:team)?|oddteam",
    Field.OPPONENT: f"(?:opponents?|opp|opposing|opposition|versus|vs|against|away|visitors?|gegner"
    f"|adversaire)(?:team)?(?:name|{_NUMBER})|team[2b]|eventeam",
    Field.LANE: f"(?:odd|start|starting|first)?(?:lanes?|lns?|bahn(?:en)?|pistes?){_NUMBER}"
    "|(?:lane)?pair(?:oflanes)?",
    Field.SUBSTITUTE: "(?:is)?sub(?:stitute)?",
    Field.ENTERING: f"(?:(?:entering|enter|ent|entry|book|bk|start|starting){{1,2}}){_AVERAGE}?"
    f"|{_AVERAGE}(?:entering|book)",
    Field.AVERAGE: f"(?:current|cur|league|bowlers?)?{_AVERAGE}(?:used)?",
    Field.GROUP: "group|gender|sex|mf|division|category|class",
    Field.CAP: f"{_HANDICAP}?cap|(?:most|max|maximum){_HANDICAP}",
    Field.REASON: "reason|why|description|explanation|grund",
    Field.POINTS: "(?:team)?(?:points?|pts)(?:won)?|won",
    Field.PINS: "(?:total|scratch|scr)*pin(?:s|fall)(?:scratch)?",
    Field.HANDICAP_PINS: f"(?:total)?(?:pins|pinfall|total)(?:with|w|plus|inc|incl)?{_HANDICAP}"
    f"|(?:total)?{_HANDICAP}(?:total|pins|pinfall)+",
    Field.GAMES: "(?:total|numberof)?(?:games|gms)(?:bowled|played)?",
}
_ROLES = {
    Role.NOTE: Field.REASON,
    **{
        Role[name]: Field[name]
        for name in ("DATE", "TEAM", "BOWLER", "FIRST_NAME", "LAST_NAME", "STATUS", "ABSENT")
    },
    Role.HANDICAP: Field.HANDICAP,
    Role.SERIES: Field.SERIES,
}
_WHEN, _WHO = {Field.WEEK, Field.DATE}, {Field.BOWLER, Field.FIRST_NAME, Field.LAST_NAME}
_AMOUNTS = {Field.POINTS, Field.PINS, Field.HANDICAP_PINS, Field.GAMES}
_USED = {
    TableKind.SCORES: set(Field) - _AMOUNTS - {Field.GROUP, Field.CAP, Field.REASON},
    TableKind.ADJUSTMENTS: {Field.WEEK, Field.TEAM, Field.REASON, *_WHO, *_AMOUNTS},
    TableKind.SCHEDULE: {Field.TEAM, Field.OPPONENT, Field.LANE, *_WHEN},
    TableKind.ROSTER: {
        *(Field.TEAM, Field.STATUS, Field.SUBSTITUTE, Field.ENTERING, Field.GROUP, Field.CAP),
        *_WHO,
    },
}
_KINDS = {
    TableKind.SCORES: phrase("Scores"),
    TableKind.ADJUSTMENTS: phrase("Adjustments"),
    TableKind.SCHEDULE: phrase("Schedule"),
    TableKind.ROSTER: phrase("Roster"),
}
_LABELS = {
    Field.WEEK: phrase("Week"),
    Field.DATE: phrase("Date"),
    Field.TEAM: phrase("Team"),
    Field.OPPONENT: phrase("Opponent"),
    Field.LANE: phrase("Lane"),
    Field.BOWLER: phrase("Bowler"),
    Field.FIRST_NAME: phrase("First name"),
    Field.LAST_NAME: phrase("Last name"),
    Field.STATUS: phrase("Status"),
    Field.ABSENT: phrase("Absent or not"),
    Field.SUBSTITUTE: phrase("Substitute or not"),
    Field.ENTERING: phrase("Entering average"),
    Field.AVERAGE: phrase("Average"),
    Field.HANDICAP: phrase("Handicap"),
    Field.SERIES: phrase("Series"),
    Field.GROUP: phrase("Group"),
    Field.CAP: phrase("Most handicap"),
    Field.REASON: phrase("Reason"),
    Field.POINTS: phrase("Points"),
    Field.PINS: phrase("Pins", "a column of counts"),
    Field.HANDICAP_PINS: phrase("Pins with handicap"),
    Field.GAMES: phrase("Games"),
}


class Layout(NamedTuple):
    kind: TableKind | None
    titles: list[str]
    uses: list[Use | None]
    end: int
    """How many rows lie above the first of its data."""

    @property
    def fields(self) -> set[Field]:
        return {use[0] for use in self.uses if use}

    @property
    def refusal(self) -> Phrase:
        """Why it is of no kind."""
        if Field.GAME in self.fields:
            return phrase("A table of scores needs columns for the week or date, team and bowler.")
        return phrase(
            "Its columns are not those of scores (week or date, team, bowler, games), a schedule "
            "(week, team, opponent), a roster (team, bowler) or adjustments (week, team or "
            "bowler, reason, and points, pins or games)."
        )


def kind_label(kind: TableKind) -> Phrase:
    return _KINDS[kind]


def use_label(use: Use | None) -> Phrase:
    if use is None:
        return phrase("Not used")
    return _LABELS.get(use[0]) or phrase("Game {number}", number=use[1])


def layout_of(rows: Sequence[Row]) -> Layout:
    """By the row, below any titles, that is best understood. It may be a header of two rows."""
    both = find_header(rows)
    headers = [(cells, end) for end, (_, cells) in enumerate(rows[:HEADER_ROWS], 1)]
    layouts = (
        _layout(titles, end, [cells for _, cells in rows[end : end + HEADER_ROWS]])
        for titles, end in (*headers, (both.titles, both.end))
    )
    return max(layouts, key=lambda x: (bool(x.kind), sum(map(bool, x.uses))))


def _layout(titles: list[str], end: int, below: list[list[str]]) -> Layout:
    def cells(at: int) -> list[str]:
        return [row[at] for row in below if at < len(row) and row[at]]

    uses = [_use(title) for title in titles]
    roles = [meaning_of(title)[0] for title in titles]
    bare = [at for at, (role, *_) in enumerate(roles) if role is Role.BARE]
    if not any(use and use[1] for use in uses):
        # Games headed 1, 2, 3, or "Score 1", or the one game of a league that has no more.
        numbered = [at for at, (role, *_) in enumerate(roles) if role is Role.RUNNING] or bare
        lone = [at for at, x in enumerate(roles) if x.role is Role.TOTAL and not uses[at]]
        if [roles[at].number for at in numbered] != list(range(1, len(numbered) + 1)):
            numbered = []
        if len(lone) > 1 or any(role is Role.NUMBER for role, *_ in roles):
            lone = []
        for number, at in enumerate(numbered or lone, 1):
            uses[at] = Field.GAME, number
    for at, use in enumerate(uses):
        dated = (any(days_of(cell)) and not cell.isdigit() for cell in cells(at))
        if use == (Field.WEEK, 0) and cells(at) and all(dated):
            uses[at] = Field.DATE, 0
        # Under any title, such as "Type", words like "blind" and "sub" are a status.
        if use is None and cells(at) and all(map(status_of, cells(at))):
            uses[at] = Field.STATUS, 0
    games = [at for at, use in enumerate(uses) if use and use[1]]
    for at, (role, *_) in enumerate(roles):
        if role is Role.TOTAL and not uses[at] and _adds_up(below, games, at):
            uses[at] = Field.SERIES, 0
    fields = {use[0] for use in uses if use}
    if Field.LAST_NAME in fields and Field.FIRST_NAME not in fields:
        uses = [(Field.FIRST_NAME, 0) if use == (Field.BOWLER, 0) else use for use in uses]
    kind = _kind(fields)
    if kind is TableKind.ROSTER and Field.ENTERING not in fields:
        uses = [(Field.ENTERING, 0) if use == (Field.AVERAGE, 0) else use for use in uses]

    def rank(at: int) -> tuple[bool, bool]:
        """Of "Team #" and "Team", the one with the names. A note is a reason for want of one."""
        named = uses[at] in ((Field.TEAM, 0), (Field.OPPONENT, 0), (Field.BOWLER, 0))
        return named and all(map(str.isdigit, cells(at))), roles[at].role is Role.NOTE

    taken: set[Use] = set()
    for at in sorted(range(len(uses)), key=rank):
        if use := uses[at]:
            uses[at] = None if use in taken or (kind and use[0] not in _USED[kind]) else use
            taken.add(use)
    return Layout(kind, titles, uses, end)


def _adds_up(rows: list[list[str]], games: list[int], total: int) -> bool:
    """Whether a column is mostly the games' sum. A total may as well hold a handicap."""
    figures = ([whole(row[at]) for at in (total, *games) if at < len(row)] for row in rows)
    agree = [x[0] == sum(filter(None, x[1:])) for x in figures if x[1:] and None not in x]
    return bool(agree) and 2 * sum(agree) >= len(agree)


def _use(title: str) -> Use | None:
    text = squashed(title[:60])
    for field, words in _WORDS.items():
        if re.fullmatch(words, text):
            return field, 0
    role, number, _ = meaning_of(title)[0]
    if role is Role.GAME:
        return Field.GAME, number
    return (_ROLES[role], 0) if role in _ROLES else None


def _kind(fields: set[Field]) -> TableKind | None:
    team, who, when = Field.TEAM in fields, bool(fields & _WHO), bool(fields & _WHEN)
    if Field.GAME in fields:
        return TableKind.SCORES if team and who and when else None
    if (
        Field.WEEK in fields
        and (team or who)
        and fields & _AMOUNTS
        and Field.OPPONENT not in fields
    ):
        return TableKind.ADJUSTMENTS if Field.REASON in fields else None
    if team and Field.OPPONENT in fields:
        return TableKind.SCHEDULE if when and not who else None
    return TableKind.ROSTER if team and who and not when and Field.SERIES not in fields else None
