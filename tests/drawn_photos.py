"""Score screens and printouts drawn for tests, and what a camera makes of them.

    picture = screen([("Ann", "X 7/ ⑧1 F9 X X 9- 8/ -7 XX9"), ("Bo", "9- 8/ X")])
    photo = photographed(picture, seed=1)

A ringed count is a split. `Style` has the ways in which makes of screen differ.
"""

import io
import random
from dataclasses import dataclass
from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bowlingqt.domain.game.game import Box
from bowlingqt.domain.game.rules import TEN_PIN
from tests.support import game_of

RINGED = "①②③④⑤⑥⑦⑧"
FRAME = 120
"""A frame's width in pixels. A style's lengths are in frames."""


@dataclass(frozen=True)
class Style:
    font: str = "DejaVuSans-Bold.ttf"
    paper: tuple = (10, 25, 110)
    ink: tuple = (255, 255, 255)
    rule: tuple | None = (170, 190, 230)
    rule_width: int = 3
    stripe: tuple | None = None
    """The colour of every second line."""
    header_paper: tuple | None = None
    header: str = "top"
    """Or "each" for one over every line, or "none"."""
    names: str = "left"
    """Or "above", or "none"."""
    mark_size: float = 0.28
    score_size: float = 0.3
    """0 for a screen of marks alone."""
    spacing: float = 1.6
    """A row's height, in heights of its text."""
    gap: float = 0.0
    tenth: float = 1.4
    boxes: str = "none"
    """Or "last" for a box round the second ball, "all", or "corner" for two small ones."""
    strike: str = "last"
    """Which box has it. Or "first", or "middle"."""
    clears: str = "text"
    """Or "triangles", or "lines" from corner to corner."""
    ring: str = "disc"
    """Or "outline"."""
    miss: str = "-"
    score_at: float = 0.5
    total: bool = True
    provisional: bool = False
    """Whether a score is shown before its bonus is known."""
    pins: bool = False
    """Whether a diagram of pins is under each frame."""


OVERHEAD = Style()
PRINTOUT = Style(
    "DejaVuSans.ttf",
    paper=(250, 250, 245),
    ink=(20, 20, 20),
    rule=(40, 40, 40),
    rule_width=2,
    mark_size=0.22,
    score_size=0.24,
    boxes="last",
    ring="outline",
)


def game_with_rings(marks, rules=TEN_PIN):
    game = game_of(marks.translate(str.maketrans(RINGED, "12345678")), rules)
    for frame, word in enumerate(marks.split()):
        for box in (Box(frame, ball) for ball, mark in enumerate(word) if mark in RINGED):
            game = game.with_ball(box, game.ball_at(box)._replace(split=True))
    return game


@cache
def _font(name, height):
    """The font at the size where a digit is so many pixels tall."""
    try:
        _, top, _, bottom = ImageFont.truetype(name, 100).getbbox("8")
    except OSError:
        pytest.skip(f"the font {name} is not here")
    return ImageFont.truetype(name, round(100 * height / (bottom - top)))


class _Painter:
    def __init__(self, style):
        self.style = style
        self.left = 2.6 if style.names == "left" else 0.3
        self.borders = [self.left + frame for frame in range(10)] + [self.left + 9 + style.tenth]
        self.right = self.borders[-1] + 1.5 * style.total
        self.image = Image.new("RGB", (round((self.right + 0.3) * FRAME), 30 * FRAME), style.paper)
        self.draw = ImageDraw.Draw(self.image)
        self.y = 0.25

    def box(self, left, top, right, bottom, fill=None):
        half = self.style.rule_width / 2
        box = [left * FRAME - half, top * FRAME - half, right * FRAME + half, bottom * FRAME + half]
        self.draw.rectangle(box, fill, self.style.rule, self.style.rule_width)

    def text(self, text, left, right, middle, size, at=0.5, ink=None):
        """Squeezed if it is too wide, as screens do."""
        font = _font(self.style.font, round(size * FRAME))
        mask = Image.new("L", (round(font.getlength(text)) + 4, round(2 * size * FRAME)))
        ImageDraw.Draw(mask).text((2, 1.5 * size * FRAME), text, 255, font, "ls")
        room = (right - left - 0.1) * FRAME
        mask = mask.resize((round(min(mask.width, room)), mask.height))
        place = ((left + 0.05) * FRAME + at * (room - mask.width), (middle - size) * FRAME)
        self.image.paste(ink or self.style.ink, tuple(map(round, place)), mask)

    def title(self, text, size=0.26):
        self.text(text, 0.3, self.right, self.y + size, size, at=0)
        self.y += 2 * size

    def header(self):
        style, size = self.style, min(0.26, self.style.mark_size * 0.9)
        edges = self.borders + [self.right] * style.total
        for label, left, right in zip([*range(1, 11), "Total"], edges, edges[1:], strict=False):
            self.box(left, self.y, right, self.y + 1.7 * size, style.header_paper)
            self.text(str(label), left, right, self.y + 0.85 * size, size)
        self.y += 1.7 * size

    def line(self, name, game, scores, total, paper):
        style, top = self.style, self.y
        middle = top + style.mark_size * style.spacing
        bottom = middle + style.score_size * style.spacing
        if style.names == "left":
            self.box(0.3, top, self.left, bottom, paper)
            self.text(name, 0.35, self.left, (top + bottom) / 2, min(0.28, style.mark_size), 0)
        if style.total:
            self.box(self.borders[-1], top, self.right, bottom, paper)
            size = min((bottom - top) * 0.6, 0.4)
            self.text(str(total), self.borders[-1], self.right, (top + bottom) / 2, size)
        for at, (left, right) in enumerate(zip(self.borders, self.borders[1:], strict=False)):
            self.box(left, top, right, bottom, paper)
            if game:
                self.frame(game.frames[at], left, top, right, middle)
            if style.score_size and scores[at] is not None:
                y = (middle + bottom) / 2
                self.text(str(scores[at]), left, right, y, style.score_size, style.score_at)
            if style.pins and game:
                self.pins((left + right) / 2, bottom)
        self.y = bottom + style.gap + 0.8 * style.pins

    def pins(self, middle, top):
        for row in range(4):
            for pin in range(4 - row):
                x, y = middle + (pin - (3 - row) / 2) * 0.19, top + 0.14 + row * 0.17
                fill = self.style.ink if (pin + row + round(middle)) % 3 == 0 else None
                self.draw.circle((x * FRAME, y * FRAME), 0.06 * FRAME, fill, self.style.ink)

    def frame(self, frame, left, top, right, bottom):
        style, count = self.style, 3 if frame.tenth else 2
        width = (right - left) / (3 if style.boxes == "corner" else count)
        starts = [right - (count - at) * width for at in range(count)]
        for start in {"none": [], "last": starts[1:]}.get(style.boxes, starts):
            self.box(start, top, start + width, bottom)
        if frame.strike and not frame.tenth:
            starts = [{"first": starts[0], "last": starts[1]}.get(style.strike, sum(starts) / 2)]
        for shot, start in zip(frame.shots, starts, strict=False):
            self.mark(shot, start, top, start + width, bottom)

    def mark(self, shot, left, top, right, bottom):
        style, ink = self.style, None
        x0, y0, x1, y1 = (FRAME * at for at in (left, top, right, bottom))
        if shot.clears and style.clears == "triangles":
            bow = [x0, y0, x1, y1, x1, y0, x0, y1]
            self.draw.polygon(bow if shot.strike else [x0, y1, x1, y0, x1, y1], style.ink)
            return
        if shot.clears and style.clears == "lines":
            for line in [(x0, y1, x1, y0), (x0, y0, x1, y1)][: 1 + shot.strike]:
                self.draw.line(line, style.ink, 4)
            return
        if shot.ball.split:
            centre, radius = ((x0 + x1) / 2, (y0 + y1) / 2), style.mark_size * FRAME * 0.74
            if style.ring == "disc":
                self.draw.circle(centre, radius, (220, 30, 30))
                ink = (255, 255, 255)
            else:
                self.draw.circle(centre, radius, None, style.ink, 3)
        mark = shot.mark.replace("0", style.miss)
        self.text(mark, left, right, (top + bottom) / 2, style.mark_size, ink=ink)


def screen(lines, style=OVERHEAD, rules=TEN_PIN, title="", team=False, handicap_in="scores"):
    """A grid of lines, each a name, marks or a game, and perhaps a handicap.

    The handicap is in the running "scores", or only in the "total". `team` adds a team's row.
    """
    painter = _Painter(style)
    if title:
        painter.title(title)
    if style.header == "top":
        painter.header()
    sums = np.zeros(10, int)
    for at, (name, marks, *handicap) in enumerate(lines):
        game = game_with_rings(marks, rules) if isinstance(marks, str) else marks
        shown = game.scores[: 10 if style.provisional else game.settled]
        scores = [score for score in shown if score is not None]
        total = max(scores, default=0) + sum(handicap)
        scores = [score + sum(handicap) * (handicap_in == "scores") for score in scores]
        if style.names == "above":
            painter.title(name)
        if style.header == "each":
            painter.header()
        painter.line(name, game, scores + [None] * 10, total, style.stripe if at % 2 else None)
        sums += np.cumsum(game.gains)
    if team:
        if style.names == "above":
            painter.title("Team")
        painter.line("Team", None, sums, sums[-1], None)
    return painter.image.crop((0, 0, painter.image.width, round((painter.y + 0.25) * FRAME)))


def together(pictures, across=False, paper=None):
    """Screens side by side, or games down a page."""
    widths, heights = zip(*(picture.size for picture in pictures), strict=True)
    steps = np.cumsum(
        [0, *(side + FRAME // 3 for side in (widths if across else heights))]
    ).tolist()
    size = (steps[-1], max(heights)) if across else (max(widths), steps[-1])
    whole = Image.new("RGB", size, paper or pictures[0].getpixel((0, 0)))
    for picture, step in zip(pictures, steps, strict=False):
        whole.paste(picture, (step, 0) if across else (0, step))
    return whole


def photographed(picture, seed=0, side=1600, slant=0.05, blur=0.8, glare=0.3, room=0.1):
    """The picture on a dark wall, seen askew, with this longest side in pixels."""
    rng, noise = random.Random(seed), np.random.default_rng(seed)
    corners = np.array([0, picture.width, complex(*picture.size), 1j * picture.height])
    centred = (corners - corners.mean()) / max(picture.size)
    tip, swing, roll, shear = (rng.uniform(-slant, slant) for _ in range(4))
    seen = (centred + shear * centred.imag) / (
        1 + 4 * tip * centred.imag + 2 * swing * centred.real
    )
    seen *= np.exp(1j * roll)
    seen += complex(room - seen.real.min(), room - seen.imag.min())
    extent = complex(seen.real.max() + room, seen.imag.max() + room)
    scale = side / max(extent.real, extent.imag)
    size = (round(extent.real * scale), round(extent.imag * scale))
    finer = max(1, round(max(picture.size) / scale + 0.3))
    photo = picture.transform(
        (size[0] * finer, size[1] * finer),
        Image.Transform.PERSPECTIVE,
        _perspective(seen * scale * finer, corners),
        Image.Resampling.BILINEAR,
        fillcolor=tuple(rng.randint(10, 70) for _ in range(3)),
    )
    pixels = np.asarray(photo.reduce(finer).filter(ImageFilter.GaussianBlur(blur)), np.float32)
    y, x = np.ogrid[: size[1], : size[0]]
    far = np.hypot(x - rng.random() * size[0], y - rng.random() * size[1]) / side
    pixels += (255 - pixels) * (glare * np.exp(-((far / rng.uniform(0.04, 0.2)) ** 2)))[..., None]
    pixels *= (1 - rng.uniform(0, 0.35) * x / size[0])[..., None]
    pixels += 4 * noise.standard_normal((size[1], size[0], 1), np.float32)
    saved = io.BytesIO()
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(saved, "JPEG", quality=80)
    return Image.open(saved).convert("RGB")


def _perspective(points, sources):
    """Pillow's eight numbers for the warp that fetches these points from those."""
    rows = []
    for point, source in zip(points, sources, strict=True):
        x, y = point.real, point.imag
        rows.append([x, y, 1, 0, 0, 0, -source.real * x, -source.real * y])
        rows.append([0, 0, 0, x, y, 1, -source.imag * x, -source.imag * y])
    return np.linalg.solve(rows, np.c_[sources.real, sources.imag].ravel()).tolist()
