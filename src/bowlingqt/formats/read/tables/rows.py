"""A table's row as games, checked against the scores that it records."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import PERFECT_GAME, Rules
from bowlingqt.formats import ball_details
from bowlingqt.formats.items import Entry, Item
from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read.tables.balls import (
    BLANK,
    Bowled,
    Cells,
    FrameColumns,
    GameCells,
    RollColumns,
)
from bowlingqt.formats.read.tables.cells import (
    is_date,
    is_yes,
    rules_of,
    whole,
)
from bowlingqt.formats.read.tables.columns import Columns
from bowlingqt.formats.read.tables.dates import days_of
from bowlingqt.formats.read.tables.ditto import Ditto
from bowlingqt.formats.read.tables.facts import FactColumns, names_a_summary
from bowlingqt.formats.read.tables.meaning import Meaning, Role
from bowlingqt.formats.read.tables.recorded_scores import Problems, RecordedScores
from bowlingqt.formats.read.tables.stand_ins import is_vacant, status_of
from bowlingqt.formats.read.tables.sums import EXTREMES, RowsAbove
from bowlingqt.formats.read.tables.table import DELETED, HEADING, NO_SCORE, NOBODY, SUMMARY, Table
from bowlingqt.formats.read.tables.total_columns import TotalColumns
from bowlingqt.phrases import Phrase

_PLAIN = {
    *(Role.UNUSED, Role.BOWLER, Role.TEAM, Role.DATE, Role.NUMBER, Role.TOTAL),
    *(Role.LABEL, Role.CENTRE, Role.OIL, Role.NOTE, Role.BALL_USED),
}
_FIGURE = re.compile(r"[0-9][0-9.,% ]*")


class RowReader:
    def __init__(
        self, columns: Columns, table: Table, rules: Rules, shared: bool, day: str
    ) -> None:
        places = {meaning: at for at, meaning in enumerate(columns.meanings)}
        self._at = {role: places.get(Meaning(role), BLANK) for role in Role}
        self._total, self._marks = self._at[Role.TOTAL], self._at[Role.MARKS]
        self._rules_at, self._problems = self._at[Role.RULES], self._at[Role.PROBLEMS]
        self._rules, self._worksheet = rules, table.name
        self._facts = FactColumns(
            places, table, shared, table.nested or self._at[Role.DATE] in columns.guessed
        )
        self._ditto = Ditto(columns, table.keyed or self._facts.exported, day)
        self._cells = GameCells()
        self._recorded = RecordedScores(places)
        self._totals = TotalColumns(columns, self._facts, self._recorded)
        # Only our own files may hold games in progress.
        self._ours = bool(columns.at(Role.PROBLEMS, Role.COMPLETE))
        self._last: Game | None = None
        self._above = RowsAbove(self._totals.places)
        self._date, self._no_balls = self._at[Role.DATE], Game.of(rules=rules)
        self._kinds = [at for at in columns.at(Role.UNUSED) if _has_scratch(columns.cells(at))]
        self._plain = {each.role for each in columns.meanings} <= _PLAIN and not self._kinds
        self._balls: FrameColumns | RollColumns | None = None
        sample = [[*row, ""] for row in columns.sample]
        if columns.at(Role.BALL, Role.FRAME):
            self._balls = FrameColumns(places, sample, table.typed, self._recorded.settles)
        elif columns.at(Role.ROLL):
            self._balls = RollColumns(places, sample, rules)

    @property
    def carried(self) -> bool:
        """Whether an empty date or name has been taken from a row above."""
        return self._ditto.used

    def read(self, line_number: int, row: Cells) -> Sequence[Item] | Phrase:
        """The row's games and problems, or why it has none."""
        row = self._ditto.spelt_out(row)
        if (
            self._plain
            and not self._ditto.may_fill
            and (entry := self._plain_total(line_number, row))
        ):
            return (entry,)
        if not self._facts.exported and self._nobody_bowled(row):
            self._above.add(row)  # The team's total has it.
            self._ditto.pass_over(row, of_a_bowler=True)
            return NOBODY
        if (cell := row[self._at[Role.DELETED]]) and (is_yes(cell) or any(days_of(cell))):
            self._ditto.pass_over(row, of_a_bowler=True)
            return DELETED
        rules = self._rules
        problems: Problems = ()
        if cell := row[self._rules_at]:
            rules = rules_of(cell) or rules
            problems = () if rules_of(cell) else (_bad(cell, Role.RULES),)
        if self._balls:
            bowled = self._balls.read(row, rules)
        else:
            finished = not self._ours or is_yes(row[self._at[Role.COMPLETE]])
            bowled = self._cells.read(row[self._marks], rules, finished)
        if (not bowled or bowled[1]) and self._ditto.is_heading(row):
            return HEADING
        if bowled and not (bowled[1] and self._is_no_game(row)):
            full = self._ditto.filled(row)
            entry = self._with_balls(line_number, full, bowled[0], problems + bowled[1])
            return (entry if full is row else self._carried(entry, row),)
        if bowled or self._is_summary(row):
            self._above.add_summary()
            self._ditto.pass_over(row, of_a_bowler=False)
            return SUMMARY
        self._above.add(row)
        full = self._ditto.filled(row)
        if full is not row and is_vacant(self._facts.bowler(full)):
            return NOBODY
        items = self._with_totals(line_number, full, rules, problems)
        if self._ditto.may_fill and all(isinstance(x, Problem) for x in items):
            self._ditto.renew_heading(row)
        if self._facts.is_anonymous(row) and items and all(map(self._is_figure, items)):
            return SUMMARY  # Sums or averages, under the games.
        if full is not row:
            items = [x if isinstance(x, Problem) else self._carried(x, row) for x in items]
        return items or NO_SCORE

    def _plain_total(self, line_number: int, row: Cells) -> Entry | None:
        """The short way for the commonest row: a bowler, a date and one score."""
        total, bowler = whole(row[self._total]), self._facts.bowler(row)
        if not (
            total and total <= PERFECT_GAME and is_date(row[self._date]) and _is_bowler(bowler)
        ):
            return None
        if names_a_summary(row[self._at[Role.NUMBER]]):
            return None
        self._above.add(row)
        return self._facts.entry(line_number, row, bowler, self._no_balls, total)

    def _carried(self, entry: Entry, row: Cells) -> Entry:
        return entry if row[self._date] else entry._replace(date_inferred=True)

    @staticmethod
    def _is_figure(item: Item) -> bool:
        return isinstance(item, Problem) and all(map(_FIGURE.fullmatch, item.values))

    def _nobody_bowled(self, row: Cells) -> bool:
        status = status_of(row[self._at[Role.STATUS]])
        absent = is_yes(row[self._at[Role.ABSENT]]) or bool(status and not status.bowls)
        return absent or is_vacant(self._facts.bowler(row))

    def _is_summary(self, row: Cells) -> bool:
        """By its title, or else by its numbers."""
        name = row[self._at[Role.BOWLER]].lower()
        titled = self._facts.is_summary(row)
        # Where dates are carried down, Max may be a bowler though his row has none.
        if titled and not (self._ditto.may_fill and name in EXTREMES):
            return True
        same = (self._at[Role.BOWLER], self._date)
        if any(self._above.repeat_with_handicap(row, at, same) for at in self._kinds):
            return True
        if name.startswith("team") or (not name and self._facts.is_anonymous(row)):
            summed = self._above.add_up_to(row, self._at[Role.BOWLER])
            return summed or (not name and self._above.average(row))
        return not row[self._at[Role.DATE]] and self._above.have_extreme(name, row, titled)

    def _is_no_game(self, row: Cells) -> bool:
        """Whether a row of faulty balls is a summary, or the scores under a row of marks."""
        if self._balls and self._last:
            scores = [whole(cell) for cell in self._balls.cells(row) if cell]
            if scores == self._last.scores:
                return True
        return self._facts.is_summary(row)

    def _with_balls(self, line_number: int, row: Cells, game: Game, problems: Problems) -> Entry:
        self._last = game
        problems = problems or self._recorded.disagreement(row, game)
        if row[self._problems]:
            problems += (Problem(Kind.MENDED),)
        if self._facts.exported:
            game, problems = self._with_details(row, (game, problems))
        names, order = self._facts.shared(row, game)
        bowler = self._facts.bowler(row)
        entry = self._facts.entry(line_number, row, bowler or ", ".join(names), game)
        if order:  # A shared game is its team's.
            line = entry.line
            entry = entry._replace(
                line=replace(line, name="", team=line.team or line.name, bowlers=order)
            )
        if problems := problems + entry.problems:
            entry = entry._replace(problems=self._placed(problems, line_number, entry.name))
        return entry

    def _with_details(self, row: Cells, bowled: Bowled) -> Bowled:
        game, problems = bowled
        if cell := row[self._at[Role.DETAILS]]:
            try:
                game = ball_details.with_details(game, cell)
            except ValueError:
                problems += (_bad(cell, Role.DETAILS),)
        return game, problems

    def _with_totals(
        self, line_number: int, row: Cells, rules: Rules, problems: Problems
    ) -> list[Item]:
        bowler = self._facts.bowler(row)
        bowler = bowler or next(iter(self._facts.shared(row, self._no_balls)[0]), "")
        entries, found = self._totals.read(line_number, row, bowler, rules)
        problems += found
        if row[self._problems] and entries:
            problems += (Problem(Kind.MENDED),)
        if not problems:
            return list(entries)
        placed = self._placed(problems, line_number, bowler or self._facts.team(row))
        return [entry._replace(problems=placed) for entry in entries] or list(placed)

    def _placed(self, problems: Problems, line_number: int, bowler: str) -> Problems:
        return tuple(
            problem._replace(line_number=line_number, bowler=bowler, worksheet=self._worksheet)
            for problem in problems
        )


@lru_cache(4096)
def _is_bowler(name: str) -> bool:
    return not (
        is_vacant(name) or names_a_summary(name) or name.lower().startswith("team") or not name
    )


def _has_scratch(cells: Sequence[str]) -> bool:
    return "scratch" in map(str.lower, cells)


def _bad(cell: str, role: Role) -> Problem:
    return Problem(Kind.BAD_CELL, values=(cell, role.value))
