"""Which files are photos, by their first bytes. Every file read passes here, so it is light."""

PHOTO_SUFFIXES = (
    *(".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".pdf"),
    *(".bmp", ".gif", ".tif", ".tiff"),
)
START_BYTES = 64
"""Enough of a file to tell."""

READING_OPTION = "--read-photo"
"""Makes `bowlingqt score` the process that reads a photo."""

_SIGNATURES = (
    (b"\xff\xd8\xff", "JPEG"),
    (b"\x89PNG", "PNG"),
    ((b"GIF87a", b"GIF89a"), "GIF"),
    ((b"II*\0", b"MM\0*"), "TIFF"),
)
_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_BEFORE_PDF = b"\xef\xbb\xbf \t\r\n"


def is_photo(start: bytes) -> bool:
    """Whether a file that begins so is a picture or a PDF, be it whole or damaged."""
    return kind_of(start) is not None


def kind_of(start: bytes) -> str | None:
    """By Pillow's name for it.

    >>> kind_of(b"%PDF-1.7"), kind_of(b"BMW team: X 7/ 9-")
    ('PDF', None)
    """
    start = start[:START_BYTES]
    for signature, kind in _SIGNATURES:
        if start.startswith(signature):
            return kind
    if start.startswith(b"RIFF") and start[8:12] == b"WEBP":
        return "WEBP"
    if start.startswith(b"BM") and start[15:18] == b"\0\0\0":
        return "BMP"
    if start.startswith(b"\0") and start[4:8] == b"ftyp":
        if b"avif" in start or b"avis" in start:
            return "AVIF"
        return "HEIF" if any(brand in start for brand in _HEIF_BRANDS) else None
    return "PDF" if start.lstrip(_BEFORE_PDF).startswith(b"%PDF-") else None
