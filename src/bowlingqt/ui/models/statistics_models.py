"""The Statistics tab's lists, for one side or two: the full table and the leaves."""

from collections.abc import Sequence

from bowlingqt.domain.game.pins import Leave, leave_name
from bowlingqt.domain.statistics.figures import LeaveRate
from bowlingqt.formats.write.statistics_report import SERIES_SHOWN
from bowlingqt.ui.models.plots import Side
from bowlingqt.ui.models.rows_model import RowsModel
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
    """The first side's leaves, the costliest first, and then those that only the second had."""

    def __init__(self) -> None:
        super().__init__([tr("Leave", "the pins left standing")])
        self.rows: list[tuple[Leave, list[LeaveRate | None]]] = []
        self._names: list[str] = []

    def show(self, sides: Sequence[Side]) -> None:
        found = [{each.leave: each for each in side.figures.leaves} for side in sides]
        leaves = dict.fromkeys(leave for each in found for leave in each)
        self.beginResetModel()
        self.rows = [(leave, [each.get(leave) for each in found]) for leave in leaves]
        self._names = [side.name for side in sides]
        self.endResetModel()

    def size(self) -> int:
        return len(self.rows)

    def texts(self, row: int) -> Sequence[str]:
        leave, rates = self.rows[row]
        parts = [
            f"{name}, {made_of_tried(each.rate)}, {pins_lost(each)}"
            for name, each in zip(self._names, rates, strict=True)
            if each
        ]
        return [f"{leave_name(leave)}: {'; '.join(parts)}"]
