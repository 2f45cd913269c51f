"""`bowlingqt league standings`: the teams and the bowlers at the end of a week."""

import argparse

from bowlingqt.cli.league.named_league import add_name, from_the_book, refusing, status_after
from bowlingqt.cli.options import whole_number
from bowlingqt.domain.league.league_settings import MOST_WEEKS
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.formats.plain import counted
from bowlingqt.formats.write.league.standings_report import WRITERS


def add_options(parser: argparse.ArgumentParser) -> None:
    add_name(parser)
    add, weeks = parser.add_argument, whole_number(range(MOST_WEEKS + 1))
    add("--week", type=weeks, metavar="N", help="as of its end (default: the last with scores)")
    add("--format", choices=WRITERS, default="text", help="what to print (default: text)")


@refusing
def run(options: argparse.Namespace) -> int:
    league, unreadable = from_the_book(options.name)
    week = league.last_week if options.week is None else options.week
    if week > len(league.weeks):
        options.error(
            f"there is no week {week}: the league has {counted(len(league.weeks), 'week')}"
        )
    print(WRITERS[options.format](Season(league), week))
    return status_after(unreadable)
