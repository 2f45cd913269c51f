"""A date or a name that is written on the first of its rows only."""

import re
from itertools import pairwise

from bowlingqt.formats.read.tables.balls import BLANK, Cells
from bowlingqt.formats.read.tables.cells import is_date, whole
from bowlingqt.formats.read.tables.dates import numbers_of_day
from bowlingqt.formats.read.tables.meaning import Role
from bowlingqt.formats.read.tables.sampled import Sampled

_MARKS = frozenset(('"', "''", "“", "”", "〃", "同上", "ditto"))
_LIKE_A_DATE = re.compile(r"(?:[A-Za-z]+,? )?[0-9]{1,4}[-/.][0-9]{1,2}(?:[-/.][0-9]{0,4})?")


def heading_in(row: Cells) -> str:
    """The date, if a row has nothing else."""
    return cell if row.count("") == len(row) - 1 and is_date(cell := max(row)) else ""


def _is_like_a_date(cell: str) -> bool:
    return bool(is_date(cell) or numbers_of_day(cell) or _LIKE_A_DATE.fullmatch(cell))


class Ditto:
    def __init__(self, columns: Sampled, literal: bool, heading: str) -> None:
        """In a `literal` table an empty cell says nothing. A `heading` dates the first rows."""
        self._date, self._name, self._number = (
            [*columns.at(role), BLANK][0] for role in (Role.DATE, Role.BOWLER, Role.NUMBER)
        )
        self._of_night = columns.at(Role.DATE, Role.LABEL, Role.CENTRE, Role.OIL)
        self._of_bowler = columns.at(Role.BOWLER, Role.TEAM)
        self._whole_nights = bool(columns.at(Role.GAME))
        self._literal = literal
        places = [] if literal else self._of_night + self._of_bowler
        self._written = {at: "" for at in places if any(x[at] in _MARKS for x in columns.sample)}

        def written_once(at: int) -> bool:
            cells = [row[at] for row in columns.sample] if at != BLANK and not literal else []
            repeats = sum(bool(cell) and cell == below for cell, below in pairwise(cells))
            return any(cells) and 10 * repeats < cells.count("")

        self._dates = written_once(self._date)
        self._names = self._number != BLANK and written_once(self._name)
        names = [row[self._name] for row in columns.sample] if self._name != BLANK else []
        given = list(filter(None, names))
        # Each name heads a block of rows, and comes nowhere else.
        heads = len(given) == len({*given}) > 1 and not any(map(all, pairwise([*names, "end"])))
        self._blocks = heads and bool(names[0]) and not literal
        self._night: Cells = ()
        self._last: Cells = ()
        self._heading = heading
        self._bowled: set[tuple[str, str]] = set()
        self.used = False
        self.may_fill = self._dates or self._names or self._blocks or bool(heading)

    def spelt_out(self, row: Cells) -> Cells:
        """With each ditto mark replaced by what was last written above it."""
        if not self._written:
            return row
        full = list(row)
        for at, above in self._written.items():
            full[at] = above if row[at] in _MARKS else row[at]
            self._written[at] = full[at] or above
        return full

    def is_heading(self, row: Cells) -> bool:
        """Whether a row is a date alone, which then is that of the rows below it."""
        if self._literal or not (cell := heading_in(row)):
            return False
        self.may_fill = True
        self._heading, self._night, self._bowled = cell, (), set()
        return True

    def renew_heading(self, row: Cells) -> None:
        """A date that begins a row without games takes over from the heading above.

        One that is faulty or lacks its year is then reported with the games below it.
        """
        first = next(filter(None, row), "")
        if self._heading and _is_like_a_date(first):
            self._heading, self._night, self._bowled = first, (), set()

    def pass_over(self, row: Cells, of_a_bowler: bool) -> None:
        """A row without games may still be the one that has the date or the name."""
        if not self.may_fill:
            return
        if is_date(day := row[self._date]) and not (self._night and self._night[self._date] == day):
            self._night, self._heading, self._bowled = row, "", set()
        if of_a_bowler and row[self._name]:
            self._last = row

    def filled(self, row: Cells) -> Cells:
        """The row itself, if nothing is to be filled in."""
        if not self.may_fill:
            return row
        full = list(row)
        number, last = whole(row[self._number]), self._last
        follows = self._names and last and (number or 0) > (whole(last[self._number]) or 0)
        if follows or (self._blocks and last and not row[self._name]):
            for at in self._of_bowler:
                full[at] = row[at] or last[at]
        game = full[self._name], row[self._number]
        if row[self._date]:
            self._night, self._heading, self._bowled = row, "", set()
        elif game in self._bowled and (number or (self._whole_nights and not self._heading)):
            self._night, self._heading = (), ""  # The same game again is another night's.
        elif self._heading and self._date != BLANK:
            full[self._date] = self._heading
        elif self._night and self._dates:
            for at in self._of_night:
                full[at] = row[at] or self._night[at]
        self._bowled.add(game)
        self._last = full
        if full == row:
            return row
        self.used = True
        return full
