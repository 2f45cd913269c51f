"""The games of a file that differ from the book's, each with a tick for the file's version."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal

from bowlingqt.domain.sheet.versions import Difference
from bowlingqt.formats.items import Entry
from bowlingqt.formats.write.difference_words import described
from bowlingqt.ui.models.rows_model import RowsModel
from bowlingqt.ui.models.sheet_model import Index
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, translated

_DISPLAY, _TICK = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.CheckStateRole.value


class DifferencesModel(RowsModel):
    choice_changed = Signal()

    def __init__(self) -> None:
        super().__init__((tr("Row"), tr("Date"), tr("Bowler"), tr("Game"), tr("Difference")))
        self._differences: Sequence[Difference] = ()
        self._entries: Sequence[Entry] = ()
        self._ticked: set[int] = set()
        self.free: set[int] = set()
        """The rows that can be ticked."""

    def show(self, differences: Sequence[Difference], entries: Sequence[Entry]) -> None:
        """A tick stays only where the difference is still the same."""
        chosen = self.chosen
        self.beginResetModel()
        self._differences, self._entries = differences, entries
        self.free = {row for row, each in enumerate(differences) if not each.hold}
        self._ticked = {row for row in self.free if chosen and differences[row] in chosen}
        self.endResetModel()
        self.choice_changed.emit()

    @property
    def chosen(self) -> set[Difference]:
        return {self._differences[row] for row in self._ticked}

    @property
    def ticks(self) -> int:
        return len(self._ticked)

    @property
    def offered(self) -> set[int]:
        """The rows that "all" means. An earlier version must be ticked by itself."""
        return {row for row in self.free if not self._differences[row].stale}

    @property
    def all_ticked(self) -> bool:
        return set() < self.offered <= self._ticked

    def tick_all(self, ticked: bool) -> None:
        self._tick(self._ticked | self.offered if ticked else set())

    def toggle(self, row: int) -> None:
        self._tick(self._ticked ^ ({row} & self.free))

    def size(self) -> int:
        return len(self._differences)

    def texts(self, row: int) -> Sequence[str]:
        difference = self._differences[row]
        night, number, line = difference.kept.record
        return (
            *(str(self._entries[difference.at].line_number), words.day(night.date), line.owner),
            *(str(number), translated(described(difference))),
        )

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsUserCheckable if self._has_tick(index) else flags

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if role == _TICK and self._has_tick(index):
            ticked = index.row() in self._ticked
            return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
        return super().data(index, role)

    def setData(self, index: Index, value: object, role: int = _TICK) -> bool:
        if role != _TICK or not self._has_tick(index):
            return False
        if (Qt.CheckState(value) is Qt.CheckState.Checked) != (index.row() in self._ticked):
            self.toggle(index.row())
        return True

    def _has_tick(self, index: Index) -> bool:
        return index.column() == 0 and index.row() in self.free

    def _tick(self, rows: set[int]) -> None:
        if rows != self._ticked:
            self._ticked = rows
            self.dataChanged.emit(self.index(0, 0), self.index(self.size() - 1, 0), [_TICK])
            self.choice_changed.emit()
