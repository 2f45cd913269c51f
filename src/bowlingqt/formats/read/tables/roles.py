"""What a column can mean."""

from enum import StrEnum, auto
from typing import NamedTuple

from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.game.rules import FRAMES


class Role(StrEnum):
    """What a column holds. `meaning_labels` names each for the user."""

    UNUSED = auto()
    BOWLER = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    TEAM = auto()
    DATE = auto()
    YEAR = auto()
    MONTH = auto()
    DAY = auto()
    LABEL = auto()
    CENTRE = auto()
    OIL = auto()
    NOTE = auto()
    BALL_USED = auto()
    RULES = auto()
    STATUS = auto()
    ABSENT = auto()
    DELETED = auto()
    NUMBER = auto()
    MARKS = auto()
    TOTAL = auto()
    SERIES = auto()
    HANDICAP = auto()
    OWN_TOTAL = auto()
    SHARING_TEAM = auto()
    # Those of a table with a row a frame or a ball.
    FRAME_NUMBER = auto()
    BALL_NUMBER = auto()
    COUNT = auto()
    GAME = auto()
    FRAME = auto()
    BALL = auto()
    ROLL = auto()
    RUNNING = auto()
    LEFT = auto()
    SPLIT = auto()
    BY = auto()
    # Those of our own files.
    COMPLETE = auto()
    PROBLEMS = auto()
    NIGHT = auto()
    SEAT = auto()
    COUNTED = auto()
    BASE = auto()
    PERCENT = auto()
    AVERAGE = auto()
    AVERAGE_TYPED = auto()
    DETAILS = auto()
    FURTHER = auto()
    """Its number is its place in `further_columns.FURTHER`."""
    # What a header may say, until the rest of the table settles it.
    BARE = auto()
    PINS = auto()
    TALLY = auto()
    POINTS = auto()


class Meaning(NamedTuple):
    role: Role
    number: int = 0
    """Of the game, the frame or the ball of the game, from 1."""
    ball: int = 0
    """Within the frame, from 1."""


UNUSED = Meaning(Role.UNUSED)
_ROLES = list(Role)
CHOICES = (
    *map(Meaning, _ROLES[: _ROLES.index(Role.GAME)]),
    *(Meaning(Role.GAME, number) for number in range(1, 13)),
    *(Meaning(role, at + 1) for role in (Role.FRAME, Role.RUNNING) for at in range(FRAMES)),
    *(
        Meaning(role, box.frame + 1, box.ball + 1)
        for role in (Role.BALL, Role.LEFT, Role.SPLIT, Role.BY)
        for box in BOXES
    ),
    *(Meaning(Role.ROLL, number) for number in range(1, len(BOXES) + 1)),
)
"""What the user can say that a column means."""
