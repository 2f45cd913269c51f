"""A frame from PinPal's rows, one a rack, whose numbers are packed into bits."""

from functools import cache, lru_cache

from bowlingqt.domain.game.pins import ALL_PINS, Leave
from bowlingqt.domain.game.rules import PINS, Rules
from bowlingqt.formats.problems import Kind
from bowlingqt.formats.read.apps.app_games import ReadFrame, with_leaves
from bowlingqt.formats.read.mending import mended_frame

RackRow = tuple[int, int, int]
"""`flags`, `scores` and `pins`."""

FIRST_BOWLED, SECOND_BOWLED = 1, 2
_ENTERED_AS_COUNTS = (0x3FFFFFFF, 0x3FF003FF)
_A_RACK = 2**PINS - 1


@lru_cache(maxsize=8192)
def frame_from(rules: Rules, tenth: bool, *racks: RackRow | None) -> ReadFrame:
    """Racks that a correction has left behind may follow the frame's end."""
    words: list[str] = []
    leaves: list[Leave | None] = []
    for row in racks:
        if row is None or not row[0] & FIRST_BOWLED:
            break
        flags, scores, pins = row
        first, both = scores & 15, scores >> 4 & 15
        known = pins not in _ENTERED_AS_COUNTS and _leave(pins & _A_RACK, first) is not None
        words.append(str(first))
        leaves.append(_leave(pins & _A_RACK, first) if known else None)
        if first < rules.strike_count:
            if not flags & SECOND_BOWLED:
                break
            words.append(str(both - first))
            leaves.append(_leave(pins >> PINS & _A_RACK, both) if known else None)
    frame, fault, culprits = mended_frame(words, rules, tenth)
    if fault not in (None, Kind.TOO_MANY_BALLS):
        return frame, fault, culprits
    return with_leaves(frame, leaves)[0], None, ()


@cache
def _leave(bits: int, down: int) -> Leave | None:
    """None unless the pins agree with the count."""
    leave = frozenset(pin for pin in ALL_PINS if bits >> pin - 1 & 1)
    return leave if len(leave) == PINS - down else None
