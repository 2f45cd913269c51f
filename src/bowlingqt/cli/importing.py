"""What `import` and `league import` share: the order of dates, and refusing all the files."""

import argparse
from collections.abc import Sequence

from bowlingqt.cli.console import REFUSED, complain
from bowlingqt.formats.read.tables.dates import ORDERS, may_lead_with_year


def add_dates(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--dates", choices=ORDERS, help="month, day or year first, where the dates can't tell"
    )


def ask_for_order(example: str) -> str:
    return (
        f'The dates, such as "{example}", don\'t show whether the month or the day comes first. '
        "Give --dates mdy or --dates dmy."
        + " If the year does, give --dates ymd."
        * may_lead_with_year(example)
    )


def refuse(reasons: Sequence[str]) -> int:
    *others, last = reasons
    for reason in (*others, f"{last} Nothing was imported."):
        complain(reason)
    return REFUSED
