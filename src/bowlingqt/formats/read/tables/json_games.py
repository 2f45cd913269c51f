"""Our own JSON, from `export` or `score`, as a table with a row a game."""

import json
import re
from collections.abc import Iterable, Iterator

from bowlingqt.formats.read.tables.json_values import cell_of, damaged
from bowlingqt.formats.read.tables.table import MOST_COLUMNS, Row, Table
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase

LONGEST_GAME = 200_000
GAME = re.compile('"total"')
"""Matches once a game."""

_START = re.compile(r'"games"\s*:\s*\[|\A\s*\[')
_KEY = re.compile(r'"([a-z]+)"\s*:')
_GAP = re.compile(r"\s*(,?)\s*")


def is_ours(start: str) -> bool:
    """By the keys of the first game. Ours is read a game at a time, so it may be of any size."""
    first = _START.search(start[:1000])
    keys = (
        set(_KEY.findall(start[first.end() :][:LONGEST_GAME].partition("},")[0]))
        if first
        else set()
    )
    return keys >= {"night", "seat"} or keys >= {"bowler", "rules", "total", "complete", "frames"}


def table_of(pieces: Iterable[str]) -> Table:
    return Table(_rows(_games(iter(pieces))), keyed=True)


def _rows(games: Iterator[tuple[int, dict[str, object]]]) -> Iterator[Row]:
    keys: list[str] = []
    for line, game in games:
        frames = game.pop("frames", None)
        if isinstance(frames, list) and "marks" not in game:
            game["marks"] = _marks(frames)
        if not keys:
            keys = list(game)[:MOST_COLUMNS]
            yield line, keys
        yield line, [cell_of(game.get(key)) for key in keys]


def _games(pieces: Iterator[str]) -> Iterator[tuple[int, dict[str, object]]]:
    """Each game with its line, decoded one at a time so that memory stays small."""
    text, at, line = "", 0, 1

    def refill() -> None:
        nonlocal text, at
        while len(text) - at < LONGEST_GAME and (piece := next(pieces, None)) is not None:
            text, at = text[at:] + piece, 0

    def advance(end: int) -> None:
        nonlocal at, line
        line, at = line + text.count("\n", at, end), end
        refill()

    refill()
    if not (start := _START.search(text)):
        raise UnreadableError(phrase('The file is JSON, but has no list of "games".'))
    advance(start.end())
    decode = json.JSONDecoder().raw_decode
    while gap := _GAP.match(text, at):
        advance(gap.end())
        if text.startswith("]", at):
            return
        try:
            game, end = decode(text, at)
        except (ValueError, RecursionError):
            game = None
        if not isinstance(game, dict):
            raise damaged(line)
        yield line, game
        advance(end)


def _marks(frames: list[object]) -> str:
    """The marks of the frames that `score` lists, with `_` for each ball owed in a gap."""
    marks = {
        str(frame.get("frame", number)): str(frame.get("marks", "?"))
        for number, frame in enumerate(frames, 1)
        if isinstance(frame, dict)
    }
    words = [marks.get(str(number), "") for number in range(1, 11)]
    while words and not words[-1]:
        words.pop()
    owed = [word if word == "X" or len(word) > 1 else f"{word}_" for word in words[:-1]]
    return " ".join(owed + words[-1:])
