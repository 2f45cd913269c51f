"""The real games behind the skill model. docs/simulator.md says where they come from."""

import csv
import datetime
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bowlingqt.domain.game.ball import IllegalBallError
from bowlingqt.domain.game.game import BOXES, Game
from bowlingqt.domain.sheet.record import Line


class RealGame(NamedTuple):
    source: str
    date: datetime.date
    turn: int
    """Puts a day's games in order."""
    line: Line
    """Named for its bowler, or for the team if several shared it."""


def real_games(folder: Path) -> list[RealGame]:
    """The finished games, in the order in which they were bowled."""
    games = [*_friends(folder / "friends-2.csv")]
    for path in sorted(folder.glob("college-*.csv")):
        games += _college(path)
    finished = (game for game in games if game.line.finished)
    return sorted(finished, key=lambda game: (game.date, game.turn))


def _rows(path: Path) -> Iterator[dict[str, str]]:
    return csv.DictReader(path.read_text(encoding="utf-8-sig").strip().splitlines())


def _game(row: dict[str, str], column: str) -> Game:
    cells = (row[column.format(box.frame + 1, box.ball + 1)].strip() for box in BOXES)
    return Game.of(0 if cell.upper() == "F" else int(cell) for cell in cells if cell)


def _friends(path: Path) -> Iterator[RealGame]:
    for row in _rows(path):
        try:
            game = _game(row, "f{}_t{}")
        except IllegalBallError:
            game = Game.of()
        total = int(row["score"])
        line = Line(name=row["bowler"], typed_total=total)
        if game.finished and game.total == total:
            line = Line(name=row["bowler"], game=game)
        month, day, year = map(int, row["date"].split("-"))
        yield RealGame("friends", datetime.date(year, month, day), int(row["game_num"]), line)


def _college(path: Path) -> Iterator[RealGame]:
    for row in _rows(path):
        if row["Date"]:
            name = row["Team"] if "Baker" in row["GameType"] else row["Frame1Ball1Bowler"]
            when = datetime.datetime.strptime(row["Date"], "%B %d %Y %H:%M:%S")
            line = Line(name=name, game=_game(row, "Frame{}Ball{}"))
            yield RealGame("college", when.date(), when.hour * 60 + when.minute, line)
