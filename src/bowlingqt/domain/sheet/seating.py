"""Places for games that come from a file: which game of the series, and on which line."""

from collections import defaultdict


class Seating:
    """One night's places, given out as its games arrive."""

    def __init__(self) -> None:
        self._seats: dict[str | int, int] = {}
        self._numbers: dict[str | int, set[int]] = defaultdict(set)
        self._last: dict[str | int, int] = defaultdict(int)

    def place(self, who: str | int, number: int | None) -> tuple[int, int]:
        """A game's number and seat. It has the number asked for, unless its bowler has used that.

        >>> seating = Seating()
        >>> [seating.place(*game) for game in [("al", 2), ("jo", None), ("al", 2)]]
        [(2, 1), (1, 2), (3, 1)]
        """
        if not number or number in self._numbers[who]:
            number = self._last[who] + 1
        self._numbers[who].add(number)
        self._last[who] = max(self._last[who], number)
        return number, self._seats.setdefault(who, len(self._seats) + 1)
