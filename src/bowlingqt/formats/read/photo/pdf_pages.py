"""A PDF's pages as pictures. Only the photo's own process loads this."""

import datetime
import math
from collections.abc import Iterator

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from bowlingqt.formats.read.photo import photo_refusals as refusals
from bowlingqt.formats.read.unreadable import UnreadableError

PAGE_PIXELS = 6_000_000
"""A4 at 250 dots an inch. It goes by area, since a scan's page may claim any size."""

_LONGEST_SIDE = 12_000


def pages_of(data: bytes) -> tuple[datetime.datetime | None, int, Iterator[Image.Image]]:
    """The day printed, the count of pages, and each of them. Raises UnreadableError."""
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise UnreadableError(refusals.LOCKED_PDF if locked else refusals.DAMAGED_PDF) from None
    refusals.check_pages(len(document))
    return None, len(document), _rendered(document)


def _rendered(document: pypdfium2.PdfDocument) -> Iterator[Image.Image]:
    try:
        for page in document:
            width, height = page.get_size()
            scale = math.sqrt(PAGE_PIXELS / (width * height))
            bitmap = page.render(scale=min(scale, _LONGEST_SIDE / max(width, height)))
            picture = bitmap.to_pil().convert("RGB")
            page.close()
            yield picture
    except (pypdfium2.PdfiumError, ValueError, ZeroDivisionError):
        raise UnreadableError(refusals.DAMAGED_PDF) from None
