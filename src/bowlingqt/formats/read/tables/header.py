"""Finding a table's header, on one row or two, below any titles."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.formats.read.tables.cells import is_date, is_game
from bowlingqt.formats.read.tables.meaning import UNUSED, Meaning, Role, meaning_of, squashed
from bowlingqt.formats.read.tables.table import Row

HEADER_ROWS = 30
"""How far down a header is looked for."""

_FEWEST_BALLS = 17
_NUMBERED = (Role.GAME, Role.FRAME, Role.BALL, Role.ROLL, Role.RUNNING, Role.PINS)
_WITH_HANDICAP = re.compile("handicap|hdcp|hcp")
_NUMBERS = re.compile(r"[-0-9 .,:/]+")


class Header(NamedTuple):
    titles: list[str]
    meanings: list[Meaning]
    end: int
    """How many rows lie above the first game."""

    @property
    def weight(self) -> int:
        """How much of it is understood. A column of balls or games found twice speaks against."""
        found = Counter(meaning for meaning in self.meanings if meaning != UNUSED)
        twice = sum(count > 1 for meaning, count in found.items() if meaning.role in _NUMBERED)
        return 2 * len(found) - twice


def find_header(rows: Sequence[Row]) -> Header:
    """The best understood. Failing that the first full row, if it is words, or else none."""
    top = [cells for _, cells in rows[:HEADER_ROWS]]
    best = above = Header([], [], 0)
    for end, cells in enumerate(top, 1):
        header = alone = header_of(cells, end)
        if end > 1:
            both = header_of(_joined(top[end - 2], cells), end)
            if best is above and _goes_on(above, both, cells):
                best = both
            # A row of scores under the header adds a number to one title at most.
            if both.weight > max(alone.weight, above.weight + 2):
                header = both
        if header.weight > best.weight and _stands_out(header, top):
            best = header
        above = alone
    if best.weight or not top:
        return best
    widths = [sum(map(bool, cells)) for cells in top]
    end = next(at for at, width in enumerate(widths, 1) if 2 * width > max(widths))
    numbers = [cell for cell in top[end - 1] if _NUMBERS.fullmatch(cell) or is_game(cell)]
    if numbers and not (len(numbers) > 1 and all(map(is_date, numbers))):
        return Header([], [], end - 1)
    return Header(top[end - 1], [UNUSED] * len(top[end - 1]), end)


def header_of(titles: list[str], end: int = 1) -> Header:
    meanings = [meaning_of(title)[0] for title in titles]
    for step in (_whole_sets, _number_bare, _number_repeats, _spread_frames, _place_scores):
        meanings = step(meanings, titles)
    return Header(titles, meanings, end)


def _stands_out(header: Header, top: list[list[str]]) -> bool:
    """A title such as "Scores" is no header of a wide table, nor is "Total, 512" at its foot."""
    titles = list(filter(None, header.titles))
    if header.weight > 4 - any(map(is_date, titles[:1])) or (
        Meaning(Role.BOWLER) in header.meanings and sum(map(is_date, titles)) > 1
    ):
        return True
    if any(
        _NUMBERS.fullmatch(title) and meaning == UNUSED
        for title, meaning in zip(header.titles, header.meanings, strict=True)
    ):
        return False
    below = top[header.end : header.end + 1]
    return len(titles) > 1 or not below or sum(map(bool, below[0])) == 1


def _goes_on(above: Header, both: Header, cells: list[str]) -> bool:
    """Whether a row only adds words such as "Scratch" or "Ball 1" to the header above it."""
    understood = (
        meaning_of(cell)[0].role not in (Role.UNUSED, Role.BARE) or cell == str(meaning.ball or "")
        for cell, meaning in zip(cells, both.meanings, strict=False)
        if cell
    )
    # A frame's title alone also stands for a third ball in the tenth, which the table may lack.
    lost = 2 * any(meaning.ball for meaning in both.meanings)
    return both.weight + lost >= above.weight > 0 and all(understood)


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    """One title for each column. An upper one spans the blank cells to its right."""
    titles = []
    span = ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        span = above or span
        both = f"{span} {below}".strip()
        if not below:
            titles.append(above)
        elif meaning_of(both)[0] != UNUSED or _WITH_HANDICAP.search(squashed(span[:40])):
            titles.append(both)
        else:
            titles.append(below if meaning_of(below)[0] != UNUSED else f"{above} {below}".strip())
    return titles


def _whole_sets(meanings: list[Meaning], _: list[str]) -> list[Meaning]:
    """A few cells such as "3.1" are numbers, not the columns of a game's balls."""
    balls = {each for each in meanings if each.role is Role.BALL and each.number <= FRAMES}
    return (
        meanings
        if len(balls) >= _FEWEST_BALLS
        else [UNUSED if each in balls else each for each in meanings]
    )


def _number_bare(meanings: list[Meaning], _: list[str]) -> list[Meaning]:
    """Columns headed 1, 2, 3 are games, frames or balls, by how far they count."""
    numbers = [meaning.number for meaning in meanings if meaning.role is Role.BARE]
    last = max(numbers, default=0)
    named = any(meaning.role not in (Role.BARE, Role.UNUSED) for meaning in meanings)
    # Games may be counted anew under each bowler or night.
    runs = len(numbers) // last if 1 < last < FRAMES else 1
    counts_up = 1 < last <= len(numbers) and numbers == list(range(1, last + 1)) * runs
    role = Role.GAME if last < FRAMES else Role.FRAME if last <= FRAMES + 2 else Role.ROLL
    return [
        (Meaning(role, each.number) if named and counts_up else UNUSED)
        if each.role is Role.BARE
        else each
        for each in meanings
    ]


def _number_repeats(meanings: list[Meaning], _: list[str]) -> list[Meaning]:
    """Ten times "Ball 1, Ball 2" are the ten frames."""
    if meanings.count(Meaning(Role.ROLL, 1)) != FRAMES:
        return meanings
    frame = 0
    numbered = []
    for meaning in meanings:
        frame += meaning == Meaning(Role.ROLL, 1)
        is_ball = meaning.role is Role.ROLL and frame and meaning.number <= 3
        numbered.append(Meaning(Role.BALL, frame, meaning.number) if is_ball else meaning)
    return numbered


def _spread_frames(meanings: list[Meaning], titles: list[str]) -> list[Meaning]:
    """A frame's title may stand over both its balls, once or twice."""
    firsts = [Meaning(Role.FRAME, frame) for frame in range(1, FRAMES + 1)]
    if firsts[0] not in meanings:
        return meanings
    start = meanings.index(firsts[0])
    if meanings[start : start + 2 * FRAMES : 2] != firsts:
        return meanings
    spread = [*meanings, UNUSED, UNUSED]
    padded = [*titles, "", ""]
    for place in range(2 * FRAMES + 1):
        frame = min(place // 2, FRAMES - 1)
        if padded[start + place] in ("", titles[start + 2 * frame]):
            spread[start + place] = Meaning(Role.BALL, frame + 1, place - 2 * frame + 1)
        elif place < 2 * FRAMES:
            return meanings
    return spread


def _place_scores(meanings: list[Meaning], _: list[str]) -> list[Meaning]:
    """A "Score" after every frame is the running score, as is a second set of frames."""
    placed = list(meanings)
    many = meanings.count(Meaning(Role.TOTAL)) >= FRAMES - 1
    for at, meaning in enumerate(meanings[1:], 1):
        before = meanings[at - 1]
        if many and meaning.role is Role.TOTAL and before.role in (Role.FRAME, Role.BALL):
            placed[at] = Meaning(Role.RUNNING, min(before.number, FRAMES))
        elif meaning.role is Role.FRAME and meaning in meanings[:at]:
            placed[at] = Meaning(Role.RUNNING, meaning.number)
    return placed
