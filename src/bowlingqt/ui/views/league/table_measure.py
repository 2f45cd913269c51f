"""How a table of a league's sheet fits the width of the page."""

from typing import NamedTuple

from PySide6.QtGui import QFontMetrics

from bowlingqt.formats.write.league.posted_tables import Table
from bowlingqt.ui.views.league.league_pen import MARK, PAD, WORDING, width_of
from bowlingqt.ui.views.printing.ink import font
from bowlingqt.ui.views.printing.paper import WIDTH

GUTTER = 16
_SIZES = range(15, 9, -1)
_NAME = 170
"""Names get this much, if they need it, before the letters are made smaller."""
_AIR, _MOST_SPARE = 6, 40


class Measure(NamedTuple):
    across: int
    size: int
    widths: list[int]

    @property
    def title_size(self) -> int:
        return self.size - 3

    @property
    def width(self) -> int:
        return _panel(self.across)


def measure(table: Table) -> Measure:
    """As many groups side by side as fit, and smaller letters only if one alone does not."""
    tries = [(across, _SIZES[0]) for across in range(table.across, 1, -1)]
    words = [at for at, column in enumerate(table.columns) if column.words]
    for across, size in (*tries, *((1, size) for size in _SIZES)):
        fit = Measure(across, size, [])
        wanted = _wanted(table, fit)
        widths = [min(x, _NAME) if at in words else x for at, x in enumerate(wanted)]
        if sum(widths) <= fit.width:
            break
    else:
        return fit._replace(widths=[each * fit.width // sum(widths) for each in widths])
    widths = _spread(widths, fit.width, _AIR)
    for count, at in enumerate(sorted(words, key=wanted.__getitem__)):
        widths[at] += min(
            wanted[at] - widths[at], (fit.width - sum(widths)) // (len(words) - count)
        )
    if table.has_titles:
        widths = _spread(widths, fit.width, _MOST_SPARE)
    for count, at in enumerate(words):
        widths[at] += (fit.width - sum(widths)) // (len(words) - count)
    return fit._replace(widths=widths)


def title_lines(title: str, shared: bool) -> tuple[str, str]:
    """A column's title on two lines, or on the lower one if it has a `shared` title above it."""
    parts = WORDING.of(title).split(" ")
    cuts = range(1 if shared else len(parts))
    lines = [(" ".join(parts[:cut]), " ".join(parts[cut:])) for cut in cuts]
    return min(lines, key=lambda both: max(map(len, both)))


def _spread(widths: list[int], room: int, most: int) -> list[int]:
    spare = min(most, (room - sum(widths)) // (len(widths) + 1))
    return [each + spare for each in widths]


def _panel(across: int) -> int:
    return (WIDTH + GUTTER) // across - GUTTER


def _wanted(table: Table, fit: Measure) -> list[int]:
    metrics = [QFontMetrics(font(fit.size, bold)) for bold in (False, True)]
    widths = []
    for at, column in enumerate(table.columns):
        texts = {(WORDING.of(row[at].value), row[at].strong) for row in table.rows}
        needs = [metrics[strong].horizontalAdvance(text) for text, strong in texts]
        needs += [width_of(x, fit.title_size) for x in title_lines(column.title, bool(column.over))]
        widths.append(max(needs) + (2 * PAD + MARK if column.words else MARK + 3))
    return widths
