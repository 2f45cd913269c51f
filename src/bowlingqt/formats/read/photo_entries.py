"""A photo's lines as the games of a file, with a problem for each frame in doubt."""

import datetime
from collections.abc import Iterator

from bowlingqt.domain.game.notation import frame_marks
from bowlingqt.domain.game.rules import Rules
from bowlingqt.domain.sheet.record import Line
from bowlingqt.formats.items import Entry
from bowlingqt.formats.plain import plain_name
from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read.photo.photo_file import read_photo
from bowlingqt.formats.read.photo.readings import Photo, PhotoLine
from bowlingqt.formats.read.source_file import SourceFile


def photo_in(file: SourceFile, rules: Rules) -> Photo:
    data = b"".join(file.chunks)

    def progress(done: int, total: int | None) -> None:
        if file.progress and total:
            file.progress(len(data) * done // total, len(data))

    return read_photo(data, rules, progress)


def entries_of(photo: Photo) -> Iterator[Entry]:
    day = photo.taken and photo.taken.date()
    for page_at, page in enumerate(photo.pages):
        for at, line in enumerate(page.lines):
            yield entry_of(line, at + 1, page_name(photo, page_at), day)


def page_name(photo: Photo, page: int) -> str:
    return f"page {page + 1}" if len(photo.pages) > 1 else ""


def entry_of(line: PhotoLine, row: int, page: str, day: datetime.date | None) -> Entry:
    """Its row on the page, from 1, stands for a file's line, and the page for a worksheet."""
    name = plain_name(line.name)
    problems = (
        Problem(Kind.UNSURE, row, at, (frame_marks(line.game.frames[at]),), name, worksheet=page)
        for at in sorted(line.doubts)
    )
    return Entry(
        Line(name=name, game=line.game, typed_handicap=line.handicap or None),
        problems=tuple(problems),
        line_number=row,
        worksheet=page,
        written_date=day.isoformat() if day else "",
    )
