"""The book's games as CSV, xlsx or JSON: a row a game, from which nothing is missing."""

import csv
import datetime
import errno
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.sheet.record import Record
from bowlingqt.formats.ball_details import bowlers_of, details_of
from bowlingqt.formats.plain import guarded
from bowlingqt.formats.write.whole_file import write_whole

SUFFIXES = (".xlsx", ".csv", ".json")
COLUMNS = (
    *("night", "date", "bowler", "game", "total", "marks", "label", "centre", "oil", "ball"),
    *("team", "note", "rules", "counted", "complete", "handicap_base", "handicap_percent"),
    *("average", "average_typed", "seat", "details", "ball_bowlers"),
)

Cell = str | int | bool | datetime.date | None
Row = tuple[Cell, ...]


def write_export(records: Iterable[Record], path: Path) -> int:
    """Write the games in the format that the suffix names, and count them.

    The file is written whole or not at all. Raises OSError if it can't be.
    """
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise OSError(errno.EINVAL, "its name must end in .xlsx, .csv or .json", str(path))
    rows = _Rows()
    with write_whole(path) as draft:
        if suffix == ".xlsx":
            from bowlingqt.formats.write.export_workbook import write_workbook

            write_workbook(COLUMNS, ((record, rows.of(record)) for record in records), draft)
        else:
            (_write_csv if suffix == ".csv" else _write_json)(map(rows.of, records), draft)
    return rows.count


class _Rows:
    """Numbers the nights from 1, since their ids are too long for a spreadsheet."""

    def __init__(self) -> None:
        self.count = 0
        self._nights: dict[int, int] = {}

    def of(self, record: Record) -> Row:
        night, number, line = record
        game = line.game
        self.count += 1
        return (
            *(self._nights.setdefault(night.id, len(self._nights) + 1), night.date, line.name),
            *(number, line.total, game_marks(game), night.label, night.centre, night.oil),
            *(line.equipment, line.team, night.note, game.rules.name, line.counted, line.finished),
            *(night.terms or (None, None)),
            *(line.average, line.average_typed, line.seat, details_of(game), bowlers_of(game)),
        )


def _write_csv(rows: Iterator[Row], path: Path) -> None:
    # Without the byte order mark, Excel garbles accents.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as out:
        writer = csv.writer(out)
        writer.writerow(COLUMNS)
        writer.writerows(
            [guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
        )


def _write_json(rows: Iterator[Row], path: Path) -> None:
    encode = json.JSONEncoder(ensure_ascii=False, default=str).encode
    with path.open("w", encoding="utf-8", errors="replace") as out:
        out.write('{"games": [')
        comma = ""
        for row in rows:
            out.write(f"{comma}\n{encode(dict(zip(COLUMNS, row, strict=True)))}")
            comma = ","
        out.write("\n]}\n")
