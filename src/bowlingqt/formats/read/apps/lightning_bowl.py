"""Lightning Bowl's workbook, or its worksheet of games saved in another form."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import FRAMES, PERFECT_GAME, TENTH, Rules
from bowlingqt.domain.sheet.equipment import equipment_of
from bowlingqt.domain.sheet.record import Line, Night
from bowlingqt.formats.items import Entry, Item
from bowlingqt.formats.plain import plain_name
from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read.apps.app_games import (
    PRACTICE,
    ReadFrame,
    game_of,
    with_leaves,
    with_problems,
    written_day,
)
from bowlingqt.formats.read.mending import mended_frame
from bowlingqt.formats.read.source_file import check_limits
from bowlingqt.formats.read.tables.cells import is_yes, leave_of, plain_number, whole
from bowlingqt.formats.read.tables.dates import days_of, order_of
from bowlingqt.formats.read.tables.facts import names_a_summary
from bowlingqt.formats.read.tables.meaning import squashed
from bowlingqt.formats.read.tables.table import HEADING, SUMMARY, Row, Survey, Table
from bowlingqt.phrases import phrase

APP = "Lightning Bowl"

_FRAMES = [f"frame{number}" for number in range(1, FRAMES + 1)]
_THROWS = [[f"{frame}throw{ball}" for ball in (1, 2, 3)] for frame in _FRAMES]
_SIGNS = {"game", "date", "totalscore", *_FRAMES}
_MILLISECONDS = re.compile(r"([0-9]{12,13})(?:[._]\w+)?")
_LONGEST_CELL = 60
_MOST_TITLE_ROWS = 10

_Cells = dict[str, str]


def read_lightning_bowl(
    top: list[Row], table: Table, rules: Rules, survey: Survey
) -> Iterator[Item] | None:
    if survey.app == APP and top[0][1][:2] == ["Overall", "Value"]:
        survey.refused[table.name] = phrase("It holds the app's statistics.")
        return iter(())
    for at, ((_, header), (_, first)) in enumerate(pairwise(top[:_MOST_TITLE_ROWS])):
        if len(header) < len(_SIGNS):
            continue
        titles = [squashed(title[:_LONGEST_CELL]) for title in header]
        if not _SIGNS.issubset(titles):
            continue
        # A home-made table may have these headers too, but not such ids or dates.
        named = "ispinmode" in titles or (table.name == "Game History" and "framescores" in titles)
        if not (named or _time_of(dict(zip(titles, first, strict=False)))):
            return None
        if any(squashed(name) in titles for name in survey.named):
            return None  # The user knows better what the columns hold.
        survey.app = APP
        for number, _ in top[:at]:
            survey.pass_over(table.name, number, HEADING)
        return _items(titles, islice(table.rows, at + 1, None), table.name, rules, survey)
    return None


def _items(
    titles: list[str], rows: Iterator[Row], worksheet: str, rules: Rules, survey: Survey
) -> Iterator[Item]:
    timed: list[tuple[int, Entry]] = []
    for number, row in rows:
        cells = dict(zip(titles, row, strict=False))
        total = plain_number(cells.get("totalscore", ""))
        if squashed(total[:_LONGEST_CELL]) == "totalscore":
            survey.pass_over(worksheet, number, HEADING)
        elif not _time_of(cells) and names_a_summary(row[0]):
            survey.pass_over(worksheet, number, SUMMARY)
        elif not any(map(cells.get, _FRAMES)) and total in ("", "0"):
            survey.pass_over(worksheet, number, phrase("not bowled"))
        elif entry := _entry(cells, total, rules, number, worksheet):
            timed.append((_time_of(cells), entry))
            check_limits(games=len(timed))
        else:
            yield Problem(Kind.NOT_A_SCORE, number, values=(total,), worksheet=worksheet)
    # The app lists the newest first. A spreadsheet may have written its dates in its own order.
    if all(time for time, _ in timed):
        timed.sort(key=lambda each: each[0])
    month_first = order_of({entry.written_date for _, entry in timed}) != "dmy"
    for _, entry in timed:
        yield entry._replace(written_date=_day(entry.written_date, month_first))


def _entry(cells: _Cells, total: str, rules: Rules, number: int, worksheet: str) -> Entry | None:
    typed, problems = None, list[Problem]()
    if any(map(cells.get, _FRAMES)):
        pins = is_yes(cells.get("ispinmode", "true"))
        frames = [
            _frame(
                rules, at == TENTH, cells.get(frame, ""), *map(cells.get, throws if pins else ())
            )
            for at, (frame, throws) in enumerate(zip(_FRAMES, _THROWS, strict=True))
        ]
        game, problems = game_of(frames, total)
        problems = problems or _running(cells.get("framescores", ""), game)
    elif (typed := whole(total)) is not None and typed <= PERFECT_GAME:
        game = Game.of(rules=rules)
    else:
        return None

    def text(*titles: str) -> str:
        return plain_name(next(filter(None, map(cells.get, titles)), ""))

    balls = [name.strip() for name in text("balls").split(", ") if name.strip()]
    # A game has places for two.
    notes = (cells.get("notes") or cells.get("note"), ", ".join(balls) * (len(balls) > 2))
    line = Line(
        name=text("bowler", "name", "player"),
        game=game,
        typed_total=typed,
        equipment=equipment_of(*(*balls, "")[:2]),
        note="; ".join(filter(None, notes)),
    )
    night = Night(
        label=text("league") or PRACTICE * is_yes(text("practice")),
        centre=text("alley", "centre", "center", "location"),
        oil=text("patterns", "pattern"),
    )
    entry = Entry(line, night, None, (), number, worksheet, cells.get("date", ""))
    return with_problems(entry, problems)


@lru_cache(maxsize=8192)
def _frame(rules: Rules, tenth: bool, cell: str, *throws: str | None) -> ReadFrame:
    words = [plain_number(word) for word in cell[:_LONGEST_CELL].replace("/", " ").split()]
    frame, fault, culprits = mended_frame(words, rules, tenth)
    if fault or not throws or throws[0] is None:
        return frame, fault, culprits
    leaves, misfits = [], []
    for at, (shot, written) in enumerate(zip(frame.shots, throws, strict=False)):
        standing = shot.rack.pins - shot.ball.pins
        if written:
            leaves.append(leave_of(written[:_LONGEST_CELL], standing))
            misfits += [at] * (leaves[-1] is None)
        else:  # Where pins stand, the ball was entered as a count.
            leaves.append(None if standing else frozenset())
    frame, unfit = with_leaves(frame, leaves)
    if misfits := misfits + unfit:
        return frame, Kind.PINS_DISAGREE, (throws[min(misfits)] or "",)
    return frame, None, ()


def _running(cell: str, game: Game) -> list[Problem]:
    recorded = re.findall("[0-9]+", cell)
    for at, (given, made) in enumerate(zip(recorded, map(str, game.scores), strict=False)):
        if given != made and len(recorded) == FRAMES:
            return [Problem(Kind.SCORE_DISAGREES, frame=at, values=(given, made))]
    return []


def _time_of(cells: _Cells) -> int:
    """When a game was entered, by its date or its id. 0 if neither tells."""
    found = (_MILLISECONDS.fullmatch(cells.get(title, "")) for title in ("date", "game"))
    return next((int(match[1]) for match in found if match), 0)


def _day(cell: str, month_first: bool) -> str:
    if match := _MILLISECONDS.fullmatch(cell):
        return written_day(int(match[1]))
    day = days_of(cell)[0] if month_first and "/" in cell else None
    return day.isoformat() if day else cell
