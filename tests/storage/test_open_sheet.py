import time
from dataclasses import replace

import pytest

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import NO_TAP
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.storage import history, open_sheet, writing
from bowlingqt.storage.selection import DELETED
from tests.domain.sheet.scorer import MARKS, PERFECT, TODAY
from tests.support import game_of


@pytest.fixture
def pair(desk):
    """Al and Bo in their second game, at "X 72 | 9/ @ 2.2.1"."""
    desk.name(1, "Al").paste(1, MARKS).type("<Next game><Add bowler>")
    return desk.name(2, "Bo").type("X9/72")


def spoil(desk, *ids):
    for each in ids:
        desk.sql("UPDATE line SET rules = 'skittles' WHERE id = ?", each)


def test_the_next_start_shows_the_sheet_with_its_series_cursor_and_turn(pair):
    pair.type("<Add bowler><Stay on this line><1.2.2>").details(3, rules=NO_TAP).sit_out(3)
    sheet = pair.type("<1.2.2>").sheet
    assert pair.restart().loaded == (sheet, [], False)
    assert pair.type("<End><Backspace>").position == "X 7 | 9/ | @ 1.2.2"


@pytest.mark.parametrize("keys", ["", "<Left>", "<Backspace>"])
def test_so_it_does_at_the_end_of_a_game(desk, keys):
    sheet = desk.paste(1, MARKS).type(keys).sheet
    assert desk.restart().loaded == (sheet, [], False)


def test_a_sheet_bowled_under_a_clock_that_was_never_set_is_sound(desk):
    assert not desk.type("X").garble(last_ball=0).restart().loaded.rebuilt


def test_a_line_that_leaves_before_its_first_ball_leaves_no_row(desk):
    desk.type("X<Add bowler>").name(2, "Bo").remove(2)
    assert (desk.sql("SELECT count(*) FROM line"), desk.games(DELETED)) == ([(1,)], [])


def test_a_bowler_takes_a_new_spelling_only_while_nothing_else_bears_the_name(desk):
    assert desk.name(1, "al").name(1, " Al ").stored().lines[0].name == "Al"
    assert desk.paste(1, MARKS).type("<Reset>").name(1, "AL").stored().lines[0].name == "Al"
    with desk.saver.writing() as db:
        writing.store(db, [Record(Night(9), 1, Line(9, game=Game.of([7]), bowlers=("Cy",) * 21))])
    assert desk.name(1, "CY").stored().lines[0].name == "Cy"


@pytest.mark.parametrize(
    ("line", "position"), [(1, "| 9/ @ 2.2.1"), (2, "X 72 | @ 2.1.1")], ids=["Al", "Bo"]
)
def test_a_game_deleted_in_history_leaves_an_empty_line(pair, line, position):
    gone = pair.line(line)
    with pair.saver.writing() as db:
        history.delete(db, [gone.id], pair.new_id)
    assert (pair.reload().position, pair.names, pair.loss) == (position, ["Al", "Bo"], None)
    assert [record.line for record in pair.records(DELETED)] == [gone]
    assert (pair.loaded.rebuilt, pair.type("7").loss) == (False, None)


def test_deleting_from_a_finished_sheet_opens_that_line_again(desk):
    desk.type("<Add bowler>").paste(1, MARKS).paste(2, PERFECT)
    with desk.saver.writing() as db:
        history.delete(db, [line.id for line in desk.sheet.lines], desk.new_id)
    assert (desk.reload().position, desk.games()) == ("| @ 1.1.1", [])


def test_deleting_an_earlier_game_changes_only_the_series(pair):
    with pair.type("<Home>").saver.writing() as db:
        history.delete(db, [pair.sheet.earlier[0].line.id], pair.new_id)
    assert (pair.reload().position, pair.series()) == ("X 72 | 9/ @ 2.1.1", [28])


@pytest.mark.parametrize(
    ("marks", "cursor"), [("X", "2.2.1"), (PERFECT, "1.3.1"), ("9/ X X", "2.4.1")]
)
def test_a_game_changed_in_the_book_leaves_the_cursor_somewhere_to_stand(pair, marks, cursor):
    record = pair.type("<2.1.2>").sheet.records[1]
    with pair.saver.writing() as db:
        writing.store(db, [record._replace(line=replace(record.line, game=game_of(marks)))])
    assert pair.reload().cursor == cursor


def test_an_unreadable_game_is_named_and_left_as_it_is_and_its_line_starts_afresh(pair):
    ids = [pair.line(1).id, pair.sheet.earlier[0].line.id]
    spoil(pair, *ids)
    assert [game.id for game in pair.restart().loaded.unreadable] == ids
    assert (pair.position, pair.names, pair.sheet.number) == ("| 9/ @ 2.2.1", ["Al", "Bo"], 2)
    assert [line.seat for line in pair.sheet.lines] == [1, 2]
    assert pair.type("X").restart().position == "| 9/ X @ 1.1.1"
    assert not pair.loaded.rebuilt
    assert pair.sql("SELECT deleted FROM line WHERE rules = 'skittles'") == [(0,), (0,)]


def test_a_game_beside_an_unreadable_one_can_be_deleted(pair):
    spoil(pair, pair.line(1).id)
    with pair.saver.writing() as db:
        history.delete(db, [pair.line(2).id], pair.new_id)
    assert (pair.reload().marks, pair.names, pair.games(DELETED)) == ("|", ["Al", "Bo"], ["9/"])


def test_a_full_sheet_of_unreadable_games_keeps_its_lines(desk):
    desk.type("<Add bowler>" * 11 + "X")
    spoil(desk, *(line.id for line in desk.sheet.lines))
    assert (len(desk.restart().loaded.unreadable), desk.sheet.number) == (12, 1)
    assert (desk.loaded.rebuilt, desk.sheet.begun) == (False, False)
    assert [line.seat for line in desk.sheet.lines] == list(range(1, 13))
    sheet = desk.type("7").sheet
    assert desk.restart().sheet == sheet


GARBLED = {
    "lines": [None, [], [404], ["1"], [2**63]],
    "turn": [[2, 0], [0, 10], [-1, 0], [0], [0, 0, 0], [0.0, 0], 7],
    "cursor": [[2, 0, 0], [0, 10, 0], [0, 0, 3]],
    "bowled": [[[1, 10]], [["a", 0]], [[float("inf"), 0]]],
    "sitting_out": [None, ["a"]],
    "last_ball": [-1, 2**35, "noon"],
}


def test_a_sheet_with_any_part_garbled_is_put_together_from_its_games(pair):
    sound = pair.type("<Home>").state()
    for key, values in GARBLED.items():
        for value in values:
            pair.garble(**sound | {key: value}).restart()
            assert (pair.loaded.rebuilt, pair.position) == (True, "X 72 | 9/ @ 2.2.1"), value


@pytest.mark.parametrize("text", ["{", "[]", b"\xff", '{"stamp": "a"}', f'{{"lines": [{2**63}]}}'])
def test_a_rebuilt_sheet_has_its_series_and_can_be_bowled_on(pair, text):
    pair.sql("UPDATE desk SET sheet = ?", text)
    assert (pair.restart().loaded.rebuilt, pair.series(), pair.sheet.number) == (True, [149, 28], 2)
    assert (pair.sheet.night.date, pair.names) == (TODAY, ["Al", "Bo"])
    # When its lines were made is the best guess at its last ball.
    assert pair.sheet.last_ball == pytest.approx(time.time(), abs=3600)
    assert pair.type("X").restart().position == "X 72 | 9/ X @ 1.3.1"
    assert (pair.loaded.rebuilt, pair.loss) == (False, None)


def test_a_rebuilt_sheet_has_no_game_that_was_put_aside(pair):
    pair.paste(1, MARKS).paste(1, PERFECT).type("<Add bowler><3.1.1>X").remove(3)
    assert pair.garble(lines=None).restart().position == f"{PERFECT} | 9/ @ 2.2.1"


def test_a_rebuilt_sheet_may_be_finished_or_not_begun(desk):
    assert desk.name(1, "Al").garble(lines=None).restart().sheet.last_ball is None
    assert desk.paste(1, MARKS).garble(lines=None).restart().position == f"{MARKS} @ end"


def test_a_rebuilt_sheet_names_its_unreadable_games(pair):
    spoil(pair, pair.line(1).id)
    assert [game.who for game in pair.garble(turn=7).restart().loaded.unreadable] == ["Al"]
    assert pair.position == "| 9/ @ 1.1.1"


def test_a_garbled_sheet_without_games_is_no_sheet(desk):
    desk.sql("INSERT INTO desk VALUES (1, '{')")
    assert desk.restart().loaded == (None, [], True)
    with desk.saver.reading() as db:
        assert open_sheet.stamp_of(db) == 0
