"""`bowlingqt league schedule`: each week's matches and lanes."""

import argparse

from bowlingqt.cli.league.named_league import add_name, from_the_book, refusing, status_after
from bowlingqt.cli.options import add_text_or_json
from bowlingqt.domain.league.schedule import with_position_rounds_paired
from bowlingqt.formats.write.league.schedule_report import schedule_json, schedule_text
from bowlingqt.storage.ids import IdSource


def add_options(parser: argparse.ArgumentParser) -> None:
    add_name(parser)
    add_text_or_json(parser)


@refusing
def run(options: argparse.Namespace) -> int:
    league, unreadable = from_the_book(options.name)
    # A game corrected in History may have changed the places.
    league = with_position_rounds_paired(league, IdSource())
    print(schedule_json(league) if options.format == "json" else schedule_text(league))
    return status_after(unreadable)
