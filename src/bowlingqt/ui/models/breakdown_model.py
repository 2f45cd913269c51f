"""A breakdown as a table that sorts. A column with nothing to show is left out."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt

from bowlingqt.domain.statistics import chance
from bowlingqt.domain.statistics.chance import Estimate, Measure
from bowlingqt.domain.statistics.credit import By
from bowlingqt.domain.statistics.rack_ledger import Group
from bowlingqt.formats.write.statistics_report import percent
from bowlingqt.storage.statistics import Breakdown as Breakdown
from bowlingqt.ui.models.rows_model import RowsModel
from bowlingqt.ui.models.sheet_model import Index
from bowlingqt.ui.wording import breakdown_words
from bowlingqt.ui.wording.statistics_words import UNKNOWN, made_of_tried
from bowlingqt.ui.wording.translation import tr

NAME, GAMES, FRAMES_BOWLED = "name", "games", "frames"
Column = str | Measure


class Cell(NamedTuple):
    figure: str
    detail: str = ""


class BreakdownModel(RowsModel):
    def __init__(self) -> None:
        super().__init__([""])
        self.breakdown = Breakdown(By.BOWLER, [], 0, [])
        self.columns: list[Column] = [NAME]
        self._order: list[int] = []
        self._measure = Measure.AVERAGE
        self._estimates: dict[Measure, list[Estimate | None]] = {}

    def show(self, breakdown: Breakdown) -> None:
        groups = breakdown.groups
        estimates = {kind: [chance.estimate(each, kind) for each in groups] for kind in Measure}
        if not any(each.figures.splits_left.made for each in groups):
            estimates[Measure.SPLITS_LEFT] = [None] * len(groups)
        self.beginResetModel()
        self.breakdown, self._estimates = breakdown, estimates
        self._order = list(range(len(groups)))
        counts = [each for each in (GAMES, FRAMES_BOWLED) if any(self._values(each))]
        self.columns = [NAME, *counts, *(each for each in Measure if any(estimates[each]))]
        titles = {NAME: breakdown_words.way_title(breakdown.by)}
        titles |= {GAMES: tr("Games"), FRAMES_BOWLED: tr("Frames")}
        self._titles = [
            titles[each] if isinstance(each, str) else breakdown_words.measure_title(each)
            for each in self.columns
        ]
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Rows without the figure come last, either way."""
        chosen = self.columns[column] if 0 <= column < len(self.columns) else NAME
        values, sign = self._values(chosen), -1 if order == Qt.SortOrder.DescendingOrder else 1
        self.beginResetModel()
        self._order.sort(key=lambda at: (values[at] is None, sign * (values[at] or 0), at))
        usual = chance.main_measure(self.breakdown.groups)
        self._measure = chosen if isinstance(chosen, Measure) else usual
        self.endResetModel()

    def group(self, row: int) -> Group:
        return self.breakdown.groups[self._order[row]]

    def cell(self, row: int, column: int) -> Cell:
        group, kind = self.group(row), self.columns[column]
        figures = group.figures
        if kind == NAME:
            return Cell(self._name(self._order[row]))
        if isinstance(kind, str):
            count = figures.games if kind == GAMES else figures.filled.tried
            return Cell(f"{count:,}" if count else UNKNOWN)
        if (estimate := self._estimates[kind][self._order[row]]) is None:
            return Cell(UNKNOWN)
        if rate := chance.rate_of(group, kind):
            return Cell(percent(rate), made_of_tried(rate))
        if kind is Measure.FIRST_BALL:
            return Cell(f"{estimate.value:.2f}")
        if kind is Measure.AVERAGE:
            return Cell(str(figures.average))
        change = (figures.recent_average or 0) - (figures.average or 0)
        return Cell(str(figures.recent_average), f"{change:+}".replace("-", "−"))

    def verdict(self, row: int) -> str:
        """On the sorted figure, for this row or, if it has none, for the first that has."""
        estimates = self._estimates.get(self._measure, [])
        for at in (*self._order[row : row + 1], *self._order):
            if estimates[at]:
                if (close := chance.too_close(estimates, at)) is None:
                    break
                names = [self._name(each) for each in close]
                return breakdown_words.verdict(self._measure, self._name(at), names)
        return ""

    def remarks(self) -> str:
        by, groups, left_out, _ = self.breakdown
        partial = any(group.figures.other_frames for group in groups)
        return breakdown_words.remarks(by, left_out, partial)

    def printed(self) -> list[list[Cell]]:
        """The titles, and then the rows as they are sorted."""
        columns = range(len(self.columns))
        rows = [[self.cell(row, column) for column in columns] for row in range(self.size())]
        return [[Cell(title) for title in self._titles], *rows]

    def size(self) -> int:
        return len(self._order)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.DisplayRole or not index.isValid():
            return None
        figure, detail = self.cell(index.row(), index.column())
        return f"{figure}  ({detail})" if detail else figure

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole and not section:
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        return super().headerData(section, orientation, role)

    def _name(self, at: int) -> str:
        return breakdown_words.group_title(self.breakdown.by, self.breakdown.groups[at].name)

    def _values(self, column: Column) -> Sequence[float | None]:
        groups = self.breakdown.groups
        if isinstance(column, Measure):
            return [each.value if each else None for each in self._estimates[column]]
        if column == NAME:
            return range(len(groups))
        return [each.games if column == GAMES else each.filled.tried for _, each, _ in groups]
