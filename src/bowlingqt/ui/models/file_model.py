"""The games and problems of a file, as they are read."""

from collections.abc import Sequence

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.formats.items import Item
from bowlingqt.formats.problems import Problem
from bowlingqt.ui.models.rows_model import RowsModel
from bowlingqt.ui.models.sheet_model import ROOT
from bowlingqt.ui.wording import import_words
from bowlingqt.ui.wording.translation import tr


def problems_of(item: Item) -> Sequence[Problem]:
    return (item,) if isinstance(item, Problem) else item.problems


class FileModel(RowsModel):
    def __init__(self) -> None:
        super().__init__(
            (tr("Line", "of a text file"), tr("Bowler"), tr("Score"), tr("Marks, or problems"))
        )
        self.items: list[Item] = []
        self.faulty: list[Item] = []
        self.problems = self.games = 0
        self._only_faulty = False

    @property
    def _shown(self) -> list[Item]:
        return self.faulty if self._only_faulty else self.items

    def clear(self) -> None:
        self.beginResetModel()
        self.items, self.faulty = [], []
        self.problems = self.games = 0
        self.endResetModel()

    def extend(self, items: list[Item]) -> None:
        faulty = [item for item in items if problems_of(item)]
        self.problems += sum(len(problems_of(item)) for item in faulty)
        self.games += len(items) - sum(isinstance(item, Problem) for item in faulty)
        count = len(faulty if self._only_faulty else items)
        if count:
            self.beginInsertRows(ROOT, self.size(), self.size() + count - 1)
        self.items += items
        self.faulty += faulty
        if count:
            self.endInsertRows()

    def show_only_faulty(self, only: bool) -> None:
        self.beginResetModel()
        self._only_faulty = only
        self.endResetModel()

    def item(self, row: int) -> Item:
        return self._shown[row]

    def size(self) -> int:
        return len(self._shown)

    def texts(self, row: int) -> Sequence[str]:
        item = self._shown[row]
        problems = import_words.problems_in_brief(problems_of(item))
        if isinstance(item, Problem):
            return str(item.line_number), tr("(the file)"), "", f"⚠ {problems}"
        shown = f"⚠ {problems}" if problems else game_marks(item.line.game)
        return str(item.line_number), item.name, str(item.line.total), shown
