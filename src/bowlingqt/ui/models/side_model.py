"""One team's half of a league match: a row a bowler, a column a game, and the totals beneath."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QValidator

from bowlingqt.domain.league.results import Cell
from bowlingqt.domain.league.typing_order import Spot
from bowlingqt.ui.models.score_validator import ScoreValidator
from bowlingqt.ui.models.sheet_model import ROOT, Index
from bowlingqt.ui.wording import score_words, words
from bowlingqt.ui.wording.translation import tr

_Role = Qt.ItemDataRole
_DISPLAY, _EDIT = _Role.DisplayRole.value, _Role.EditRole.value
_SPOKEN = _Role.AccessibleTextRole.value
_FIXED = Qt.ItemFlag.ItemIsEnabled
_TYPED = _FIXED | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable


class Look(Enum):
    PLAIN = auto()
    QUIET = auto()
    GIVEN = auto()
    """By the rules, as an absent score is."""
    TOTAL = auto()
    OVERRIDDEN = auto()
    FAR = auto()


class Figure(NamedTuple):
    """What one cell of the table shows."""

    text: str = ""
    look: Look = Look.PLAIN
    note: str = ""
    """Small print beside it: a status, or the points of match play."""
    spot: Spot | None = None
    """The score that it is."""
    cell: Cell | None = None


class Figures(NamedTuple):
    titles: list[str]
    rows: list[list[Figure]]
    places: list[int]
    """Of the bowlers' rows, which come first."""


class SideModel(QAbstractTableModel):
    entered = Signal(object, int)
    """A Spot and its pins."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.figures = Figures([], [], [])
        self.validator = ScoreValidator(self)

    def show(self, figures: Figures) -> None:
        """Only what differs is painted again."""
        old = self.figures
        if (old.titles, old.places, len(old.rows)) != (*figures[::2], len(figures.rows)):
            self.beginResetModel()
            self.figures = figures
            self.endResetModel()
            return
        self.figures = figures
        for row, cells in enumerate(figures.rows):
            for column, cell in enumerate(cells):
                if cell != old.rows[row][column]:
                    self.dataChanged.emit(index := self.index(row, column), index)

    def figure(self, index: Index) -> Figure:
        return self.figures.rows[index.row()][index.column()] if index.isValid() else Figure()

    def index_of(self, spot: Spot) -> QModelIndex:
        for row, cells in enumerate(self.figures.rows):
            for column, cell in enumerate(cells):
                if cell.spot == spot:
                    return self.index(row, column)
        return QModelIndex()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.figures.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.figures.titles)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _TYPED if self.figure(index).spot else _FIXED

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        figure = self.figure(index)
        if role in (_DISPLAY, _EDIT):
            return figure.text
        if role == _SPOKEN:
            return self._spoken(figure)
        return None

    def _spoken(self, figure: Figure) -> str:
        if figure.spot:
            said = score_words.spoken(self.figures.titles[0], figure.spot.game, figure.cell)
            won = figure.note and tr("Points: {points}.", points=figure.note)
            return words.listing(filter(None, (said, won, score_words.far(figure.cell))))
        note = tr("override") if figure.look is Look.OVERRIDDEN else figure.note
        return words.listing(filter(None, (figure.text, note)))

    def setData(self, index: Index, value: object, role: int = _EDIT) -> bool:
        spot, text = self.figure(index).spot, str(value)
        if spot is None or self.validator.validate(text, 0)[0] != QValidator.State.Acceptable:
            return False
        self.entered.emit(spot, int(text))
        return True

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if role != _DISPLAY:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.figures.titles[section] if section < len(self.figures.titles) else None
        return self.figures.rows[section][0].text if section < len(self.figures.rows) else None
