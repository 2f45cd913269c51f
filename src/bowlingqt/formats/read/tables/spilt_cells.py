"""A game's balls, or a night's totals, that took a cell each where no titles stand over them."""

from collections.abc import Iterable
from itertools import product

from bowlingqt.domain.game.rules import FRAMES, TEN_PIN
from bowlingqt.formats.read.tables.balls import GameCells
from bowlingqt.formats.read.tables.cells import is_likely_total
from bowlingqt.formats.read.tables.meaning import Role, meaning_of
from bowlingqt.formats.read.tables.table import Row

_MOST_BEFORE = 6
_ROWS_TRIED = 10


def joined_cells(titles: list[str], top: list[list[str]], rows: Iterable[Row]) -> Iterable[Row]:
    """The rows with those cells made one. `top` has the first of them."""
    span = _under_last(titles, top) if titles else _of_a_game(top[:_ROWS_TRIED])
    return ((number, _joined(cells, *span)) for number, cells in rows) if span else rows


def _under_last(titles: list[str], top: list[list[str]]) -> tuple[int, int] | None:
    beyond = [list(filter(None, cells[len(titles) :])) for cells in top]
    plural = titles[-1][-1:] in ("s", "S") and meaning_of(titles[-1])[0].role in (
        Role.TOTAL,
        Role.TALLY,
    )
    spilt = sum(
        len(x) >= FRAMES - 1 or (plural and bool(x) and all(map(is_likely_total, x)))
        for x in beyond
    )
    return (len(titles) - 1, 0) if 2 * spilt > len(top) else None


def _of_a_game(top: list[list[str]]) -> tuple[int, int] | None:
    """How many cells lie before the balls and after them, where most rows then make a game."""
    reader = GameCells()

    def legal(span: tuple[int, int]) -> int:
        long = (_joined(cells, *span)[span[0]] for cells in top if len(cells) >= sum(span) + FRAMES)
        games = (reader.read(cell, TEN_PIN, True) for cell in long)
        return sum(bool(game and not game[1]) for game in games)

    best = max(product(range(_MOST_BEFORE), range(2)), key=legal)
    return best if 2 * legal(best) > len(top) else None


def _joined(cells: list[str], before: int, after: int) -> list[str]:
    end = max(before, max((at + 1 for at, cell in enumerate(cells) if cell), default=0) - after)
    return [*cells[:before], " ".join(filter(None, cells[before:end])), *cells[end : end + after]]
