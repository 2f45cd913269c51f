"""Fits the skill model's shape to real games, and sets simulated games beside them.

Usage: python scripts/fit_skill.py FOLDER
"""

import argparse
import statistics
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import numpy as np

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import PINS
from bowlingqt.domain.odds.simulation import bowl_game
from bowlingqt.domain.odds.skill import Shape, skill_at, skill_for
from real_games import real_games

GAMES = 10_000
LISTS = ("counts", "spares")
UNKNOWNS = len(Shape._fields) + len(LISTS) * (PINS - 1)


def level_of(average: float) -> float:
    return (average - 100) / 70


def shape_of(numbers) -> Shape:
    rest = iter(map(float, numbers))
    return Shape._make(
        tuple(next(rest) for _ in range(PINS)) if name in LISTS else next(rest)
        for name in Shape._fields
    )


def mean_total(games: list[Game]) -> float:
    return statistics.mean(game.total for game in games)


def fit(bowlers: list[list[Game]]) -> Shape:
    """The likeliest shape, by Fisher scoring, with each bowler at the level of their average."""
    levels = [level_of(mean_total(games)) for games in bowlers]
    made, tried = [], []
    for games in bowlers:
        shots = [shot for game in games for frame in game.frames for shot in frame.shots]
        seen = Counter((shot.rack.fresh, shot.rack.pins, shot.ball.pins) for shot in shots)
        for fresh, standing in [(True, PINS), *((False, pins + 1) for pins in range(PINS))]:
            row = [seen[fresh, standing, pins] for pins in range(standing + 1)]
            made += row
            tried += [sum(row)] * len(row)

    def log_chances(numbers):
        skills = [skill_at(level, shape_of(numbers)) for level in levels]
        return np.log(np.concatenate([row for first, second in skills for row in (first, *second)]))

    numbers, nudge = np.zeros(UNKNOWNS), 1e-6
    for _ in range(40):
        logs = log_chances(numbers)
        slopes = np.array([log_chances(row) - logs for row in numbers + nudge * np.eye(UNKNOWNS)])
        slopes /= nudge
        information = (slopes * tried * np.exp(logs)) @ slopes.T
        # Adding the same to every count's log-odds changes nothing, hence least squares.
        numbers += np.linalg.lstsq(information, slopes @ made, rcond=1e-7)[0] / 2
    return shape_of(numbers.round(2))


def figures(bowlers: list[list[Game]]) -> str:
    games = [game for games in bowlers for game in games]
    shots = [shot for game in games for frame in game.frames for shot in frame.shots]
    first = [shot for shot in shots if shot.rack.fresh]
    second = [shot for shot in shots if not shot.rack.fresh]
    squares = sum(len(own) * statistics.pvariance(game.total for game in own) for own in bowlers)
    cells = (
        f"{len(games):,}",
        f"{mean_total(games):.1f}",
        f"{statistics.mean(shot.ball.pins for shot in first):.2f}",
        f"{statistics.mean(shot.strike for shot in first):.1%}",
        f"{statistics.mean(shot.spare for shot in second):.1%}",
        f"{statistics.mean(shot.spare for shot in second if shot.rack.pins == 1):.1%}",
        f"{(squares / (len(games) - len(bowlers))) ** 0.5:.1f}",
    )
    return " | ".join(cells)


def simulated(average: int) -> list[Game]:
    rng = Random(1)
    return [bowl_game(Game.of(), skill_for(average), rng) for _ in range(GAMES)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="holds friends-2.csv and college-*.csv")
    sources = defaultdict(lambda: defaultdict(list))
    for source, _, _, line in real_games(parser.parse_args().folder):
        if line.game.finished:
            sources[source][line.name].append(line.game)
    print(fit([games for bowlers in sources.values() for games in bowlers.values()]))
    print("\n| | Games | Mean | First ball | Strikes | Spares | Single pins | Spread |")
    print("|---" * 8 + "|")
    for source, bowlers in sorted(sources.items(), reverse=True):
        average = round(mean_total([game for games in bowlers.values() for game in games]))
        print(f"| Real: {source} | {figures([*bowlers.values()])} |")
        print(f"| Simulated at {average} | {figures([simulated(average)])} |")
    for average in (50, 210, 250):
        print(f"| Simulated at {average} | {figures([simulated(average)])} |")


if __name__ == "__main__":
    main()
