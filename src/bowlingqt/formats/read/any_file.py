"""The one way in for a file of games, of any kind."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from typing import TYPE_CHECKING, BinaryIO

from bowlingqt.domain.game.rules import TEN_PIN, Rules
from bowlingqt.formats.items import Item, Progress
from bowlingqt.formats.problems import Problem
from bowlingqt.formats.read.ball_file import read_ball_file
from bowlingqt.formats.read.decoding import blocks_of
from bowlingqt.formats.read.layout import NO_GAMES, Layout, layout_of
from bowlingqt.formats.read.lines import read_lines
from bowlingqt.formats.read.photo.photo_kinds import is_photo
from bowlingqt.formats.read.source_file import MOST_GAMES, SourceFile, check_limits, size_of
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase
from bowlingqt.system_errors import reason_of

if TYPE_CHECKING:
    from bowlingqt.formats.read.tables.table import Survey

SAMPLE_LINES = 300


def read_games(
    source: str | os.PathLike[str] | BinaryIO,
    rules: Rules = TEN_PIN,
    progress: Progress | None = None,
    survey: "Survey | None" = None,
) -> Iterator[Item]:
    """The games of a path or a binary stream, one by one, and any problem of the file itself.

    Raises UnreadableError, as a rule before the first game. Its sentence leaves out the file's
    name. Memory does not grow with a text file. A `survey` corrects and describes a table.
    """
    with opened(source, progress) as file:
        yield from games_in(file, rules, survey)


@contextmanager
def opened(
    source: str | os.PathLike[str] | BinaryIO, progress: Progress | None = None
) -> Iterator[SourceFile]:
    """Whatever goes wrong with the disk while it is read is raised as UnreadableError."""
    try:
        with ExitStack() as stack:
            if isinstance(source, str | os.PathLike):
                # pathlib is slow to import.
                stream: BinaryIO = stack.enter_context(open(source, "rb"))  # noqa: PTH123
            else:
                stream = source
            size = size_of(stream)
            check_limits(size=size or 0)
            yield SourceFile(stream, size, progress)
    except FileNotFoundError:
        raise UnreadableError(phrase("There is no such file.")) from None
    except OSError as error:
        # Windows calls a folder a matter of permission.
        if isinstance(source, str | os.PathLike) and os.path.isdir(source):  # noqa: PTH112
            raise UnreadableError(phrase("That is a folder, not a file.")) from None
        reason = reason_of(error)
        raise UnreadableError(phrase("The file can't be read: {reason}.", reason=reason)) from None


def games_in(file: SourceFile, rules: Rules, survey: "Survey | None") -> Iterator[Item]:
    games = 0
    for item in _read_any(file, rules, survey):
        if not isinstance(item, Problem):
            games += 1
            if games > MOST_GAMES:
                check_limits(games=games)
        elif not games:
            break
        yield item
    if not games:
        raise UnreadableError(NO_GAMES)


def _read_any(file: SourceFile, rules: Rules, survey: "Survey | None") -> Iterator[Item]:
    if is_photo(file.first_bytes):
        from bowlingqt.formats.read.photo_entries import entries_of, photo_in

        if survey:
            survey.certain = True
        return entries_of(photo_in(file, rules))
    if file.is_yaml:
        raise UnreadableError(
            phrase("The file is YAML, which can't be read. Save it as JSON or CSV.")
        )
    if file.may_be_table or (survey and survey.named):
        # The readers of tables take as long to load as a ball file takes to score without them.
        from bowlingqt.formats.read.any_table import read_table

        if (games := read_table(file, rules, survey)) is not None:
            return games
    blocks = blocks_of(file.pieces)
    top = list(islice(blocks, 3))
    layout = layout_of(islice(filter(str.strip, chain.from_iterable(top)), SAMPLE_LINES))
    check_limits(games=file.count_ahead(layout.value, least_bytes=10))
    if layout is Layout.BALL_FILE:
        if survey:
            survey.certain = True
        return read_ball_file(chain(top, blocks), rules)
    return read_lines(chain.from_iterable(chain(top, blocks)), rules)
