"""`bowlingqt league list`: the leagues in the book, and how far each has got."""

import argparse

from bowlingqt.cli.league.named_league import refusing, status_after
from bowlingqt.formats.plain import counted, printable
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.home import home_folder
from bowlingqt.storage.league_list import leagues
from bowlingqt.storage.league_reading import load


def add_options(parser: argparse.ArgumentParser) -> None:
    """It has none."""


@refusing
def run(options: argparse.Namespace) -> int:
    with reading_book(home_folder()) as db:
        found = [load(db, each.id, details=False) for each in leagues(db)]
    for league, _ in found:
        progress = f"{league.last_week} of {counted(len(league.weeks), 'week')}"
        print(f"{printable(league.name)}: {counted(len(league.teams), 'team')}, {progress}")
    return status_after([message for each in found for message in each.unreadable])
