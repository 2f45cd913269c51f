"""`bowlingqt odds`: how games in progress may end, and what each bowler needs."""

import argparse
import sys
from itertools import zip_longest

from bowlingqt.cli.console import CLEAN, REFUSED, complain
from bowlingqt.cli.options import add_rules, add_text_or_json, whole_number
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import PERFECT_GAME, RULES, Rules
from bowlingqt.domain.odds.contender import Contender
from bowlingqt.domain.odds.form import form_of, known_form
from bowlingqt.domain.odds.prospects import Aim, outlook
from bowlingqt.domain.odds.skill import AVERAGES, DEFAULT_AVERAGE
from bowlingqt.domain.sheet.record import Line
from bowlingqt.formats.read.lines import read_sound_entry
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.formats.write.odds_report import odds_json, odds_text


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--marks",
        action="append",
        required=True,
        metavar="TEXT",
        help='a game so far, once for each bowler: "Avery: X 7/ 9-", or "" if not begun',
    )
    parser.add_argument(
        "--average",
        action="append",
        default=[],
        type=whole_number(AVERAGES),
        metavar="N",
        help=f"for the --marks in the same position, {AVERAGES[0]} to {AVERAGES[-1]} "
        f"(default: about {DEFAULT_AVERAGE})",
    )
    parser.add_argument(
        "--handicap",
        action="append",
        default=[],
        type=whole_number(range(PERFECT_GAME + 1)),
        metavar="N",
        help="for the --marks in the same position (default: 0)",
    )
    parser.add_argument(
        "--target",
        type=whole_number(range(1, PERFECT_GAME + 1)),
        metavar="N",
        help="say what is needed for this score, rather than to win",
    )
    add_rules(parser)
    add_text_or_json(parser)


def run(options: argparse.Namespace) -> int:
    for option, values in (("--average", options.average), ("--handicap", options.handicap)):
        if len(values) > len(options.marks):
            options.error(
                f"each {option} goes with a --marks, but there are "
                f"{len(values)} of {option} and {len(options.marks)} of --marks"
            )
    rules = RULES[options.rules]
    contenders = []
    bowlers = zip_longest(options.marks, options.average, options.handicap)
    for number, (marks, average, handicap) in enumerate(bowlers, 1):
        try:
            line = _line(marks, f"Bowler {number}", rules)
        except UnreadableError as error:
            complain(f"--marks of bowler {number}: {error}")
            return REFUSED
        form = form_of(rules=rules) if average is None else known_form(average, rules)
        contenders.append(Contender(line, form, handicap or 0))
    prospects = outlook(contenders, options.target or Aim.WIN)
    names = [contender.line.name for contender in contenders]
    as_json = options.format == "json"
    sys.stdout.write(odds_json(prospects, names) if as_json else odds_text(prospects, names, rules))
    return CLEAN


def _line(marks: str, placeholder: str, rules: Rules) -> Line:
    if not marks.strip():
        return Line(name=placeholder, game=Game.of(rules=rules))
    line = read_sound_entry(marks, rules).line
    return Line(name=line.name or placeholder, game=line.game)
