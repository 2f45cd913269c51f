"""A sheet from top to bottom: its lines, with team bars over them, and notes and leaves under."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from bowlingqt.domain.sheet.record import Line
from bowlingqt.domain.sheet.sheet import Sheet


class Kind(Enum):
    """Each with its height, in lines."""

    TEAM = 0.62
    LINE = 1.0
    NOTES = 0.3
    LEAVES = 0.6


class Band(NamedTuple):
    kind: Kind
    row: int
    """Its line, or its team's first."""


def bands_of(sheet: Sheet, leaves: bool = False, in_play: bool = False) -> list[Band]:
    """`in_play`, every line has room for leaves, so that the first does not move the rest."""
    bands = []
    for row, line in enumerate(sheet.lines):
        leads = line.team and not (row and sheet.same_team(row - 1, row))
        if leads and (len(sheet.lines) > 1 or line.team_handicap):
            bands.append(Band(Kind.TEAM, row))
        bands.append(Band(Kind.LINE, row))
        if any(line.bowlers) or (line.equipment and line.equipment[-1].frame):
            bands.append(Band(Kind.NOTES, row))
        if leaves and line.status.bowls and (in_play or _has_leaves(line)):
            bands.append(Band(Kind.LEAVES, row))
    return bands


def spans(bands: Sequence[Band], line: int, gap: int) -> list[tuple[int, int]]:
    """Each band's top and height, for lines of this height. A gap follows each line's last."""
    found, top = [], 0
    for band, following in zip(bands, [*bands[1:], None], strict=True):
        height = int(line * band.kind.value)
        found.append((top, height))
        top += height + gap * _gap_before(following, band)
    return found


def height_of(bands: Sequence[Band], line: int, gap: int) -> int:
    return sum(spans(bands, line, gap)[-1]) + gap


def line_height(bands: Sequence[Band], room: int, gap: int) -> int:
    """The most that fits."""
    gaps = height_of(bands, 0, gap)
    return int((room - gaps) / sum(band.kind.value for band in bands))


def _gap_before(band: Band | None, above: Band) -> bool:
    return above.kind is not Kind.TEAM and (band is None or band.kind in (Kind.TEAM, Kind.LINE))


def _has_leaves(line: Line) -> bool:
    return any(ball.standing for ball in line.game.balls)
