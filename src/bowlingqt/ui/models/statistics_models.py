"""The figures of one side or two, in words: the cards, the full table and the leaves."""

from collections.abc import Sequence
from typing import NamedTuple

from bowlingqt.domain.game.pins import Leave, leave_name
from bowlingqt.domain.statistics.figures import LeaveRate, Rate, Statistics
from bowlingqt.formats.write.statistics_report import SERIES_SHOWN, percent
from bowlingqt.ui.models.plots import Side
from bowlingqt.ui.models.rows_model import RowsModel
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

UNKNOWN = "–"


class Headline(NamedTuple):
    figure: str
    detail: str


def made_of_tried(rate: Rate) -> str:
    return tr("{made:,} of {tried:,}", made=rate.made, tried=rate.tried)


def pins_lost(leave: LeaveRate) -> str:
    return tr("{pins:,.0f} pins lost", pins=leave.cost) if leave.cost else tr("none lost")


def card_titles() -> list[str]:
    return [tr("Average"), tr("High game"), *_rate_titles()]


def headlines(figures: Statistics) -> list[Headline]:
    """One for each of the card titles."""
    if not figures.games:
        return [Headline(UNKNOWN, tr("no games"))] * len(card_titles())
    pinfall = tr("{pins:,} pins, {games}", pins=figures.pinfall, games=words.games(figures.games))
    if figures.high_series:
        games, pins = figures.high_series[0]
        series = tr("{games}-game series {pins:,}", games=games, pins=pins)
    else:
        series = tr("low game {score}", score=figures.low_game)
    return [
        Headline(str(figures.average), pinfall),
        Headline(str(figures.high_game), series),
        *(
            Headline(percent(rate) or UNKNOWN, made_of_tried(rate))
            if figures.by_frame
            else Headline(UNKNOWN, tr("totals only"))
            for rate in _rates(figures)
        ),
    ]


class FiguresModel(RowsModel):
    """Every figure, a column a side. It is also the charts' content for a screen reader."""

    def __init__(self) -> None:
        super().__init__([tr("Figure")])
        self._rows: list[list[str]] = []

    def show(self, sides: Sequence[Side]) -> None:
        usual = (each.games for side in sides for each in side.figures.high_series[:SERIES_SHOWN])
        lengths = list(dict.fromkeys(usual))
        columns = [_all_figures(side.figures, lengths) for side in sides]
        titles = dict.fromkeys(title for each in columns for title in each)
        self.beginResetModel()
        self._titles = [tr("Figure"), *(side.name for side in sides)]
        self._rows = [[title, *(each.get(title, UNKNOWN) for each in columns)] for title in titles]
        self.endResetModel()

    def size(self) -> int:
        return len(self._rows)

    def texts(self, row: int) -> Sequence[str]:
        return self._rows[row]


class LeavesModel(RowsModel):
    """The first side's leaves, the costliest first, and then those that only the second had."""

    def __init__(self) -> None:
        super().__init__([tr("Leave")])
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


def _rate_titles() -> list[str]:
    return [tr("Strikes"), tr("Spares"), tr("Single pins"), tr("Splits")]


def _rates(figures: Statistics) -> list[Rate]:
    return [figures.strikes, figures.spares, figures.single_pins, figures.splits]


def _all_figures(figures: Statistics, lengths: Sequence[int]) -> dict[str, str]:
    def number(value: float | None, form: str = ",") -> str:
        return UNKNOWN if value is None else format(value, form)

    def rate(value: Rate) -> str:
        return f"{percent(value)}  ({made_of_tried(value)})" if value.tried else UNKNOWN

    highs = {each.games: each.pinfall for each in figures.high_series}
    rows = {
        tr("Games"): number(figures.games),
        tr("Pinfall"): number(figures.pinfall),
        tr("Average"): number(figures.average),
        tr("High game"): number(figures.high_game),
        tr("Low game"): number(figures.low_game),
    }
    for games in lengths:
        rows[tr("High series of {games} games", games=games)] = number(highs.get(games))
    rows |= zip(_rate_titles(), map(rate, _rates(figures)), strict=True)
    rows[tr("Clean games")] = rate(figures.clean_games)
    rows[tr("First-ball average")] = number(figures.first_ball_average, ".2f")
    rows[tr("Most strikes in a row")] = number(figures.strike_run)
    for frame, pins in enumerate(figures.by_frame, 1):
        rows[tr("Average in frame {number}", number=frame)] = f"{pins:.1f}"
    for game, games, average in figures.by_game:
        title = tr("Average in game {number}", number=game)
        rows[title] = f"{average}  ({words.games(games)})"
    return rows
