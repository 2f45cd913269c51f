"""Games as people write them: one a line, as counts or marks, after an optional name."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain, islice

from bowlingqt.domain.game.game import BOXES, Game
from bowlingqt.domain.game.rules import FRAMES, PINS, TEN_PIN, Rules
from bowlingqt.domain.sheet.record import Line
from bowlingqt.formats.items import Entry
from bowlingqt.formats.problems import Kind, Problem, cause
from bowlingqt.formats.read.decoding import lines_of
from bowlingqt.formats.read.known_frames import KnownFrames
from bowlingqt.formats.read.mending import COUNTS, NUMBER, filled_boxes, mended
from bowlingqt.formats.read.tokens import SEPARATORS, bare, is_marks, split_name, words_of
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import Phrase, joined, phrase

TEN = str(PINS)

# A split, a fraction or a stray word is one ball, and otherwise a character is.
_MARK = re.compile(r"\([0-9]\)|[Ss][0-9]|10|[0-9]+\.[0-9]+|[^\W\d_XxFf]{2,}|\S")
_LONE_F = re.compile(r"([Ff])[,;\t ]+([-0-9Xx][-0-9XxFf/,;\t ]*)")
_SAMPLE_LINES = 100
_EMPTY_CELL = re.compile(r"([,;\t]) *\1")


def read_game(text: str, rules: Rules = TEN_PIN) -> Game:
    """One legal game, which may be in progress or have gaps. Raises UnreadableError otherwise.

    >>> read_game("Avery: x 7/ 5").scores[:3]
    [20, 35, 40]
    """
    return read_sound_entry(text, rules).line.game


def read_sound_entry(text: str, rules: Rules) -> Entry:
    """As `read_game`, with the bowler's name."""
    entry, *others = islice(read_typed(text, rules), 2)
    if others:
        raise UnreadableError(phrase("The text holds several games. Give one game, on one line."))
    if entry.problems:
        frame, why = entry.problems[0].frame_number, cause(entry.problems[0])
        if frame:
            fault = phrase("Frame {frame} is not legal: {cause}.", frame=frame, cause=why)
        else:
            fault = phrase("The game is not legal: {cause}.", cause=why)
        raise UnreadableError(with_how_to_write(fault))
    return entry


def with_how_to_write(fault: Phrase) -> Phrase:
    advice = phrase("Write a game as marks (X 7/ 9-) or as counts (10,7,3,9,0).")
    return joined(" ", (fault, advice))


def read_typed(text: str, rules: Rules) -> Iterator[Entry]:
    """The games of typed or pasted text, which may be in progress. There is at least one."""
    if not any(split_name(bare(line))[1] for line in lines_of(text)):
        raise UnreadableError(with_how_to_write(phrase("The text holds no balls.")))
    yield from read_lines(lines_of(text), rules, finished=False)


def read_lines(lines: Iterable[str], rules: Rules, *, finished: bool = True) -> Iterator[Entry]:
    """The game of each line. A name alone on its line belongs to the game below it."""
    heading, heading_number = "", 0
    lines = iter(lines)
    top = list(islice(lines, _SAMPLE_LINES))
    named, known = cache(partial(_are_named, top)), KnownFrames()
    for number, line in enumerate(chain(top, lines), 1):
        name, balls = split_name(bare(line))
        if finished and not (name or heading) and (lone := _LONE_F.fullmatch(balls)):
            yield _foul_or_bowler(lone, number, rules, named())
            continue
        if finished and not (name or heading) and balls in ("F", "f"):
            name, balls = balls, ""  # No game is one foul.
        if name and heading:
            yield read_balls(heading, "", heading_number, rules, finished=finished)
            heading = ""
        if game := known.game(balls, rules):
            yield Entry(Line(name=name or heading, game=game), line_number=number)
            heading = ""
        elif balls:
            yield (entry := read_balls(name or heading, balls, number, rules, finished=finished))
            heading = ""
            if not entry.problems and "0" not in balls:  # Copy writes no zeros.
                known.learn(balls, entry.line.game)
        elif name:
            heading, heading_number = name, number
    if heading:
        yield read_balls(heading, "", heading_number, rules, finished=finished)


def _are_named(lines: list[str]) -> bool | None:
    """Whether a file's games have their bowlers before them. None if nothing tells."""
    games = [(name, balls) for name, balls in map(split_name, map(bare, lines)) if balls]
    others = [bool(name) for name, balls in games if name or not _LONE_F.fullmatch(balls)]
    return any(others) if others else len(games) > 1 or None


def _foul_or_bowler(line: re.Match[str], number: int, rules: Rules, named: bool | None) -> Entry:
    """An F before a game's balls is a foul, or the bowler's name."""
    foul, bowler = (
        read_balls("", line[0], number, rules),
        read_balls(line[1], line[2], number, rules),
    )
    if bowler.problems or named is False:
        return foul
    if named:
        return bowler
    return foul._replace(
        problems=foul.problems or (Problem(Kind.UNCLEAR_NAME, number, values=(line[1],)),)
    )


def read_balls(
    bowler: str, text: str, line_number: int, rules: Rules, *, finished: bool = True
) -> Entry:
    """One game from the text of its balls alone."""

    def game_of(balls: list[str]) -> Entry:
        return mended(bowler, balls, [line_number] * (len(balls) + 2), rules, finished=finished)

    if boxes := _boxes(text):
        words, short = filled_boxes(boxes, rules)
        entry = game_of(words)
        if short is None:
            return entry
        others = [each for each in entry.problems if each.kind is not Kind.TOO_FEW_BALLS]
        return entry._replace(
            problems=(Problem(Kind.TOO_FEW_BALLS, line_number, short, (), bowler), *others)
        )
    words = words_of(text.replace("[", " ").replace("]", " "))
    if are_counts(words):
        return game_of(words)
    readings = map(game_of, mark_readings(words))
    first = next(readings)
    if not first.problems:
        return first
    return next((entry for entry in readings if not entry.problems), first)


def _boxes(text: str) -> list[str]:
    """The cells of a row that has a cell a ball and some empty. Nothing for any other text."""
    if not (empty := _EMPTY_CELL.search(text)):
        return []
    cells = [" ".join(words_of(cell)) for cell in text.strip(SEPARATORS).split(empty[1])]
    # More cells than a sheet has boxes: the empty ones only part the frames.
    if len(cells) > len(BOXES):
        return []
    if are_counts(words_of(text)):
        return [] if any(" " in cell for cell in cells) else cells
    balls = [next(mark_readings([cell])) if cell != TEN else [cell] for cell in cells]
    return ["".join(each) for each in balls] if max(map(len, balls)) == 1 else []


def are_counts(words: list[str]) -> bool:
    """Whether each word is one ball's count. A foul or a slip among counts leaves them counts.

    >>> [are_counts(text.split()) for text in ("10 7 3 12", "53 90 10 81", "539", "10 7/")]
    [True, False, False, False]
    """
    others = [word for word in words if word not in COUNTS and word not in ("F", "f")]
    if not others:
        return True
    if len(words) == 1:
        return False
    numbers = [word for word in words if NUMBER.fullmatch(word)]
    pairs = [word for word in numbers if len(word) == 2 and word != TEN]
    if 2 * len(pairs) >= len(numbers):
        return False
    # Among single digits -5 is a wrong count, and among pairs it is a miss and a five.
    singles = sum(len(word) == 1 for word in numbers)
    if any(word[0] == "-" for word in pairs) and singles <= len(pairs):
        return False
    return not any(is_marks(word) for word in set(others).difference(numbers))


def mark_readings(words: list[str]) -> Iterator[list[str]]:
    """The marks with each 10 as a one and a miss; then with all, or the last few, as strikes."""
    marks = [
        f"({mark[1]})" if mark[0] in "Ss" and mark[1:] in COUNTS else mark
        for mark in _MARK.findall(" ".join(words))
    ]
    if TEN not in marks:
        yield marks
        return
    tens = [index for index, mark in enumerate(marks) if mark == TEN]
    # Only in the tenth, with its three boxes, can a strike be the one legal reading.
    choices = [[], tens, tens[-1:], tens[-2:], tens[-3:]] if len(marks) < 3 * FRAMES else [[]]
    for strikes in choices:
        yield [
            ball
            for index, mark in enumerate(marks)
            for ball in (("1", "0") if mark == TEN and index not in strikes else (mark,))
        ]
