import datetime
import random
import shutil
from dataclasses import replace
from functools import partial

import pytest

from bowlingqt.domain.league import league_edits, match_edits, schedule
from bowlingqt.domain.league.live_match import sheet_of
from bowlingqt.domain.league.match import Override
from bowlingqt.domain.league.rosters import with_lineups
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.formats.read.league.league_file import read_league_file
from bowlingqt.formats.write.league.league_export import write_league
from bowlingqt.storage import backups, history, imports, reading, recovery, soundness, writing
from bowlingqt.storage.book import Book
from bowlingqt.storage.league_games import lines_of_night
from bowlingqt.storage.league_list import league_of_night, leagues
from bowlingqt.storage.league_reading import load
from bowlingqt.storage.league_writing import delete, save
from bowlingqt.storage.salvage import salvage
from bowlingqt.storage.selection import KEPT, Where
from bowlingqt.storage.sheet_saver import SheetSaver
from tests.seasons import (
    FIRST_DAY,
    as_csv,
    bowler,
    imported,
    league_of,
    new_id,
    points,
    random_season,
    standings,
)
from tests.support import game_of

SCORES = """Week,Date,Lane,Team,Bowler,Book,Handicap,Game 1,Game 2
1,2026-09-15,1,A,Al,150,,90,160
1,2026-09-15,2,B,Bo,150,50,150,a
"""
MORE = (
    "Week,Date,Lane,Team,Opponent\n2,2026-09-22,3,A,B",
    "Team,Bowler,Group\nA,Al,men\nA,Cy,",
    "Week,Bowler,Pins,Games,Reason\n1,Cy,300,2,Left out",
)
NINETY = game_of("9- " * 10)


@pytest.fixture
def book(home):
    with Book(home) as book:
        yield book


@pytest.fixture
def league(book):
    league = league_of(SCORES, *MORE, bowlers=1, games=2)
    return saved(book, None, league_edits.with_roll_off(league, 0, "A"))


def saved(book, before, after, adopt=False):
    with book.writing() as db:
        save(db, before, after, new_id, adopt)
    return after


def loaded(book, league):
    with book.reading() as db:
        found, unreadable = load(db, league.id)
    assert unreadable == []
    return found


def games(book):
    with book.reading() as db:
        return list(reading.records(db, Where(KEPT)))


def typed(league, pins):
    return match_edits.with_match(league, match_edits.with_pins(league.matches[0], 0, 0, 0, pins))


def give_balls(book):
    first = games(book)[0]
    with book.writing() as db:
        writing.store(db, [first._replace(line=replace(first.line, typed_total=None, game=NINETY))])


@pytest.mark.parametrize("seed", range(5))
def test_a_league_is_read_as_it_was_saved_and_a_save_can_be_undone(book, seed):
    rng = random.Random(seed)
    settings, rows = random_season(rng)
    first = saved(book, None, league_of(as_csv(rows), **settings))
    assert loaded(book, first) == first
    _, other = random_season(rng, teams=len(first.teams), **settings)
    second = league_edits.with_team_renamed(imported(first, as_csv(other)).league, "Team 1", "X")
    second = league_edits.with_settings(second, replace(second.settings, bowlers=6))
    assert loaded(book, saved(book, first, second)) == second
    assert loaded(book, saved(book, second, first)) == first
    assert len(games(book)) == sum(row["games"] for row in standings(first)["bowlers"])


def test_its_games_are_the_books_and_its_absent_scores_are_not(book, league):
    assert [(x.night.label, x.night.lanes, x.number, x.line.total) for x in games(book)] == [
        ("Tuesday", (1, 2), 1, 90),
        ("Tuesday", (1, 2), 1, 150),
        ("Tuesday", (1, 2), 2, 160),
    ]
    with book.reading() as db:
        assert league_of_night(db, league.matches[0].id) == league.id
        assert history.bowlers(db) == ["Al", "Bo", "Cy"]


def test_a_game_corrected_or_deleted_in_history_is_so_in_the_league(book, league):
    first, second, _ = games(book)
    night = replace(first.night, date=datetime.date(2026, 9, 17))
    with book.writing() as db:
        writing.store(db, [Record(night, 1, replace(first.line, typed_total=200))])
    now = loaded(book, league)
    assert (points(now)["A"][0], now.matches[0].date) == (3, night.date)
    with book.writing() as db:
        history.delete(db, [second.line.id], new_id)
    assert points(loaded(book, league))["A"][0] == 1


def test_balls_outlive_the_same_total_an_undo_and_an_export(book, league, tmp_path):
    give_balls(book)
    league = loaded(book, league)
    assert typed(league, 90) == imported(league, SCORES).league == league
    for pins in (91, None):
        changed = saved(book, league, typed(league, pins))
        assert not any(record.line.game.begun for record in games(book))
        saved(book, changed, league)
        assert [x.line.game for x in games(book) if x.line.game.begun] == [NINETY]
    write_league(league, tmp_path / "league.json")
    whole = read_league_file(tmp_path / "league.json").whole
    assert whole.matches[0].sides[0].scores[0].line.game == NINETY


def test_a_typed_score_writes_one_line(book, league):
    with book.writing() as db:
        before = db.total_changes
        save(db, league, typed(league, 91), new_id)
        lines = db.execute("SELECT count(*) FROM line").fetchone()
        assert (db.total_changes - before <= 4, lines) == (True, (4,))


def test_the_nights_follow_the_leagues_name_and_dates(book, league):
    week = match_edits.with_pins(with_lineups(league, league.matches[1]), 0, 0, 0, 111)
    league = saved(book, league, match_edits.with_match(league, week))
    moved = schedule.with_week_off(league_edits.renamed(league, "Mixed", "Lakeside"), 2)
    assert loaded(book, saved(book, league, moved)) == moved
    night = games(book)[-1].night
    assert (night.label, night.centre, str(night.date)) == ("Mixed", "Lakeside", "2026-09-29")


def test_a_match_bowled_on_the_sheet_is_the_leagues(book, league, home):
    match, saver = league.matches[1], SheetSaver(home, new_id)
    sheet = sheet_of(Season(league), match, [], FIRST_DAY + datetime.timedelta(9), new_id)
    after = sheet
    for at in range(2):
        after = after.with_line(at, replace(after.lines[at], game=NINETY))
    saver.note(sheet, after)
    assert saver.save()
    saver.book.close()
    league = loaded(book, league)
    assert standings(league)["teams"][0]["last"]["games"] == [153, None]
    with book.reading() as db:
        stored = lines_of_night(db, match.id)
    resumed = sheet_of(Season(league), league.matches[1], stored, FIRST_DAY, new_id)
    assert (resumed.number, resumed.night, resumed.earlier) == (2, after.night, after.records)


def test_renaming_and_merging_bowlers_hold_across_leagues(book, league):
    other = saved(book, None, league_of(SCORES.replace("Al", "Cy"), name="F", bowlers=1, games=2))
    with book.writing() as db:
        history.rename_bowler(db, "Bo", "Bob")
        history.rename_bowler(db, "Al", "Cy")
    league, other = loaded(book, league), loaded(book, other)
    assert sorted(league.members) == [("Bob", 150, "", None), ("Cy", 150, "men", None)]
    assert (league.rosters[0].bowlers, bowler(league, "Cy")["pins"]) == (("Cy",), 550)
    assert other.matches[0].sides[1].overrides == (Override("Bob", handicap=50, imported=True),)


def test_a_bowler_stays_while_a_league_has_them_and_deleting_it_keeps_its_games(book, league, home):
    with book.writing() as db:
        writing.store(db, [Record(Night(new_id()), 1, Line(10**6, "Cy", typed_total=100))])
        writing.erase(db, [10**6])
    assert loaded(book, league) == league
    before = games(book)
    delete(home, league.id, new_id)
    assert (games(book), backups.listed(home)[0].reason) == (before, "before-league-deleted")
    with book.reading() as db:
        assert (leagues(db), history.bowlers(db)) == ([], ["Al", "Bo"])
    saved(book, None, league_of(SCORES, bowlers=1, games=2), adopt=True)
    assert [x.line.id for x in games(book)] == [x.line.id for x in before]


def test_an_imported_game_that_a_league_took_over_outlives_its_import(book, home):
    night = Night(1, FIRST_DAY, oil="House")
    records = [
        Record(night, 1, Line(name="Al", game=NINETY)),
        Record(night, 2, Line(name="Jo", game=NINETY)),
    ]
    imports.carry_out(home, [imports.Source("mine.csv", records)], lambda *_: None)
    league = saved(book, None, league_of(SCORES, bowlers=1, games=2), adopt=True)
    with book.reading() as db:
        (past,) = imports.past(db)
    assert imports.take_back(home, past.id) == 1
    assert standings(loaded(book, league)) == standings(league)
    assert (games(book)[0].line.game, games(book)[0].night.oil) == (NINETY, "House")


def test_a_restored_backup_keeps_the_leagues_and_the_scores_since(book, league):
    backup = book.back_up("automatic")
    later = saved(book, league, league_edits.with_team_renamed(typed(league, 222), "B", "Bees"))
    other = saved(book, None, league_of(SCORES, name="Friday", bowlers=1, games=2))
    with book.writing() as db:
        db.execute("DELETE FROM league_adjustment")  # As damage would.
    book.restore(backup, partial(recovery.merge, backup_is_newer=False))
    assert (loaded(book, league), loaded(book, other)) == (later, other)


def test_a_salvaged_book_has_its_leagues(book, league, tmp_path):
    shutil.copy(book.path, tmp_path / "damaged")
    (tmp_path / "new").mkdir()
    salvage(tmp_path / "damaged", tmp_path / "new" / "book.sqlite")
    with Book(tmp_path / "new") as salvaged:
        assert loaded(salvaged, league) == league


def test_a_garbled_value_anywhere_is_named_or_harmless(book, league):
    with book.reading() as db:
        tables = db.execute(
            """SELECT own.name, each.name FROM sqlite_master AS own,
            pragma_table_info(own.name) AS each
            WHERE own.type = 'table' AND own.name NOT IN ('desk', 'tally') AND each.name != 'id'"""
        ).fetchall()
        named = set()
        for table, column in tables:
            for value in ("x", -7, 10**12, b"\xff", 1.5):
                copy = soundness.connect()
                backups.transfer(db, copy)
                copy.execute(f"UPDATE OR IGNORE {table} SET {column} = ?", (value,))
                found, unreadable = load(copy, league.id)
                copy.close()
                assert standings(found)["league"] == found.name
                named |= {table} if unreadable else set()
    assert named >= {table for table, _ in tables if "league" in table} | {"line"}
