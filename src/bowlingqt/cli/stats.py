"""`bowlingqt stats`: figures over the counted games in the book."""

import argparse
from contextlib import nullcontext

from bowlingqt.cli.console import CLEAN, PROBLEMS, REFUSED, collector_paused, complain
from bowlingqt.cli.filter_options import add_filters, selection
from bowlingqt.cli.options import add_text_or_json
from bowlingqt.domain.game.rules import TEN_PIN
from bowlingqt.formats.plain import plain_name
from bowlingqt.formats.write.statistics_report import statistics_json, statistics_text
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
    add_text_or_json(parser)


def run(options: argparse.Namespace) -> int:
    chosen = selection(options)._replace(centre=options.centre, oil=options.oil, ball=options.ball)
    try:
        with collector_paused(), reading_book(home_folder()) as db:
            figures, _, unreadable = gather(lambda: nullcontext(db), chosen)
    except BookError as error:
        complain(str(error))
        return REFUSED
    print(statistics_json(figures) if options.format == "json" else statistics_text(figures))
    for game in unreadable:
        complain(game.message)
    return PROBLEMS if unreadable else CLEAN
