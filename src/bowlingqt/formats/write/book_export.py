"""The book's games as CSV, xlsx or JSON: a row a game, from which nothing is missing."""

import csv
import errno
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from bowlingqt.domain.sheet.record import Record
from bowlingqt.formats.plain import guarded
from bowlingqt.formats.write.export_rows import COLUMNS, Identify, Row, Rows, own_identity
from bowlingqt.formats.write.whole_file import write_whole
from bowlingqt.phrases import phrase

SUFFIXES = (".xlsx", ".csv", ".json")


def write_export(records: Iterable[Record], path: Path, identify: Identify = own_identity) -> int:
    """Write the games in the format that the suffix names, and count them.

    The file is written whole or not at all. Raises OSError if it can't be.
    """
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise OSError(errno.EINVAL, phrase("its name must end in .xlsx, .csv or .json"), str(path))
    rows = Rows(identify)
    with write_whole(path) as draft:
        if suffix == ".xlsx":
            # XlsxWriter is slow to load, and no other format needs it.
            from bowlingqt.formats.write.export_workbook import write_workbook

            write_workbook(((record, rows.of(record)) for record in records), draft)
        else:
            (_write_csv if suffix == ".csv" else _write_json)(map(rows.of, records), draft)
    return rows.count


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
