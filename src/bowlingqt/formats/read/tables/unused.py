"""What looks like scores and is not read. None of it may go in silence."""

from collections.abc import Iterator, Sequence

from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read.tables.by_content import holds_games, may_be_a_name, names_a_figure
from bowlingqt.formats.read.tables.cells import (
    is_date,
    is_game,
    is_likely_total,
    is_plainly_a_total,
)
from bowlingqt.formats.read.tables.columns import SUMMARIES
from bowlingqt.formats.read.tables.facts import names_a_summary
from bowlingqt.formats.read.tables.meaning import UNUSED, Role, meaning_of
from bowlingqt.formats.read.tables.plain_table import PlainTable
from bowlingqt.formats.read.tables.sampled import BALLS, GAMES, Sampled
from bowlingqt.formats.read.tables.sums import is_average, is_sum

KINDS = (Kind.UNUSED_ROW, Kind.UNUSED_COLUMN, Kind.UNUSED_TABLE)


def in_columns(plain: PlainTable) -> Iterator[Problem]:
    columns = plain.columns
    used = columns.at(*GAMES)
    if columns.refusal in SUMMARIES and not used:
        return
    if columns.at(*BALLS):  # Numbers beside a game's balls are about that game.
        suspects = [at for at in _suspects(plain) if at in columns.guessed]
    else:
        suspects = [
            at
            for at in _suspects(plain)
            if (columns.titles[at] or at - 1 in used or len(columns.cells(at)) > 2)
            and not _follows_from(columns, at, used)
        ]
    for at in suspects:
        name = columns.titles[at] or str(at + 1)
        yield Problem(
            Kind.UNUSED_COLUMN, plain.line_number, values=(name,), worksheet=plain.table.name
        )


def in_table(plain: PlainTable) -> Iterator[Problem]:
    """Of a table that gives no games."""
    columns = plain.columns
    if columns.refusal in SUMMARIES:
        return
    rows = [row for row in columns.sample if not any(map(_is_summary, row))]
    cells = [row[at] for at in _suspects(plain) + columns.at(*GAMES) for row in rows]
    scores = tuple(filter(_is_score, cells))
    if len(scores) > 1 or any(map(is_game, scores)) or (scores and columns.at(*GAMES, Role.DATE)):
        yield Problem(
            Kind.UNUSED_TABLE, plain.line_number, values=scores[:3], worksheet=plain.table.name
        )


class Strays:
    """Finds scores in a row that gave no game."""

    def __init__(self, plain: PlainTable) -> None:
        columns, self._worksheet = plain.columns, plain.table.name
        words = (Role.BOWLER, Role.DATE, Role.LABEL, Role.CENTRE)
        self._places = [
            at
            for at in columns.at(Role.UNUSED, *words)
            if not names_a_figure(columns.titles[at])
            and (columns.meanings[at] == UNUSED or not all(map(str.isdigit, columns.cells(at))))
            and (columns.meanings[at] != UNUSED or meaning_of(columns.titles[at])[0] == UNUSED)
        ]
        free = [] if columns.at(*BALLS) else columns.at(Role.UNUSED)
        self.later = [
            at
            for at in self._places
            if at in free and columns.fills_later(at) and at not in plain.corrections
        ]
        """Unused columns of which the first rows tell nothing."""

    def beside_games(self, line_number: int, cells: Sequence[str]) -> Problem | None:
        scores = [cells[at] for at in self.later if not _is_summary(cells[at - 1])]
        return self.among(line_number, scores)

    def among(self, line_number: int, cells: Sequence[str]) -> Problem | None:
        scores = tuple(filter(_is_score, cells))
        if not scores or any(map(_is_summary, cells)):
            return None
        return Problem(Kind.UNUSED_ROW, line_number, values=scores, worksheet=self._worksheet)

    def in_row(self, line_number: int, cells: Sequence[str]) -> Problem | None:
        return self.among(line_number, [cells[at] for at in self._places])

    def in_title(self, line_number: int, cells: Sequence[str]) -> Problem | None:
        """One number in a title is seldom a game."""
        signs = sum(_is_score(cell) + is_game(cell) + is_date(cell) for cell in cells)
        return self.among(line_number, cells) if signs > 1 else None


def _suspects(plain: PlainTable) -> list[int]:
    columns = plain.columns

    def may_be_a_bowlers(at: int) -> bool:
        named = columns.at(Role.OWN_TOTAL) and may_be_a_name(columns.titles[at])
        return bool(named) and columns.mostly(at, is_plainly_a_total)

    return [
        at
        for at in columns.at(Role.UNUSED)
        if at not in plain.corrections
        and meaning_of(columns.titles[at])[0].role in (Role.UNUSED, Role.BARE, Role.POINTS, *GAMES)
        and (
            may_be_a_bowlers(at)
            or (not names_a_figure(columns.titles[at]) and holds_games(columns, at))
        )
    ]


def _follows_from(columns: Sampled, at: int, used: list[int]) -> bool:
    """Whether a column repeats a game of its row, or adds them up, perhaps with the handicap."""
    rows = [row for row in columns.sample if row[at]]
    if all(row[at] in [row[each] for each in used] for row in rows):
        return True
    if at and all(_is_summary(row[at - 1]) for row in rows):  # A box of figures beside the games.
        return True
    extras = [each for each, title in enumerate(columns.titles) if names_a_figure(title)]
    titled = meaning_of(columns.titles[at])[0].role is Role.TOTAL
    if titled and columns.titles[at] not in [columns.titles[each] for each in used]:
        return all(any(row[each] for each in used) for row in rows)
    parts = [used, *([game, extra] for game in used[:12] for extra in extras[:12])]
    return is_average(rows, at, used) or any(is_sum(rows, at, each) for each in parts)


def _is_score(cell: str) -> bool:
    return is_likely_total(cell) or is_game(cell)


def _is_summary(cell: str) -> bool:
    return names_a_summary(cell) or (not cell[-1:].isdigit() and names_a_figure(cell))
