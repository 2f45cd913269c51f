"""Balls as they were written, dealt into frames. What the domain refuses becomes a problem."""

import re
from collections.abc import Sequence
from functools import cache
from operator import length_hint

from bowlingqt.domain.game.ball import Ball, Rack
from bowlingqt.domain.game.frame import Frame
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.notation import OWED, IllegalMarkError, Refusal, ball_for
from bowlingqt.domain.game.rules import PINS, TENTH, Rules
from bowlingqt.domain.sheet.record import Line
from bowlingqt.formats.items import Entry
from bowlingqt.formats.problems import Kind, Problem

COUNTS = {str(pins): pins for pins in range(PINS + 1)}
SPLITS = {f"({pins})": pins for pins in range(PINS)}
NUMBER = re.compile(r"[-+]?[0-9]+")


def mended(
    bowler: str,
    words: Sequence[str],
    line_numbers: Sequence[int],
    rules: Rules,
    *,
    marks: bool = True,
    finished: bool = True,
) -> Entry:
    """The game of these balls, a word each, with its problems.

    `line_numbers` says where the game begins, where each word stands, and where the game ends.
    Without `marks` only counts are balls. Unless it is `finished`, it may lack balls.
    """
    frames: list[Frame] = []
    problems: list[Problem] = []
    balls = iter(words)
    for step in _first_steps(rules, marks):
        for word in balls:
            step = step[word]
            if step.over:
                break
        if step.sound:
            frames.append(step.frame)
            continue
        taken = len(words) - length_hint(balls)
        if step.fault:
            at = line_numbers[1 + taken - len(step.words) + len(step.frame.balls)]
            problems.append(Problem(step.fault, at, len(frames), step.culprits, bowler))
        short = not step.over or OWED in step.words
        if finished and short and all(old.kind != Kind.TOO_FEW_BALLS for old in problems):
            problems.append(Problem(Kind.TOO_FEW_BALLS, line_numbers[-1], len(frames), (), bowler))
        if step.fault:
            frames.append(_filled_with_zeros(step.frame.before(0)))
        else:
            frames.append(_filled_with_zeros(step.frame) if finished else step.frame)
    if length_hint(balls):
        left = tuple(balls)
        at = line_numbers[-1 - len(left)]
        problems.append(Problem(Kind.TOO_MANY_BALLS, at, values=left, bowler=bowler))
    line = Line(name=bowler, game=Game(tuple(frames)))
    return Entry(line=line, problems=tuple(problems), line_number=line_numbers[0])


def sound_game(counts: Sequence[str], rules: Rules) -> Game | None:
    """The game of these counts, if it is whole and needs no mending. Quicker than `mended`."""
    frames = []
    firsts = iter(_first_steps(rules, False))
    step: _Step | None = next(firsts)
    for count in counts:
        if step is None or (step := step[count]).fault:
            return None
        if step.over:
            frames.append(step.frame)
            step = next(firsts, None)
    return Game(tuple(frames)) if step is None else None


def mended_frame(
    words: Sequence[str], rules: Rules, tenth: bool
) -> tuple[Frame, Kind | None, tuple[str, ...]]:
    """A frame whose balls stand apart from the others, with any fault and the words at fault."""
    step = _first_steps(rules, True)[-1 if tenth else 0]
    taken = 0
    while taken < len(words) and not step.over:
        step, taken = step[words[taken]], taken + 1
    if step.fault:
        return _filled_with_zeros(step.frame.before(0)), step.fault, step.culprits
    if not step.sound:
        return _filled_with_zeros(step.frame), Kind.TOO_FEW_BALLS, ()
    left = tuple(words[taken:])
    return step.frame, Kind.TOO_MANY_BALLS if left else None, left


def filled_boxes(boxes: Sequence[str], rules: Rules) -> tuple[list[str], int | None]:
    """The balls, with a zero for each empty box that is owed one, and the first frame so short.

    A strike leaves a box empty, on either side, and one may stand before the extra balls.
    """
    words: list[str] = []
    short = None
    firsts = _first_steps(rules, True)
    frame, step, box_to_spare = 0, firsts[0], False
    for box, following in zip(boxes, (*boxes[1:], ""), strict=True):
        if not box and (box_to_spare or step.over or (not step.words and following in ("X", "x"))):
            box_to_spare = False
            continue
        if not box and short is None:
            short = frame
        words.append(box or "0")
        step = step[words[-1]]
        rack = step.frame.rack
        box_to_spare = rack.fresh if rack else step.frame.strike
        if step.over and frame < TENTH:
            frame, step = frame + 1, firsts[frame + 1]
    return words, short


class _Step(dict[str, "_Step"]):
    """A frame part read: `step[word]` is the same frame one word on.

    The domain is asked once for each legal step, so a long file costs a look-up a ball.
    """

    __slots__ = ("fault", "frame", "marks", "over", "sound", "words")

    def __init__(
        self,
        frame: Frame,
        marks: bool,
        words: tuple[str, ...] = (),
        over: bool = False,
        fault: Kind | None = None,
    ) -> None:
        self.frame = frame  # As far as it is legal.
        self.marks = marks
        self.words = words
        self.over = over
        self.fault = fault
        self.sound = frame.finished

    def __missing__(self, word: str) -> "_Step":
        frame, words = self.frame, (*self.words, word)
        if frame.rack is None or self.fault or (self.marks and word == OWED):
            return _Step(frame, self.marks, words, over=True, fault=self.fault)
        ball = _ball(word, frame.rack, self.marks)
        if isinstance(ball, Kind):
            # A strike in the tenth takes both its extra balls, whatever the first one is.
            earned = frame.strike and len(frame.balls) == 1
            return _Step(frame, self.marks, words, over=not earned, fault=ball)
        frame = frame.bowl(ball)
        step = _Step(frame, self.marks, words, over=frame.finished)
        if word in COUNTS or not NUMBER.fullmatch(word):  # 07, 007... have no end.
            self[word] = step
        return step

    @property
    def culprits(self) -> tuple[str, ...]:
        """The words at fault."""
        first = len(self.frame.balls)
        if self.fault is Kind.FRAME_OVER_TEN:
            return self.words[first - 1 : first + 1]
        later = [word for word in self.words[first + 1 :] if _is_never_a_ball(word, self.marks)]
        return (self.words[first], *later)


@cache
def _first_steps(rules: Rules, marks: bool) -> tuple[_Step, ...]:
    frames = Game.of(rules=rules).frames
    steps = {frame: _Step(frame, marks) for frame in frames}
    return tuple(steps[frame] for frame in frames)


def _ball(word: str, rack: Rack, marks: bool) -> Ball | Kind:
    """The ball that a word stands for at this rack, or what is wrong with it."""
    if NUMBER.fullmatch(word):
        pins = COUNTS.get(word.removeprefix("+").lstrip("0") or "0")
        if pins is None:
            return Kind.BALL_OVER_TEN
        return Ball(pins) if pins <= rack.pins else Kind.FRAME_OVER_TEN
    if not marks:
        return Kind.NOT_A_BALL
    if word in SPLITS:
        ringed = Ball(SPLITS[word], split=True)
        return rack.fitted(ringed) if ringed.pins <= rack.pins else Kind.FRAME_OVER_TEN
    try:
        return ball_for(word, rack)
    except IllegalMarkError as error:
        if error.refusal is Refusal.STRIKE_NEEDS_FRESH_RACK:
            return _ball(str(PINS), rack, marks)  # After a miss, people write a spare so.
        return Kind.NOT_A_BALL


def _is_never_a_ball(word: str, marks: bool) -> bool:
    return word != OWED and isinstance(_ball(word, Rack(fresh=False), marks), Kind)


def _filled_with_zeros(frame: Frame) -> Frame:
    while not frame.finished:
        frame = frame.bowl(Ball(0))
    return frame
