"""Options that several commands share."""

import argparse
from collections.abc import Callable

from bowlingqt.domain.game.rules import RULES, TEN_PIN
from bowlingqt.formats.write.output import WRITERS


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules", choices=RULES, default=TEN_PIN.name, help="how to score (default: %(default)s)"
    )


def add_game_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        choices=WRITERS,
        default="report",
        help="what to print (default: report, which is frames and then sheet)",
    )


def add_text_or_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format", choices=("text", "json"), default="text", help="what to print (default: text)"
    )


def whole_number(legal: range) -> Callable[[str], int]:
    """An option's type, which says what is legal when it refuses."""

    def convert(text: str) -> int:
        if text.isdecimal() and len(text) < 20 and int(text) in legal:
            return int(text)
        raise argparse.ArgumentTypeError(
            f'"{text}" is not a whole number from {legal[0]} to {legal[-1]}'
        )

    return convert
