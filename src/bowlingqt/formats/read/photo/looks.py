"""The ways to look for a picture's text: turned, and closer at where the text is."""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image

from bowlingqt.formats.read.photo.pixels import Canvas
from bowlingqt.formats.read.photo.text_finder import TextBox, find_text
from bowlingqt.formats.read.photo.text_reader import likely_turns

WORKING_PIXELS = 8_000_000
"""A larger picture is reduced to at most this, but for the closer look."""
FIRST_LOOK, CLOSER_LOOK = 700_000, 1_800_000
"""The pixels of the copy in which text is looked for."""
MOST_ENLARGED = 2
"""How many times its own pixels a small picture is given at first."""
CLOSER_ENLARGED = 5
FAR_FRAME = 30
"""A grid whose frames are fewer pixels wide in the first look has text that is hard to find."""
CROWD_REACH = 0.15
"""Boxes within this share of the picture's longer side of each other are one crowd."""
CROWD_SHARE = 0.4
"""A box in a crowd smaller than this share of the largest is left out of the closer look."""
CROWD_ROOM = 0.06

View = tuple[Canvas, list[TextBox]]
Part = tuple[int, int, int, int]
"""Left, top, right and bottom."""


def looks(picture: Image.Image) -> Iterator[View]:
    """The likeliest way up, then a closer look, then the other ways."""
    times = 1
    while picture.width * picture.height > WORKING_PIXELS * times**2:
        times += 1
    small = picture.reduce(times)
    as_it_lies = _turned(small, 0)
    likeliest, *others = likely_turns(*as_it_lies)
    yield _turned(small, likeliest) if likeliest else as_it_lies

    part = crowded_part(picture.size, [box.centre * times for box in as_it_lies[1]])
    closer = _closer(picture, part, likeliest)
    # Text that was too small to find was too small to tell which way is up.
    further = likely_turns(*closer)[0]
    yield _closer(picture, part, likeliest + further) if further else closer

    for turns in others if as_it_lies[1] else ():
        yield _turned(small, turns) if turns else as_it_lies


def is_far(picture: Image.Image, frame: complex) -> bool:
    """Whether a grid with this step from frame to frame is a small part of the picture."""
    return bool(abs(frame) * (FIRST_LOOK / (picture.width * picture.height)) ** 0.5 < FAR_FRAME)


def crowded_part(size: tuple[int, int], centres: Sequence[complex]) -> Part:
    """The part of a picture that has most of its boxes of text, without stray signs and lamps."""
    if not centres:
        return 0, 0, *size
    places = np.array(centres)
    crowds = (abs(places - places[:, None]) < CROWD_REACH * max(size)).sum(1)
    kept = places[crowds >= CROWD_SHARE * crowds.max()]
    points, room = np.c_[kept.real, kept.imag], CROWD_ROOM * max(size)
    corners = np.clip([points.min(0) - room, points.max(0) + room], 0, size)
    left, top, right, bottom = corners.astype(int).ravel().tolist()
    return left, top, right, bottom


def _turned(picture: Image.Image, turns: int) -> View:
    turned = picture.rotate(90 * turns, expand=True)
    pixels = min(FIRST_LOOK, MOST_ENLARGED * picture.width * picture.height)
    return Canvas(turned), find_text(turned, pixels)


def _closer(picture: Image.Image, part: Part, turns: int) -> View:
    shown = picture.crop(part).rotate(90 * turns, expand=True)
    boxes = find_text(shown, min(CLOSER_LOOK, CLOSER_ENLARGED * shown.width * shown.height))
    whole = picture.rotate(90 * turns, expand=True)
    off_centre = (complex(*part[:2]) + complex(*part[2:]) - complex(*picture.size)) / 2
    corner = off_centre / 1j**turns + (complex(*whole.size) - complex(*shown.size)) / 2
    return Canvas(whole), [box._replace(centre=box.centre + corner) for box in boxes]
