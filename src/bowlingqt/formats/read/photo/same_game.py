"""Whether two photos' lines show one game, and the line that they make together."""

from collections.abc import Container
from difflib import SequenceMatcher

from bowlingqt.domain.game.frame import Frame
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.sheet.record import name_key
from bowlingqt.formats.read.photo.readings import PhotoLine

TELLING_FRAMES = 5
"""So many equal frames are no accident."""

_LIKE_NAMES = 0.5


def shared_frames(one: Game, other: Game, doubts: Container[int]) -> int | None:
    """How many frames are equal in both, or None if they differ in one that is not in doubt."""
    shared = 0
    for at, (ours, theirs) in enumerate(zip(one.frames, other.frames, strict=True)):
        pairs = zip(ours.balls, theirs.balls, strict=False)
        if all(a.pins == b.pins for a, b in pairs):
            shared += ours.finished and theirs.finished
        elif at not in doubts:
            return None
    return shared


def may_be_one_bowler(one: str, other: str) -> bool:
    """Allows for a name that is missing, cut short, misread or shown as initials.

    >>> [may_be_one_bowler("Avery Stone", name) for name in ("AVERV", "AS", "", "Blake")]
    [True, True, True, False]
    """
    short, long = sorted((name_key(one), name_key(other)), key=len)
    initials = "".join(word[0] for word in long.split())
    if long.startswith(short) or "".join(filter(str.isalnum, short)) == initials:
        return True
    # "Player 1" and "Player 2" are as like as names get.
    if short[-1].isdigit() and long[-1].isdigit() and short[-1] != long[-1]:
        return False
    return SequenceMatcher(None, short, long[: len(short) + 1]).ratio() >= _LIKE_NAMES


def fullness(line: PhotoLine) -> tuple[int, bool, int]:
    """Greater for the line that shows more of its game, or the same with fewer doubts."""
    return line.game.length, line.game.finished, -len(line.doubts)


def settled_by(line: PhotoLine, other: PhotoLine) -> PhotoLine:
    """The line, with the other's frames in place of those that only the other is sure of."""
    taken = {
        at
        for at, frame in enumerate(other.game.frames)
        if frame.finished
        and at not in other.doubts
        and (at in line.doubts or _adds_to(frame, line.game.frames[at]))
    }
    frames = ((other if at in taken else line).game.frames[at] for at in range(FRAMES))
    return line._replace(
        game=Game(tuple(frames)), doubts=line.doubts - taken, name=line.name or other.name
    )


def _adds_to(frame: Frame, other: Frame) -> bool:
    """Whether it has more balls, or shows a ring or a foul that the other lacks."""

    def detail(each: Frame) -> tuple[int, int]:
        return len(each.balls), sum(ball.split or ball.foul for ball in each.balls)

    return detail(frame) > detail(other)
