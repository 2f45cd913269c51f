"""The options that choose games from the book."""

import argparse
import datetime
import re

from bowlingqt.domain.game.rules import RULES, Rules
from bowlingqt.formats.plain import storable
from bowlingqt.storage.selection import Selection


def add_filters(parser: argparse.ArgumentParser, rules: Rules | None) -> None:
    parser.add_argument("--bowler", metavar="NAME", help="only this bowler's or team's games")
    parser.add_argument("--label", metavar="TEXT", help="only the nights with this label")
    parser.add_argument(
        "--rules",
        choices=RULES,
        default=rules and rules.name,
        help=f"only games under these rules (default: {rules.name if rules else 'all'})",
    )
    for option, name in (("--from", "first"), ("--to", "last")):
        parser.add_argument(
            option, dest=name, type=_date, metavar="YYYY-MM-DD", help=f"the {name} day included"
        )


def selection(options: argparse.Namespace) -> Selection:
    if options.first and options.last and options.first > options.last:
        options.error(f"--from {options.first} is after --to {options.last}")
    bowler, label = (text and storable(text) for text in (options.bowler, options.label))
    return Selection(bowler, label, RULES.get(options.rules), options.first, options.last)


def _date(text: str) -> datetime.date:
    try:
        if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return datetime.date.fromisoformat(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f'"{text}" is not a day written as YYYY-MM-DD')
