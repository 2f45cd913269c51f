"""`bowlingqt league create`: a new league, empty or with numbered teams and their schedule."""

import argparse

from bowlingqt.cli.console import CLEAN
from bowlingqt.cli.league.named_league import SETTINGS_HELP, add_name, refusing, setting
from bowlingqt.cli.options import whole_number
from bowlingqt.domain.league.league_edits import new_league, with_numbered_teams
from bowlingqt.domain.league.league_settings import (
    MOST_TEAMS,
    MOST_WEEKS,
    Settings,
    with_settings_read,
)
from bowlingqt.domain.league.schedule import weeks_in_round, with_schedule, with_week_count
from bowlingqt.formats.plain import counted, printable
from bowlingqt.storage.book import Book
from bowlingqt.storage.home import home_folder
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.league_writing import save


def add_options(parser: argparse.ArgumentParser) -> None:
    add_name(parser)
    add = parser.add_argument
    add("--set", action="append", default=[], type=setting, metavar="KEY=VALUE", help="a setting")
    teams, weeks = (whole_number(range(*x)) for x in ((2, MOST_TEAMS + 1), (1, MOST_WEEKS + 1)))
    add("--teams", type=teams, metavar="N", help="make Team 1 to Team N, and their schedule")
    add("--weeks", type=weeks, metavar="N", help="the season's length (default: one round)")
    parser.epilog = SETTINGS_HELP


@refusing
def run(options: argparse.Namespace) -> int:
    new_id = IdSource()
    league = new_league(options.name, new_id, with_settings_read(Settings(), options.set))
    if teams := options.teams:
        weeks = options.weeks or weeks_in_round(teams)
        league = with_schedule(with_numbered_teams(league, teams), weeks, new_id)
    elif options.weeks:
        league = with_week_count(league, options.weeks)
    with Book(home_folder()) as book, book.writing() as db:
        save(db, None, league, new_id)
    size = f", with {teams} teams and {counted(len(league.weeks), 'week')}" if teams else ""
    print(f"Created {printable(league.name)}{size}.")
    return CLEAN
