"""Predicts each real game from its bowler's earlier games alone, and prints how well that did.

Usage: python scripts/check_odds.py FOLDER
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from statistics import NormalDist, fmean
from typing import NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.odds.contender import Contender
from bowlingqt.domain.odds.form import form_of
from bowlingqt.domain.odds.prospects import outlook
from bowlingqt.domain.sheet.record import Line
from real_games import RealGame, real_games

POINTS = (0, 3, 6, 9)


class Trial(NamedTuple):
    real: RealGame
    earlier: tuple[Line, ...]

    def after(self, frames: int) -> Contender:
        bowled = self.real.line.game.frames[:frames]
        game = Game.of(ball for frame in bowled for ball in frame.balls)
        return Contender(Line(game=game), form_of(self.earlier))

    def baseline(self, frames: int) -> NormalDist:
        left = (FRAMES - frames) / FRAMES
        average = fmean(line.total for line in self.earlier)
        return NormalDist(self.after(frames).line.total + average * left, 25 * left**0.5)


def trials_of(games: list[RealGame]) -> Iterator[Trial]:
    histories = defaultdict(list)
    for real in games:
        history = histories[real.source, real.line.name]
        if real.line.game.finished:
            yield Trial(real, tuple(history))
        history.append(real.line)


def places(trial: Trial) -> list[int]:
    """At each point, whether the final score fell below (-1), in (0) or above (1) the range."""
    total = trial.real.line.total
    ranges = (outlook([trial.after(frames)])[0].likely for frames in POINTS)
    return [(total > high) - (total < low) for low, high in ranges]


def errors(one: Trial, other: Trial) -> list[tuple[float, float]]:
    """At each point, the squared error of our chance that the first wins, and the baseline's."""
    margin = one.real.line.total - other.real.line.total
    result = 0.5 if margin == 0 else float(margin > 0)
    squares = []
    for frames in POINTS:
        # A number as the target of the advice leaves the chances as they are, and is quicker.
        ours = outlook([one.after(frames), other.after(frames)], target=0)[0]
        baseline = 1 - (one.baseline(frames) - other.baseline(frames)).cdf(0)
        squares.append(((ours.win + ours.tie / 2 - result) ** 2, (baseline - result) ** 2))
    return squares


def sources(trials: list[Trial]) -> list[str]:
    return ["all", *sorted({trial.real.source for trial in trials}, reverse=True)]


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def print_ranges(trials: list[Trial]) -> None:
    found = [(trial, places(trial)) for trial in trials]
    known = [(trial.real.source, own) for trial, own in found if trial.earlier]
    groups = {
        name: [own for source, own in known if name in ("all", source)] for name in sources(trials)
    }
    groups["all, with first games"] = [own for _, own in found]
    row("In the likely range", "Games", "At the start", "After 3", "After 6", "After 9")
    print("|---" * 6 + "|")
    for name, group in groups.items():
        shares = (point.count(0) / len(group) for point in zip(*group, strict=True))
        row(name.capitalize(), len(group), *(f"{share:.1%}" for share in shares))
    for name, side in (("below", -1), ("above", 1)):
        group = groups["all"]
        shares = (point.count(side) / len(group) for point in zip(*group, strict=True))
        row(f"All, {name} the range", len(group), *(f"{share:.1%}" for share in shares))


def print_briers(trials: list[Trial]) -> None:
    days = defaultdict(list)
    for trial in trials:
        if trial.earlier:
            days[trial.real.source, trial.real.date].append(trial)
    # One bowler's two games are no pair: the later one's history would hold the other's result.
    found = [
        (source, errors(one, other))
        for (source, _), day in days.items()
        for one, other in combinations(day, 2)
        if one.real.line.name != other.real.line.name
    ]
    row("Brier score", "Pairs", "At the start", "After 3", "After 6", "After 9", "Mean of 3, 6, 9")
    print("|---" * 7 + "|")
    for name in sources(trials):
        pairs = [squares for source, squares in found if name in ("all", source)]
        for side, who in enumerate(("odds", "baseline")):
            means = [fmean(pair[point][side] for pair in pairs) for point in range(len(POINTS))]
            scores = (f"{mean:.4f}" for mean in (*means, fmean(means[1:])))
            row(f"{name.capitalize()}: {who}", f"{len(pairs):,}", *scores)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="holds friends-2.csv and college-*.csv")
    trials = list(trials_of(real_games(parser.parse_args().folder)))
    print_ranges(trials)
    print()
    print_briers(trials)


if __name__ == "__main__":
    main()
