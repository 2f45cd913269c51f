"""The options with which `import` takes a file's version of games that differ from the book's."""

import argparse
from collections.abc import Sequence

from bowlingqt.domain.sheet.identity import read_id
from bowlingqt.storage.imports import Choice, Source


def add_take(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--take-changes", action="store_true", help="where games differ, take the file's version")
    add(
        "--take",
        action="append",
        type=_game_id,
        default=[],
        metavar="ID",
        help="take the file's version of just this game; may be repeated",
    )


def choice(options: argparse.Namespace, sources: Sequence[Source]) -> Choice:
    wanted = set(options.take)
    if wanted and wanted - {each.id for source in sources for each in source.identities}:
        options.error("--take names an id that no game in the files has")
    return lambda given, found: (options.take_changes and not found.stale) or given.id in wanted


def _game_id(text: str) -> int:
    try:
        return read_id(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f'"{text}" is not the id of a game') from None
