import datetime

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import NO_TAP, TEN_PIN
from bowlingqt.domain.odds.form import RECENT_GAMES, Past
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.storage import writing
from bowlingqt.storage.book import Book
from bowlingqt.storage.past import past_of

TODAY = datetime.date(2026, 3, 3)


def test_a_past_is_the_newest_counted_games_and_the_best_of_all(home):
    def game(number, total, days, name="Avery", rules=TEN_PIN, counted=True):
        night = Night(number, None if days is None else TODAY + datetime.timedelta(days))
        return Record(night, 1, Line(number, name, Game.of(rules=rules), total, counted))

    records = [game(100 - n, 100 + n, n - 40) for n in range(40)]
    records += [
        game(1, 250, None),
        game(2, 260, 1),
        game(3, 270, 0),
        game(4, 280, -1, counted=False),
        game(5, 290, -1, name="Blake"),
        game(6, 200, -1, rules=NO_TAP),
    ]
    with Book(home) as book, book.writing() as db:
        writing.store(db, records)
        past = past_of(db, " AVERY", TEN_PIN, TODAY, {3})
        assert [line.total for line in past.recent] == list(range(140 - RECENT_GAMES, 140))
        assert past.best == 250
        no_tap = past_of(db, "Avery", NO_TAP, TODAY, {3})
        assert (no_tap.best, len(no_tap.recent)) == (200, RECENT_GAMES + 1)
        assert past_of(db, "Casey", TEN_PIN, TODAY, {3}) == Past()
