"""Paints score grids, in the many ways of the makers of screens and printouts."""

import random
from dataclasses import dataclass, replace
from functools import cache

import pytest
from PIL import Image, ImageDraw, ImageFont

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
    """Or "triangles", "lines" from corner to corner, or "inverse" in a filled box."""
    ring: str = "disc"
    """Or "outline"."""
    miss: str = "-"
    score_at: float = 0.5
    total: bool = True
    provisional: bool = False
    """Whether a score is shown before its bonus is known."""
    pins: bool = False
    """Whether a diagram of pins is under each frame."""
    marks_paper: tuple | None = None
    score_ink: tuple | None = None
    highlight: int | None = None
    """Which line has its colours the other way round."""
    latest_scores: int = 10
    """How many of a line's running scores are still shown."""
    handicap_column: str = "none"
    """Or "before" the frames, or "after" them."""
    wallpaper: int | None = None
    """The seed of a picture that shows through the paper."""


@cache
def _font(name, height):
    """The font at the size where a digit is so many pixels tall."""
    try:
        _, top, _, bottom = ImageFont.truetype(name, 100).getbbox("8")
    except OSError:
        pytest.skip(f"the font {name} is not here")
    return ImageFont.truetype(name, round(100 * height / (bottom - top)))


class Painter:
    def __init__(self, style):
        self.style = style
        self.left = 2.6 if style.names == "left" else 0.3
        first = self.left + (style.handicap_column == "before")
        self.borders = [first + frame for frame in range(10)] + [first + 9 + style.tenth]
        self.end = self.borders[-1] + (style.handicap_column == "after")
        self.handicap_at = {"before": self.left, "after": self.end - 1}.get(style.handicap_column)
        self.right = self.end + 1.5 * style.total
        self.image = Image.new("RGB", (round((self.right + 0.3) * FRAME), 30 * FRAME), style.paper)
        if style.wallpaper is not None:
            self.hang_wallpaper(random.Random(style.wallpaper))
        self.draw = ImageDraw.Draw(self.image)
        self.y = 0.25

    def hang_wallpaper(self, rng):
        wall = Image.frombytes("RGB", (9, 6), rng.randbytes(3 * 9 * 6))
        wall = wall.resize((self.image.width, 10 * FRAME), Image.Resampling.BICUBIC)
        for _ in range(25):
            centre = (rng.uniform(0, wall.width), rng.uniform(0, wall.height))
            ImageDraw.Draw(wall).circle(centre, rng.uniform(0.1, 1) * FRAME, rng.getrandbits(24))
        self.image.paste(wall, mask=Image.new("L", wall.size, 64))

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
        columns = [*zip(range(1, 11), self.borders, self.borders[1:], strict=False)]
        columns += [("Total", self.end, self.right)] * style.total
        if self.handicap_at:
            columns.append(("HDCP", self.handicap_at, self.handicap_at + 1))
        for label, left, right in columns:
            self.box(left, self.y, right, self.y + 1.7 * size, style.header_paper)
            self.text(str(label), left, right, self.y + 0.85 * size, size)
        self.y += 1.7 * size

    def highlighted_line(self, name, game, scores, total, _paper, handicap):
        usual = self.style
        self.style = replace(usual, ink=usual.paper, marks_paper=None, score_ink=None)
        self.line(name, game, scores, total, usual.ink, handicap)
        self.style = usual

    def line(self, name, game, scores, total, paper, handicap=0):
        style, top = self.style, self.y
        middle = top + style.mark_size * style.spacing
        bottom = middle + style.score_size * style.spacing
        if style.names == "left":
            self.box(0.3, top, self.left, bottom, paper)
            self.text(name, 0.35, self.left, (top + bottom) / 2, min(0.28, style.mark_size), 0)
        if at := self.handicap_at:
            self.box(at, top, at + 1, bottom, paper)
            self.text(str(handicap), at, at + 1, (top + bottom) / 2, style.mark_size)
        if style.total:
            self.box(self.end, top, self.right, bottom, paper)
            size = min((bottom - top) * 0.6, 0.4)
            self.text(str(total), self.end, self.right, (top + bottom) / 2, size)
        for at, (left, right) in enumerate(zip(self.borders, self.borders[1:], strict=False)):
            self.box(left, top, right, bottom, paper)
            if style.marks_paper:
                self.box(left, top, right, middle, style.marks_paper)
            if game:
                self.frame(game.frames[at], left, top, right, middle)
            if style.score_size and scores[at] is not None:
                y, size = (middle + bottom) / 2, style.score_size
                self.text(str(scores[at]), left, right, y, size, style.score_at, style.score_ink)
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
        if shot.clears and style.clears == "inverse":
            self.draw.rectangle([x0, y0, x1, y1], style.ink)
            ink = tuple(255 - level for level in style.ink)
        if shot.ball.split:
            centre, radius = ((x0 + x1) / 2, (y0 + y1) / 2), style.mark_size * FRAME * 0.74
            if style.ring == "disc":
                self.draw.circle(centre, radius, (220, 30, 30))
                ink = (255, 255, 255)
            else:
                self.draw.circle(centre, radius, None, style.ink, 3)
        mark = shot.mark.replace("0", style.miss)
        self.text(mark, left, right, (top + bottom) / 2, style.mark_size, ink=ink)
