"""What a picture's boxes of text say, and which way up they are."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from bowlingqt.formats.read.photo.models import TEXT_READER, model_folder, session, side_by_side
from bowlingqt.formats.read.photo.pixels import Array, Canvas, placing
from bowlingqt.formats.read.photo.text_finder import LONG, TextBox, model_input

HEIGHT = 48
STEP = 8
"""The model takes lines of that height, and gives a character or none for each such step."""
WIDEST = 1600
END_ROOM = 0.3
"""Added to a box's length, in thicknesses, since the finder clips the ends."""
STEEP = 0.75
"""The sine of the steepest slope that upright text has."""
SAMPLES = 8
SAMPLE_LENGTH = 3
"""To tell which way is up, so many boxes are read each way, each for so many thicknesses."""
EITHER_WAY = frozenset("0Oo1IlXx8")
"""Characters that look the same upside down, as do a pin diagram's dots."""
TURNS_ODDS = (1.0, 0.8, 0.6, 0.8)
"""The model reads much that is upside down, so a turn must be clearly more legible than none."""


class Word(NamedTuple):
    """The text of one box, which may hold spaces."""

    text: str
    places: Array
    """The middle of each character."""
    height: float
    confidence: float


@cache
def alphabet() -> list[str]:
    listed = session(model_folder() / TEXT_READER).get_modelmeta().custom_metadata_map["character"]
    return ["", *listed.splitlines(), " "]


def character_chances(lines: Array) -> Array:
    """For images of one size, the chance of each of the alphabet's characters at each step."""
    chances: Array = session(model_folder() / TEXT_READER).run(None, {"x": model_input(lines)})[0]
    return chances


def read_box(canvas: Canvas, box: TextBox) -> Word:
    length = box.length + END_ROOM * box.thickness
    width = int(np.clip(round(HEIGHT * length / box.thickness / STEP) * STEP, 3 * STEP, WIDEST))
    corner = box.centre - box.along * complex(length, box.thickness) / 2
    across = box.along * length / width
    matrix = placing(corner, across, 1j * box.along * box.thickness / HEIGHT)
    chances = character_chances(np.asarray(canvas.cut(matrix, (width, HEIGHT)))[None])[0]
    best = chances.argmax(1)
    steps = np.flatnonzero((best > 0) & (np.diff(best, prepend=0) != 0))
    return Word(
        "".join(alphabet()[index] for index in best[steps]),
        box.centre + across * ((steps + 0.5) * STEP - width / 2),
        box.thickness,
        float(chances[steps, best[steps]].mean()) if len(steps) else 0.0,
    )


def read_text(canvas: Canvas, boxes: Sequence[TextBox]) -> list[Word]:
    """The words of an upright picture."""
    words = side_by_side(lambda box: read_box(canvas, _facing(box, 1)), boxes)
    return [word for word in words if word.text.strip()]


def likely_turns(canvas: Canvas, boxes: Sequence[TextBox]) -> list[int]:
    """The quarter turns to the left that might set the text upright, the likeliest first."""
    long = [box for box in boxes if box.length > LONG / 2 * box.thickness] or boxes
    # Of all lengths, since the longest are often alike.
    by_length = sorted(long, key=lambda box: -box.length / box.thickness)
    samples = by_length[:: max(1, len(long) // (2 * SAMPLES))][:SAMPLES]

    def legibility(turns: int) -> float:
        total = 0.0
        for box in samples:
            if box.along == 1 or abs((box.along / 1j**turns).imag) < STEEP:
                box = _facing(box, 1j**turns)
                length = min(box.length, SAMPLE_LENGTH * box.thickness)
                word = read_box(canvas, box._replace(length=length))
                telling = sum(x.isascii() and x.isalnum() for x in word.text if x not in EITHER_WAY)
                total += word.confidence**8 * telling
        return total * TURNS_ODDS[turns]

    alphabet()  # Loads the model once, before the threads each would.
    legibilities = side_by_side(legibility, range(4))
    return sorted(range(4), key=lambda turns: -legibilities[turns])


def _facing(box: TextBox, way: complex) -> TextBox:
    """The box with its length in about this direction."""
    turned = box.along / way
    if abs(turned.imag) > STEEP:
        return TextBox(box.centre, way, box.thickness, box.length)
    return box._replace(along=box.along * np.sign(turned.real))
