"""A line of text taken apart: which of it is a name, and which words stand for balls."""

import re
import unicodedata

from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.formats.plain import plain_name, unguarded

SEPARATORS = ",;|\t "
# Fewer words or marks than these after a name belong to it: "Player 2", "Malcolm X".
FEWEST_WORDS = 3
FEWEST_MARKS = 5

_WORD = re.compile(r"[^\s,;|]+")
_CELL = re.compile(r"[^\t,;|]+")
_QUOTED_CELL = re.compile(r'(?:^|(?<=[,;\t])) *"((?:[^"]|"")*+)" *(?=$|[,;\t])')
_MORE_OF_A_NAME = re.compile(r"\s*(?!(?:NaN|NA|NULL)$)[^\W\da-z][^/]*")
# Before whole frames, a lone dash or digit is no ball: "Avery - X 7/", "Player 2 X 7/".
_LAST_OF_A_NAME = re.compile(r" +(?:[-–—](?= +(?:[Xx]|\S\S))|[1-9](?= +(?:[Xx]|\d[-/])))")
_SEPARATOR_HINT = re.compile(r"sep=.?")
_MARKS = re.compile(r"(?:[-0-9XxFf/*_]|[Ss][0-9]|\([0-9]\))+")
# What word processors and other keyboards put for a mark.
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("‐‑‒–—−－", "-")
    | dict.fromkeys("×✕✖Ｘｘ", "X")
    | {"／": "/", "，": ",", "\ufeff": " ", "\u200b": " "}
    | {chr(ord("０") + pins): str(pins) for pins in range(10)}
    | {chr(ord(one) + pins - 1): f"({pins})" for one in "①➀❶" for pins in range(1, 10)}
)


def bare(line: str) -> str:
    """A line without stray spaces, or the quotes, empty cells and hint of a spreadsheet."""
    line = line.strip()
    if _SEPARATOR_HINT.fullmatch(line):
        return ""
    if '"' in line:
        # Quotes around a first cell with commas in it say where the name ends, as a colon does.
        first = _QUOTED_CELL.match(line)
        if first and "," in first[1] and any(map(is_name, words_of(first[1]))):
            rest = line[first.end() :].strip(SEPARATORS)
            line = f"{first[0]},:,{rest}" if rest else line
        line = _QUOTED_CELL.sub(lambda cell: cell[1].replace('""', '"'), line)
    return unguarded(line.strip(SEPARATORS + "\ufeff").strip())


def words_of(text: str) -> list[str]:
    return _WORD.findall(text if text.isascii() else text.translate(_LOOK_ALIKES))


def is_marks(word: str) -> bool:
    return _MARKS.fullmatch(word) is not None


def is_name(word: str) -> bool:
    """Whether a word is part of a name, rather than marks or a slip of the finger.

    >>> [is_name(word) for word in ("Xi", "P1", "XX", "S8/", "1O", "?")]
    [True, True, False, False, False, False]
    """
    if word.isalpha() and word.isascii():
        return bool(word.strip("XxFf"))
    rest = _MARKS.sub("", word.translate(_LOOK_ALIKES))
    letters = sum(char.isalpha() or unicodedata.category(char) == "So" for char in rest)
    if not letters or not any(char.isdigit() or char == "/" for char in word):
        return letters > 0
    if word[0] == rest[0] and word[0].isalpha():
        return letters > 1 or "/" not in word
    return letters > 1 and 3 * letters >= len(word)


def split_name(line: str) -> tuple[str, str]:
    """A bare line's name and its balls, either of which may be empty.

    >>> split_name("Doe, Avery,10,7,3"), split_name("Player 2")
    (('Doe, Avery', '10,7,3'), ('Player 2', ''))
    """
    name, colon, balls = line.rpartition(":")
    if not colon or any(word.isalpha() and is_name(word) for word in words_of(balls)[:1]):
        end = _end_of_name(line)
        name, balls = line[:end], line[end:]
        if name and (last := _LAST_OF_A_NAME.match(balls)):
            name, balls = name + last[0].rstrip("-–—"), balls[last.end() :]
    return plain_name(bare(name)), unguarded(balls.lstrip(SEPARATORS))


def _end_of_name(line: str) -> int:
    end = 0
    for cell in _CELL.finditer(line):
        words = list(_WORD.finditer(line, *cell.span()))
        named = [is_name(word[0]) for word in words]
        if not any(named):
            break
        if end and not _MORE_OF_A_NAME.fullmatch(cell[0]) and _are_balls(words_of(line[end:])):
            break  # A bad first ball, such as n/a.
        # Balls that follow the name in one cell begin at the first word that is no name.
        count = (*named, False).index(False)
        rest = [word[0] for word, name in zip(words, named, strict=True) if not name]
        if _are_balls(rest) and 2 * sum(named[count:]) < len(rest):
            return words[count - 1].end() if count else end
        end = cell.end()
    return end


def _are_balls(words: list[str]) -> bool:
    """Whether these words, after a name, are too many or too long to be part of it."""
    if len(words) >= FEWEST_WORDS or "-1" in words:
        return True
    return any(
        len(word) >= FEWEST_MARKS and is_marks(word) and (len(word) > FRAMES or not word.isdigit())
        for word in words
    )
