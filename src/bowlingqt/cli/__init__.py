"""The command line. Nothing here imports Qt, and this module imports next to nothing:
the window's start waits for it.
"""

import os
from collections.abc import Callable, Sequence

# A command is a module of this package with `add_options(parser)` and `run(options) -> status`.
# What it reads is its argument `files`, which `dispatch` expands and checks.
# A module with `COMMANDS` of its own is a group of commands instead.
# Its name, then its module and what it does.
COMMANDS = {
    "score": ("score", "score the games in files, or one given as marks"),
    "simulate": ("simulate", "bowl a frame or whole games at random"),
    "import": ("import_games", "bring the games in files into the book"),
    "export": ("export", "write the book's games to a CSV, xlsx or JSON file"),
    "stats": ("stats", "sum up the games in the book"),
    "odds": ("odds", "say how games in progress may end, and what is needed"),
    "league": ("league_commands", "run a league: its settings, scores, schedule and standings"),
}


def run(arguments: Sequence[str], open_window: Callable[[str | None], int]) -> int:
    """Carry out a command line and return the exit status."""
    if not arguments:
        return open_window(None)
    if len(arguments) == 1 and _is_file_name(arguments[0]):
        return open_window(_only_match(arguments[0]))

    from bowlingqt.cli.dispatch import dispatch

    return dispatch(arguments, COMMANDS)


def _is_file_name(word: str) -> bool:
    """A bare word that names no file is more likely a mistyped command."""
    # "league" alone is no whole command, and a file may well have that name.
    if (word in COMMANDS and word != "league") or word.startswith("-"):
        return False
    return any(sign in word for sign in "./\\") or os.path.isfile(word)  # noqa: PTH113


def _only_match(file: str) -> str:
    """The window takes one file, so a pattern must come to just one."""
    if "*" not in file and "?" not in file:
        return file
    from bowlingqt.cli.sources import expanded

    first, *others = expanded([file])
    return file if others else first
