"""A lane, or a pair of lanes on which the frames alternate."""

import re

Lanes = tuple[int, ...]
"""None, one or two. The first is that of the first frame."""

MOST_LANES = 999


def lanes_of(text: str) -> Lanes:
    """Raises ValueError unless it is empty, one lane or two different ones.

    >>> lanes_of("8 & 7"), lanes_of("")
    ((8, 7), ())
    """
    if not text.strip():
        return ()
    match = re.fullmatch(r"\s*([0-9]{1,3})(?:[-–&/,+\s]+([0-9]{1,3}))?\s*", text)
    lanes = tuple(int(lane) for lane in match.groups() if lane) if match else (0,)
    if 0 in lanes or len(set(lanes)) < len(lanes):
        raise ValueError(f"{text!r} is neither a lane nor a pair")
    return lanes


def spell_lanes(lanes: Lanes) -> str:
    """Not "7-8", of which a spreadsheet would make a date."""
    return " & ".join(map(str, lanes))


def lanes_in_game(night: Lanes, number: int) -> Lanes:
    """Each game of a series begins on the lane where the last one ended.

    >>> lanes_in_game((7, 8), 2)
    (8, 7)
    """
    return night if number % 2 else night[::-1]


def lane_at(lanes: Lanes, frame: int) -> int | None:
    """The tenth's extra balls stay on its lane."""
    return lanes[frame % len(lanes)] if lanes else None


def pair_from(odd_lane: int) -> Lanes:
    return odd_lane, odd_lane + 1
