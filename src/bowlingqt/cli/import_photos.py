"""The part of `bowlingqt import` that takes photos: an evening's are imported as one file."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bowlingqt.formats import remembered_names
from bowlingqt.formats.read.evening_contents import (
    evening_contents,
    possible_days,
    recognise,
)
from bowlingqt.formats.read.import_contents import Answers, Contents
from bowlingqt.formats.read.photo.evening import evenings
from bowlingqt.formats.read.photo.readings import Photo
from bowlingqt.storage import history, imports
from bowlingqt.storage.book import reading_book


def by_evening(
    files: Sequence[tuple[str, Photo]], answers: Answers, home: Path
) -> Iterator[tuple[str, Contents]]:
    """Each under the names of its photos. Raises BookError."""
    files = [(Path(name).name, photo) for name, photo in files]
    photos, remembered = [photo for _, photo in files], remembered_names.recall(home)
    with reading_book(home) as db:
        known = history.bowlers(db)
    for evening in evenings(photos):
        contents = evening_contents(evening, files, answers, known, remembered)
        totals = [record.line.total for record in contents.records]
        recognise(contents, imports.games_like(home, possible_days(evening, photos), totals))
        yield ", ".join(files[at][0] for at in evening.photos), contents
