"""Settling which columns hold a game's balls, and which only seem to."""

import re

from bowlingqt.domain.game.rules import FRAMES, PERFECT_FRAME, PINS, TENTH
from bowlingqt.domain.game.scoring import may_be_running
from bowlingqt.formats.read.tables.by_content import holds_balls
from bowlingqt.formats.read.tables.cells import is_game, is_likely_total, whole
from bowlingqt.formats.read.tables.meaning import Meaning, Role
from bowlingqt.formats.read.tables.sampled import BALLS, Sampled

_FEWEST_ROLLS = 12
_OUTCOME = re.compile("10|[0-9Xx/]")


def settle_balls(columns: Sampled) -> None:
    at, meanings = columns.at, columns.meanings
    titled = set(meanings)
    for place in at(Role.PINS):
        _, frame, ball = meanings[place]
        plain = Meaning(Role.BALL if ball else Role.FRAME, frame, ball)
        has_count = {plain, Meaning(Role.BALL, frame, 1)} & titled
        meanings[place] = Meaning(Role.LEFT, frame, ball or 1) if has_count else plain
    if len(at(Role.ROLL)) < _FEWEST_ROLLS:
        columns.drop(Role.ROLL)
    if len(at(Role.BALL)) >= FRAMES or _are_scores(columns):
        columns.become(Role.FRAME, Role.RUNNING)
    elif at(Role.TOTAL) and _are_outcomes(columns):
        columns.drop(Role.FRAME)
    for role in (Role.BALL, Role.FRAME):
        if len({meanings[place].number for place in at(Role.BALL, Role.FRAME)}) < FRAMES / 2:
            columns.drop(role)
    ours = at(Role.RULES) and at(Role.PROBLEMS, Role.COMPLETE)
    columns.drop(Role.PROBLEMS, Role.COMPLETE, unless=lambda _: ours)
    columns.drop(Role.MARKS, unless=lambda place: ours or any(map(is_game, columns.cells(place))))
    totals = any(columns.mostly(x, is_likely_total) for x in at(Role.TOTAL, Role.GAME))
    for place in [] if at(*BALLS) else at(Role.NUMBER, Role.TOTAL, Role.TALLY, Role.UNUSED):
        if holds_balls(columns, place) if totals else columns.mostly(place, is_game):
            columns.guess(place, Role.MARKS)
    if at(Role.BALL, Role.FRAME):
        columns.drop(Role.ROLL, Role.MARKS)
    else:
        columns.drop(Role.LEFT, Role.SPLIT)
    if not at(*BALLS):
        columns.drop(Role.BY)
    # Beside other scores, "Points" are the league's.
    for place in [] if at(Role.TOTAL, Role.GAME) else at(Role.POINTS):
        if columns.mostly(place, is_likely_total):
            meanings[place] = Meaning(Role.TOTAL)


def _frames(columns: Sampled) -> list[tuple[list[str], list[str]]]:
    """Each row that has any frames, with them."""
    places = columns.at(Role.FRAME)
    return [(row, cells) for row in columns.sample if any(cells := [row[at] for at in places])]


def _are_scores(columns: Sampled) -> bool:
    """Whether columns of frames hold scores, running or not, rather than balls."""
    rows, totals, votes = _frames(columns), columns.at(Role.TOTAL), 0
    for row, cells in rows:
        scores = [score for cell in cells if (score := whole(cell)) is not None]
        if len(scores) == FRAMES:
            rising = may_be_running(scores) and scores[-1] > scores[0]
            # As balls, 9 would lack its second, and 17 be a poor first.
            gains = sum(scores) in [whole(row[at]) for at in totals] or (
                not totals and min(map(len, cells)) == 1 and max(scores[:TENTH]) > PINS
            )
            votes += rising or (max(scores) <= PERFECT_FRAME and gains)
    return 2 * votes > len(rows)


def _are_outcomes(columns: Sampled) -> bool:
    """Whether each frame has only its pins in all, from which no game can be scored."""
    rows = [cells[:TENTH] for _, cells in _frames(columns)]
    outcomes = sum(all(map(_OUTCOME.fullmatch, x)) and min(map(len, x)) == 1 for x in rows)
    cells = {cell.upper() for row in rows for cell in row}
    return 10 * outcomes > 9 * len(rows) and len(cells - {"X", "10", "0"}) > 1
