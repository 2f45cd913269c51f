"""A line as it is found on a board, and how lines compare."""

from collections.abc import Sequence
from typing import NamedTuple

from bowlingqt.formats.read.photo.board import Band, Board
from bowlingqt.formats.read.photo.cell_reader import Row
from bowlingqt.formats.read.photo.judging import Verdict
from bowlingqt.formats.read.photo.pixels import Array


class FoundLine(NamedTuple):
    board: Board
    borders: Array
    marks: Row | None
    scores: Row | None
    verdict: Verdict

    @property
    def rows(self) -> list[Row]:
        return [row for row in (self.marks, self.scores) if row]

    @property
    def band(self) -> Band:
        return band_round(self.rows)


def total_fit(lines: Sequence[FoundLine]) -> float:
    return sum(line.verdict.fit for line in lines)


def all_sure(lines: Sequence[FoundLine]) -> bool:
    return bool(lines) and not any(line.verdict.doubts for line in lines)


def band_round(rows: Sequence[Row]) -> Band:
    """The band that holds these rows, with room for their boxes."""
    room = min(row.band.height for row in rows) * (0.25 if len(rows) > 1 else 0.7)
    return Band(min(r.band.top for r in rows) - room, max(r.band.bottom for r in rows) + room)
