"""What the apps' readers share: frames with the pins left, and times as days."""

import datetime
from collections.abc import Sequence
from contextlib import suppress

from bowlingqt.domain.game.ball import IllegalBallError
from bowlingqt.domain.game.frame import Frame
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.pins import Leave
from bowlingqt.formats.items import Entry
from bowlingqt.formats.problems import Kind, Problem

ReadFrame = tuple[Frame, Kind | None, tuple[str, ...]]
"""A finished frame, with any fault and the words at fault."""

PRACTICE = "Practice"
"""The label of a game that is in no league."""

_EARLIEST, _LATEST = 10**8, 2**32  # Seconds since 1970: from 1973 to 2106.


def with_leaves(frame: Frame, leaves: Sequence[Leave | None]) -> tuple[Frame, list[int]]:
    """The frame with the pins that each ball left, and the balls whose pins don't fit."""
    detailed, misfits = frame.before(0), []
    for at, (ball, leave) in enumerate(zip(frame.balls, leaves, strict=False)):
        if leave is not None and (rack := detailed.rack):
            left = None
            with suppress(IllegalBallError):
                left = rack.ball_leaving(leave)
            if left and left.pins == ball.pins:
                ball = left._replace(foul=ball.foul)
            else:
                misfits.append(at)
        detailed = detailed.bowl(ball)
    return detailed, misfits


def game_of(frames: Sequence[ReadFrame], recorded: str) -> tuple[Game, list[Problem]]:
    """Checked against the `recorded` total, if there is one."""
    game, problems = Game(tuple([frame[0] for frame in frames])), list[Problem]()
    for at, (_, fault, words) in enumerate(frames):
        # A game that stops early is reported once.
        if fault and (fault is not Kind.TOO_FEW_BALLS or all(x.kind != fault for x in problems)):
            problems.append(Problem(fault, frame=at, values=words))
    if not problems and recorded not in ("", str(game.total)):
        problems.append(Problem(Kind.TOTAL_DISAGREES, values=(recorded, str(game.total))))
    return game, problems


def with_problems(entry: Entry, problems: Sequence[Problem]) -> Entry:
    placed = (
        each._replace(line_number=entry.line_number, worksheet=entry.worksheet, bowler=entry.name)
        for each in problems
    )
    return entry._replace(problems=tuple(placed)) if problems else entry


def written_day(stamp: float) -> str:
    """The local day of a Unix time in seconds or milliseconds. No date, if it can be neither."""
    seconds = stamp if stamp < _LATEST else stamp / 1000
    if _EARLIEST <= seconds < _LATEST:
        return datetime.date.fromtimestamp(seconds).isoformat()
    return f"{stamp:e}" if stamp else ""
