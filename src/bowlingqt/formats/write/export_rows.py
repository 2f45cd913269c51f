"""An export's columns, and a game as a row of them, whichever the format."""

import datetime
from collections.abc import Callable

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.sheet.equipment import choice_at
from bowlingqt.domain.sheet.identity import Identity
from bowlingqt.domain.sheet.record import Record
from bowlingqt.formats.ball_details import details_of
from bowlingqt.formats.further_columns import FURTHER, cells_of

COLUMNS = (
    *("night", "date", "bowler", "game", "total", "marks", "label", "centre", "oil", "ball"),
    *("team", "note", "rules", "counted", "complete", "handicap_base", "handicap_percent"),
    *("average", "average_typed", "seat", "details", *FURTHER),
)

Cell = str | int | bool | datetime.date | None
Row = tuple[Cell, ...]
Identify = Callable[[Record], Identity]


def own_identity(record: Record) -> Identity:
    """For a game of which no book has more to tell."""
    return Identity(record.line.id, record.night.id)


class Rows:
    """Numbers the nights from 1, for people to sort and filter by."""

    def __init__(self, identify: Identify = own_identity) -> None:
        self.count, self._identify = 0, identify
        self._nights: dict[int, int] = {}

    def of(self, record: Record) -> Row:
        night, number, line = record
        game = line.game
        self.count += 1
        return (
            *(self._nights.setdefault(night.id, len(self._nights) + 1), night.date, line.name),
            *(number, line.total, game_marks(game), night.label, night.centre, night.oil),
            *(choice_at(line.equipment, 0).strike, line.team, night.note),
            *(game.rules.name, line.counted, line.finished),
            *(night.terms or (None, None)),
            *(line.average, line.average_typed, line.seat, details_of(game)),
            *cells_of(record, self._identify(record)),
        )
