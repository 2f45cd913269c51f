"""The ways to score a game. A variant is a value, not a subclass."""

from typing import NamedTuple

PINS = 10
FRAMES = 10
TENTH = FRAMES - 1
PERFECT_FRAME = 3 * PINS
PERFECT_GAME = FRAMES * PERFECT_FRAME


class Rules(NamedTuple):
    name: str
    strike_count: int = PINS
    """The fewest pins that make a strike."""
    bonus_balls: bool = True
    """Whether a strike or spare is paid from the next balls, rather than at once."""


TEN_PIN = Rules("ten-pin")
NO_TAP = Rules("no-tap", strike_count=9)
CURRENT_FRAME = Rules("current-frame", bonus_balls=False)

RULES = {rules.name: rules for rules in (TEN_PIN, NO_TAP, CURRENT_FRAME)}
