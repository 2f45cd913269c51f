"""`bowlingqt stats`: figures over the counted games in the book."""

import argparse
import gc
from contextlib import nullcontext

from bowlingqt.cli.console import CLEAN, REFUSED, complain
from bowlingqt.cli.filters import add_filters, selection
from bowlingqt.domain.rules import TEN_PIN
from bowlingqt.formats.plain import plain_name
from bowlingqt.formats.statistics_report import statistics_json, statistics_text
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.home import home_folder
from bowlingqt.storage.statistics import gather

_DETAILS = {
    "centre": "only the nights at this centre",
    "oil": "only the nights on this oil pattern",
    "ball": "only the games bowled with this ball",
}


def add_options(parser: argparse.ArgumentParser) -> None:
    # Games under different rules are never averaged together.
    add_filters(parser, TEN_PIN)
    for name, meaning in _DETAILS.items():
        parser.add_argument(f"--{name}", metavar="TEXT", type=plain_name, help=meaning)
    parser.add_argument("--format", choices=("text", "json"), default="text")


def run(options: argparse.Namespace) -> int:
    chosen = selection(options)._replace(centre=options.centre, oil=options.oil, ball=options.ball)
    gc.disable()  # It would search the games again and again for cycles, and there are none.
    try:
        with reading_book(home_folder()) as db:
            figures, _ = gather(lambda: nullcontext(db), chosen)
    except BookError as error:
        complain(str(error))
        return REFUSED
    finally:
        gc.enable()
    print(statistics_json(figures) if options.format == "json" else statistics_text(figures))
    return CLEAN
