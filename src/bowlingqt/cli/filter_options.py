"""The options that choose games from the book."""

import argparse
import datetime
import re

from bowlingqt.domain.game.rules import RULES, Rules
from bowlingqt.formats.plain import storable
from bowlingqt.storage.selection import Selection


def add_filters(parser: argparse.ArgumentParser, rules: Rules | None) -> None:
    parser.add_argument("--bowler", metavar="NAME", help="only this bowler's or team's games")
    parser.add_argument("--team", metavar="NAME", help="only the games bowled for this team")
    parser.add_argument("--label", metavar="TEXT", help="only the nights of this league or event")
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
    names = (options.bowler, options.label, options.team)
    bowler, label, team = (text and storable(text) for text in names)
    rules = RULES.get(options.rules)
    return Selection(bowler, label, rules, options.first, options.last, team=team)


def _date(text: str) -> datetime.date:
    try:
        if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return datetime.date.fromisoformat(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f'"{text}" is not a day written as YYYY-MM-DD')
