"""The pictures that the review shows: the page, and each line's strip of it."""

import io

import numpy as np
from PIL import Image

from bowlingqt.formats.read.photo.board import FRAME
from bowlingqt.formats.read.photo.found_lines import FoundLine
from bowlingqt.formats.read.photo.pixels import Array, moved, placing
from bowlingqt.formats.read.photo.readings import Corners, Strip

PAGE_SIDE = 1600
STRIP_SCALE = 1.5
QUALITY = 85
MARGIN = 0.1 * FRAME


def page_jpeg(picture: Image.Image) -> bytes:
    scale = min(1, PAGE_SIDE / max(picture.size))
    size = (max(1, round(picture.width * scale)), max(1, round(picture.height * scale)))
    return _jpeg(picture.resize(size, Image.Resampling.BILINEAR))


def outline(line: FoundLine, left: float) -> Array:
    """A line's corners in the picture, from this far left on its board."""
    (top, bottom), left, right = line.band, left - MARGIN, line.borders[-1] + MARGIN
    corners = np.array([left, right, right, left]) + 1j * np.array([top, top, bottom, bottom])
    found: Array = moved(line.board.matrix, corners)
    return found


def corners_of(line: FoundLine, left: float) -> Corners:
    points, (width, height) = outline(line, left), line.board.canvas.picture.size
    shares = np.c_[points.real / width, points.imag / height].clip(0, 1)
    first, second, third, fourth = ((across, down) for across, down in shares.tolist())
    return first, second, third, fourth


def strip_of(line: FoundLine, left: float) -> Strip:
    left, band = left - MARGIN, line.band
    width = line.borders[-1] + MARGIN - left
    to_board = placing(complex(left, band.top), 1 / STRIP_SCALE, 1j / STRIP_SCALE)
    size = (round(width * STRIP_SCALE), round(band.height * STRIP_SCALE))
    image = line.board.canvas.cut(line.board.matrix @ to_board, size)
    return Strip(_jpeg(image), tuple(((line.borders - left) / width).tolist()))


def _jpeg(image: Image.Image) -> bytes:
    image.info = {}  # The camera's data and comments.
    saved = io.BytesIO()
    image.save(saved, "JPEG", quality=QUALITY)
    return saved.getvalue()
