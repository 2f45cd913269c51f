"""Ball files: a name, the pins of each ball, -1 to end the game and -2 to end the file."""

import re
from collections.abc import Iterable, Iterator

from bowlingqt.domain.game.rules import Rules
from bowlingqt.domain.sheet.record import Line
from bowlingqt.formats.items import Entry, Item
from bowlingqt.formats.plain import plain_name
from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read.mending import COUNTS, NUMBER, mended, sound_game
from bowlingqt.formats.read.tokens import bare, is_name, split_name, words_of

END_OF_GAME = "-1"
END_OF_FILE = "-2"
ENDS = (END_OF_GAME, END_OF_FILE)
# Balls beyond these are too many in any case, and need not fill the memory.
MOST_BALLS_KEPT = 100
# The usual name, which needs no tidying and has no balls after it.
_SIMPLE_NAME = re.compile(r"[A-Za-z]{3,}(?: [A-Za-z]+)*(?: ?[0-9]+)?")


def read_ball_file(blocks: Iterable[list[str]], rules: Rules) -> Iterator[Item]:
    """Each game as it ends, from lists of the file's lines."""
    game = _OpenGame(rules)
    balls, numbers = game.balls, game.line_numbers
    closed = False
    for first, run in _runs(blocks):
        if not (numbers or closed) and (usual := _usual_game(run, rules)):
            yield Entry(line=usual, line_number=first)
            continue
        for number, line in enumerate(run, first):
            if line in COUNTS and numbers:
                balls.append(line)
                numbers.append(number)
                continue
            if line == END_OF_GAME and numbers:
                yield game.end(number)
                continue
            name, words = _parts(line, name_is_due=not numbers)
            if closed and (name or words):
                yield Problem(Kind.DATA_AFTER_END, number, values=(line.strip(),))
                return
            if name:
                if numbers:
                    yield game.end(number, by_name=name)
                game.begin(name, number)
            for index, word in enumerate(words):
                if closed:
                    yield Problem(Kind.DATA_AFTER_END, number, values=(" ".join(words[index:]),))
                    return
                closed = word == END_OF_FILE
                if index and not balls and is_name(word):  # After a -1 on the same line.
                    game.begin(plain_name(f"{game.bowler} {word}" if numbers else word), number)
                    continue
                if not numbers and not closed:
                    game.begin("", number)
                if word not in ENDS:
                    balls.append(word)
                    numbers.append(number)
                elif numbers:
                    yield game.end(number)
        del balls[MOST_BALLS_KEPT:], numbers[1 + MOST_BALLS_KEPT :]
    if numbers:
        yield game.end(numbers[-1])


def _runs(blocks: Iterable[list[str]]) -> Iterator[tuple[int, list[str]]]:
    """The lines up to each lone -1 or a block's end, with the number of the first."""
    first = 1
    for block in blocks:
        start = 0
        while start < len(block):
            try:
                end = block.index(END_OF_GAME, start) + 1
            except ValueError:
                end = len(block)
            yield first + start, block[start:end]
            start = end
        first += len(block)


def _usual_game(run: list[str], rules: Rules) -> Line | None:
    """A simple name, a legal count a line, and -1. Most games are, and need no closer look."""
    if run[-1] != END_OF_GAME or not _SIMPLE_NAME.fullmatch(run[0]):
        return None
    game = sound_game(run[1:-1], rules)
    return None if game is None else Line(name=run[0], game=game)


class _OpenGame:
    """The game being read. It has no line numbers until it begins."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.bowler = ""
        self.balls: list[str] = []
        self.line_numbers: list[int] = []

    def begin(self, bowler: str, line_number: int) -> None:
        self.bowler = bowler
        self.line_numbers[:] = [line_number]

    def end(self, line_number: int, by_name: str = "") -> Entry:
        self.line_numbers.append(line_number)
        entry = mended(self.bowler, self.balls, self.line_numbers, self.rules, marks=False)
        self.balls.clear()
        self.line_numbers.clear()
        if not by_name:
            return entry
        problem = Problem(Kind.MISSING_END, line_number, values=(by_name,), bowler=self.bowler)
        return entry._replace(problems=(*entry.problems, problem))


def _parts(line: str, name_is_due: bool) -> tuple[str, list[str]]:
    """A line's name and its other words, either of which may be empty."""
    if name_is_due and _SIMPLE_NAME.fullmatch(line):
        return line, []
    line = bare(line)
    words = words_of(line)
    if not words:
        return "", []
    if name_is_due:
        # Here anything but balls is a name, even X, ??? or 300.
        if not any(len(word) <= 2 and NUMBER.fullmatch(word) for word in words):
            return plain_name(line.removesuffix(":")), []
    elif NUMBER.fullmatch(words[0]):
        return "", words
    name, balls = split_name(line)
    return name, words_of(balls)
