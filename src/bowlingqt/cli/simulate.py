"""`bowlingqt simulate`: a frame or whole games, by a bowler of a chosen average."""

import argparse
import random
import sys
from collections.abc import Iterator

from bowlingqt.cli.console import CLEAN, ProgressBar
from bowlingqt.cli.options import add_game_format, whole_number
from bowlingqt.domain.game.frame import frame_of
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.odds.simulation import bowl_frame, bowl_game
from bowlingqt.domain.odds.skill import AVERAGES, DEFAULT_AVERAGE, Skill, skill_for
from bowlingqt.domain.sheet.record import Line
from bowlingqt.formats.items import Entry
from bowlingqt.formats.read.source_file import MOST_GAMES
from bowlingqt.formats.write.output import WRITERS
from bowlingqt.formats.write.report import box_text

BOWLER = "Simulated"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--games",
        type=whole_number(range(1, MOST_GAMES + 1)),
        metavar="N",
        help="bowl so many whole games, rather than one frame",
    )
    parser.add_argument(
        "--average",
        type=whole_number(AVERAGES),
        default=DEFAULT_AVERAGE,
        metavar="N",
        help=f"the bowler's average, {AVERAGES[0]} to {AVERAGES[-1]} (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed bowls the same balls")
    add_game_format(parser)


def run(options: argparse.Namespace) -> int:
    skill, rng = skill_for(options.average), random.Random(options.seed)
    write = WRITERS[options.format]
    if options.games:
        write(_games(options.games, skill, rng), sys.stdout)
        return CLEAN
    frame = bowl_frame(frame_of(), skill, rng)
    if options.format in ("report", "sheet"):
        sys.stdout.write(box_text(frame))
    else:
        write([Entry(line=Line(name=BOWLER, game=Game.of(frame.balls)))], sys.stdout)
    return CLEAN


def _games(count: int, skill: Skill, rng: random.Random) -> Iterator[Entry]:
    with ProgressBar(" games") as progress:
        for done in range(count):
            progress(done, count)
            yield Entry(line=Line(name=BOWLER, game=bowl_game(Game.of(), skill, rng)))
