"""Writing a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def write_whole(path: str | os.PathLike[str]) -> Iterator[Path]:
    """A temporary file to write and close, which then takes the place of `path`.

    Raises OSError if it can't. On any failure `path` stays as it was.
    """
    # Through a link, not over it.
    target = Path(os.path.realpath(path))
    # The suffix stays, as some writers choose a format by it.
    draft = target.parent / f".bowlingqt-{secrets.token_hex(6)}{target.suffix}"
    try:
        if target.exists():
            # Replacing would succeed on a read-only file too.
            target.open("r+b").close()
        draft.touch(exist_ok=False)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    try:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        with suppress(OSError):  # There may be no older file, or no modes on this disk.
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
