"""The ten pins by number, and which leaves are splits.

7 8 9 10
 4 5 6
  2 3
   1
"""

from functools import cache

Leave = frozenset[int]

ROWS = ((1,), (2, 3), (4, 5, 6), (7, 8, 9, 10))
ALL_PINS: Leave = frozenset(range(1, 11))
HEAD_PIN = 1

COLUMN = {7: 0, 4: 1, 2: 2, 8: 2, 1: 3, 5: 3, 3: 4, 9: 4, 6: 5, 10: 6}
_PIN_AHEAD = {(2, 3): 1, (4, 5): 2, (5, 6): 3, (7, 8): 4, (8, 9): 5, (9, 10): 6}


@cache
def is_split(leave: Leave) -> bool:
    """Whether these pins, standing after a rack's first ball, are a split.

    >>> is_split(frozenset({7, 10})), is_split(frozenset({6, 10}))
    (True, False)
    """
    if not leave or HEAD_PIN in leave:
        return False
    columns = {COLUMN[pin] for pin in leave}
    if max(columns) - min(columns) >= len(columns):
        return True
    return any(leave.issuperset(pair) and ahead not in leave for pair, ahead in _PIN_AHEAD.items())


def leave_name(leave: Leave) -> str:
    """A leave as bowlers call it.

    >>> leave_name(frozenset({10, 3, 6}))
    '3-6-10'
    """
    return "-".join(map(str, sorted(leave)))
