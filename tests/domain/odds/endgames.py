"""States near the end of a game, and every way to finish them, found ball by ball."""

from random import Random

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.game import Box, Game
from bowlingqt.domain.game.rules import TENTH
from bowlingqt.domain.game.scoring import frame_scores
from tests.support import frame_states, game_of, random_game


def tenth_states(rules):
    """Every state of the tenth, after each kind of bonus that can be waiting for it."""
    for before in ("X 72", "72 8/", "8/ X", "X X"):
        frames = game_of(f"{'8- ' * 7}{before}", rules).frames[:TENTH]
        for tenth in frame_states(rules, tenth=True, fouls=True):
            yield Game((*frames, tenth))


def ninth_states(rules):
    rng = Random(9)
    for balls in (0, 1, 1, 1):
        game = random_game(rng, rules).without(Box(TENTH, 0))
        while balls and game.frames[8].strike:
            game = random_game(rng, rules).without(Box(TENTH, 0))
        yield game.without(Box(8, balls))


def gap_states(rules):
    rng = Random(4)
    for _ in range(12):
        game = random_game(rng, rules).without(Box(rng.randrange(TENTH), 0))
        yield game.without(Box(rng.randrange(TENTH + 1), 1))


def finishes(game):
    """Each final score, with the shots that led to it and the frame of each."""

    def walk(frames, index, shots):
        if index == len(frames):
            yield sum(frame_scores(frames)), shots
        elif frames[index].finished:
            yield from walk(frames, index + 1, shots)
        else:
            for pins in range(frames[index].rack.pins + 1):
                frame = frames[index].bowl(Ball(pins))
                after = (*frames[:index], frame, *frames[index + 1 :])
                yield from walk(after, index, (*shots, (index, frame.shots[-1])))

    return walk(game.frames, 0, ())
