"""Telling a ball file from lines of games, by how its first lines look."""

import re
from collections.abc import Iterable
from enum import Enum

from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.formats.read.ball_file import ENDS
from bowlingqt.formats.read.lines import are_counts, with_how_to_write
from bowlingqt.formats.read.mending import NUMBER
from bowlingqt.formats.read.tokens import bare, is_marks, split_name, words_of
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase

NO_GAMES = with_how_to_write(phrase("The file holds no games."))


class Layout(Enum):
    """Its value matches about once a game, so that games can be counted without reading them."""

    BALL_FILE = re.compile(r"-1(?<![^\s,;]-1)(?![^\s,;])")
    LINES = re.compile(r"(?:[-0-9XxFf/][ \t,;|]*){10}.*")


def layout_of(lines: Iterable[str]) -> Layout:
    """The layout that most lines speak for, so that no one bad line decides."""
    for_ball_file = for_lines = 0
    any_text = any_balls = named_above = unended_above = False
    for line in lines:
        name, balls = split_name(bare(line))
        words = words_of(balls)
        any_text = any_text or bool(name or words)
        if name:
            named_above, unended_above = not words, False
        if not any(is_marks(word) or NUMBER.match(word) for word in words):
            continue
        any_balls = True
        if _are_marks(words):
            for_lines += 1
        elif words[-1] in ENDS or (named_above and any(end in words for end in ENDS)):
            for_ball_file += 1
        elif unended_above and (len(words) == 1 or (named_above and len(words) <= FRAMES)):
            for_ball_file += 1  # A game that runs on from the line above.
        elif name or unended_above:
            for_lines += 1
        unended_above = words[-1] not in ENDS
    if not any_balls:
        raise UnreadableError(NO_GAMES if any_text else phrase("The file is empty."))
    return Layout.BALL_FILE if for_ball_file and for_ball_file >= for_lines else Layout.LINES


def _are_marks(words: list[str]) -> bool:
    """Whether a line is plainly marks, where -1 is a miss and a one."""
    balls = [word for word in words if word not in ENDS]
    if len(words) <= 3 and all(map(NUMBER.fullmatch, words)):
        return False  # Perhaps one frame of a ball file, with a ball over ten.
    if len(balls) > 1:
        counts = sum(are_counts([word]) for word in balls)
        return not are_counts(balls) and (2 * counts < len(balls) or words[-1] not in ENDS)
    # A lone word may be one bad ball, unless it is long.
    return len(words) >= FRAMES or any(len(word) >= FRAMES for word in words)
