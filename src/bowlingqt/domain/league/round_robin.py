"""A round in which every two teams meet once, and no team has a pair of lanes more than twice.

That is a balanced tournament design. Four teams have none, so one of them has a pair three times.
"""

import random
from collections import Counter
from functools import cache

Pair = tuple[int, int]
Round = list[list[Pair]]
"""By week and pair of lanes, the two teams."""

_Team = tuple[int, int]
"""Its ring and its place on the ring. Ring 2 has the teams that stand still as the others turn."""
_Slots = list[tuple[_Team, _Team] | None]
_STILL = 2
_QUICK_SEED = 11
"""Any seed finds a round, but for 40 teams some take seconds."""


@cache
def round_of(teams: int) -> tuple[tuple[Pair, ...], ...]:
    """For an even number of teams, counted from 0. In the first week 0 meets 1, 2 meets 3.

    >>> round_of(6)[0]
    ((0, 1), (2, 3), (4, 5))
    """
    if teams == 4:  # The last keeps its lanes, since among three teams it is the bye.
        return ((0, 1), (2, 3)), ((2, 0), (3, 1)), ((1, 2), (0, 3))
    weeks = _by_circle(teams) if (teams - 1) % 3 else _by_rings(teams // 2)
    numbers = {team: at for at, team in enumerate(team for pair in weeks[0] for team in pair)}
    # Whoever has begun on the odd lane less often begins there.
    odd_lanes, named = Counter[int](), []
    for week in weeks:
        pairs = [(numbers[one], numbers[other]) for one, other in week]
        pairs = [(b, a) if odd_lanes[a] > odd_lanes[b] else (a, b) for a, b in pairs]
        odd_lanes.update(first for first, _ in pairs)
        named.append(tuple(pairs))
    return tuple(named)


def _by_circle(teams: int) -> Round:
    """The circle method, with the match of the team in the middle moved from pair to pair."""
    size, weeks = teams - 1, []
    for week in range(size):
        pairs = [
            (size, week),
            *(((week + k) % size, (week - k) % size) for k in range(1, teams // 2)),
        ]
        swap = min(2 * week % size, -2 * week % size)
        pairs[0], pairs[swap] = pairs[swap], pairs[0]
        weeks.append(pairs)
    return weeks


def _by_rings(pairs: int) -> Round:
    """For the sizes where that fails. The teams stand on two rings, which turn with the lanes.

    So only the lanes of a few patterns have to be searched for. A `turning` pattern gives a week
    for each turn. A `whole` one is a single match, whose turns together make one week.
    """
    size = pairs - 1 + pairs % 2
    pure: _Slots = [((r, k), (r, size - k)) for r in (0, 1) for k in range(1, size // 2 + 1)]
    if size == pairs:
        turning = [[*pure, ((0, 0), (1, 0))]]
        differences = range(1, size)
    else:
        mixed: _Slots = [((0, k), (1, 2 * k % size)) for k in range(1, size)]
        # One pair of lanes stands still too, and both patterns need a match across rings for it.
        pure[0], mixed[0] = mixed[0], pure[0]
        pure[size // 2 + 1], mixed[-1] = mixed[-1], pure[size // 2 + 1]
        turning = [
            [*pure, ((_STILL, 0), (0, 0)), ((_STILL, 1), (1, 0))],
            [*mixed, ((_STILL, 0), (1, 0)), ((_STILL, 1), (0, 0))],
        ]
        differences = range(1)
    whole: list[_Slots] = [[((0, 0), (1, d)), *[None] * (size - 1)] for d in differences]
    _balance(turning + whole, size)

    def turned(slots: _Slots, turn: int) -> dict[int, Pair]:
        def number(team: _Team) -> int:
            ring, place = team
            return ring * size + (place if ring == _STILL else (place + turn) % size)

        return {
            (lane + turn) % size if lane < size else lane: (number(match[0]), number(match[1]))
            for lane, match in enumerate(slots)
            if match
        }

    weeks = [turned(slots, turn) for slots in turning for turn in range(size)]
    for slots in whole:
        weeks.append({size: (2 * size, 2 * size + 1)})
        for turn in range(size):
            weeks[-1] |= turned(slots, turn)
    return [[week[lane] for lane in range(pairs)] for week in weeks]


def _balance(patterns: list[_Slots], size: int) -> None:
    """Swap matches within the patterns until no team has a pair of lanes more than twice."""
    visits = Counter[tuple[int, int]]()

    def count(slots: _Slots, lane: int, step: int) -> int:
        """Add or remove a match, and tell how the visits beyond two have changed."""
        change = 0
        for ring, place in slots[lane] or ():
            if ring == _STILL:
                change += step * size * (lane == size)
                continue
            key = ring, (lane - place) % size if lane < size else size
            change += step * (visits[key] + (step > 0) > 2)
            visits[key] += step
        return change

    def swap(slots: _Slots, one: int, other: int) -> int:
        change = count(slots, one, -1) + count(slots, other, -1)
        slots[one], slots[other] = slots[other], slots[one]
        return change + count(slots, one, 1) + count(slots, other, 1)

    excess = sum(count(slots, lane, 1) for slots in patterns for lane in range(len(slots)))
    matches = [(slots, match) for slots in patterns for match in slots if match]
    # Only `random` itself gives the same numbers in every version of Python.
    draw = random.Random(_QUICK_SEED).random
    while excess:
        slots, match = matches[int(draw() * len(matches))]
        one, other = slots.index(match), int(draw() * len(slots))
        if one != other:
            change = swap(slots, one, other)
            excess += change
            if change > 0 and draw() > 0.003**change:
                excess += swap(slots, one, other)
