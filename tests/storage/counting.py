"""Small books for the tests of statistics."""

import datetime
from dataclasses import replace
from itertools import count

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.storage import writing
from bowlingqt.storage.book import Book
from bowlingqt.storage.selection import Selection
from bowlingqt.storage.statistics import gather
from tests.support import game_of

MIXED = "8/ 54 90 X X 5/ 53 63 9/ 9/X"
"""149, with strikes 3 of 11, spares 4 of 8 and single pins 2 of 3."""
PERFECT = "X X X X X X X X X XXX"

_ids = count(2**60)  # As large as those that the program hands out.


def night(*games, day="2024-03-05", name="Avery", **details):
    """One bowler's series. A game is a total, marks, a Game or a Line."""
    held = Night(next(_ids), day and datetime.date.fromisoformat(day), **details)

    def line(game):
        if isinstance(game, Line):
            return game
        if isinstance(game, int):
            return Line(name=name, typed_total=game)
        return Line(name=name, game=game_of(game) if isinstance(game, str) else game)

    return [
        Record(held, number, replace(line(game), id=next(_ids)))
        for number, game in enumerate(games, 1)
    ]


def leaving(*tries, **rules):
    """A game of these (leave, pins knocked down of it), and then nothing but 8 and 0."""
    game = Game.of(**rules)
    for leave, pins in tries:
        game = game.bowl(game.rack_at(game.next_box).ball_leaving(frozenset(leave)))
        game = game.bowl(Ball(pins))
    while not game.finished:
        game = game.bowl(Ball(8)).bowl(Ball(0))
    return game


def fill(home, *nights):
    records = [record for each in nights for record in each]
    with Book(home) as book, book.writing() as db:
        writing.store(db, records)
    return records


def figures(home, **filters):
    with Book(home) as book:
        return gather(book.reading, Selection(**filters))[0]
