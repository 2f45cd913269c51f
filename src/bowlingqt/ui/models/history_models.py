"""History's lists of nights and games. A game is read from the book only when it is shown."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from bowlingqt.domain.sheet.record import Record
from bowlingqt.storage.history import NightRow, Order
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.ui.models.rows_model import RowsModel
from bowlingqt.ui.wording import history_words, words
from bowlingqt.ui.wording.translation import tr

_PAGE = 40

ORDERS: tuple[Order, ...] = (
    "date",
    "label",
    "centre",
    "number",
    "bowler",
    "score",
    "score",
    "team",
)
"""What each column sorts by."""
TEAM_COLUMN = ORDERS.index("team")
OPTIONAL_COLUMNS = {order: ORDERS.index(order) for order in ("label", "centre", "team")}
"""Each appears once the book has something for it."""


class GamesModel(RowsModel):
    def __init__(
        self, fetch: Callable[[Sequence[int]], dict[int, Record | UnreadableGame]]
    ) -> None:
        where = (tr("Date"), tr("League or event"), tr("Centre"), tr("Game"))
        marks = tr("Marks", "such as X 7/ 9-")
        super().__init__((*where, tr("Bowler"), tr("Score"), marks, tr("Team")))
        self.ids: list[int] = []
        self._page = lru_cache(maxsize=8)(
            lambda page: fetch(self.ids[page * _PAGE : (page + 1) * _PAGE])
        )
        self._texts = lru_cache(maxsize=4 * _PAGE)(self._make_texts)

    def show(self, ids: list[int]) -> None:
        self.beginResetModel()
        self.ids = ids
        self._page.cache_clear()
        self._texts.cache_clear()
        self.endResetModel()

    def game(self, row: int) -> Record | UnreadableGame | None:
        """None if another program has just removed the game, or has the book locked."""
        return self._page(row // _PAGE).get(self.ids[row])

    def size(self) -> int:
        return len(self.ids)

    def texts(self, row: int) -> Sequence[str]:
        return self._texts(row)

    def _make_texts(self, row: int) -> Sequence[str]:
        game = self.game(row)
        if game is None:
            return [""] * self.columnCount()
        if isinstance(game, UnreadableGame):
            fault = tr("⚠ This game can't be read")
            return game.date, "", "", game.number, game.who, "", fault, ""
        night, number, line = game
        where = (words.day(night.date), night.label, night.centre, str(number))
        who, marks = history_words.bowlers(line), history_words.marks(line)
        return (*where, who, str(line.total), marks, line.team)


class NightsModel(RowsModel):
    """The first row stands for all nights."""

    def __init__(self) -> None:
        super().__init__((tr("Night"), tr("Games")))
        self.nights: list[NightRow] = []
        self._games = 0

    def show(self, nights: list[NightRow]) -> None:
        self.beginResetModel()
        self.nights, self._games = nights, sum(night.games for night in nights)
        self.endResetModel()

    def size(self) -> int:
        return len(self.nights) + 1

    def texts(self, row: int) -> Sequence[str]:
        if row == 0:
            return tr("All nights"), f"{self._games:,}"
        night = self.nights[row - 1]
        day = words.day(night.date)
        return f"{day} · {night.label}" if night.label else day, f"{night.games:,}"
