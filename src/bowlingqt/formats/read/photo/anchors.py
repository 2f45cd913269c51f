"""Rows of text that show where a grid's frames are: their numbers, or a line's running scores."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bowlingqt.domain.game.rules import FRAMES, PERFECT_FRAME, TENTH
from bowlingqt.formats.read.photo.pixels import Array
from bowlingqt.formats.read.photo.text_reader import Word

PITCHES = (0.5, 9)
"""How wide a frame can be, in heights of a box of text."""
STEEPEST = 0.7
ALONG, ACROSS = 0.3, 0.15
"""How far a number may be from its place in the row, in frames."""
HALF_ROW = 0.25
"""How far above or below an anchor's middle is still its row, in frames."""
LEAST_NUMBERS = 5
LEAST_SCORES = 4
DIGITS_APART = 0.85
"""The most between two digits of a number, in heights of their box."""
MOST_NUMBERS = 1500
_LOOKALIKES = dict(zip("IlOo|", "11001", strict=True))


class Anchor(NamedTuple):
    frames: Array
    """From 0, rising."""
    places: Array
    height: float
    header: bool

    @property
    def step(self) -> complex:
        """From one frame to the next."""
        early = self.frames < TENTH
        return complex(np.polyfit(self.frames[early], self.places[early], 1)[0])

    def holds(self, points: Array) -> Array:
        """Which of the points are in its own row."""
        across, down = self._in_frames(points)
        return across & (abs(down) <= HALF_ROW)

    def is_above(self, points: Array) -> Array:
        across, down = self._in_frames(points)
        return across & (down > HALF_ROW)

    def _in_frames(self, points: Array) -> tuple[Array, Array]:
        """Whether each is within the ten frames' width, and how many frames below."""
        at = (points - self.places[0]) / self.step + self.frames[0] + 0.5
        return (at.real > 0) & (at.real < FRAMES), at.imag


class _Numbers(NamedTuple):
    """Every run of up to three digits, since a row's numbers are often read as one word."""

    values: Array
    places: Array
    heights: Array
    digits: Array
    whole: Array
    """Whether there is a gap on both sides."""


def _numbers(words: Sequence[Word]) -> _Numbers:
    found = []
    for word in words:
        text = word.text
        if sum(map(str.isalpha, text)) <= max(1, len(text) // 3):
            text = "".join(_LOOKALIKES.get(character, character) for character in text)
        close = abs(np.diff(word.places)) < DIGITS_APART * word.height
        digit = [character in "0123456789" for character in text]
        joined = [False, *(close & digit[1:] & digit[:-1] if len(text) > 1 else ()), False]
        for start in np.flatnonzero(digit):
            for end in range(start + 1, start + 4):
                place = word.places[start:end].mean()
                whole = not joined[start] and not joined[end]
                found.append((int(text[start:end]), place, word.height, end - start, whole))
                if not joined[end] or text[start] == "0":
                    break
    return _Numbers(*(np.array([row[at] for row in found[:MOST_NUMBERS]]) for at in range(5)))


def _steps(numbers: _Numbers, first: Array, second: Array, frames: Array | int) -> Array:
    """The step a frame from each first number to its second, or 0 where no row could have it."""
    steps = (numbers.places[second] - numbers.places[first]) / frames
    height = numbers.heights[first]
    level = abs(steps.imag) < STEEPEST * steps.real
    wide = (abs(steps) > PITCHES[0] * height) & (abs(steps) < PITCHES[1] * height)
    alike = abs(np.log(numbers.heights[second] / height)) < np.log(2)
    return np.where(level & wide & alike, steps, 0)


def headers(words: Sequence[Word]) -> list[Anchor]:
    """The rows that count from 1 to 10, from the top down."""
    numbers = _numbers(words)
    if len(numbers.values) < LEAST_NUMBERS:
        return []
    values, single = numbers.values, numbers.digits == 1
    apart = values - values[:, None]
    first, second = np.nonzero((apart >= 4) & single & (single & (values > 0))[:, None])
    steps = _steps(numbers, first, second, apart[first, second])
    rows = []
    for start, step in zip(first[steps != 0], steps[steps != 0], strict=True):
        at = (numbers.places - numbers.places[start]) / step + values[start]
        in_row = (abs(at.imag) < ACROSS) & (at.real > 0.5)
        # A wide tenth has its number further on.
        astray = abs(at.real - values - 0.15 * (values == FRAMES)) - 0.15 * (values == FRAMES)
        fitting = np.flatnonzero(in_row & (astray < ALONG) & (values <= FRAMES) & (values > 0))
        if len(fitting) < LEAST_NUMBERS:
            continue
        fitting = fitting[np.argsort(astray[fitting])]
        fitting = fitting[np.unique(values[fitting], return_index=True)[1]]
        others = (in_row & single & (at.real < FRAMES - 0.5)).sum() - single[fitting].sum()
        if len(fitting) - others / 2 >= LEAST_NUMBERS:
            rows.append((len(fitting) - others / 2 - astray[fitting].mean(), fitting))
    anchors = [
        Anchor(values[row] - 1, numbers.places[row], np.median(numbers.heights[row]), True)
        for row in _best_apart(numbers, rows)
    ]
    return sorted(anchors, key=lambda anchor: anchor.places.imag.mean())


def score_rows(words: Sequence[Word]) -> list[list[Anchor]]:
    """Evenly spaced numbers that rise as a game does, the fullest row first.

    A row that lacks some may begin at any of several frames, so each has its alternatives.
    """
    numbers = _numbers(words)
    if len(numbers.values) < LEAST_SCORES:
        return []
    rises = numbers.values - numbers.values[:, None]
    links = []
    for frames in (1, 2):
        first, second = np.nonzero((rises >= 0) & (rises <= frames * PERFECT_FRAME))
        steps = _steps(numbers, first, second, frames)
        kept = steps != 0
        links += [
            (*link, frames) for link in zip(first[kept], second[kept], steps[kept], strict=True)
        ]
    worth = numbers.digits / 2 + numbers.whole
    # For each number, the best row that reaches it by each step: its worth, step and members.
    reaching: dict[int, list[tuple[float, complex, dict[int, int]]]] = {}
    for start, end, step, frames in sorted(links, key=lambda link: numbers.places[link[0]].real):
        total, members = worth[start], {start: 0}
        for earlier, last_step, earlier_members in reaching.get(start, ()):
            change = step / last_step - 1
            if earlier > total and abs(change.real) < ALONG and abs(change.imag) < ACROSS:
                total, members = earlier, earlier_members
        if members[start] + frames < FRAMES:
            total += worth[end] - (frames - 1)
            reaching.setdefault(end, []).append(
                (total, complex(step), {**members, end: members[start] + frames})
            )
    chains = {
        tuple(members): (total, np.array(list(members.values())))
        for ends in reaching.values()
        for total, _, members in ends
        if len(members) >= max(LEAST_SCORES, 0.7 * max(members.values()) + 1)
        and np.ptp(numbers.values[list(members)]) > FRAMES
    }
    ranked = [(total, np.array(row)) for row, (total, _) in chains.items()]
    return [
        _alternatives(numbers, row, chains[tuple(row)][1]) for row in _best_apart(numbers, ranked)
    ]


def _alternatives(numbers: _Numbers, row: Array, frames: Array) -> list[Anchor]:
    values = numbers.values[row]
    if values[-1] == values[-2] and len(row) > LEAST_SCORES:  # The total, in its own column.
        row, frames = row[:-1], frames[:-1]
    usual_gain = max(1, (values[-1] - values[0]) / frames[-1])
    firsts = sorted(range(FRAMES - frames[-1]), key=lambda at: abs(values[0] / usual_gain - 1 - at))
    height = float(np.median(numbers.heights[row]))
    return [Anchor(frames + first, numbers.places[row], height, False) for first in firsts]


def _best_apart(numbers: _Numbers, rows: list[tuple[float, Array]]) -> Iterator[Array]:
    """The best rows that share no text."""
    taken = np.zeros(len(numbers.values), bool)
    for _, row in sorted(rows, key=lambda ranked: -ranked[0]):
        if not taken[row].any():
            distances = abs(numbers.places - numbers.places[row, None])
            taken |= (distances < (numbers.heights * (numbers.digits + 1) / 4)[row, None]).any(0)
            yield row
