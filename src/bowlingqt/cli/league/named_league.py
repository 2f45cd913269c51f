"""What the league commands share: the league that is named, settings, and how they end."""

import argparse
from collections.abc import Callable, Sequence
from functools import wraps
from sqlite3 import Connection

from bowlingqt.cli.console import CLEAN, PROBLEMS, REFUSED, collector_paused, complain
from bowlingqt.domain.league.league_settings import Settings, spelt
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.formats.plain import plain_name
from bowlingqt.phrases import phrase
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.home import home_folder
from bowlingqt.storage.league_list import league_named, leagues
from bowlingqt.storage.league_reading import Loaded, load

Command = Callable[[argparse.Namespace], int]

SETTINGS_HELP = "settings, with their defaults:\n" + "\n".join(
    f"  {name}={value}" for name, value in spelt(Settings()).items()
)


def add_name(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", type=plain_name, help="the league")


def setting(text: str) -> tuple[str, str]:
    """An option's type."""
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f'"{text}" is not a setting such as games=4')
    return name, value


def refusing(command: Command) -> Command:
    """What the league or the book refuses ends the command, with nothing changed."""

    @wraps(command)
    def run(options: argparse.Namespace) -> int:
        try:
            with collector_paused():
                return command(options)
        except (LeagueError, BookError) as error:
            complain(str(error))
            return REFUSED

    return run


def loaded(db: Connection, name: str, details: bool = False) -> Loaded:
    if (league_id := league_named(db, name)) is None:
        known = ", ".join(each.name for each in leagues(db))
        hint = f"The leagues are {known}." if known else "`bowlingqt league create` begins one."
        raise LeagueError(phrase('There is no league "{name}". {hint}', name=name, hint=hint))
    return load(db, league_id, details)


def from_the_book(name: str, details: bool = False) -> Loaded:
    with reading_book(home_folder()) as db:
        return loaded(db, name, details)


def status_after(unreadable: Sequence[str]) -> int:
    for message in unreadable:
        complain(message)
    return PROBLEMS if unreadable else CLEAN
