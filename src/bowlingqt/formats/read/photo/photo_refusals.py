"""The limits on a photo, and what is said of one that gives no games."""

import sys

from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import Phrase, phrase

MOST_BYTES = 200_000_000
MOST_PIXELS = 120_000_000
MOST_PAGES = 30
MOST_MEMORY = 2_000_000_000
"""What may be reserved, which is well above what is used."""
MOST_SECONDS_A_STEP = 120

DAMAGED = phrase("The picture is damaged or cut short.")
DAMAGED_PDF = phrase("The PDF is damaged or cut short.")
LOCKED_PDF = phrase("The PDF needs a password. Save a copy without one, and read that.")
OTHER_KIND = phrase("This kind of picture can't be read. Save it as JPEG or PNG.")
STOPPED = phrase("The picture is damaged, or needs too much memory or time to read.")
NO_SCORES = phrase(
    "No bowling scores were found in the picture. Take the photo from straight in front, close "
    "up and without glare, with all ten frames and their numbers in it."
)


def missing_extra() -> Phrase:
    # By its full path, since only the pip that has bowlingqt already knows what the extra is.
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return phrase(
        "Reading photos needs libraries that are not installed. Install them with: {command}",
        command=f'{python} -m pip install "bowlingqt[photo]"',
    )


def check_bytes(size: int) -> None:
    if size > MOST_BYTES:
        raise UnreadableError(
            phrase("The picture is larger than the limit of {most} MB.", most=MOST_BYTES // 10**6)
        )


def check_pixels(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise UnreadableError(
            phrase(
                "The picture is {width:,} by {height:,} pixels, which is over the limit of "
                "{most} megapixels.",
                width=width,
                height=height,
                most=MOST_PIXELS // 10**6,
            )
        )


def check_pages(pages: int) -> None:
    if pages > MOST_PAGES:
        raise UnreadableError(
            phrase("The file has more than the limit of {most} pages.", most=MOST_PAGES)
        )
