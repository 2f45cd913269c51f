"""The Statistics tab's lists, for one side or two: the full table, the leaves and their games."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import compress

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.game.pins import Leave, leave_name
from bowlingqt.domain.sheet.record import Record
from bowlingqt.domain.statistics.figures import LeaveRate, Rate
from bowlingqt.domain.statistics.practice import Kind, Trend, Tries, kind_of
from bowlingqt.formats.write.statistics_report import SERIES_SHOWN
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.ui.models.history_models import GamesModel
from bowlingqt.ui.models.plots import Side
from bowlingqt.ui.models.rows_model import RowsModel
from bowlingqt.ui.wording import practice_words, words
from bowlingqt.ui.wording.statistics_words import UNKNOWN, all_figures, made_of_tried, pins_lost
from bowlingqt.ui.wording.translation import tr


class FiguresModel(RowsModel):
    """Every figure, a column a side. It is also the charts' content for a screen reader."""

    def __init__(self) -> None:
        super().__init__([tr("Figure", "a statistic")])
        self._rows: list[list[str]] = []

    def show(self, sides: Sequence[Side]) -> None:
        usual = (each.games for side in sides for each in side.figures.high_series[:SERIES_SHOWN])
        lengths = list(dict.fromkeys(usual))
        columns = [all_figures(side.figures, lengths) for side in sides]
        titles = dict.fromkeys(title for each in columns for title in each)
        self.beginResetModel()
        self._titles = [tr("Figure", "a statistic"), *(side.name for side in sides)]
        self._rows = [[title, *(each.get(title, UNKNOWN) for each in columns)] for title in titles]
        self.endResetModel()

    def size(self) -> int:
        return len(self._rows)

    def texts(self, row: int) -> Sequence[str]:
        return self._rows[row]


class LeavesModel(RowsModel):
    """Of one kind: the first side's, the costliest first, then those that only the second had."""

    def __init__(self) -> None:
        super().__init__([tr("Leave", "the pins left standing")])
        self.rows: list[tuple[Leave, list[LeaveRate | None]]] = []
        self._tries: Mapping[Leave, Tries] = {}
        self._names: list[str] = []

    def show(self, sides: Sequence[Side], kind: Kind) -> None:
        found = [{each.leave: each for each in side.figures.leaves} for side in sides]
        leaves = dict.fromkeys(leave for each in found for leave in each if kind_of(leave) is kind)
        self.beginResetModel()
        self.rows = [(leave, [each.get(leave) for each in found]) for leave in leaves]
        self._tries = sides[0].practice.leaves
        self._names = [side.name for side in sides]
        self.endResetModel()

    def trend(self, leave: Leave) -> Trend | None:
        """The first side's, worked out when its row is shown."""
        return self._tries[leave].trend if leave in self._tries else None

    def size(self) -> int:
        return len(self.rows)

    def texts(self, row: int) -> Sequence[str]:
        leave, rates = self.rows[row]
        parts = [
            f"{name}, {made_of_tried(each.rate)}, {pins_lost(each)}"
            for name, each in zip(self._names, rates, strict=True)
            if each
        ]
        if trend := self.trend(leave):
            parts.insert(1, practice_words.trend(trend))
        return [f"{leave_name(leave)}: {'; '.join(parts)}"]


class LeaveGamesModel(RowsModel):
    """The games in which a leave was left, newest first."""

    def __init__(
        self,
        tries: Tries,
        fetch: Callable[[Sequence[int]], dict[int, Record | UnreadableGame]],
    ) -> None:
        titles = (tr("Date"), tr("Game"), tr("Bowler"), tr("Score"), tr("Made", "spares"))
        super().__init__((*titles, tr("Marks", "such as X 7/ 9-")))
        self._tried = Counter(reversed(tries.games))
        self._made = Counter(compress(tries.games, tries.made))
        self._games = GamesModel(fetch)
        self._games.setParent(self)
        self._games.show(list(self._tried))

    def record(self, row: int) -> Record | None:
        game = self._games.game(row) if 0 <= row < self.size() else None
        return game if isinstance(game, Record) else None

    def size(self) -> int:
        return self._games.size()

    def texts(self, row: int) -> Sequence[str]:
        if (record := self.record(row)) is None:
            return [""] * self.columnCount()
        night, number, line = record
        game = (words.day(night.date), str(number), words.bowler(line), str(line.total))
        rate = Rate(self._made[line.id], self._tried[line.id])
        return (*game, made_of_tried(rate), game_marks(line.game))
