"""A drawn cell as a camera would give it, with what it reads."""

import io
import random

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from bowlingqt.formats.read.photo.symbols import (
    CELL_WIDTH,
    CROP_HEIGHT,
    CROP_WIDTH,
    OTHER,
    TEXT_HEIGHT,
)
from cell_model.cell_painter import SCALE, CellPainter, colour_against
from cell_model.glyphs import Face

KINDS = ["frame"] * 20 + ["tenth"] * 8 + ["score"] * 16 + ["letters", "letters", "pins"]
NO_CELL = 0.09
SIZE = (CROP_WIDTH, CROP_HEIGHT)


def sample(rng: random.Random, face: Face) -> tuple[np.ndarray, str, tuple[float, float]]:
    """A crop, its symbols, and the top and bottom of its text."""
    painter = CellPainter(rng, face)
    astray = rng.random() < 0.3
    height = rng.uniform(10, 27) if astray else rng.gauss(TEXT_HEIGHT, 1.6)
    shift = rng.uniform(-0.35, 0.35) * height if astray else rng.gauss(0, 1.1)
    top = (CROP_HEIGHT - height) / 2 + shift
    width = CELL_WIDTH * min(1.1, max(0.85, rng.gauss(1, 0.04)))
    left = (CROP_WIDTH - width) / 2 + min(7, max(-7, rng.gauss(0, 2.8)))
    if rng.random() < 0.2:
        painter.backdrop(rng.uniform(0.05, 0.3))
    if rng.random() < NO_CELL:
        label = _no_cell(painter, left, top, width, height)
    else:
        label = _grid(painter, left, top, width, height)
    if rng.random() < 0.015:  # A dialog's edge, which still leaves enough to read.
        covered = (rng.uniform(-40, 40), top + height * rng.uniform(0.7, 1), 99, 60)
        painter.rectangle(covered, colour_against(rng, painter.paper, 40))
    if rng.random() < 0.015:
        hidden = (rng.uniform(-20, 15), rng.uniform(-9, top + 5), rng.uniform(65, 99), 40)
        painter.rectangle(hidden, colour_against(rng, painter.paper, 40), painter.rule)
        label = OTHER
    return _photographed(rng, painter.image, painter.digit), label, (top, top + height)


def _no_cell(painter: CellPainter, left: float, top: float, width: float, height: float) -> str:
    """What a search for rows meets besides them."""
    rng = painter.rng
    what = rng.choice(["prose"] * 3 + ["between", "between", "part", "part", "room", "lines"])
    if what == "prose":
        painter.prose(top, height)
    elif what == "between":
        gap, middle = rng.uniform(2, 8), CROP_HEIGHT / 2 + rng.uniform(-1, 1)
        for start in (middle - gap / 2 - height, middle + gap / 2):
            painter.fill(rng.choice(KINDS), (left, start, left + width, start + height), gap / 3)
    elif what == "part":
        tall = rng.uniform(40, 75)
        start = rng.uniform(20 - tall, 12)
        painter.text(str(rng.randint(10, 300)), (left, start, left + width, start + tall))
    elif what == "room":
        painter.backdrop(rng.uniform(0.5, 1))
    else:
        for _ in range(rng.randint(1, 3)):
            y = rng.uniform(0, CROP_HEIGHT)
            line = (-9, y, 99, y + rng.gauss(0, 5))
            painter.line(line, colour_against(rng, painter.paper, 30), rng.randint(1, 14))
        return ""
    return OTHER


def _grid(painter: CellPainter, left: float, top: float, width: float, height: float) -> str:
    rng = painter.rng
    kind = rng.choice(KINDS)
    gaps = [height * rng.uniform(0.2, 1.1) for _ in range(2)]
    pad = min(min(gaps) * 0.6, height * rng.uniform(0.12, 0.45))
    if rng.random() < 0.15:  # The next cell, or the next row, has a colour of its own.
        beside = [(-9, -9, left, 50), (left + width, -9, 99, 50), (-9, -19, 99, top - pad)]
        beside.append((-9, top + height + pad, 99, 60))
        painter.rectangle(rng.choice(beside), colour_against(rng, None))
    for side, gap in zip((-1, 1), gaps, strict=True):
        tall, other = height * rng.uniform(0.6, 1.5), rng.choice([*KINDS, *[""] * 10])
        start = top - gap - tall if side < 0 else top + height + gap
        for x in (left - width, left, left + width) if other else ():
            painter.fill(other, (x, start, x + width, start + tall), gap * 0.35)
        if rng.random() < 0.55:
            y = top + height / 2 + side * (height / 2 + gap * rng.uniform(0.2, 0.7))
            painter.line((0, y, CROP_WIDTH, y), painter.rule, painter.thickness)
    for x in (left - width, left + width):
        if rng.random() < 0.85:
            painter.fill(kind, (x, top, x + width, top + height), pad)
    if rng.random() < 0.8:
        apart = rng.choice([0, 0, 0, rng.uniform(0.8, 2.2), rng.uniform(0.8, 3.5)])
        ends = [rng.choice([-9, -9, top - pad]), rng.choice([50, 50, top + height + pad])]
        for x in (left - apart, left + apart, left + width - apart, left + width + apart):
            painter.line((x, ends[0], x, ends[1]), painter.rule, painter.thickness)
    return painter.fill(kind, (left, top, left + width, top + height), pad)


def _photographed(rng: random.Random, image: Image.Image, digit: float) -> np.ndarray:
    noise = np.random.default_rng(rng.getrandbits(32))
    if rng.random() < 0.15:  # A shadow, as screens give their text, or a sharpened edge.
        if rng.random() < 0.5:
            shadow = ImageChops.offset(image, rng.randint(1, 3), rng.randint(1, 3))
            image = Image.blend(image, shadow, rng.choice([-0.4, 0.25]))
        else:
            image = image.filter(ImageFilter.UnsharpMask(4, 120, 0))
    shear, tilt = rng.gauss(0, 0.09), rng.gauss(0, 0.015)
    matrix = (1, shear, -shear * image.height / 2, tilt, 1, -tilt * image.width / 2)
    edge = image.getpixel((0, image.height // 2))
    image = image.transform(
        image.size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR, fillcolor=edge
    )
    # As few pixels as a thumbnail has: four across a digit, and seven down.
    coarse = rng.random() ** 1.5
    across = 1 - coarse * (1 - min(1, 4.2 / digit))
    small = (round(CROP_WIDTH * across), round(CROP_HEIGHT * (1 - coarse * 0.6)))
    if rng.random() < 0.4:
        image = image.filter(ImageFilter.BoxBlur(rng.uniform(0.3, min(1.3, digit / 10)) * SCALE))
    pixels = np.asarray(image.resize(small, Image.Resampling.BILINEAR), np.float32)
    pixels = 255 * (pixels / 255) ** rng.uniform(0.55, 1.7)
    y, x = np.mgrid[0 : 1 : small[1] * 1j, 0 : 1 : small[0] * 1j]
    if rng.random() < 0.3:
        far = np.hypot(x - rng.random(), (y - rng.random()) / 2) / rng.uniform(0.15, 1.2)
        pixels += (255 - pixels) * (rng.uniform(0.2, 0.85) * np.exp(-(far**2)))[..., None]
    if rng.random() < 0.25:  # Moiré.
        waves = np.sin(x * rng.uniform(-90, 90) + y * rng.uniform(-50, 50))
        pixels += waves[..., None] * noise.uniform(0, 14, 3)
    pixels = pixels * rng.uniform(0.55, 1.1) + rng.uniform(-10, 30)
    pixels += noise.normal(0, 13 * rng.random() ** 2, (*pixels.shape[:2], rng.choice([1, 3])))
    image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    if rng.random() < 0.5:
        saved = io.BytesIO()
        image.save(saved, "JPEG", quality=rng.randint(45, 95))
        image = Image.open(saved)
    return np.asarray(image.resize(SIZE, Image.Resampling.BILINEAR))
