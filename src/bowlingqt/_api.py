"""The public API. It takes and gives plain values, so that the rest is free to change."""

import io
import operator
import random
from collections.abc import Iterable
from dataclasses import dataclass

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.game.rules import RULES, Rules
from bowlingqt.domain.odds.simulation import bowl_game
from bowlingqt.domain.odds.skill import DEFAULT_AVERAGE, skill_for
from bowlingqt.domain.sheet.record import Line
from bowlingqt.formats import problems
from bowlingqt.formats.items import Entry
from bowlingqt.formats.read.any_file import read_games
from bowlingqt.formats.read.lines import read_sound_entry


@dataclass(frozen=True, kw_only=True)
class Problem:
    """Something wrong in the data given to `parse`."""

    kind: str
    """Such as "frame-over-ten"."""
    frame: int | None
    """From 1, or None for a problem of the whole game or file."""
    line: int
    message: str


@dataclass(frozen=True, kw_only=True)
class Scorecard:
    """One game, scored."""

    bowler: str
    rules: str
    marks: str
    """Such as "X 7/ 9-"."""
    frames: tuple[tuple[int, ...], ...]
    """The pins of each ball, frame by frame, as far as the game has come."""
    scores: tuple[int | None, ...]
    """The running score of each of those frames, or None for one without a ball."""
    total: int
    complete: bool
    problems: tuple[Problem, ...]


def score(game: str | Iterable[int], *, rules: str = "ten-pin") -> Scorecard:
    """Score one game, finished or not, from its marks or the pins of each ball.

    Raises ValueError unless it is one legal game.

    >>> score([10] * 12).total
    300
    """
    if isinstance(game, str) and game.strip():
        return _scorecard(read_sound_entry(game, _rules(rules)))
    if isinstance(game, bytes | bytearray):
        raise TypeError("a game is a str or the pins of each ball; parse() takes bytes")
    balls = [] if isinstance(game, str) else list(map(_pins, game))
    return _scorecard(Entry(line=Line(game=Game.of(balls, _rules(rules)))))


def parse(content: str | bytes, *, rules: str = "ten-pin") -> list[Scorecard]:
    """Score every game in a file's content, as `bowlingqt score` does.

    A faulty game is mended and has problems. A problem of the file goes with the game before it.
    Raises ValueError if the content holds no games.

    >>> [problem.kind for problem in parse("Avery: X 78")[0].problems]
    ['frame-over-ten', 'too-few-balls']
    """
    stream = io.BytesIO(content.encode(errors="replace") if isinstance(content, str) else content)
    entries: list[Entry] = []
    for item in read_games(stream, _rules(rules)):
        if isinstance(item, Entry):
            entries.append(item)
        else:
            entries[-1] = entries[-1]._replace(problems=(*entries[-1].problems, item))
    return [_scorecard(entry) for entry in entries]


def simulate(
    *, average: int = DEFAULT_AVERAGE, seed: int | None = None, rules: str = "ten-pin"
) -> Scorecard:
    """Bowl one game at random. Raises ValueError for an average outside 50 to 250.

    >>> simulate(average=180, seed=1) == simulate(average=180, seed=1)
    True
    """
    chosen = _rules(rules)
    game = bowl_game(Game.of(rules=chosen), skill_for(average, chosen), random.Random(seed))
    return _scorecard(Entry(line=Line(game=game)))


def _pins(count: int) -> int:
    """Any kind of whole number will do, such as NumPy's."""
    if isinstance(count, bool) or not hasattr(count, "__index__"):
        raise TypeError("the pins of a ball are an int")
    return operator.index(count)


def _rules(name: str) -> Rules:
    if name not in RULES:
        raise ValueError(f"the rules are one of {', '.join(RULES)}, not {name!r}")
    return RULES[name]


def _scorecard(entry: Entry) -> Scorecard:
    game, reached = entry.line.game, entry.line.game.length
    return Scorecard(
        bowler=entry.name,
        rules=game.rules.name,
        marks=game_marks(game),
        frames=tuple(tuple(ball.pins for ball in frame.balls) for frame in game.frames[:reached]),
        scores=tuple(game.scores[:reached]),
        total=entry.line.total,
        complete=entry.line.finished,
        problems=tuple(
            Problem(
                kind=problem.kind.value,
                frame=problem.frame_number,
                line=problem.line_number,
                message=problems.message(problem),
            )
            for problem in entry.problems
        ),
    )
