"""The balls that advice asks for, as a bowler calls them: "a strike and 8 in the tenth"."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby

from bowlingqt.domain.game.rules import TENTH
from bowlingqt.domain.odds.advice import Step
from bowlingqt.phrases import Phrase, joined, phrase, plural

_STRIKES = {1: phrase("a strike"), 2: phrase("two strikes"), 3: phrase("three strikes")}


def steps_words(steps: Sequence[Step]) -> Phrase:
    """Frame by frame, with neighbours that ask the same said once."""
    calls = {frame: _frame_words([*own]) for frame, own in groupby(steps, lambda step: step.frame)}
    runs: list[list[int]] = []
    for frame, call in calls.items():
        if calls.get(frame - 1) == call:
            runs[-1].append(frame)
        else:
            runs.append([frame])
    *first, last = (_in_frames(calls[run[0]], run) for run in runs)
    comma = phrase(", ", "between the items of a list")
    return phrase("{first}, then {last}", first=joined(comma, first), last=last) if first else last


def last_balls_words(steps: Sequence[Step], frames_left: int) -> str:
    """Near a game's end, where the frame goes unsaid if only the tenth is left."""
    if steps[0].frame != TENTH:
        return steps_words(steps)
    balls = _frame_words(steps)
    if balls.isdigit():  # Pins that count twice: "needs 6 more: 3 beats Blake" reads as a slip.
        balls = phrase("a count of {pins}", pins=balls)
    return balls if frames_left == 1 else phrase("{balls} in the tenth alone", balls=balls)


def _in_frames(balls: str, frames: Sequence[int]) -> Phrase:
    gaps = {"balls": balls, "first": frames[0] + 1, "last": frames[-1] + 1}
    if len(frames) > 2:
        return phrase("{balls} in each of frames {first} to {last}", **gaps)
    if len(frames) == 2:
        return phrase("{balls} in each of frames {first} and {last}", **gaps)
    if frames[0] == TENTH:
        return phrase("{balls} in the tenth", balls=balls)
    return phrase("{balls} in frame {frame}", balls=balls, frame=frames[0] + 1)


def _frame_words(steps: Sequence[Step]) -> str:
    """A Phrase, or a bare count."""
    calls: list[str] = []
    for strike, same in groupby(steps, lambda step: step.strike):
        run = list(same)
        calls += [_STRIKES[len(run)]] if strike else map(_rack_words, run)
    return reduce(_and_next, calls)


def _and_next(balls: str, following: str) -> str:
    return phrase("{balls} and {next}", balls=balls, next=following)


def _rack_words(step: Step) -> str:
    if step.standing is not None:
        if step.spare:
            return phrase("the spare")
        return plural(
            "{pins} of the {n} pin left",
            "{pins} of the {n} pins left",
            step.standing,
            pins=step.pins,
        )
    if not step.first:
        return phrase("a spare") if step.spare else str(step.pins)
    if step.spare and step.first == 8:
        return phrase("an 8-spare")
    if step.spare:
        return phrase("a {count}-spare", count=step.first)
    if step.opens:
        return phrase("{pins} on the first ball", pins=step.pins)
    return phrase("{pins} on the next ball", pins=step.pins)
