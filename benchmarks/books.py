"""Books of any size, full of simulated league nights."""

import datetime
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.pins import ALL_PINS
from bowlingqt.domain.odds.simulation import bowl_game
from bowlingqt.domain.odds.skill import skill_for
from bowlingqt.domain.sheet.bowling_order import in_turn
from bowlingqt.domain.sheet.equipment import equipment_of
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage import writing
from bowlingqt.storage.book import Book
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.sheet_saver import SheetSaver

NAMES = ("Avery", "Blake", "Casey", "Drew", "Ellis", "Finley")
LABELS = ("Tuesday league", "Friday mixed", "Practice")
_DIFFERENT_GAMES = 2000
_YEARS = 40


def bowled_game(rng: random.Random, average: int, pins: bool) -> Game:
    """A simulated game that passes for a real one, if asked with the pins left standing."""
    game = Game.of()
    for ball in bowl_game(Game.of(), skill_for(average), rng).balls:
        rack = game.rack_at(game.next_box)
        if pins:
            left = rng.sample(sorted(rack.standing or ALL_PINS), rack.pins - ball.pins)
            ball = rack.ball_leaving(frozenset(left))
        game = game.bowl(ball._replace(simulated=False))
    return game


def league_records(games: int, pins: bool = False) -> Iterator[Record]:
    """Three games a night for each bowler, the nights spread over a lifetime."""
    rng = random.Random(1)
    stock = [bowled_game(rng, 170, pins) for _ in range(min(games, _DIFFERENT_GAMES))]
    a_night = 3 * len(NAMES)
    nights = games // a_night + 1
    days_apart = min(7, _YEARS * 365 / nights)
    for index in range(games):
        night, place = divmod(index, a_night)
        number, seat = divmod(place, len(NAMES))
        ago = datetime.timedelta(days=(nights - night) * days_apart + 1)
        label, terms = LABELS[night % len(LABELS)], Terms(220, 90)
        details = Night(night + 1, datetime.date.today() - ago, label, "Lakeside", terms=terms)
        line = Line(index + 1, NAMES[seat], stock[index % len(stock)], seat=seat + 1)
        yield Record(details, number + 1, line)


def with_teams(record: Record) -> Record:
    """Two teams on a pair of lanes, with several balls each. Every third game is a Baker game."""
    night, number, line = record
    rng = random.Random(night.id)
    lane, order = 2 * rng.randrange(12) + 1, rng.sample(NAMES, 5)
    night = replace(night, lanes=(lane, lane + 1), oil=rng.choice(("House", "Shark", "Cheetah")))
    changes = [(rng.randint(2, 10), "Pearl", "Plastic")] * (number == 2)
    equipment = equipment_of(f"{line.name}'s solid", "Plastic", changes)
    line = replace(line, team=("Varsity", "Juniors")[line.seat % 2], equipment=equipment)
    if number == 3:
        line = replace(line, name="", bowlers=in_turn(order), equipment=())
    return Record(night, number, line)


def make_book(home: Path, games: int, pins: bool = False, teams: bool = False) -> Path:
    records = league_records(games, pins)
    if teams:
        records = map(with_teams, records)
    with Book(home) as book, book.writing() as db:
        while batch := list(islice(records, 10_000)):
            writing.store(db, batch)
    return home


def data_folder(scratch: Path, games: int, lines: int, switches: tuple[str, ...] = ()) -> Path:
    """A user's data, with a book of so many games and a sheet of so many lines left open."""
    data = scratch / f"data-{games}-{lines}-{len(switches)}"
    saver = SheetSaver(make_book(data / "bowlingqt", games), IdSource())
    records = list(league_records(lines))
    open_lines = (replace(each.line, id=each.line.id + 10**9) for each in records)
    sheet = Sheet.of(*open_lines, night=replace(records[0].night, id=10**9))
    saver.note(sheet, sheet)
    saver.save()
    saver.book.close()
    settings = "".join(f"{switch}=true\n" for switch in switches)
    (saver.book.home / "settings.ini").write_text(f"[General]\n{settings}")
    return data
