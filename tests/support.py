"""What many tests share: sample files, and games stated as text."""

import json
from pathlib import Path

import pytest

from bowlingqt.domain.game.ball import FOUL, Ball
from bowlingqt.domain.game.frame import frame_of
from bowlingqt.domain.game.game import Box, Game
from bowlingqt.domain.game.notation import ball_for
from bowlingqt.domain.game.rules import TEN_PIN

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
PHOTO = ROOT / "resources" / "examples" / "screen.jpg"
PHOTO_TOTALS = [167, 159, 149]


def case(name):
    return json.loads((CASES / name).read_text(encoding="utf-8"))


def outside(name):
    """A file of other people's data, which is read in place and never committed."""
    path = ROOT.parent / "shared" / "outside" / name
    if not path.exists():
        pytest.skip(f"{name} is not here")
    return path


def game_of(marks, rules=TEN_PIN):
    """A game from its marks, a frame a word, with _ for a gap."""
    game = Game.of(rules=rules)
    for frame, word in enumerate(marks.split()):
        for ball, mark in enumerate(word.rstrip("_")):
            box = Box(frame, ball)
            game = game.with_ball(box, ball_for(mark, game.rack_at(box)))
    return game


def scores(marks, rules=TEN_PIN):
    return [score for score in game_of(marks, rules).scores if score is not None]


def frame_states(rules=TEN_PIN, tenth=False, fouls=False):
    """Every state of a frame, from empty to finished."""
    states = [frame_of(rules, tenth)]
    for frame in states:
        if frame.rack:
            balls = [Ball(pins) for pins in range(frame.rack.pins + 1)] + [FOUL] * fouls
            states.extend(frame.bowl(ball) for ball in balls)
    return states


def random_game(rng, rules=TEN_PIN, balls=21):
    """A game of at most so many balls, rich in strikes, spares and fouls."""
    game = Game.of(rules=rules)
    while len(game.balls) < balls and (box := game.next_box):
        standing = game.rack_at(box).pins
        pins = rng.choice([standing, rng.randint(0, standing)])
        game = game.bowl(FOUL if rng.random() < 0.03 else Ball(pins))
    return game
