"""Places for games that come from a file: which game of the series, and on which line."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from bowlingqt.domain.sheet.record import Line, name_key

_Who = tuple[str, str]
"""A bowler, or else a team."""


class Seating:
    """One night's places, given out as its games arrive."""

    def __init__(self) -> None:
        self._seats: dict[_Who, int] = {}
        self._numbers: dict[_Who, set[int]] = defaultdict(set)
        self._last: dict[_Who, int] = defaultdict(int)
        self._newest: dict[str, int] = defaultdict(int)
        self._last_baker: dict[str, int] = defaultdict(int)

    def place(self, line: Line, number: int | None) -> tuple[int, int]:
        """A game's number and seat. It has the number asked for, unless its bowler has used that.

        A Baker game is a whole game of its team's, and so has a number to itself.

        >>> seating = Seating()
        >>> [seating.place(Line(name=x), n) for x, n in [("al", 2), ("jo", None), ("al", 2)]]
        [(2, 1), (1, 2), (3, 1)]
        """
        who, team, baker = _who(line), line.team, line.baker
        if not number or number in self._numbers[who]:
            number = max(self._last[who], (self._newest if baker else self._last_baker)[team]) + 1
        self._numbers[who].add(number)
        self._last[who] = max(self._last[who], number)
        for name in () if baker else line.bowlers:
            self._last[name_key(name), ""] = max(self._last[name_key(name), ""], number)
        self._newest[team] = max(self._newest[team], number)
        if baker:
            self._last_baker[team] = number
        return number, self._seats.setdefault(who, len(self._seats) + 1)


def numbers_by_round(lines: Sequence[Line]) -> list[int | None]:
    """The numbers of a night's games, for each team whose rows come a whole game at a time.

    A bowler's own count can't tell: one who sits out the second game bowls the third next.
    """
    teams: dict[str, list[int]] = defaultdict(list)
    for at, line in enumerate(lines):
        if line.team:
            teams[line.team].append(at)
    numbers: list[int | None] = [None] * len(lines)
    for rows in teams.values():
        games = _whole_rounds([lines[at] for at in rows])
        found = (number for number, game in enumerate(games, 1) for _ in game)
        for at, number in zip(rows, found, strict=False):
            numbers[at] = number
    return numbers


def _whole_rounds(lines: Sequence[Line]) -> list[list[Line]]:
    """Empty if the games would not be much of a size, as when the rows go bowler by bowler."""
    sizes = [len(game) for game in _rounds(lines, len(lines)) if not game[0].baker]
    if not sizes:
        return []
    # A newcomer who leads off is no sign of the next game, so the usual size must be.
    size = max(Counter(sorted(sizes)).most_common()[0][0], -(-sum(sizes) // len(sizes)))
    games = _rounds(lines, size)
    whole = all(2 * len(game) > size or game[0].baker for game in games)
    return games if whole and min(sizes) > 1 else []


def _rounds(lines: Sequence[Line], most: int) -> list[list[Line]]:
    """A team's game ends when it is full, or a bowler comes again."""
    games: list[list[Line]] = []
    seen: set[_Who] = set()
    for line in lines:
        if (
            not games
            or line.baker
            or games[-1][0].baker
            or len(games[-1]) == most
            or _who(line) in seen
        ):
            games.append([])
            seen.clear()
        games[-1].append(line)
        seen.add(_who(line))
    return games


def _who(line: Line) -> _Who:
    name = line.starter
    return (name_key(name), "") if name else ("", name_key(line.team))
