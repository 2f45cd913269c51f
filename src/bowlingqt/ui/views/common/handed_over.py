"""What a drop or a paste holds, where that is not text."""

from PySide6.QtCore import QMimeData

_ADDRESSES = ("http://", "https://", "data:", "file:")


def local_files(data: QMimeData) -> list[str]:
    return [url.toLocalFile() for url in data.urls() if url.isLocalFile()]


def has_files_or_picture(data: QMimeData) -> bool:
    """A spreadsheet adds a picture to the text of its cells, and a browser text to its picture."""
    bare = not data.text().strip() or data.text().startswith(_ADDRESSES)
    return bool(local_files(data)) or (data.hasImage() and bare)
