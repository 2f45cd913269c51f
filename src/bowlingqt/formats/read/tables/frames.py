"""A frame from its cell or cells, however its balls are written."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bowlingqt.domain.game.ball import IllegalBallError
from bowlingqt.domain.game.frame import Frame, frame_of
from bowlingqt.domain.game.notation import OWED
from bowlingqt.domain.game.rules import Rules
from bowlingqt.formats.plain import unguarded
from bowlingqt.formats.problems import Kind
from bowlingqt.formats.read.lines import TEN, mark_readings
from bowlingqt.formats.read.mending import mended_frame
from bowlingqt.formats.read.tables.cells import ERRORS, NOTHING, is_yes, leave_of, plain_number
from bowlingqt.formats.read.tables.dates import numbers_of_day
from bowlingqt.formats.read.tokens import words_of

FILLERS = frozenset(("", "0", "-", "-1"))
"""What programs put in a box that takes no ball."""

_LONGEST_CELL = 40
_MISSES = ("0", "-")
_SPELLED = {"strike": "X", "spare": "/", "foul": "F", "miss": "-", "gutter": "-", "g": "-"}
_RINGED = re.compile(r"[Ss]([0-9])|([0-9])[Ss]")
# A ball, and the slash that parts it from the next. A second slash is a spare.
_PARTED = re.compile(r"([^\s/]+|/) ?/? ?")


class Reading(NamedTuple):
    frame: Frame
    """Always finished: where there is a fault, it is the frame as mended."""
    fault: Kind | None = None
    values: tuple[str, ...] = ()
    choices: tuple[Frame, ...] = ()
    """What an unclear cell may mean."""


class Hand(NamedTuple):
    """How a table writes its frames, which settles what one cell alone can't."""

    slash_parts: bool = False
    """`7 / 2` is two balls, in the tenth too."""
    ten_strikes: bool | None = False
    """Whether `10` is a strike, rather than a one and a miss. None if nothing tells."""
    zeros_lost: bool = False
    """`9` was `09`, since a nine and a miss is written `90`."""
    minus_moved: bool = False
    """`-9` may have been `9-`, which some spreadsheets take for a number."""


def hand_of(cells: Iterable[str], typed: bool) -> Hand:
    """From the cells of the first nine frames."""
    texts = [_text(cell) for cell in cells]
    texts = [text for text in texts if not numbers_of_day(text)]

    def count(pattern: str) -> int:
        return sum(map(bool, map(re.compile(pattern).fullmatch, texts)))

    parted = count(r"[0-9Ff]+ ?[-/+. ] ?[0-9]+")
    # Where balls are parted, a one and a miss would be too.
    mostly_parted = parted > count("(?!10)[-0-9]{2}")
    ten_strikes = mostly_parted if count("[Xx].*") else True if parted else None
    return Hand(
        slash_parts=bool(count(r"[^/]+/ ?[^ ]+")),
        ten_strikes=ten_strikes,
        zeros_lost=bool(count("[2-9]0")) and not count("0[0-9]"),
        minus_moved=count("-[1-9]") >= (1 if typed else 4) and not count("[1-9]-"),
    )


def from_cell(cell: str, hand: Hand, rules: Rules, tenth: bool) -> Reading:
    """
    >>> from bowlingqt.domain.game.rules import TEN_PIN
    >>> [from_cell(cell, Hand(), TEN_PIN, False).frame.marks for cell in ("7/", "7 / 2", "7-3")]
    ['7/', '72', '7/']
    """
    text = _text(cell)
    if doubts := _doubts(text, hand):
        readings = [_read(words, rules, tenth) for words in doubts]
        choices = tuple(dict.fromkeys(each.frame for each in readings if not each.fault))
        if len(choices) == 1:
            return Reading(choices[0])
        return Reading(_read([], rules, tenth).frame, Kind.UNCLEAR_MARKS, (cell,), choices)
    readings = [_read(words, rules, tenth) for words in _spellings(text, hand, tenth)]
    return next((each for each in readings if not each.fault), readings[0])


def from_balls(cells: Sequence[str], rules: Rules, tenth: bool) -> Reading:
    """From a cell a ball."""
    words = [ball_word(cell) for cell in cells]
    if tenth and len(words) > 3:  # The extra balls have columns of their own.
        fillers = [
            at
            for at, rest in ((1, all(words[-2:]) or all(words[2:4])), (3, any(words[4:5])))
            if rest and words[at] in _MISSES and {*words[:at:2]} <= {"X", "x", TEN}
        ]
        words = [word for at, word in enumerate(words) if word and at not in fillers]
    if not tenth and words[:2] in (["", "X"], ["", "x"]):
        del words[0]  # A strike in the right-hand box, as on paper.
    if not tenth and FILLERS.issuperset(words[2:]):
        del words[2:]
    while words and not words[-1]:
        words.pop()
    return _read([word or OWED for word in words], rules, tenth)


def ball_word(cell: str) -> str:
    word = "".join(words_of(plain_number(unguarded(cell).replace(",", "."))))
    if ringed := _RINGED.fullmatch(word):
        return f"({ringed[1] or ringed[2]})"
    return (
        "" if word.lower() in NOTHING - ERRORS and word != "-" else _SPELLED.get(word.lower(), word)
    )


def with_pins(reading: Reading, left: Sequence[str], splits: Sequence[str]) -> Reading:
    """Add what further cells, one a ball, say of the pins left standing and of splits."""
    old = reading.frame
    frame = frame_of(old.rules, old.tenth)
    for at, shot in enumerate(old.shots):
        rack, ball = frame.rack or shot.rack, shot.ball
        cell = unguarded(left[at]) if at < len(left) else ""
        count = rack.pins - ball.pins
        if left and not ball.foul and (not count or cell.lower() not in NOTHING):
            standing = (
                leave_of(cell, count) if re.search("[1-9]", plain_number(cell)) else frozenset()
            )
            try:
                if standing is None or len(standing) != count:
                    raise IllegalBallError
                ball = rack.ball_leaving(standing)
            except IllegalBallError:
                reading = reading._replace(fault=Kind.PINS_DISAGREE, values=(cell,))
        if ball.standing is None and at < len(splits) and is_yes(splits[at]):
            ball = rack.fitted(ball._replace(split=True))
        frame = frame.bowl(ball)
    return reading._replace(frame=frame)


def _text(cell: str) -> str:
    return " ".join(words_of(plain_number(unguarded(cell[:_LONGEST_CELL]).strip("[]"))))


def _doubts(text: str, hand: Hand) -> list[list[str]]:
    """What a cell may have been before a spreadsheet took it for a date or a number."""
    if day := numbers_of_day(text):
        first, second = str(day[0]), str(day[1])
        doubts = [[first, second], [second, first]]
        if "1" in (first, second):  # The spreadsheet's own day, for 9/.
            doubts.append([str(day[0] * day[1]), "/"])
        if len(day) == 3 and day[2] % 100 <= 10:
            third = str(day[2] % 100)
            doubts += [[*pair, third] for pair in doubts[:2]] + [[third, second, first]]
            doubts += [[third, first, second], [str(day[0] * day[1]), third]]
        return [*doubts, [first, "/", second], [second, "/", first]]
    if text == "0":
        return [["0", "0"]]
    if re.fullmatch("[1-9]", text) and hand.zeros_lost:
        return [["0", text]]
    if re.fullmatch("[1-9]", text):
        return [["0", text], [text, "0"], [text]]
    if re.fullmatch("-[1-9]", text) and hand.minus_moved:
        return [["0", text[1]], [text[1], "0"]]
    if text == TEN and hand.ten_strikes is None:
        return [[TEN], ["1", "0"]]
    return [["0", "1"], ["0", TEN]] if text == "0.1" else []


def _spellings(text: str, hand: Hand, tenth: bool) -> Iterator[list[str]]:
    """The ways to take a cell apart, the likeliest first."""
    if text.lower() in _SPELLED:
        yield [ball_word(text)]
    parted = [ball_word(word) for word in _PARTED.findall(text)]
    if "/" in text and (hand.slash_parts or not tenth) and len(parted) > 1:
        yield parted
    counts = [ball_word(word) for word in re.split(r" ?[-+.:] ?| ", text)]
    if (TEN in counts and (hand.ten_strikes or len(counts) > 1)) and all(counts):
        yield counts
    for marks in mark_readings([_RINGED.sub(r"(\1\2)", text)]):
        yield [ball_word(mark) for mark in marks]
    yield counts
    if hand.slash_parts:
        yield parted


def _read(words: list[str], rules: Rules, tenth: bool) -> Reading:
    frame, fault, values = mended_frame(words, rules, tenth)
    filler = (tenth or frame.strike) and FILLERS.issuperset(values)
    return (
        Reading(frame) if fault is Kind.TOO_MANY_BALLS and filler else Reading(frame, fault, values)
    )
