"""The balls that advice asks for, as a bowler calls them: "a strike and 8 in the tenth"."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby

from bowlingqt.domain.game.rules import TENTH
from bowlingqt.domain.odds.advice import Step
from bowlingqt.phrases import joined, phrase, plural

_STRIKES = {1: phrase("a strike"), 2: phrase("two strikes"), 3: phrase("three strikes")}
_RUNS = {1: phrase("a strike"), 2: phrase("a double"), 3: phrase("a turkey")}
# By the count of the first ball.
_SPARE = {
    0: phrase("a spare"),
    6: phrase("a six-spare"),
    7: phrase("a seven-spare"),
    8: phrase("an eight-spare"),
    9: phrase("a nine-spare"),
}
_SPARES = {
    0: phrase("spares the rest of the way"),
    6: phrase("six-spares the rest of the way"),
    7: phrase("seven-spares the rest of the way"),
    8: phrase("eight-spares the rest of the way"),
    9: phrase("nine-spares the rest of the way"),
}


def pace_words(steps: Sequence[Step]) -> str:
    """Of strikes and then equal spares: "a double, then nine-spares the rest of the way"."""
    calls = [_rack_words(steps[0])] if steps[0].standing is not None else []
    fresh = [step for step in steps if step.standing is None]
    strikes = sum(step.strike for step in fresh)
    rest = fresh[strikes:]
    if strikes == len(fresh) and strikes:
        calls.append(phrase("strikes the rest of the way"))
    elif strikes > len(_RUNS):
        calls.append(plural("{n} strike in a row", "{n} strikes in a row", strikes))
    elif strikes:
        calls.append(_RUNS[strikes])
    if rest:
        alone = rest[0].frame == rest[-1].frame
        calls.append(_frame_words(rest) if alone else _SPARES[rest[0].first])
    return _in_order(calls or [_SPARES[0]])


def _in_order(calls: Sequence[str]) -> str:
    *first, last = calls
    comma = phrase(", ", "between the items of a list")
    return phrase("{first}, then {last}", first=joined(comma, first), last=last) if first else last


def last_balls_words(steps: Sequence[Step], frames_left: int) -> str:
    """Near a game's end, where the frame goes unsaid if only the tenth is left."""
    frames = [(frame, [*own]) for frame, own in groupby(steps, lambda step: step.frame)]
    if len(steps) > len(_STRIKES) and all(step.strike for step in steps):
        return plural("{n} strike in a row", "{n} strikes in a row", len(steps))
    if steps[0].frame != TENTH:
        return _in_order([_in_frame(frame, own) for frame, own in frames])
    balls = _frame_words(steps)
    if balls.isdigit():  # Pins that count twice: "needs 6 more: 3 beats Blake" reads as a slip.
        balls = phrase("a count of {pins}", pins=balls)
    return balls if frames_left == 1 else phrase("{balls} in the tenth alone", balls=balls)


def _in_frame(frame: int, steps: Sequence[Step]) -> str:
    balls = _frame_words(steps)
    if frame == TENTH:
        return phrase("{balls} in the tenth", balls=balls)
    if frame < TENTH - 1:
        return phrase("{balls} in frame {frame}", balls=balls, frame=frame + 1)
    return balls if steps[0].standing else phrase("{balls} in the ninth", balls=balls)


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
    if step.spare:
        return _SPARE[step.first]
    if not step.first:
        return str(step.pins)
    if step.opens:
        return phrase("{pins} on the first ball", pins=step.pins)
    return phrase("{pins} on the next ball", pins=step.pins)
