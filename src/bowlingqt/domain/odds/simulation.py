"""A bowler who bowls by chance."""

from random import Random

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.frame import Frame
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import PINS
from bowlingqt.domain.odds.skill import Chances, Skill

_BALLS = tuple(Ball(pins, simulated=True) for pins in range(PINS + 1))


def bowl_frame(frame: Frame, skill: Skill, rng: Random) -> Frame:
    """The frame, finished with simulated balls."""
    while frame.rack is not None:
        frame = frame.bowl(_BALLS[_count(skill.at(frame.rack), rng)])
    return frame


def bowl_game(game: Game, skill: Skill, rng: Random) -> Game:
    """The game, finished with simulated balls, its gaps too."""
    return Game(tuple([bowl_frame(frame, skill, rng) for frame in game.frames]))


def _count(chances: Chances, rng: Random) -> int:
    # Of Random's methods, only random() is promised to repeat in every version of Python.
    draw = rng.random()
    for pins in range(len(chances) - 1, 0, -1):
        draw -= chances[pins]
        if draw < 0:
            return pins
    return 0
