"""A PDF's pages as pictures. Only the photo's own process loads this."""

import datetime
import math
import re
from collections.abc import Iterator

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from bowlingqt.formats.read.photo import photo_refusals as refusals
from bowlingqt.formats.read.tables.dates import days_of
from bowlingqt.formats.read.unreadable import UnreadableError

PAGE_PIXELS = 6_000_000
"""A4 at 250 dots an inch. It goes by area, since a scan's page may claim any size."""

_LONGEST_SIDE = 12_000
_MOST_TEXT = 20_000
_DATE = re.compile(
    r"(?<![\w/.-])(?:\d{4}-\d\d-\d\d|\d\d?[/.-]\d\d?[/.-]20\d\d|\d\d?/\d\d?/\d\d"
    r"|[^\W\d]{3,10}\.? \d\d?(?:st|nd|rd|th)?,? 20\d\d"
    r"|\d\d?\.? [^\W\d]{3,10}\.? 20\d\d)(?![\d/])"
)


def pages_of(data: bytes) -> tuple[datetime.datetime | None, int, Iterator[Image.Image]]:
    """The day printed, the count of pages, and each of them. Raises UnreadableError."""
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise UnreadableError(refusals.LOCKED_PDF if locked else refusals.DAMAGED_PDF) from None
    refusals.check_pages(len(document))
    return _day_printed(document), len(document), _rendered(document)


def _day_printed(document: pypdfium2.PdfDocument) -> datetime.datetime | None:
    """The one day that the text names. The day the file was made can tell 3/4 from 4/3."""
    try:
        text = " ".join(page.get_textpage().get_text_range()[:_MOST_TEXT] for page in document)
        made = document.get_metadata_value("CreationDate").removeprefix("D:")[:8]
    except (pypdfium2.PdfiumError, ValueError):
        return None
    days = set()
    for written in _DATE.findall(text):
        readings = set(filter(None, days_of(written)))
        days |= {day for day in readings if f"{day:%Y%m%d}" == made} or readings
    return datetime.datetime.combine(days.pop(), datetime.time()) if len(days) == 1 else None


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
