"""The outlook for six bowlers after each ball of a game, beside simulating 2,000 games."""

import statistics
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.measure import Result, ceiling, medians, percentile, ratio, seconds
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.odds.contender import Contender
from bowlingqt.domain.odds.form import RECENT_GAMES, form_of
from bowlingqt.domain.odds.prospects import Aim, Target, outlook, wins_by_frame
from bowlingqt.domain.odds.simulation import bowl_game
from bowlingqt.domain.odds.skill import skill_for
from bowlingqt.domain.sheet.record import Line

AVERAGES = (110, 135, 150, 165, 180, 205)
TARGETS = (Aim.WIN, Aim.WIN, 200)


def as_if_real(average: int, rng: Random) -> Game:
    return Game.of(ball.pins for ball in bowl_game(Game.of(), skill_for(average), rng).balls)


def turns(contenders: list[Contender], rng: Random) -> Iterator[list[Contender]]:
    """The contenders after each ball of a new game."""
    contenders = list(contenders)
    games = [as_if_real(average, rng) for average in AVERAGES]
    for frame in range(FRAMES):
        for seat, game in enumerate(games):
            for ball in game.frames[frame].balls:
                line = contenders[seat].line
                line = replace(line, game=line.game.bowl(ball))
                contenders[seat] = contenders[seat]._replace(line=line)
                yield contenders


def panel(contenders: list[Contender], target: Target) -> None:
    outlook(contenders, target)
    wins_by_frame(contenders)


def simulate() -> None:
    rng, skill = Random(0), skill_for(150)
    for _ in range(2000):
        _ = bowl_game(Game.of(), skill, rng).total


def run(scratch: Path) -> Iterator[Result]:
    rng = Random(1)
    contenders = []
    for average in AVERAGES:
        history = [Line(game=as_if_real(average, rng)) for _ in range(RECENT_GAMES)]
        contenders.append(Contender(Line(), form_of(history), handicap=220 - average))
    cold = seconds(partial(panel, contenders, Aim.WIN))
    times = [
        1000 * seconds(partial(panel, state, target))
        for target in TARGETS
        for state in turns(contenders, rng)
    ]
    (baseline,) = medians(3, lambda: 1000 * seconds(simulate))
    measure = "Outlook for six after a ball"
    slow = percentile(times, 99)
    yield ratio(f"{measure}, 99th percentile, against 2,000 games", slow, baseline, 1, "ms")
    note = f"median {statistics.median(times):.2g} ms; the first, cold, {cold:.2g} s"
    yield ceiling(f"{measure}, 99th percentile", slow, 50, "ms", note)
