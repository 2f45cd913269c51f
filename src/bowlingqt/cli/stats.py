"""`bowlingqt stats`: figures over the counted games in the book."""

import argparse
from contextlib import nullcontext

from bowlingqt.cli.console import CLEAN, PROBLEMS, REFUSED, collector_paused, complain
from bowlingqt.cli.filter_options import add_filters, selection
from bowlingqt.cli.options import add_text_or_json
from bowlingqt.domain.game.rules import TEN_PIN
from bowlingqt.domain.statistics.credit import By
from bowlingqt.formats.plain import plain_name
from bowlingqt.formats.write.breakdown_report import breakdown_json, breakdown_text
from bowlingqt.formats.write.statistics_report import statistics_json, statistics_text
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.home import home_folder
from bowlingqt.storage.statistics import break_down, gather

_DETAILS = {
    "centre": "only the nights at this centre",
    "oil": "only the nights on this oil pattern",
    "ball": "only what was bowled with this ball",
}


def add_options(parser: argparse.ArgumentParser) -> None:
    # Games under different rules are never averaged together.
    add_filters(parser, TEN_PIN)
    for name, meaning in _DETAILS.items():
        parser.add_argument(f"--{name}", metavar="TEXT", type=plain_name, help=meaning)
    ways = [by.value for by in By if by is not By.SIDE]
    parser.add_argument("--by", choices=ways, help="break the figures down, a group for each")
    parser.add_argument(
        "--shared-frames",
        action="store_true",
        help="add a bowler's racks in Baker and other shared games to their rates",
    )
    add_text_or_json(parser)


def run(options: argparse.Namespace) -> int:
    details = {name: getattr(options, name) for name in (*_DETAILS, "shared_frames")}
    chosen, as_json = selection(options)._replace(**details), options.format == "json"
    try:
        with collector_paused():
            with reading_book(home_folder()) as db:
                if options.by:
                    by, groups, left_out, unreadable = break_down(
                        lambda: nullcontext(db), chosen, By(options.by)
                    )
                else:
                    figures, _, unreadable = gather(lambda: nullcontext(db), chosen)
            if options.by:
                text = breakdown_json(groups) if as_json else breakdown_text(by, groups, left_out)
            else:
                text = statistics_json(figures) if as_json else statistics_text(figures)
    except BookError as error:
        complain(str(error))
        return REFUSED
    print(text)
    for game in unreadable:
        complain(game.message)
    return PROBLEMS if unreadable else CLEAN
