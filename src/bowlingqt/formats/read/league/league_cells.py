"""The cells of one row of a league's table, read as names, numbers and games."""

import datetime
import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.league.league_settings import MOST_WEEKS
from bowlingqt.domain.league.score_rows import GameCell
from bowlingqt.domain.sheet.lanes import MOST_LANES
from bowlingqt.domain.sheet.record import Status
from bowlingqt.formats.plain import plain_name
from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read.league.league_columns import Field, Layout, use_label
from bowlingqt.formats.read.tables.cells import NOT_BOWLED, NOTHING, is_yes, plain_number, whole
from bowlingqt.formats.read.tables.dates import numbers_of_day
from bowlingqt.formats.read.tables.stand_ins import is_vacant, stand_in, status_of

FORFEIT = frozenset(("forfeit", "forfeited", "forf", "ff"))

_DECIMAL = re.compile(r"([0-9]{1,7})?(?:[.,]([0-9]{1,20}))?")
_EXPONENT = re.compile(r"-?[0-9]\.[0-9]{1,15}[Ee][-+]?0?[0-6]")
_GROUPED = re.compile(r"[0-9]{1,3}(?:[,.' \xa0\u202f][0-9]{3})+")
_COUNT = re.compile(r"[^\W\d]{0,10}[ .#]{0,3}([0-9]{1,3})(?:st|nd|rd|th)?\.?")
_PAIR = re.compile(r"[^\W\d]{0,10} ?([0-9]{1,3}) ?(?:[-–&/,+]|and) ?([0-9]{1,3})")


class Cells:
    """What can't be read is added to `problems`, and gives None."""

    def __init__(
        self,
        layout: Layout,
        cells: list[str],
        days: Mapping[str, datetime.date | None],
        place: Problem,
    ) -> None:
        self._cells = {use: cell for use, cell in zip(layout.uses, cells, strict=False) if use}
        self._days, self._place = days, place
        self._games = max((use[1] for use in layout.uses if use), default=0)
        self.problems: list[Problem] = []
        self.first = next(filter(None, cells), "")

    def text(self, field: Field, number: int = 0) -> str:
        cell = self._cells.get((field, number), "")
        return "" if cell.lower() in NOTHING else cell

    def name(self, field: Field) -> str:
        return plain_name(plain_number(self.text(field)))

    @property
    def bowler(self) -> str:
        # "Na" and "None" may be names.
        fields = (Field.FIRST_NAME, Field.LAST_NAME)
        parts = " ".join(self._cells.get((field, 0), "") for field in fields)
        name = plain_name(self._cells.get((Field.BOWLER, 0), "")) or plain_name(parts)
        return name if any(map(str.isalnum, name)) else ""

    def report(self, kind: Kind, *values: str) -> None:
        self.problems.append(self._place._replace(kind=kind, values=values, bowler=self.bowler))

    def lacks(self, field: Field) -> None:
        self.report(Kind.EMPTY_CELL, use_label((field, 0)))

    def _bad(self, field: Field) -> None:
        self.report(Kind.BAD_CELL, self.text(field), use_label((field, 0)))

    def week(self, least: int = 1) -> int | None:
        match = _COUNT.fullmatch(plain_number(self.text(Field.WEEK)))
        if match and least <= int(match[1]) <= MOST_WEEKS:
            return int(match[1])
        if self.text(Field.WEEK):
            self._bad(Field.WEEK)
        return None

    def date(self) -> datetime.date | None:
        cell = self.text(Field.DATE)
        if cell and not self._days.get(cell):
            self.report(Kind.NOT_A_DATE, cell)
        return self._days.get(cell)

    def lane(self) -> int | None:
        """The first of a pair, even where a spreadsheet has made a date of "7-8"."""
        cell = plain_number(self.text(Field.LANE))
        match = _COUNT.fullmatch(cell) or _PAIR.fullmatch(cell)
        lanes = sorted(map(int, match.groups()) if match else numbers_of_day(cell)[:2])
        if lanes and 0 < lanes[0] <= MOST_LANES and lanes[-1] - lanes[0] <= 1:
            return lanes[0]
        if cell and cell.lower() != "bye":
            self._bad(Field.LANE)
        return None

    def amount(self, field: Field, legal: range, exact: bool = True) -> int | None:
        """A whole number. Unless it must be `exact`, a fraction is dropped."""
        number = self._number(field, grouped=True)
        if number is not None and (int(number) not in legal or (exact and number % 1)):
            self._bad(field)
            return None
        return None if number is None else int(number)

    def average(self, field: Field) -> int | None:
        """0 stands for none."""
        return self.amount(field, range(PERFECT_GAME + 1), exact=False) or None

    def points(self) -> float | None:
        number = self._number(Field.POINTS, grouped=False)
        return None if number is None else float(number)

    def _number(self, field: Field, grouped: bool) -> Fraction | None:
        cell = plain_number(self.text(field)).replace("−", "-").replace("½", ".5")
        cell = unicodedata.normalize("NFKC", cell)
        if _EXPONENT.fullmatch(cell):
            return Fraction(cell)
        sign = -1 if cell.startswith(("-", "(")) else 1
        # A wall sheet marks a book average as "bk165".
        digits = re.sub(r"^(?:[-+(] ?|bk ?|e)|\)$", "", cell.lower()).replace(" .", ".")
        if grouped and _GROUPED.fullmatch(digits):
            digits = re.sub("[^0-9]", "", digits)
        if digits and (match := _DECIMAL.fullmatch(digits)):
            return sign * Fraction(f"{match[1] or 0}.{match[2] or 0}")
        if cell:
            self._bad(field)
        return None

    def status(self) -> Status | None:
        cell = self.text(Field.STATUS).lower()
        if is_vacant(self.bowler):
            return Status.VACANT
        if is_yes(self.text(Field.ABSENT)):
            return Status.ABSENT
        if not cell or cell in FORFEIT:
            return Status.SUBSTITUTE if is_yes(self.text(Field.SUBSTITUTE)) else Status.BOWLED
        if not (status := status_of(cell)):
            self._bad(Field.STATUS)
        return status

    @property
    def game_texts(self) -> list[str]:
        return [self.text(Field.GAME, number + 1) for number in range(self._games)]

    def games(self, status: Status) -> tuple[GameCell | None, ...]:
        return tuple(self._game(cell, status) for cell in self.game_texts)

    def _game(self, cell: str, status: Status) -> GameCell | None:
        """A blank or 0 was not bowled. An illegible score still holds its place."""
        marked = stand_in(cell)
        pins = marked.pins if marked else whole(cell)
        if not marked and (pins == 0 or cell.lower() in NOT_BOWLED | FORFEIT):
            return None
        if (pins is None and not marked) or (pins or 0) > PERFECT_GAME:
            self.report(Kind.NOT_A_SCORE, cell)
            pins = None
        return GameCell(marked.status if marked and status is not Status.VACANT else status, pins)
