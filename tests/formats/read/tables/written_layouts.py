"""The same games, written as each kind of file. A writer gives rows, or the file's bytes."""

import datetime
import json
import sqlite3
from contextlib import closing
from itertools import groupby, zip_longest
from typing import NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.notation import frame_marks, game_marks

TEN = range(1, 11)


class Played(NamedTuple):
    day: datetime.date
    name: str
    number: int
    game: Game

    @property
    def head(self):
        return [self.day, self.name, self.number]

    @property
    def counts(self):
        return [[ball.pins for ball in frame.balls] for frame in self.game.frames]

    @property
    def marks(self):
        return [frame_marks(frame) for frame in self.game.frames]


HEAD = ["Date", "Bowler", "Game"]


def grouped(games, *fields):
    def key(each):
        return tuple(getattr(each, name) for name in fields)

    return [list(group) for _, group in groupby(sorted(games, key=key), key)]


def padded(cells, size):
    return [*cells, *[""] * size][:size]


def totals(games):
    return [[*HEAD, "Score"], *([*x.head, x.game.total] for x in games)]


def date_once(games):
    rows = [[*HEAD, "Score"]]
    for night in grouped(games, "day"):
        rows += [["" if at else x.day, *x.head[1:], x.game.total] for at, x in enumerate(night)]
    return rows


def series(games):
    rows = [["Fecha", "Jugador", "Línea 1", "Línea 2", "Línea 3", "Total"]]
    for own in grouped(games, "day", "name"):
        scores = [x.game.total for x in own]
        rows.append([*own[0].head[:2], *padded(scores, 3), sum(scores)])
    return rows


def column_a_bowler(games):
    names = sorted({x.name for x in games})
    rows = [["Date", "Game", *names]]
    for round_ in grouped(games, "day", "number"):
        scores = {x.name: x.game.total for x in round_}
        rows.append([round_[0].day, round_[0].number, *(scores.get(name, "") for name in names)])
    return rows


def frames(games):
    header = ["日付", "名前", "ゲーム", *(f"{n}フレーム" for n in TEN), "スコア"]
    return [header, *([*x.head, *x.marks, x.game.total] for x in games)]


def balls_to_frame_12(games):
    rows = [[*HEAD, *(cell for n in range(1, 13) for cell in (n, ""))], ["", "", "", *[1, 2] * 12]]
    for x in games:
        racks, rest = x.counts[:9], x.counts[9]
        while rest:
            size = 1 if rest[0] == 10 else 2
            racks, rest = [*racks, rest[:size]], rest[size:]
        rows.append([*x.head, *padded([n for rack in racks for n in padded(rack, 2)], 24)])
    return rows


def row_a_frame(games):
    rows = [["Datum", "Spieler", "Spiel", "Frame", "Wurf 1", "Wurf 2", "Wurf 3", "Gesamt"]]
    for round_ in grouped(games, "day", "number"):  # The bowlers take turns.
        for at in range(10):
            rows += [[*x.head, at + 1, *padded(x.counts[at], 3), x.game.scores[at]] for x in round_]
    return rows


def row_a_ball(games):
    return [
        ["Date", "Joueur", "Partie", "Frame", "Lancer", "Quilles"],
        *(
            [*x.head, frame, ball, pins]
            for x in games
            for frame, counts in enumerate(x.counts, 1)
            for ball, pins in enumerate(counts, 1)
        ),
    ]


def several_rows(games):
    rows = [["Row", *HEAD, *TEN]]
    for x in games:
        rows += [["marks", *x.head, *x.marks], ["score", "", "", "", *x.game.scores]]
        rows.append(["lane", "", "", "", *[11, 12] * 5])
    return rows


def aligned(games):
    rows = [
        [at, x.day, x.name, x.number, game_marks(x.game).replace(" ", ""), x.game.total]
        for at, x in enumerate(games, 95)
    ]
    return "".join("{:>4}  {!s}  {:<9} {:>2}  {:<22}{:>4}\n".format(*row) for row in rows).encode()


def aligned_with_header(games):
    rows = [["Date", "Name", "Game 1", "Game 2", "Game 3", "Series"], *series(games)[1:]]
    return "".join("{!s:<12}{:<10}{:>8}{:>8}{:>8}{:>8}\n".format(*row) for row in rows).encode()


def nested_json(games):
    def game(x):
        rolls = zip(x.counts, x.game.scores, strict=True)
        return {"frames": [{"rolls": a, "score": b} for a, b in rolls], "total": x.game.total}

    nights = [
        {
            "date": str(night[0].day),
            "weather": {"rain": True},
            "players": [
                {"name": own[0].name, "average": 150, "games": list(map(game, own))}
                for own in grouped(night, "name")
            ],
        }
        for night in grouped(games, "day")
    ]
    return json.dumps({"version": 2, "sessions": nights}, indent=1).encode()


def keyed_json(games):
    book = {}
    for x in games:
        book.setdefault(x.name, {}).setdefault(str(x.day), []).append(x.game.total)
    return json.dumps(book).encode()


def database(games):
    names = sorted({x.name for x in games})
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(
            """CREATE TABLE players (id INTEGER PRIMARY KEY, name, high_game);
            CREATE TABLE games (id INTEGER PRIMARY KEY, player_id, played_on, score);
            CREATE TABLE frames (game_id, frame_no, roll1, roll2, roll3);"""
        )
        db.executemany("INSERT INTO players VALUES (?, ?, 250)", enumerate(names))
        for key, x in enumerate(games):
            row = (key, names.index(x.name), str(x.day), x.game.total)
            db.execute("INSERT INTO games VALUES (?, ?, ?, ?)", row)
            for at, counts in enumerate(x.counts, 1):
                balls = [ball for ball, _ in zip_longest(counts, range(3))]
                db.execute("INSERT INTO frames VALUES (?, ?, ?, ?, ?)", (key, at, *balls))
        db.commit()
        return db.serialize()


OF_TOTALS = (totals, date_once, series, column_a_bowler, aligned_with_header, keyed_json)
OF_BALLS = (
    *(frames, balls_to_frame_12, row_a_frame, row_a_ball, several_rows),
    *(aligned, nested_json, database),
)
