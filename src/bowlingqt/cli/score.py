"""`bowlingqt score`: games from files, standard input or the command line."""

import argparse
import sys
from collections.abc import Iterator
from itertools import chain

from bowlingqt.cli.console import CLEAN, PROBLEMS, REFUSED, ProgressBar, complain
from bowlingqt.cli.options import add_game_format, add_rules
from bowlingqt.cli.sources import name_of, source_of
from bowlingqt.domain.game.rules import RULES, Rules
from bowlingqt.formats.items import Item
from bowlingqt.formats.plain import printable
from bowlingqt.formats.problems import Problem, message
from bowlingqt.formats.read.any_file import read_games
from bowlingqt.formats.read.lines import read_typed
from bowlingqt.formats.read.photo.photo_kinds import READING_OPTION
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.formats.write.output import WRITERS


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="games or photos; - is standard input"
    )
    parser.add_argument(
        "--marks",
        action="append",
        default=[],
        metavar="TEXT",
        help='a game, finished or not, in place of files: "X 7/ 9-"',
    )
    add_game_format(parser)
    parser.add_argument(
        "--header",
        action="append",
        default=[],
        metavar="TEXT",
        help="a line of your own to print first; may be repeated",
    )
    add_rules(parser)
    parser.add_argument(READING_OPTION, dest="child", action="store_true", help=argparse.SUPPRESS)


def run(options: argparse.Namespace) -> int:
    if options.child:
        from bowlingqt.formats.read.photo.photo_process import serve

        serve(sys.stdin.buffer, sys.stdout.buffer, RULES[options.rules])
        return CLEAN
    if bool(options.files) == bool(options.marks):
        options.error("give either FILE or --marks TEXT")
    if options.header and options.format in ("json", "csv"):
        options.error(f"--header can't go with --format {options.format}")
    scoring = _Scoring(options)
    items = scoring.items()
    # Where nothing can be read, nothing is printed: not even a header.
    if (first := next(items, None)) is not None:
        for header in options.header:
            for line in header.splitlines() or [""]:
                print(printable(line))
        WRITERS[options.format](chain([first], items), sys.stdout)
    return scoring.status


class _Scoring:
    """Every source's games in turn, and the worst that has happened so far."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.status = CLEAN

    def items(self) -> Iterator[Item]:
        rules, files = RULES[self.options.rules], self.options.files
        for text in self.options.marks:
            yield from self._watched("--marks", read_typed(text, rules))
        for file in files:
            label = name_of(file)
            items = _read_file(file, label, rules)
            if len(files) > 1:
                items = (_of_file(item, label) for item in items)
            yield from self._watched(label, items)

    def _watched(self, label: str, items: Iterator[Item]) -> Iterator[Item]:
        try:
            for item in items:
                if isinstance(item, Problem) or item.problems:
                    self.status = max(self.status, PROBLEMS)
                    if isinstance(item, Problem) and self.options.format == "csv":
                        complain(message(item))
                yield item
        except UnreadableError as error:
            complain(f"{label}: {error}")
            self.status = REFUSED


def _read_file(file: str, label: str, rules: Rules) -> Iterator[Item]:
    with ProgressBar("B", label) as progress:
        yield from read_games(source_of(file), rules, progress)


def _of_file(item: Item, file: str) -> Item:
    if isinstance(item, Problem):
        return item._replace(file=file)
    return item._replace(problems=tuple(problem._replace(file=file) for problem in item.problems))
