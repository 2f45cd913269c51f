"""A file's bytes as upright RGB pictures, a page each. Only the photo's own process loads this."""

import datetime
import io
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from PIL import ExifTags, Image

from bowlingqt.formats.read.photo import photo_refusals as refusals
from bowlingqt.formats.read.photo.photo_kinds import kind_of
from bowlingqt.formats.read.unreadable import UnreadableError

WORKING_PIXELS = 16_000_000
"""A larger picture is scaled down, since no score needs more."""

_LONGEST_SIDE = 16_000
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_CAMERA_TIME = re.compile(r"\s*((?:19|20)\d\d)\D(\d\d)\D(\d\d)\D(\d\d)\D(\d\d)\D(\d\d)")
_LIGHT = 170
_CLEAR = 128

# Our own limit is checked instead, which names the size.
Image.MAX_IMAGE_PIXELS = None


class Pictures(NamedTuple):
    taken: datetime.datetime | None
    pages: int
    each: Iterator[Image.Image]
    """Decoded one by one. This too may raise UnreadableError."""


def pictures_of(data: bytes) -> Pictures:
    """Raises UnreadableError. The limits are checked before any pixel is decoded."""
    kind = kind_of(data)
    if kind == "PDF":
        from bowlingqt.formats.read.photo.pdf_pages import pages_of

        return Pictures(*pages_of(data))
    if kind is None or kind == "AVIF":
        raise UnreadableError(refusals.OTHER_KIND)
    if kind == "HEIF":
        import pi_heif

        pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    with _damage_refused():
        image = Image.open(io.BytesIO(data), formats=[kind])
        refusals.check_pixels(*image.size)
        # Other kinds' further pictures are an animation, a depth map or the like.
        pages = _count_pages(image) if kind == "TIFF" else 1
        if kind == "PNG":
            image.load()  # Its camera data may follow the pixels.
    return Pictures(_taken(image), pages, _decoded(image, pages))


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except (UnreadableError, MemoryError):
        raise
    except Exception:  # Decoders raise errors of every kind.
        raise UnreadableError(refusals.DAMAGED) from None


def _count_pages(image: Image.Image) -> int:
    pages = 1
    with suppress(EOFError):
        while True:
            image.seek(pages)
            pages += 1
            refusals.check_pages(pages)
            refusals.check_pixels(*image.size)
    image.seek(0)
    return pages


def _decoded(image: Image.Image, pages: int) -> Iterator[Image.Image]:
    for page in range(pages):
        with _damage_refused():
            if page:
                image.seek(page)
            picture = _upright(image)
        if page == pages - 1:
            image.close()  # Frees the pixels of the full size.
        yield picture


def _upright(image: Image.Image) -> Image.Image:
    if (factor := _shrinking(image)) > 1:
        # A JPEG can be decoded straight to a smaller size.
        image.draft(None, (max(1, image.width // factor), max(1, image.height // factor)))
    image.load()
    picture = image
    if image.mode not in ("RGB", "L") and _shrinking(image) > 2:
        # Converting all of it would take several times its memory.
        half = (math.ceil(image.width / 2), math.ceil(image.height / 2))
        picture = image.resize(half, Image.Resampling.NEAREST)
    picture = _plain(picture)
    picture = _opaque(picture.reduce(_shrinking(picture)))
    turn = None
    with suppress(Exception):  # Damaged camera data costs no photo.
        turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    if turn is not None:
        picture = picture.transpose(turn)
    picture.info = {}  # The camera's data, and with it the location, ends here.
    return picture


def _shrinking(image: Image.Image) -> int:
    by_area = math.sqrt(image.width * image.height / WORKING_PIXELS)
    return math.ceil(max(by_area, max(image.size) / _LONGEST_SIDE))


def _plain(image: Image.Image) -> Image.Image:
    """In a mode of eight bits that can be scaled."""
    if image.mode.startswith(("I", "F")):
        # Converting would cut off at 255, and not every such file uses its whole range.
        wide = image.convert("F")
        brightest = wide.getextrema()[1]
        assert not isinstance(brightest, tuple)
        return wide.point(lambda value: value * (255 / (brightest or 1))).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("RGB", "L") else image.convert("RGB")


def _opaque(picture: Image.Image) -> Image.Image:
    """On white, or on black where all that is drawn is light."""
    if picture.mode != "RGBA":
        return picture if picture.mode == "RGB" else picture.convert("RGB")
    drawn = picture.getchannel("A").point(lambda alpha: 255 * (alpha >= _CLEAR))
    shades = picture.convert("L").histogram(drawn)
    light = sum(shades[_LIGHT:]) > sum(shades[:_LIGHT])
    ground = Image.new("RGB", picture.size, "black" if light else "white")
    ground.paste(picture, mask=picture)
    return ground


def _taken(image: Image.Image) -> datetime.datetime | None:
    written: list[object] = []
    with suppress(Exception):
        exif, tags = image.getexif(), ExifTags.Base
        camera = exif.get_ifd(ExifTags.IFD.Exif)
        written += map(camera.get, (tags.DateTimeOriginal, tags.DateTimeDigitized))
        written += map(exif.get, (tags.DateTimeOriginal, tags.DateTime))
    for text in written:
        if isinstance(text, str) and (match := _CAMERA_TIME.match(text)):
            with suppress(ValueError):  # Such as a month 0.
                return datetime.datetime.fromisoformat("{}-{}-{}T{}:{}:{}".format(*match.groups()))
    return None
