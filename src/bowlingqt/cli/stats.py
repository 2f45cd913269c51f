"""`bowlingqt stats`: figures over the counted games in the book."""

import argparse
from contextlib import nullcontext

from bowlingqt.cli.console import CLEAN, REFUSED, complain
from bowlingqt.cli.filters import add_filters, selection
from bowlingqt.domain.rules import TEN_PIN
from bowlingqt.formats.statistics_report import statistics_json, statistics_text
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.home import home_folder
from bowlingqt.storage.statistics import gather


def add_options(parser: argparse.ArgumentParser) -> None:
    # Games under different rules are never averaged together.
    add_filters(parser, TEN_PIN)
    parser.add_argument("--format", choices=("text", "json"), default="text")


def run(options: argparse.Namespace) -> int:
    try:
        with reading_book(home_folder()) as db:
            figures, _ = gather(lambda: nullcontext(db), selection(options))
    except BookError as error:
        complain(str(error))
        return REFUSED
    print(statistics_json(figures) if options.format == "json" else statistics_text(figures))
    return CLEAN
