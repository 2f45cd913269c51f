"""What can be wrong in a file, as a kind and its values, and the words for each."""

from enum import StrEnum
from typing import NamedTuple

from bowlingqt.formats.plain import printable
from bowlingqt.phrases import Phrase, joined, phrase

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
    EMPTY_CELL = "empty-cell"
    MENDED = "mended"
    UNCLEAR_NAME = "unclear-name"
    UNUSED_ROW = "unused-row"
    UNUSED_COLUMN = "unused-column"
    UNUSED_TABLE = "unused-table"
    MISJUDGED = "misjudged-layout"
    UNSURE = "unsure"
    UNFINISHED = "unfinished"


class RecordNumber(int):
    """In place of a line's number, where a file has no line for each record."""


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
_NOT_SCORED = "It is not scored."
_OUTCOMES = {
    Kind.FRAME_OVER_TEN: _FRAME_IS_ZERO,
    Kind.BALL_OVER_TEN: _FRAME_IS_ZERO,
    Kind.NOT_A_BALL: _FRAME_IS_ZERO,
    Kind.TOO_MANY_BALLS: "They are not scored.",
    Kind.TOO_FEW_BALLS: "The missing ones count zero.",
    Kind.MISSING_END: "The game ends there.",
    Kind.DATA_AFTER_END: "The rest is not scored.",
    Kind.TOTAL_DISAGREES: _BALLS_STAND,
    Kind.SERIES_DISAGREES: "The games are scored.",
    Kind.SCORE_DISAGREES: _BALLS_STAND,
    Kind.PINS_DISAGREE: _BALLS_STAND,
    Kind.UNCLEAR_MARKS: _FRAME_IS_ZERO,
    Kind.NOT_A_SCORE: "That game is left out.",
    Kind.NOT_A_DATE: "The game has none.",
    Kind.UNCLEAR_DATE: "The game has no date.",
    Kind.BAD_CELL: "The cell is not used.",
    Kind.EMPTY_CELL: "The line is left out.",
    Kind.MENDED: _BALLS_STAND,
    Kind.UNCLEAR_NAME: "It is scored as a foul.",
    Kind.UNUSED_ROW: _NOT_SCORED,
    Kind.UNUSED_COLUMN: _NOT_SCORED,
    Kind.UNUSED_TABLE: _NOT_SCORED,
    Kind.MISJUDGED: _NOT_SCORED,
    Kind.UNSURE: "The likeliest reading is scored.",
    Kind.UNFINISHED: _BALLS_STAND,
}
"""What is scored. Only reports say so, and they stay in English."""


def cause(problem: Problem) -> Phrase:
    """What is wrong, without the place or the outcome. It is written to follow a colon."""
    shown = [_shown(value) for value in problem.values[:MOST_VALUES_SHOWN]]
    if len(problem.values) > MOST_VALUES_SHOWN:
        shown.append("...")
    found = ", ".join(shown)
    match problem.kind:
        case Kind.FRAME_OVER_TEN:
            return phrase("more than ten pins at one rack ({balls})", balls=found)
        case Kind.BALL_OVER_TEN:
            return phrase("a ball knocks down 0 to 10 pins, not {count}", count=found)
        case Kind.NOT_A_BALL:
            return phrase('"{text}" stands where a ball is due', text=found)
        case Kind.TOO_MANY_BALLS:
            if problem.frame is None:
                return phrase("too many balls, with {balls} left after the game", balls=found)
            return phrase("too many balls, with {balls} left after the frame", balls=found)
        case Kind.TOO_FEW_BALLS:
            return phrase("too few balls")
        case Kind.MISSING_END:
            return phrase('the name "{name}" stands where a ball or -1 is due', name=found)
        case Kind.DATA_AFTER_END:
            return phrase('"{text}" follows the -2 that ends the file', text=found)
        case Kind.TOTAL_DISAGREES | Kind.SERIES_DISAGREES | Kind.SCORE_DISAGREES:
            return _disagreement(problem.kind, *shown)
        case Kind.PINS_DISAGREE:
            return phrase('the pins left standing ("{pins}") don\'t fit the count', pins=found)
        case Kind.UNCLEAR_MARKS:
            return phrase(
                '"{marks}" can be read in several ways; a spreadsheet may have changed it',
                marks=found,
            )
        case Kind.NOT_A_SCORE:
            return phrase('a game scores 0 to 300, not "{text}"', text=found)
        case Kind.NOT_A_DATE:
            return phrase('"{text}" is not a date', text=found)
        case Kind.UNCLEAR_DATE:
            return phrase(
                "the spreadsheet may have swapped the day and month of {date}, "
                "as it left later days as text",
                date=found,
            )
        case Kind.BAD_CELL:
            return _bad_cell(*shown)
        case Kind.EMPTY_CELL:
            return phrase("the column {column} is empty", column=found)
        case Kind.MENDED:
            return phrase("the file says that errors in this game were mended")
        case Kind.UNCLEAR_NAME:
            return phrase(
                '"{text}" may be a bowler or a foul; begin with the name and a colon', text=found
            )
        case Kind.UNUSED_ROW:
            return phrase("what looks like scores ({cells}) is in no column of games", cells=found)
        case Kind.UNUSED_COLUMN:
            return phrase('the column "{column}" looks like scores, but is not used', column=found)
        case Kind.UNUSED_TABLE:
            return phrase(
                "the table has what looks like scores ({cells}), but is not used", cells=found
            )
        case Kind.UNSURE if found:
            return phrase('the photo seems to show "{marks}", but leaves doubt', marks=found)
        case Kind.UNSURE:
            return phrase("the photo can't be made out there")
        case Kind.UNFINISHED:
            return phrase("the game in the photo is not finished")
        case Kind.MISJUDGED:
            return phrase(
                "{failed} of {rows} rows have problems, so the layout was probably misjudged",
                failed=shown[0],
                rows=shown[1],
            )


def message(problem: Problem) -> str:
    """Where the problem is, what it is, and what was scored.

    >>> message(Problem(Kind.TOO_FEW_BALLS, line_number=7, frame=3, bowler="Avery"))
    'Error at line 7, Avery, frame 4: too few balls. The missing ones count zero.'
    """
    return f"Error at {place(problem)}: {cause(problem)}. {_OUTCOMES[problem.kind]}"


def located(problem: Problem) -> Phrase:
    """Where the problem is and what it is, for a file that is refused because of it."""
    return phrase("At {place}, {cause}.", place=place(problem), cause=cause(problem))


def place(problem: Problem) -> Phrase:
    where = phrase("line {number}", number=problem.line_number)
    if isinstance(problem.line_number, RecordNumber):
        where = phrase("record {number}", number=problem.line_number)
    for name in filter(None, (problem.worksheet, problem.file)):
        where = phrase("{line} of {source}", line=where, source=printable(name))
    frame = problem.frame_number and phrase("frame {frame}", frame=problem.frame_number)
    return joined(", ", filter(None, (where, printable(problem.bowler), frame)))


def _disagreement(kind: Kind, given: str, made: str) -> Phrase:
    if kind is Kind.TOTAL_DISAGREES:
        return phrase("the total is {given}, but the balls make {made}", given=given, made=made)
    if kind is Kind.SERIES_DISAGREES:
        return phrase("the series is {given}, but the games make {made}", given=given, made=made)
    return phrase("the score is {given}, but the balls make {made}", given=given, made=made)


def _bad_cell(text: str, column: str) -> Phrase:
    """The column is named as in our own exports."""
    return {
        "rules": phrase('"{text}" can\'t be read as the rules', text=text),
        "details": phrase('"{text}" can\'t be read as the details of balls', text=text),
        "ball_bowlers": phrase('"{text}" can\'t be read as the bowlers of balls', text=text),
    }.get(column) or phrase(
        '"{text}" can\'t be read in the column {column}', text=text, column=column
    )


def _shown(value: str) -> str:
    if len(value) > MOST_CHARACTERS_SHOWN:
        value = value[:MOST_CHARACTERS_SHOWN] + "..."
    return printable(value)
