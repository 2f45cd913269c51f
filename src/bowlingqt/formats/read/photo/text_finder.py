"""Where a picture has text."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from bowlingqt.formats.read.photo.models import TEXT_FINDER, THREADS, model_folder, session
from bowlingqt.formats.read.photo.pixels import Array, runs

STRIDE = 32
"""The model takes sides that are multiples of this."""
LONGEST_SIDE = 2048
LEAST_CHANCE = 0.25
LEAST_PIXELS = 10
LONG = 2.5
"""A patch this many times as long as it is thick shows which way its text runs."""
GROWTH = 1.5
"""The model marks the core of a text, which is grown by this times its area over its outline."""


class TextBox(NamedTuple):
    centre: complex
    along: complex
    """The direction of its length, as a step of 1. It points right unless the text is turned."""
    length: float
    thickness: float


def model_input(images: Array) -> Array:
    """RGB images as both text models take them."""
    return np.ascontiguousarray(images[..., ::-1].transpose(0, 3, 1, 2), np.float32) / 127.5 - 1


def find_text(picture: Image.Image, pixels: int) -> list[TextBox]:
    """The boxes of text, as seen in a copy of about so many pixels."""
    scale = (pixels / (picture.width * picture.height)) ** 0.5
    scale = min(scale, LONGEST_SIDE / max(picture.size))
    width, height = (max(1, round(side * scale / STRIDE)) * STRIDE for side in picture.size)
    small = picture.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=2)
    model = session(model_folder() / TEXT_FINDER, THREADS)
    chances = model.run(None, {"x": model_input(np.asarray(small)[None])})[0][0, 0]
    across, down = picture.width / width, picture.height / height
    return [
        _box(patch.real * across + 1j * patch.imag * down, (across * down) ** 0.5)
        for patch in patches(chances > LEAST_CHANCE)
        if len(patch) >= LEAST_PIXELS
    ]


def patches(mask: Array) -> Iterator[Array]:
    """The middles of the pixels of each connected part of a mask."""
    spans: list[tuple[int, int, int]] = []
    joined: list[int] = []

    def root(span: int) -> int:
        while joined[span] != span:
            joined[span] = joined[joined[span]]
            span = joined[span]
        return span

    above = range(0)
    for y, row in enumerate(mask):
        first = len(spans)
        for start, end in runs(row).tolist():
            joined.append(len(spans))
            for other in above:
                if spans[other][1] < end and start < spans[other][2]:
                    joined[root(other)] = root(len(spans))
            spans.append((y, start, end))
        above = range(first, len(spans))
    parts: dict[int, list[Array]] = {}
    for span, (y, start, end) in enumerate(spans):
        parts.setdefault(root(span), []).append(np.arange(start, end) + complex(0.5, y + 0.5))
    return map(np.concatenate, parts.values())


def _box(points: Array, pixel: float) -> TextBox:
    centre = points.mean()
    offsets = points - centre
    along = np.exp(0.5j * np.angle((offsets**2).sum()))
    if (offsets / along).real.std() < LONG * (offsets / along).imag.std():
        along = 1 + 0j
    reach = (offsets / along).real
    length = np.ptp(reach) + pixel
    thickness = len(points) * pixel**2 / length
    growth = GROWTH * length * thickness / (length + thickness)
    centre += along * (reach.max() + reach.min()) / 2
    return TextBox(complex(centre), complex(along), length + growth, thickness + growth)
