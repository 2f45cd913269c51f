"""`bowlingqt league set`: other settings for a league, and what they change."""

import argparse

from bowlingqt.cli.league.named_league import (
    SETTINGS_HELP,
    add_name,
    from_the_book,
    loaded,
    refusing,
    setting,
    status_after,
)
from bowlingqt.domain.league.corrections import changes_between
from bowlingqt.domain.league.league_edits import with_settings
from bowlingqt.domain.league.league_settings import spelt, with_settings_read
from bowlingqt.domain.league.schedule import with_position_rounds_paired
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.formats.plain import printable
from bowlingqt.formats.write.league.league_words import changes_words
from bowlingqt.storage.book import Book
from bowlingqt.storage.home import home_folder
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.league_writing import save


def add_options(parser: argparse.ArgumentParser) -> None:
    add_name(parser)
    parser.add_argument("settings", nargs="+", type=setting, metavar="KEY=VALUE")
    parser.epilog = SETTINGS_HELP


@refusing
def run(options: argparse.Namespace) -> int:
    from_the_book(options.name)  # Without the league, no book is to be made.
    new_id = IdSource()
    with Book(home_folder()) as book, book.writing() as db:
        before, unreadable = loaded(db, options.name)
        after = with_settings(before, with_settings_read(before.settings, options.settings))
        after = with_position_rounds_paired(after, new_id)
        save(db, before, after, new_id)
    old, new = spelt(before.settings), spelt(after.settings)
    lines = [
        f"{name} is now {new[name]}, and was {old[name]}." for name in new if old[name] != new[name]
    ]
    lines += changes_words(changes_between(Season(before), Season(after)))
    print("\n".join(map(printable, lines)) or "Nothing changed.")
    return status_after(unreadable)
