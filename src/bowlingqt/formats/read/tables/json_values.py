"""Other programs' JSON: loading it within limits, and its values as cells."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bowlingqt.domain.game.rules import FRAMES, PERFECT_FRAME, PINS
from bowlingqt.domain.game.scoring import may_be_running
from bowlingqt.formats.plain import storable
from bowlingqt.formats.read.tables.cells import whole
from bowlingqt.formats.read.tables.meaning import Role, squashed
from bowlingqt.formats.read.tables.nesting import role_of
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase

MOST_CHARACTERS = 64_000_000
DEEPEST = 40
_MOST_REPEATS = 30
_MOST_OF_A_FRAME = 9
"""Keys. A whole game's balls take more."""

Cells = dict[str, str]

_STRING = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?')
_NO_SIGN = re.compile(r"[^][{}\n]+")
_GAP = re.compile(r"[\s,]*")
_BALL = re.compile(r"[-0-9XxFfSs/() ,|]{0,8}")
_OF_PINS = re.compile(
    "pins?(?:down|knocked|knockeddown|hit)?|knocked(?:down|pins)?|pinfall|count|value|marks?"
)
_NO_BALLS = re.compile(".*(?:left|leave|standing|lane|speed|strike|spare|split|board|ids)")
_OF_SCORES = re.compile("(?:frame|running|cumulative)+(?:scores?|totals?)|running|cumulative")


class Record(dict[str, Any]):
    __slots__ = ("line",)
    line: int
    """Where it opens."""


def loaded(pieces: Iterator[str]) -> object:
    """The file's value, or a list of them if it has several, such as one a line."""
    parts, size = [], 0
    for piece in pieces:
        parts.append(piece)
        check_size(size := size + len(piece))
    text = "".join(parts)
    lines = iter(_opening_lines(text))
    inner = '"[{' in text  # A browser's storage keeps its lists as text.

    def record_of(pairs: list[tuple[str, Any]]) -> Record:
        record = Record(pairs)
        if len(record) < len(pairs) or not "".join(record).isascii():
            record.clear()
            for key, value in pairs:  # A key that comes again must not lose its earlier value.
                spaced = (storable(key) + " " * count for count in range(_MOST_REPEATS))
                if (free := next((x for x in spaced if x not in record), None)) is None:
                    raise ValueError(key)
                record[free] = value
        record.line = next(lines, 1)
        for key, value in record.items() if inner else ():
            if isinstance(value, str) and value.startswith('[{"'):
                with suppress(UnreadableError):
                    record[key] = loaded(iter([value]))
        return record

    decode = json.JSONDecoder(object_pairs_hook=record_of, strict=False).raw_decode
    values, at = [], 0
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        try:
            value, at = decode(text, gap.end())
        except (ValueError, RecursionError) as error:
            raise damaged(getattr(error, "lineno", 1)) from None
        values.append(value)
    return values[0] if len(values) == 1 else values


def check_size(size: int) -> None:
    if size > MOST_CHARACTERS:
        raise UnreadableError(
            phrase("The JSON is larger than the limit of {most} MB.", most=MOST_CHARACTERS // 10**6)
        )


def damaged(line: int) -> UnreadableError:
    return UnreadableError(
        phrase("The JSON is damaged or cut short at line {number}.", number=line)
    )


def _opening_lines(text: str) -> list[int]:
    """Of the objects, in the order in which they close. Refuses what is nested too deep."""
    line, opened, lines = 1, [], []
    for sign in _NO_SIGN.sub("", _STRING.sub("", text)):
        if sign == "\n":
            line += 1
        elif sign in "[{":
            opened.append(line)
            if len(opened) > DEEPEST:
                raise UnreadableError(
                    phrase("The JSON is nested deeper than the limit of {most}.", most=DEEPEST)
                )
        elif opened and (first := opened.pop()) and sign == "}":
            lines.append(first)
    return lines


def cell_of(value: object) -> str:
    if type(value) is int:
        return str(value)
    if isinstance(value, str):
        return value.strip() if value.isascii() else storable(value.strip())
    return "" if value is None or value == [] else storable(str(value))


def balls_of(key: str, items: list[Any]) -> Cells:
    """The cells of a list that is one game's frames, balls or running scores. Otherwise none."""
    word = squashed(key[:60])
    if not items or len(items) > 3 * FRAMES or _NO_BALLS.fullmatch(word):
        return {}
    if _OF_SCORES.fullmatch(word) and not isinstance(items[0], dict | list):
        return {f"Frame {at} score": cell_of(item) for at, item in enumerate(items, 1)}
    if role_of(key) is Role.FRAME and not isinstance(items[0], list):
        return {f"{key} ball {at}": _pins(item) for at, item in enumerate([*items, None][:3], 1)}
    said = role_of(key) is Role.MARKS
    if not said and len(items) < FRAMES:
        return {}
    if all(isinstance(item, list) for item in items):
        short = all(len(item) <= 3 and all(map(_is_ball, map(_pins, item))) for item in items)
        return _frames(items) if short else {}
    if all(isinstance(item, Record) for item in items):
        if word == "frames" or (not said and _are_frames(items)):
            return _frames(items)
        return {"Marks": ",".join(map(_pins, items))} if said and all(map(_pins, items)) else {}
    cells = list(map(cell_of, items))
    numbers = [whole(cell) or 0 for cell in cells]
    if (
        len(items) == FRAMES
        and may_be_running(numbers)
        and numbers[-1] > PERFECT_FRAME
        and len(set(numbers)) > FRAMES / 2
    ):
        return _frames(items, "score")
    if word == "frames" and len(items) <= FRAMES + 2 and max(numbers) != PINS:
        return _frames(items)
    high = sum(number > PINS for number in numbers)
    if all(map(_BALL.fullmatch, cells)) and (said or 2 * high < len(cells)):
        return {"Marks": " ".join(filter(None, cells))}
    return {}


def _are_frames(records: list[Record]) -> bool:
    """Whether they have a frame's balls each, and are not games with their own dates and names."""
    if len(records) > FRAMES + 2 or any(len(record) > _MOST_OF_A_FRAME for record in records):
        return False
    roles = {role_of(key) for record in records for key in record}
    balls = [cell for title, cell in _frames(records).items() if role_of(title) is Role.BALL]
    own = roles & {Role.DATE, Role.BOWLER, Role.NUMBER, Role.GAME}
    return len(balls) >= FRAMES and all(map(_is_ball, balls)) and not own


def _frames(frames: list[Any], aspect: str = "") -> Cells:
    cells: Cells = {}
    for number, frame in enumerate(frames, 1):
        title = f"Frame {number}"
        balls = frame if isinstance(frame, list) else None
        if isinstance(frame, Record):
            for key, value in frame.items():
                if isinstance(value, list) and (role_of(key) is Role.MARKS or key == "pins"):
                    balls = value
                elif role_of(f"{title} {key}") is Role.BALL:
                    cells[f"{title} {key}"] = _pins(value)
                elif role_of(f"{title} {key}") in (Role.FRAME, Role.RUNNING, Role.BY):
                    cells[f"{title} {key}"] = cell_of(value)
        elif balls is None:
            cells[f"{title} {aspect}".strip()] = cell_of(frame)
        if balls is not None:
            pins = [*map(_pins, balls), "", ""]
            cells |= {f"{title} ball 1": pins[0], f"{title} ball 2": pins[1]}
            if any(pins[2:]):
                cells[f"{title} ball 3"] = " ".join(pins[2:]).strip()
    return cells


def _pins(ball: object) -> str:
    """A ball's count or mark, which may lie in an object of its own."""
    if not isinstance(ball, Record):
        return cell_of(ball)
    if any(value is True and "foul" in key.lower() for key, value in ball.items()):
        return "F"
    keys = [key for key in ball if _OF_PINS.fullmatch(squashed(key[:60]))]
    values = [ball[key] for key in keys or [key for key in ball if role_of(key) is Role.TOTAL]]
    return next((cell_of(value) for value in values if not isinstance(value, dict | list)), "")


def _is_ball(cell: str) -> bool:
    return bool(_BALL.fullmatch(cell)) and (whole(cell) or 0) <= PERFECT_FRAME
