"""From a picture to its lines.

Text is found and read once, for its anchors and names. Each anchor gives a board, whose cells the
cell model reads, and a search chooses the legal game that best explains each line's cells.
"""

from collections.abc import Callable, Sequence

from PIL import Image

from bowlingqt.domain.game.rules import Rules
from bowlingqt.formats.read.photo.arranging import arranged
from bowlingqt.formats.read.photo.captions import written_day
from bowlingqt.formats.read.photo.found_lines import FoundLine, total_fit
from bowlingqt.formats.read.photo.line_finder import find_lines
from bowlingqt.formats.read.photo.looks import is_far, looks
from bowlingqt.formats.read.photo.page_text import PageText
from bowlingqt.formats.read.photo.readings import PhotoPage
from bowlingqt.formats.read.photo.row_kinds import signs
from bowlingqt.formats.read.photo.strips import page_jpeg
from bowlingqt.formats.read.photo.text_reader import Word

SHORTEST_SIDE = 16
CREDIBLE = 4
"""Tables of other things have rows that could be games. One line must be sure, or fit so well."""
CONVINCING = 8
"""A line that fits so well shows which way is up."""


def read_page(
    picture: Image.Image, rules: Rules, step: Callable[[float], object] | None = None
) -> PhotoPage:
    """The lines of an RGB picture that may lie any way up. `step` is told the share done."""
    progress = _Progress(step)
    lines: list[FoundLine] = []
    words: list[Word] = []
    views = looks(picture) if min(picture.size) >= SHORTEST_SIDE else ()
    for earlier, (canvas, boxes) in enumerate(views):
        progress.tell(0.2)
        text = PageText(canvas, boxes)
        progress.tell(0.5)
        found = find_lines(text, rules, lambda share: progress.tell(0.5 + share / 2))
        if _some_fit(found, CREDIBLE) and (not lines or total_fit(found) > total_fit(lines)):
            picture, lines, words = canvas.picture, found, text.words
        if _some_fit(lines, CONVINCING) and (earlier or not _worth_a_closer_look(lines)):
            break
        progress.begin_again()
    page = PhotoPage(page_jpeg(picture), tuple(arranged(lines, words)), written_day(words))
    progress.tell(1)
    return page


def _some_fit(lines: Sequence[FoundLine], least: float) -> bool:
    return any(
        not line.verdict.doubts or (line.verdict.fit >= least and signs(line.rows[0]))
        for line in lines
    )


def _worth_a_closer_look(lines: Sequence[FoundLine]) -> bool:
    doubted = [line for line in lines if line.verdict.doubts]
    far = all(is_far(line.board.canvas.picture, line.board.anchor.step) for line in doubted)
    return far and len(doubted) > len(lines) / 2


class _Progress:
    """Never goes back, though a look may come to nothing: the next has what is left."""

    def __init__(self, step: Callable[[float], object] | None) -> None:
        self._step = step
        self._start = self._told = 0.0

    def tell(self, share: float) -> None:
        self._told = 1.0 if share == 1 else self._start + (1 - self._start) * share
        if self._step:
            self._step(self._told)

    def begin_again(self) -> None:
        self._start = self._told
