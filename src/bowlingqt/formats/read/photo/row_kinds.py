"""What a row of cells looks like, before any game is fitted to it."""

from collections import Counter
from itertools import pairwise

from bowlingqt.domain.game.rules import FRAMES, PERFECT_FRAME
from bowlingqt.formats.read.photo.cell_reader import Row

SIGNS = frozenset("X/-")
LEAST_ADDING = 0.4
"""The share of a row's marks that must be signs, or add up to their frame's gain."""
LEAST_RISES = 5
"""So many numbers that follow each other as running scores can are taken for such."""
LEAST_VARIETY = 4
"""So many different gains tell a game from a calendar, a ruler or a table of multiples."""


def is_header(row: Row) -> bool:
    return bool(numbered_frames(row))


def numbered_frames(row: Row) -> dict[int, int]:
    """If it counts as a header does, the frame that each cell names, all from 0."""
    numbers = {at: x - 1 for at, x in enumerate(_numbers(row)) if x and x <= FRAMES}
    for shift, count in Counter(frame - at for at, frame in numbers.items()).most_common(1):
        if count > FRAMES / 2:
            return {at: frame for at, frame in numbers.items() if frame - at == shift}
    return {}


def noughts(row: Row) -> float:
    """Their share of the row's characters."""
    text = "".join(cell.text for cell in row.cells)
    return text.count("0") / max(1, len(text))


def signs(row: Row) -> int:
    """How many cells have a strike, a spare or a dash, which other tables lack."""
    return sum(bool(SIGNS & set(cell.text)) for cell in row.cells)


def may_add_up(marks: Row, scores: Row) -> bool:
    """A quick look at whether two rows are worth a search for their game."""
    counts = [sum(map(int, cell.text)) if cell.text.isdigit() else None for cell in marks.cells]
    adding = sum(
        count is not None and count == step
        for count, step in zip(counts, _steps([0, *_numbers(scores)]), strict=True)
    )
    written = sum(cell.legibility > 0 for cell in marks.cells)
    orderly = is_unbroken(marks) or len(_gains(scores)) > 1
    return orderly and signs(marks) + adding >= LEAST_ADDING * written


def is_unbroken(row: Row) -> bool:
    """Whether it begins in the first frame, and has no empty cell before its end."""
    written = [bool(cell.text) for cell in row.cells]
    return written == sorted(written, reverse=True)


def rises(row: Row) -> bool:
    return len(_gains(row)) >= LEAST_RISES


def rises_as_a_game(row: Row) -> bool:
    """Whether it is worth reporting though it has no marks."""
    return rises(row) and len(set(_gains(row))) >= LEAST_VARIETY


def _numbers(row: Row) -> list[int | None]:
    return [int(cell.text) if cell.text.isdigit() else None for cell in row.cells]


def _steps(numbers: list[int | None]) -> list[int | None]:
    return [None if a is None or b is None else b - a for a, b in pairwise(numbers)]


def _gains(row: Row) -> list[int]:
    return [step for step in _steps(_numbers(row)) if step and 0 < step <= PERFECT_FRAME]
