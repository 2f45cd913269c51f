"""A row's totals as games, checked against its series."""

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import PERFECT_GAME, Rules
from bowlingqt.domain.sheet.record import MOST_TEAM_PINS
from bowlingqt.formats.items import Entry
from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read.tables.balls import BLANK, Cells, GameCells
from bowlingqt.formats.read.tables.cells import ERRORS, NOT_BOWLED, is_date, is_game, whole
from bowlingqt.formats.read.tables.facts import FactColumns
from bowlingqt.formats.read.tables.meaning import Role
from bowlingqt.formats.read.tables.recorded_scores import Problems, RecordedScores
from bowlingqt.formats.read.tables.sampled import Sampled
from bowlingqt.formats.read.tables.stand_ins import is_vacant, stand_in

_Cell = tuple[str, int | None, str]
"""A game's cell, with its number and its bowler where the column gives them."""


class TotalColumns:
    def __init__(self, columns: Sampled, facts: FactColumns, recorded: RecordedScores) -> None:
        self._facts, self._recorded, self._cells = facts, recorded, GameCells()
        self._total, self._series = ([*columns.at(x), BLANK][0] for x in (Role.TOTAL, Role.SERIES))
        owners = dict(enumerate(columns.titles)) | columns.owners
        self._games = [
            (at, columns.meanings[at].number or None, owners[at] * (role is Role.OWN_TOTAL))
            for role in (Role.GAME, Role.OWN_TOTAL)
            for at in sorted(columns.at(role), key=lambda at: columns.meanings[at].number)
        ]
        self._nights = {n: owners[at] for at, n, _ in self._games if n and is_date(owners[at])}
        self._seats, self._untitled_series = columns.seats, self._series in columns.guessed
        self.places = [at for at, _, _ in self._games] or [self._total]

    def read(
        self, line_number: int, row: Cells, bowler: str, rules: Rules
    ) -> tuple[list[Entry], Problems]:
        """The problems are the whole row's, and lack their place as yet."""
        entries, stand_ins, empty = [], [], Game.of(rules=rules)
        problems: Problems = ()
        most = MOST_TEAM_PINS if self._facts.is_team_total(row) else PERFECT_GAME
        for cell, number, name in self._cells_of(row):
            total, game = whole(cell), empty
            if total is None and (given := stand_in(cell)):
                stand_ins.append(given.pins or 0)
                continue
            unbowled = cell.lower() in NOT_BOWLED or (total == 0 and not self._facts.exported)
            if unbowled or is_vacant(name):
                continue
            if self._games and is_game(cell) and (bowled := self._cells.read(cell, rules, True)):
                total, game, problems = None, bowled[0], problems + bowled[1]
            elif total is None or total > most:
                problems += (Problem(Kind.NOT_A_SCORE, values=(cell,)),)
                continue
            who = self._facts.name(name) or bowler
            entry = self._facts.entry(line_number, row, who, game, total)
            problems += entry.problems
            if number in self._nights:
                entry = entry._replace(written_date=self._nights[number], date_inferred=True)
            elif number:
                entry = entry._replace(number=number)
            entries.append(entry)
        if self._games and not problems and (entries or row[self._series].lower() not in ERRORS):
            problems = self._against_series(row, [x.line.total for x in entries], stand_ins)
        return entries, problems

    def _cells_of(self, row: Cells) -> list[_Cell]:
        if not self._games:
            return [(row[self._total] or self._recorded.last_score(row), None, "")]
        cells = [
            (row[at], number, row[self._seats[at]] if at in self._seats else name)
            for at, number, name in self._games
        ]
        if self._untitled_series and not row[self._series]:
            *games, last = [each for each in cells if each[0]] or cells
            if games[1:] and sum(whole(cell) or 0 for cell, _, _ in games) == whole(last[0]):
                return games  # After fewer games, the series has moved up to them.
        return cells

    def _against_series(self, row: Cells, totals: list[int], stand_ins: list[int]) -> Problems:
        def checked(games: list[int]) -> Problems:
            series = row[self._series]
            return self._recorded.checked(
                row, series, sum(games), len(games), Kind.SERIES_DISAGREES
            )

        # The series may have the absent scores in it.
        problems = checked(totals)
        return problems if problems and all(stand_ins) and checked(totals + stand_ins) else ()
