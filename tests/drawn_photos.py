"""Score screens and printouts drawn for tests, and what a camera makes of them.

    picture = screen([("Ann", "X 7/ ⑧1 F9 X X 9- 8/ -7 XX9"), ("Bo", "9- 8/ X")])
    photo = photographed(picture, seed=1)

A ringed count is a split. `Style` has the ways in which makes of screen differ.
"""

import io
import random

import numpy as np
from PIL import Image, ImageFilter

from bowlingqt.domain.game.game import Box
from bowlingqt.domain.game.rules import TEN_PIN
from tests.drawn_grids import FRAME, Painter, Style
from tests.support import game_of

RINGED = "①②③④⑤⑥⑦⑧"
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


def screen(lines, style=OVERHEAD, rules=TEN_PIN, title="", team=False, handicap_in="scores"):
    """A grid of lines, each a name, marks or a game, and perhaps a handicap.

    The handicap is in the running "scores", or only in the "total". `team` adds a team's row.
    """
    painter = Painter(style)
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
        gone = max(0, len(scores) - style.latest_scores)
        scores = [None] * gone + scores[gone:] + [None] * 10
        paint = painter.highlighted_line if at == style.highlight else painter.line
        paint(name, game, scores, total, style.stripe if at % 2 else None, sum(handicap))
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
