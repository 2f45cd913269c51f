"""From a picture to its lines.

Text is found and read once, for its anchors and names. Each anchor gives a board, whose cells the
cell model reads, and a search chooses the legal game that best explains each line's cells.
"""

from collections.abc import Callable, Iterator

from PIL import Image

from bowlingqt.domain.game.rules import Rules
from bowlingqt.formats.read.photo.arranging import arranged
from bowlingqt.formats.read.photo.board_reader import FoundLine, total_fit
from bowlingqt.formats.read.photo.captions import written_day
from bowlingqt.formats.read.photo.line_finder import find_lines
from bowlingqt.formats.read.photo.pixels import Canvas
from bowlingqt.formats.read.photo.readings import PhotoPage
from bowlingqt.formats.read.photo.strips import page_jpeg
from bowlingqt.formats.read.photo.text_finder import TextBox, find_text
from bowlingqt.formats.read.photo.text_reader import Word, likely_turns, read_text

WORKING_PIXELS = 8_000_000
"""A larger picture is first reduced to at most this."""
FIRST_LOOK, CLOSER_LOOK = 700_000, 1_800_000
"""The pixels of the copy in which text is looked for."""
MOST_ENLARGED = 2
"""How many times its own pixels a small picture is given at first."""
SHORTEST_SIDE = 16
CONVINCING = 6
"""A look whose lines fit this well is the last."""


def read_page(
    picture: Image.Image, rules: Rules, step: Callable[[float], object] | None = None
) -> PhotoPage:
    """The lines of an RGB picture that may lie any way up. `step` is told the share done."""
    progress = _Progress(step)
    times = 1
    while picture.width * picture.height > WORKING_PIXELS * times**2:
        times += 1
    picture = picture.reduce(times)
    lines: list[FoundLine] = []
    words: list[Word] = []
    for canvas, boxes in _looks(picture) if min(picture.size) >= SHORTEST_SIDE else ():
        progress.tell(0.2)
        read = read_text(canvas, boxes)
        progress.tell(0.5)
        found = find_lines(canvas, read, rules, lambda share: progress.tell(0.5 + share / 2))
        if found and (not lines or total_fit(found) > total_fit(lines)):
            picture, lines, words = canvas.picture, found, read
        if total_fit(lines) >= CONVINCING or any(not line.verdict.doubts for line in lines):
            break
        progress.begin_again()
    page = PhotoPage(page_jpeg(picture), tuple(arranged(lines, words)), written_day(words))
    progress.tell(1)
    return page


def _looks(picture: Image.Image) -> Iterator[tuple[Canvas, list[TextBox]]]:
    """The picture and its boxes of text, turned and enlarged in each way that is worth a try."""
    first = min(FIRST_LOOK, MOST_ENLARGED * picture.width * picture.height)
    canvas, boxes = Canvas(picture), find_text(picture, first)
    likeliest, *others = likely_turns(canvas, boxes)
    looks = [(likeliest, first), (likeliest, first * CLOSER_LOOK // FIRST_LOOK)]
    for turns, pixels in looks + [(turns, first) for turns in others if boxes]:
        if (turns, pixels) == (0, first):
            yield canvas, boxes
        else:
            turned = picture.rotate(90 * turns, expand=True)
            yield Canvas(turned), find_text(turned, pixels)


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
