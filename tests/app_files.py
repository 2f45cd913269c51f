"""Other apps' files, written from records, for tests, benchmarks and fuzzing."""

import csv
import datetime
import random
import sqlite3
from contextlib import closing

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.sheet.equipment import choice_at, equipment_of
from bowlingqt.domain.sheet.record import Line, Night, Record

_KEYS = "leagueFk INTEGER, houseFk INTEGER, patternFk INTEGER, ballFk INTEGER"
_PINPAL = {
    "league": "name TEXT, notes TEXT, flags INTEGER",
    **dict.fromkeys(("house", "pattern", "ball"), "name TEXT"),
    "week": f"{_KEYS}, date REAL, notes TEXT, lane INTEGER",
    "game": f"weekFk INTEGER, {_KEYS}, score INTEGER, flags INTEGER, notes TEXT, lane INTEGER",
    "frame": "gameFk INTEGER, ballFk INTEGER, frameNum INTEGER, pins, scores, flags",
}
FUZZ_SIGNS = {"pinpal": b"weekFk", "lightning-bowl": b"Total Score"}
"""An input without its sign would lead the fuzzer off to other readers."""
_THROWS = [(frame, ball) for frame in range(10) for ball in range(2 + (frame == 9))]
LIGHTNING_BOWL = [
    *("Game", "Date", *(f"Frame {number}" for number in range(1, 11)), "Total Score"),
    *("Frame Scores", "League", "Practice", "Series", "Patterns", "Balls", "Notes", "isPinMode"),
    *(f"Frame {frame + 1} Throw {ball + 1}" for frame, ball in _THROWS),
]


def bowled(rng, pins):
    game = Game.of()
    while box := game.next_box:
        rack = game.rack_at(box)
        left = rng.sample(sorted(rack.standing), rng.choice([0, 1, rng.randint(0, rack.pins)]))
        game = game.bowl(rack.ball_leaving(frozenset(left)))
    return game if pins else Game.of(ball.pins for ball in game.balls)


def season(seed, nights=12):
    """One bowler's games, with what both apps can hold."""
    rng = random.Random(seed)
    for at in range(1, nights + 1):
        day = datetime.date(2024, 1, 2) + datetime.timedelta(7 * at)
        night = Night(at, day, rng.choice(["", "Zoë's Cup", "=Tue"]), oil=rng.choice(["", "Shark"]))
        for number in range(1, rng.randint(2, 4)):
            ball, note = rng.choice(["", "Comet", "Orbit"]), rng.choice(["", "late, again"])
            line = Line(
                game=bowled(rng, rng.random() < 0.7), equipment=equipment_of(ball), note=note
            )
            yield Record(night, number, line)


def seed_files(reader, scratch):
    """For the fuzzer. Empty for a reader that is no app's."""
    path, seasons = scratch / "seed", [list(season(seed, 2)) for seed in range(6)]
    if reader == "pinpal":
        keys = ("_id", "pk") * 3
        return [
            write_pinpal(x, path, key, page=512).read_bytes()
            for x, key in zip(seasons, keys, strict=True)
        ]
    if reader == "lightning-bowl":
        return [write_csv(lightning_bowl_rows(x), path).read_bytes() for x in seasons]
    return []


def seconds(day):
    """Late in the local evening, when it is another day in much of the world."""
    return int(datetime.datetime.combine(day, datetime.time(23, 30)).timestamp())


def write_pinpal(records, path, key="_id", ticks=1000, before=b"", page=4096):
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(f"PRAGMA page_size = {page}")
        for table, columns in _PINPAL.items():
            db.execute(f"CREATE TABLE {table} ({key} INTEGER PRIMARY KEY, {columns})")
        known = {}

        def add(table, *values):
            query = f"INSERT INTO {table} VALUES (NULL{', ?' * len(values)})"
            return db.execute(query, values).lastrowid

        def named(table, name, *more):
            if name and (table, name) not in known:
                known[table, name] = add(table, name, *more)
            return known.get((table, name), -(table == "league"))

        for night, _, line in records:
            keys = named("league", night.label, "", 0), named("house", night.centre)
            keys += (named("pattern", night.oil),)
            if night.id not in known:
                when = night.date and seconds(night.date) * ticks
                known[night.id] = add("week", *keys, 0, when, night.note, _lane(night))
            balls = [named("ball", choice_at(line.equipment, at).strike) for at in range(12)]
            details = (line.total, line.finished, line.note or None, _lane(line))
            game = add("game", known[night.id], *keys, balls[0], *details)
            racks = _racks(line.game)
            for at, rack in enumerate(racks + [(2**20 - 1, 0, 0)] * (12 - len(racks))):
                add("frame", game, balls[at] * (balls[at] != balls[0]), at, *rack)
    path.write_bytes(before + path.read_bytes())
    return path


def _lane(owner):
    return owner.lanes[0] if owner.lanes else None


def _racks(game):
    racks = []
    for shot in (shot for frame in game.frames for shot in frame.shots):
        if shot.rack.fresh:
            racks.append([])
        racks[-1].append(shot.ball)
    return [_packed(balls) for balls in racks]


def _packed(balls):
    pins = 2**30 - 1
    if all(ball.standing is not None for ball in balls):
        first, last = (sum(1 << pin - 1 for pin in balls[at].standing) for at in (0, -1))
        pins = first | last << 10
    scores = balls[0].pins | sum(ball.pins for ball in balls) << 4
    return pins, scores, 193 + 2 * (len(balls) > 1)


def lightning_bowl_rows(records):
    """Newest first, as the app lists them."""
    rows = []
    for at, (night, _, line) in enumerate(records):
        game, day, choice = line.game, night.date, choice_at(line.equipment, 0)
        balls = [game.frames[x].balls[y : y + 1] for x, y in _THROWS]
        rows.append(
            [
                *(f"{seconds(day) * 1000 + at}_k{at}z", f"{day.month}/{day.day}/{day.year}"),
                *(" / ".join(str(ball.pins) for ball in frame.balls) for frame in game.frames),
                *(str(line.total), ", ".join(map(str, game.scores)), night.label),
                *(str(not night.label).lower(), "true", night.oil),
                *(", ".join(filter(None, choice[1:])), line.note),
                str(any(ball.standing is not None for ball in game.balls)).lower(),
                *(",".join(map(str, sorted(x[0].standing or ()))) if x else "" for x in balls),
            ]
        )
    return [list(LIGHTNING_BOWL), *reversed(rows)]


def write_csv(rows, path):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path
