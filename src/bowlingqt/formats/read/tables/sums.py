"""Rows and columns of totals that were worked out from others, and so are no games."""

import re
from collections import deque
from collections.abc import Sequence
from itertools import accumulate

from bowlingqt.domain.sheet.record import name_key
from bowlingqt.formats.read.tables.cells import whole
from bowlingqt.formats.read.tables.meaning import Role, squashed
from bowlingqt.formats.read.tables.sampled import Sampled

EXTREMES = {"max": max, "best": max, "min": min, "low": min}
_ROWS_KEPT = 200
_RECORD = re.compile(
    "(?:games|points|pts)?(?:won|lost)|wins|loss(?:es)?|w|l|wl|siege|niederlagen|victoires"
    "|defaites|ganados|perdidos"
)
_AVERAGE = re.compile("avg|ave|average|schnitt|durchschnitt|moyenne|promedio")
_WITH_HANDICAP = re.compile("(?:with|w|plus)?(?:handicap|hdcp|hcp)")
_RANKING = re.compile(
    "rank(?:ing)?|place|pos(?:ition)?|standing|platz|rang|(?:total)?(?:points|pts)"
)


class RowsAbove:
    """The latest rows of games. One score may fit them by chance, so it alone proves nothing."""

    def __init__(self, places: Sequence[int]) -> None:
        self._places = places
        self._rows: deque[Sequence[str]] = deque(maxlen=_ROWS_KEPT)
        self._after_summary = False

    def add(self, row: Sequence[str]) -> None:
        self._rows.append(row)
        self._after_summary = False

    def add_summary(self) -> None:
        self._after_summary = True

    def have_extreme(self, name: str, row: Sequence[str], suspect: bool) -> bool:
        """Whether "max" or "low" is no bowler, but stands for the best or worst of them.

        Of a `suspect` row, one score is proof enough.
        """
        extreme = EXTREMES.get(name.removesuffix(":"))
        if not extreme or not (self._can_tell() or (suspect and len(self._rows) > 1)):
            return False
        return all(whole(row[at]) == extreme(self._scores(at), default=None) for at in self._places)

    def average(self, row: Sequence[str]) -> bool:
        """Whether the row is their average, rounded either way."""
        return self._can_tell() and all(
            (scores := self._scores(at))
            and abs(sum(scores) / len(scores) - (whole(row[at]) or 0)) < 1
            for at in self._places
        )

    def add_up_to(self, row: Sequence[str], name: int) -> bool:
        """Whether the row is the sum of the last few. `name` is the place of the bowler."""
        unlike_them = self._rows and self._rows[-1][name] and not row[name]
        if not (self._can_tell() or unlike_them):
            return False
        left = [whole(row[at]) or 0 for at in self._places]
        for count, above in enumerate(reversed(self._rows), 1):
            left = [n - (whole(above[at]) or 0) for n, at in zip(left, self._places, strict=True)]
            if min(left) < 0 or not any(left):
                return count > 1 and not any(left)
        return False

    def repeat_with_handicap(self, row: Sequence[str], kind: int, same: Sequence[int]) -> bool:
        """Whether the row gives the last one's scratch games again, each higher by as much.

        `kind` is the place that says so, and `same` are those of the bowler and the date.
        """
        if not (self._rows and _WITH_HANDICAP.fullmatch(squashed(row[kind][:60]))):
            return False
        last = self._rows[-1]
        other = any(row[at] and name_key(row[at]) != name_key(last[at]) for at in same)
        if other or last[kind].lower() != "scratch":
            return False
        pairs = ((whole(row[at]) or 0, whole(last[at]) or 0) for at in self._places)
        added = {score - scratch for score, scratch in pairs if score and scratch}
        return len(added) == 1 and min(added) >= 0

    def _can_tell(self) -> bool:
        return len(self._rows) > 1 and (len(self._places) > 1 or self._after_summary)

    def _scores(self, at: int) -> list[int]:
        return [score for row in self._rows if (score := whole(row[at]))]


def is_sum(sample: Sequence[Sequence[str]], total: int, parts: Sequence[int]) -> bool:
    """Whether in most rows one column is the sum of these others, and more than any of them."""
    rows = [[whole(row[at]) or 0 for at in (total, *parts)] for row in sample if whole(row[total])]
    return 2 * sum(row[0] == sum(row[1:]) > max(row[1:], default=0) for row in rows) > len(rows)


def is_average(sample: Sequence[Sequence[str]], at: int, games: Sequence[int]) -> bool:
    """Whether one column, where it is a whole number, is the average of these others."""

    def fits(row: Sequence[str]) -> bool:
        scores = [score for each in games if (score := whole(row[each]))]
        return bool(scores) and abs(sum(scores) / len(scores) - (whole(row[at]) or 0)) < 1

    rows = [row for row in sample if whole(row[at])]
    return len(games) > 1 and len(rows) > 1 and all(map(fits, rows))


def runs_on(sample: Sequence[Sequence[str]], total: int, part: int) -> bool:
    """Whether one column adds up another, from row to row."""
    totals, parts = ([whole(row[at]) or 0 for row in sample] for at in (total, part))
    return totals != parts and totals == list(accumulate(parts))


def sums_games(columns: Sampled) -> bool:
    """Whether each row is all of someone's games, as in standings, however few the pins."""
    places = columns.at(Role.BOWLER, Role.FIRST_NAME, Role.LAST_NAME, Role.TEAM, Role.DATE)
    if len({tuple(row[at] for at in places) for row in columns.sample}) < len(columns.sample):
        return False
    if any(
        "games" in columns.titles[at].lower()
        and min((whole(cell) or 0 for cell in columns.cells(at)), default=0) > 1
        for at in columns.at(Role.TALLY)
    ):
        return True
    titles = [squashed(title[:60]) for title in columns.titles]
    averages = [at for at, title in enumerate(titles) if _AVERAGE.fullmatch(title)]
    if any(_is_multiple(columns, x, y) for x in columns.at(Role.TOTAL) for y in averages):
        return True
    counts = [title for at, title in enumerate(titles) if columns.mostly(at, _begins_with_digit)]
    totals = "".join(titles[at] for at in columns.at(Role.TOTAL))
    won, ranked = (sum(bool(x.fullmatch(title)) for title in counts) for x in (_RECORD, _RANKING))
    if columns.at(Role.DATE):
        return won > 1 and "pin" in totals
    return won > 1 or bool(won and "total" in totals) or bool(won + ranked and "pin" in totals)


def _is_multiple(columns: Sampled, total: int, average: int) -> bool:
    """Whether each total is what some whole number of games at that average make."""
    counts = []
    for row in columns.sample:
        pins, mean = whole(row[total]), whole(re.split("[.,]", row[average])[0])
        if pins and mean:
            count = round(pins / mean)
            counts.append(count if abs(pins - count * mean) <= count else 0)
    return len(counts) > 1 and min(counts) > 0 and max(counts) > 1


def _begins_with_digit(cell: str) -> bool:
    return cell[0].isdigit()
