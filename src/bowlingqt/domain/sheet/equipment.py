"""Which bowling balls a game was bowled with, from frame to frame."""

from collections.abc import Iterable
from typing import NamedTuple

from bowlingqt.domain.game.rules import FRAMES


class Choice(NamedTuple):
    """The balls in use from one frame on."""

    frame: int = 0
    strike: str = ""
    spare: str = ""
    """Empty where spares are shot with the strike ball."""


Equipment = tuple[Choice, ...]
"""In the order of their frames, each different from the one before."""


def equipment_of(strike: str, spare: str = "", changes: object = ()) -> Equipment:
    """`changes` are as `changes_of` gives them. Raises ValueError if they are not.

    >>> equipment_of("Blue", changes=[[4, "Red", ""]])
    (Choice(frame=0, strike='Blue', spare=''), Choice(frame=3, strike='Red', spare=''))
    """
    if not isinstance(changes, list | tuple):
        raise ValueError("the changes of ball are a list")
    choices = [Choice(0, strike, spare)]
    for change in changes:
        match change:
            case [int(frame), str(strike), str(spare)] if choices[-1].frame < frame - 1 < FRAMES:
                choices.append(Choice(frame - 1, strike, spare))
            case _:
                raise ValueError("a change of ball is a later frame and two names")
    return _without_repeats(choices)


def changes_of(equipment: Equipment) -> list[tuple[int, str, str]]:
    """Those after the first frame, with frames counted from 1."""
    return [(frame + 1, strike, spare) for frame, strike, spare in equipment if frame]


def choice_at(equipment: Equipment, frame: int) -> Choice:
    return next((each for each in reversed(equipment) if each.frame <= frame), Choice())


def with_choice(equipment: Equipment, choice: Choice) -> Equipment:
    """Earlier frames keep their balls, and so do those from the next change on."""
    others = (each for each in equipment if each.frame != choice.frame)
    return _without_repeats(sorted((*others, choice)))


def carried_over(equipment: Equipment) -> Equipment:
    """The next game begins with the balls that this one ended with."""
    return equipment_of(*equipment[-1][1:]) if equipment else ()


def _without_repeats(choices: Iterable[Choice]) -> Equipment:
    kept = [Choice()]
    for choice in choices:
        if choice[1:] != kept[-1][1:]:
            kept.append(choice)
    return tuple(kept[1:])
