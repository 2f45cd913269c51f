"""What can be wrong in a file, as a kind and its values, and the words for each."""

from enum import StrEnum
from typing import NamedTuple

from bowlingqt.formats.plain import printable

MOST_VALUES_SHOWN = 8
MOST_CHARACTERS_SHOWN = 24


class Kind(StrEnum):
    FRAME_OVER_TEN = "frame-over-ten"
    BALL_OVER_TEN = "ball-over-ten"
    TOO_MANY_BALLS = "too-many-balls"
    TOO_FEW_BALLS = "too-few-balls"
    NOT_A_BALL = "not-a-ball"
    MISSING_END = "missing-end"
    DATA_AFTER_END = "data-after-end"
    TOTAL_DISAGREES = "total-disagrees"
    SERIES_DISAGREES = "series-disagrees"
    SCORE_DISAGREES = "score-disagrees"
    PINS_DISAGREE = "pins-disagree"
    UNCLEAR_MARKS = "unclear-marks"
    NOT_A_SCORE = "not-a-score"
    NOT_A_DATE = "not-a-date"
    UNCLEAR_DATE = "unclear-date"
    BAD_CELL = "bad-cell"
    MENDED = "mended"


class Problem(NamedTuple):
    kind: Kind
    line_number: int = 0
    """In the file, from 1. A row's problems have none until the row's reader places them."""
    frame: int | None = None
    """From 0, as everywhere in the domain. None for a problem of the whole game or file."""
    values: tuple[str, ...] = ()
    """What was found, as it was written."""
    bowler: str = ""
    file: str = ""
    """Set where several files are read together."""
    worksheet: str = ""
    """Set where a workbook has several."""

    @property
    def frame_number(self) -> int | None:
        return None if self.frame is None else self.frame + 1


_FRAME_IS_ZERO = "The frame counts zero."
_BALLS_STAND = "The balls are scored."
# For each kind: the cause, and what is scored.
_WORDS = {
    Kind.FRAME_OVER_TEN: ("more than ten pins at one rack ({})", _FRAME_IS_ZERO),
    Kind.BALL_OVER_TEN: ("a ball knocks down 0 to 10 pins, not {}", _FRAME_IS_ZERO),
    Kind.NOT_A_BALL: ('"{}" stands where a ball is due', _FRAME_IS_ZERO),
    Kind.TOO_MANY_BALLS: ("too many balls, with {} left after the game", "They are not scored."),
    Kind.TOO_FEW_BALLS: ("too few balls", "The missing ones count zero."),
    Kind.MISSING_END: ('the name "{}" stands where a ball or -1 is due', "The game ends there."),
    Kind.DATA_AFTER_END: ('"{}" follows the -2 that ends the file', "The rest is not scored."),
    Kind.TOTAL_DISAGREES: ("the total is {1}, but the balls make {2}", _BALLS_STAND),
    Kind.SERIES_DISAGREES: ("the series is {1}, but the games make {2}", "The games are scored."),
    Kind.SCORE_DISAGREES: ("the score is {1}, but the balls make {2}", _BALLS_STAND),
    Kind.PINS_DISAGREE: ('the pins left standing ("{}") don\'t fit the count', _BALLS_STAND),
    Kind.UNCLEAR_MARKS: (
        '"{}" can be read in several ways; a spreadsheet may have changed it',
        _FRAME_IS_ZERO,
    ),
    Kind.NOT_A_SCORE: ('a game scores 0 to 300, not "{}"', "That game is left out."),
    Kind.NOT_A_DATE: ('"{}" is not a date', "The game has none."),
    Kind.UNCLEAR_DATE: (
        "the spreadsheet may have swapped the day and month of {}, as it left later days as text",
        "The game has no date.",
    ),
    Kind.BAD_CELL: ('"{1}" can\'t be read as the {2}', "The cell is not used."),
    Kind.MENDED: ("the file says that errors in this game were mended", _BALLS_STAND),
}


def cause(problem: Problem) -> str:
    """What is wrong, without the place or the outcome."""
    shown = [_clipped(value) for value in problem.values[:MOST_VALUES_SHOWN]]
    if len(problem.values) > MOST_VALUES_SHOWN:
        shown.append("...")
    if problem.kind is Kind.TOO_MANY_BALLS and problem.frame is not None:
        return printable(f"too many balls, with {', '.join(shown)} left after the frame")
    return printable(_WORDS[problem.kind][0].format(", ".join(shown), *shown))


def message(problem: Problem) -> str:
    """Where the problem is, what it is, and what was scored.

    >>> message(Problem(Kind.TOO_FEW_BALLS, line_number=7, frame=3, bowler="Avery"))
    'Error at line 7, Avery, frame 4: too few balls. The missing ones count zero.'
    """
    return f"Error at {place(problem)}: {cause(problem)}. {_WORDS[problem.kind][1]}"


def place(problem: Problem) -> str:
    line = f"line {problem.line_number}"
    parts = [" of ".join(filter(None, (line, problem.worksheet, problem.file)))]
    if problem.bowler:
        parts.append(problem.bowler)
    if problem.frame_number:
        parts.append(f"frame {problem.frame_number}")
    return printable(", ".join(parts))


def _clipped(value: str) -> str:
    return value if len(value) <= MOST_CHARACTERS_SHOWN else value[:MOST_CHARACTERS_SHOWN] + "..."
