import datetime
from itertools import count

import pytest

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import NO_TAP
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.storage import writing
from bowlingqt.storage.book import Book
from bowlingqt.storage.labels import average_before, latest_of_labels
from tests.domain.sheet.scorer import TODAY
from tests.support import game_of

TONIGHT = Night(500, TODAY, "Tuesday")
_ids = count(1)


@pytest.fixture
def db(home):
    with Book(home) as book, book.writing() as db:
        yield db


def bowl(db, days_ago, total=None, name="Al", label="Tuesday", night=None, **line):
    date = None if days_ago is None else TODAY - datetime.timedelta(days=days_ago)
    line = Line(next(_ids), name, typed_total=total, **line)
    writing.store(db, [Record(Night(night or line.id, date, label), 1, line)])
    return line.id


def average(db, name="Al", night=TONIGHT, **line):
    return average_before(db, Line(name=name, **line), night, TODAY)


def test_the_average_is_of_the_bowlers_counted_games_under_that_label_and_those_rules(db):
    bowl(db, 7, 150)
    bowl(db, 7, 161, name="AL", label=" tuesday")
    bowl(db, 14, 180)
    bowl(db, 7, 30, name="Bo")
    bowl(db, 7, 30, label="Cup")
    bowl(db, 7, 30, counted=False)
    bowl(db, 7, game=game_of("X 72"))
    bowl(db, 7, game=Game.of([Ball(1, simulated=True)] * 20))
    bowl(db, 7, game=Game.of([9] * 12, NO_TAP))
    db.execute("UPDATE line SET deleted = 1 WHERE id = ?", (bowl(db, 7, 30),))
    assert (average(db), average(db, game=Game.of(rules=NO_TAP))) == (163, 300)


def test_a_line_without_a_name_has_no_average(db):
    bowl(db, 7, 150, name="")
    assert average(db, name=" ") is None


@pytest.mark.parametrize("tonight", [TONIGHT, Night(500, None, "Tuesday")])
def test_neither_tonight_nor_later_nights_count(db, tonight):
    bowl(db, 7, 150)
    bowl(db, 0, 170, night=499)
    bowl(db, 0, 30, night=500)
    bowl(db, 0, 30, night=501)
    bowl(db, -365, 30)
    assert average(db, night=tonight) == 160


def test_a_night_entered_late_has_the_average_of_its_own_date(db):
    bowl(db, 21, 150)
    bowl(db, 7, 200)
    bowl(db, 28, 30, night=500)  # Under the date that it had before this edit.
    assert average(db, night=Night(500, TODAY - datetime.timedelta(days=14), "Tuesday")) == 150


def test_the_average_is_since_the_labels_last_break_or_else_of_the_run_before(db):
    for days_ago, name, total in [(400, "Al", 100), (400, "Bo", 100), (200, "Al", 120)]:
        bowl(db, days_ago, total, name)
    bowl(db, 200, 185, "Bo")
    bowl(db, 7, 190)
    assert (average(db), average(db, "Bo"), average(db, "Cy")) == (190, 185, None)


def test_only_the_labels_own_finished_games_bridge_a_break(db):
    bowl(db, 107, 100)
    bowl(db, 7, 200)
    bowl(db, 50, 150, name="Bo", label="Cup")
    bowl(db, 50, name="Bo", game=game_of("X"))
    assert average(db) == 200
    bowl(db, 50, 150, name="Bo")
    assert average(db) == 150


def test_games_without_a_date_came_before(db):
    bowl(db, None, 100)
    bowl(db, 7, 200)
    assert average(db) == 150


def test_a_label_offers_the_terms_that_it_last_had(db):
    nights = [
        Night(1, TODAY, "Cup", "Bowl", terms=Terms(220, 90)),
        Night(2, datetime.date(2024, 1, 1), "Cup", "Old", terms=Terms(230, 80)),
        Night(3, TODAY, "cup"),
        Night(4, TODAY),
    ]
    writing.store_nights(db, nights)
    assert latest_of_labels(db) == {"cup": Night(label="Cup", centre="Bowl", terms=Terms(220, 90))}
