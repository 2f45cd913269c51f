"""The usual complaints of the system and of SQLite, as phrases that can be translated."""

from bowlingqt.phrases import phrase

_KNOWN: dict[str, str] = {
    text: text
    for text in (
        phrase("Permission denied"),
        phrase("Operation not permitted"),
        phrase("No such file or directory"),
        phrase("Is a directory"),
        phrase("Not a directory"),
        phrase("File exists"),
        phrase("File name too long"),
        phrase("File too large"),
        phrase("No space left on device"),
        phrase("Disk quota exceeded"),
        phrase("Read-only file system"),
        phrase("Input/output error"),
        phrase("Invalid argument"),
        phrase("file is not a database"),
        phrase("database disk image is malformed"),
    )
}


def reason_of(error: object) -> object:
    """The error's own words, without its number or path. A rarer one stays as it came."""
    said = getattr(error, "strerror", None) or error
    return _KNOWN.get(str(said), said)
