"""Who bowls each ball of a game that several bowlers share: a Baker game, or a substitute's."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from bowlingqt.domain.game.game import BOXES, Box, Game
from bowlingqt.domain.game.rules import FRAMES

Order = tuple[str, ...]
"""A name for each of BOXES, bowled or not. An empty name is a bowler who is not known."""

UNKNOWN: Order = ("",) * len(BOXES)

_INDEX = {box: index for index, box in enumerate(BOXES)}


def in_turn(names: Sequence[str]) -> Order:
    """A frame each, round and round."""
    return tuple(names[box.frame % len(names)] for box in BOXES)


def bowler_at(order: Order, box: Box) -> str:
    return order[_INDEX[box]]


@lru_cache(maxsize=256)
def places(order: Order) -> int:
    """How many take turns: 5 in the usual Baker game, and 1 where a substitute takes over.

    >>> places(in_turn("ABCDE")), places(substituted(in_turn("A"), Box(5, 0), "B"))
    (5, 1)
    """
    return _places([bowler_at(order, Box(frame, 0)) for frame in range(FRAMES)])


def starters(order: Order) -> list[str]:
    return [bowler_at(order, Box(frame, 0)) for frame in range(places(order))]


def finishers(order: Order) -> list[str]:
    """Who holds each place at the end, and so begins the next game."""
    count = places(order)
    holders = starters(order)
    for box, name in zip(BOXES, order, strict=True):
        if name not in holders:  # A teammate who throws the fill ball keeps their own place.
            holders[box.frame % count] = name
    return holders


def with_holders(order: Order, names: Sequence[str]) -> Order:
    """Other names for the `finishers`, in all their frames. Whoever they replaced stays."""
    holders = finishers(order)
    if len(names) != len(holders):
        return in_turn(names)
    renamed = dict(zip(holders, names, strict=True))
    return tuple(renamed.get(name, name) for name in order)


def substituted(order: Order, start: Box, name: str) -> Order:
    """From this ball on, another bowler takes the place of the one who was to bowl it."""
    out, count = bowler_at(order, start), places(order)
    return tuple(
        name if box >= start and old == out and (box.frame - start.frame) % count == 0 else old
        for box, old in zip(BOXES, order, strict=True)
    )


def completed(game: Game, known: Mapping[Box, str]) -> Order:
    """The order that these balls' bowlers suggest. Frames to come go on in the same turns."""
    openers = [known.get(Box(frame, 0), "") for frame in range(game.length)]
    count = _places(openers) if openers else 1
    order: list[str] = []
    last: dict[int, str] = {}
    for box in BOXES:
        due = "" if game.ball_at(box) else last.get(box.frame % count, "")
        order.append(known.get(box, due))
        last[box.frame % count] = order[-1]
    return tuple(order)


def of_balls(order: Order, game: Game) -> dict[Box, str]:
    """The bowler of each ball that has been bowled, in order."""
    return {box: name for box, name in zip(BOXES, order, strict=True) if game.ball_at(box)}


def _places(openers: Sequence[str]) -> int:
    """The count that needs the fewest starters and substitutions to explain them."""

    def entrances(count: int) -> int:
        turns = (pairwise(openers[place::count]) for place in range(count))
        return count + sum(one != other for place in turns for one, other in place)

    if len(set(openers)) == len(openers):  # Any count would need as many.
        return len(openers)
    return min(range(1, len(openers) + 1), key=entrances)
