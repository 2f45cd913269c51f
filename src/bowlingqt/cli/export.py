"""`bowlingqt export`: the book's games, or some of them, to a file."""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path

from bowlingqt.cli.console import CLEAN, PROBLEMS, REFUSED, ProgressBar, complain
from bowlingqt.cli.filter_options import add_filters, selection
from bowlingqt.domain.sheet.record import Record
from bowlingqt.formats.plain import counted, printable
from bowlingqt.formats.write.book_export import SUFFIXES, write_export
from bowlingqt.storage.book import refuse_own_file
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.exports import kept_records
from bowlingqt.storage.home import home_folder


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT", help="the file to write: .xlsx, .csv or .json")
    add_filters(parser, None)


def run(options: argparse.Namespace) -> int:
    path = Path(options.out)
    if path.suffix.lower() not in SUFFIXES:
        options.error(f'"{options.out}" must end in one of {", ".join(SUFFIXES)}')
    try:
        refuse_own_file(home_folder(), path)
        with (
            kept_records(home_folder(), selection(options)) as export,
            ProgressBar(" games", beside_results=False) as progress,
        ):
            records = _watched(export.records, export.games, progress)
            count = write_export(records, path, export.identify)
    except BookError as error:
        complain(str(error))
        return REFUSED
    except OSError as error:
        complain(f"{path} can't be written: {error.strerror or error}.")
        return REFUSED
    print(f"Wrote {counted(count, 'game')} to {printable(str(path))}.")
    for game in export.unreadable:
        complain(game.message)
    return PROBLEMS if export.unreadable else CLEAN


def _watched(records: Iterable[Record], count: int, progress: ProgressBar) -> Iterator[Record]:
    for done, record in enumerate(records):
        progress(done, count)
        yield record
