"""What a season is: leagues begin after the summer, so it runs from the first of August."""

import datetime
from typing import NamedTuple

_FIRST_MONTH = 8


class Season(NamedTuple):
    year: int
    """In which it begins."""

    @staticmethod
    def of(day: datetime.date) -> "Season":
        """
        >>> Season.of(datetime.date(2025, 7, 31)), Season.of(datetime.date(2025, 8, 1))
        (Season(year=2024), Season(year=2025))
        """
        return Season(day.year - (day.month < _FIRST_MONTH))

    @property
    def name(self) -> str:
        """
        >>> Season(1999).name
        '1999-00'
        """
        return f"{self.year:04}-{(self.year + 1) % 100:02}"

    @property
    def first(self) -> datetime.date:
        return datetime.date(self.year, _FIRST_MONTH, 1)

    @property
    def last(self) -> datetime.date:
        return Season(self.year + 1).first - datetime.timedelta(days=1)

    @property
    def previous(self) -> "Season":
        return Season(self.year - 1)
