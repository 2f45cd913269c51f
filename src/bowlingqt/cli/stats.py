"""`bowlingqt stats`: figures over the counted games in the book."""

import argparse
import json

from bowlingqt.cli.console import CLEAN, REFUSED, complain
from bowlingqt.cli.filters import add_filters, selection
from bowlingqt.domain.rules import TEN_PIN
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.home import home_folder
from bowlingqt.storage.statistics import summary


def add_options(parser: argparse.ArgumentParser) -> None:
    # Games under different rules are never averaged together.
    add_filters(parser, TEN_PIN)
    parser.add_argument("--format", choices=("text", "json"), default="text")


def run(options: argparse.Namespace) -> int:
    try:
        with reading_book(home_folder()) as db:
            figures = summary(db, selection(options))._asdict()
    except BookError as error:
        complain(str(error))
        return REFUSED
    if options.format == "json":
        print(json.dumps(figures))
    else:
        for name, figure in figures.items():
            print(f"{name.replace('_', ' ').capitalize():12}{'-' if figure is None else figure:>8}")
    return CLEAN
