"""`bowlingqt league export`: all of a league to a file."""

import argparse
from pathlib import Path

from bowlingqt.cli.console import REFUSED, complain
from bowlingqt.cli.league.named_league import add_name, from_the_book, refusing, status_after
from bowlingqt.formats.plain import printable
from bowlingqt.formats.write.league.league_export import SUFFIXES, write_league
from bowlingqt.storage.book import refuse_own_file
from bowlingqt.storage.home import home_folder


def add_options(parser: argparse.ArgumentParser) -> None:
    add_name(parser)
    parser.add_argument("out", metavar="OUT", help="the file to write: .xlsx or .json")


@refusing
def run(options: argparse.Namespace) -> int:
    path = Path(options.out)
    if path.suffix.lower() not in SUFFIXES:
        options.error(f'"{options.out}" must end in one of {", ".join(SUFFIXES)}')
    refuse_own_file(home_folder(), path)
    league, unreadable = from_the_book(options.name, details=True)
    try:
        write_league(league, path)
    except OSError as error:
        complain(f"{path} can't be written: {error.strerror or error}.")
        return REFUSED
    print(printable(f"Wrote {league.name} to {path}."))
    return status_after(unreadable)
