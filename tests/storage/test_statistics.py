import random
from contextlib import contextmanager
from dataclasses import replace

import pytest

from bowlingqt.domain.game.ball import FOUL, Ball
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.pins import ALL_PINS
from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP, RULES
from bowlingqt.domain.sheet.bowling_order import UNKNOWN
from bowlingqt.domain.sheet.record import Line
from bowlingqt.storage import history, writing
from bowlingqt.storage.book import Book
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.selection import Selection
from bowlingqt.storage.statistics import gather
from tests.storage.counting import MIXED, PERFECT, figures, fill, leaving, night
from tests.support import game_of, random_game


def change(home, work):
    with Book(home) as book, book.writing() as db:
        work(db)
    return figures(home)


@pytest.mark.parametrize(
    ("tenth", "racks", "strikes", "tries", "spares"),
    [
        ("XXX", 3, 3, 0, 0),
        ("XX7", 3, 2, 0, 0),
        ("X7/", 2, 1, 1, 1),
        ("X0/", 2, 1, 1, 1),
        ("7/X", 2, 1, 1, 1),
        ("X72", 2, 1, 1, 0),
        ("7/8", 2, 0, 1, 1),
        ("72", 1, 0, 1, 0),
        ("XF/", 2, 1, 1, 1),
        ("0/F", 2, 0, 1, 1),
    ],
)
def test_the_tenth_is_counted_by_racks(home, tenth, racks, strikes, tries, spares):
    fill(home, night("X " * 9 + tenth))
    found = figures(home)
    assert (found.strikes, found.spares) == ((9 + strikes, 9 + racks), (spares, tries))
    assert found.clean_games == (tenth != "72", 1)


@pytest.mark.parametrize(
    ("tenth", "single_pins"), [("X90", (0, 1)), ("XX9", (0, 0)), ("9/9", (1, 1)), ("F9", (0, 0))]
)
def test_a_single_pin_is_a_try_after_a_nine(home, tenth, single_pins):
    fill(home, night("X " * 9 + tenth))
    assert figures(home).single_pins == single_pins


def test_a_game_worked_by_hand(home):
    fill(home, night(MIXED))
    found = figures(home)
    assert found[:5] == (1, 149, 149, 149, 149)
    assert (found.strikes, found.spares, found.single_pins) == ((3, 11), (4, 8), (2, 3))
    assert (found.first_ball_average, found.strike_run) == (86 / 11, 2)
    assert found.by_frame == [15, 9, 9, 25, 20, 15, 8, 9, 19, 20]


@pytest.mark.parametrize(
    ("marks", "run"),
    [(PERFECT, 12), ("X X 0/ X X X 9/ 9/ X 9/X", 3), ("9/ " * 8 + "X XX9", 3), ("90 " * 10, 0)],
)
def test_strikes_in_a_row_are_within_a_game(home, marks, run):
    fill(home, night(marks, marks))
    assert figures(home).strike_run == run


def test_a_no_tap_nine_is_a_strike_of_nine_pins(home):
    fill(home, night(Game.of([9] * 12, NO_TAP)))
    found = figures(home, rules=NO_TAP)
    assert (found.average, found.strikes, found.single_pins) == (300, (12, 12), (0, 0))
    assert (found.first_ball_average, figures(home).games) == (9, 0)


def test_a_last_fill_ball_and_a_foul_leave_nothing_to_make(home):
    split = Ball(8, split=True, standing=frozenset({7, 10}))
    fill(home, night(Game.of([FOUL._replace(standing=ALL_PINS), 10, *[10] * 10, split])))
    found = figures(home)
    assert (found.spares, found.splits, found.leaves) == ((1, 1), (0, 0), [])


def test_leaves_are_ranked_by_the_pins_that_they_cost(home):
    ten, bucket, posts = {10}, {2, 4, 5, 8}, {7, 10}
    tries = [(ten, 0), (ten, 0), (ten, 1), (bucket, 1), (posts, 2)]
    fill(home, night(leaving(*tries), leaving(*tries, rules=CURRENT_FRAME)))
    found = figures(home)
    assert (found.first_ball_average, found.splits) == (8.1, (1, 1))
    assert found.leaves == [(ten, (1, 3), 2 * 9.1), (bucket, (0, 1), 11.1), (posts, (1, 1), 0)]
    # There a spare is worth ten and its own first ball.
    assert [each.cost for each in figures(home, rules=CURRENT_FRAME).leaves] == [20, 9, 0]


def test_only_counted_games_count_and_totals_only_for_scores(home):
    simulated = game_of(PERFECT).frames[0].before(0).bowl(Ball(10, simulated=True))
    others = (
        "X X 7",
        "X _ X X X X X X X XXX",
        Game((simulated, *game_of(PERFECT).frames[1:])),
        Line(name="Avery", game=game_of(PERFECT), counted=False),
        Line(name="Avery", typed_total=10, counted=False),
    )
    fill(home, night(MIXED, 200, *others))
    found = figures(home)
    assert found[:6] == (2, 349, 174, 200, 149, [(2, 349)])
    assert (found.strikes, found.clean_games, sum(found.by_frame)) == ((3, 11), (0, 1), 149)


def test_series_are_ranked_among_their_own_length(home):
    fill(
        home,
        night(150, 160, 170),
        night(200, 100, 190),
        night(130, 130, 130, 130),
        night(299),
        *(night(180, 180, day="2024-04-01") for _ in range(3)),
        night(250, 250, 250, day=None),
    )
    found = figures(home)
    assert found.high_series == [(3, 490), (4, 520), (2, 360)]
    assert found.by_game == [(1, 7, 188), (2, 6, 155), (3, 3, 163), (4, 1, 130)]


def test_a_series_is_one_bowlers_even_without_a_name(home):
    (first,) = night(Line(typed_total=100))
    lines = [
        Line(typed_total=110, seat=2),
        Line(typed_total=120, team="A", seat=3, bowlers=UNKNOWN),
        Line(0, "Blake"),
    ]
    lines = [first.line, *lines[:2], replace(lines[2], typed_total=130)]
    fill(
        home,
        [
            first._replace(number=number, line=replace(line, id=10 * number + index))
            for number in (1, 2)
            for index, line in enumerate(lines)
        ],
    )
    assert (figures(home).games, figures(home).high_series) == (8, [(2, 260)])
    assert figures(home, bowler="a").high_series == [(2, 240)]


def test_figures_follow_corrections_deletions_and_merges(home):
    first, second, third = fill(home, night(PERFECT, MIXED), night(MIXED, name="Blake"))

    def corrected(**changes):
        record = first._replace(line=replace(first.line, **changes))
        return change(home, lambda db: writing.store(db, [record])).strikes

    assert figures(home).strikes == (18, 34)
    assert corrected(game=game_of("X " * 9 + "XX9")) == (17, 34)
    assert corrected(game=game_of("X " * 9 + "XX")) == (6, 22)
    assert corrected(game=Game.of(), typed_total=300) == (6, 22)
    assert corrected() == (18, 34)
    ids = [second.line.id]
    assert change(home, lambda db: history.delete(db, ids, IdSource())).strikes == (15, 23)
    assert change(home, lambda db: history.restore(db, ids)).strikes == (18, 34)
    change(home, lambda db: history.rename_bowler(db, "Blake", "avery"))
    assert figures(home, bowler="Avery").strikes == (18, 34)
    assert change(home, lambda db: writing.erase(db, [third.line.id])).strikes == (15, 23)
    with Book(home) as book, book.reading() as db:
        assert db.execute("SELECT count(*) FROM tally").fetchone() == (2,)


def test_balls_changed_by_another_program_are_counted_afresh(home):
    fill(home, night(MIXED))
    edit = "UPDATE line SET balls = replace(balls, '9,0', '9,1'), total = ?"
    total = game_of(MIXED.replace("9-", "9/").replace("90", "9/")).total
    assert change(home, lambda db: db.execute(edit, (total,))).single_pins == (3, 3)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_any_games_agree_with_their_marks_with_or_without_tallies(home, rules):
    rng = random.Random(5)
    games = [random_game(rng, rules) for _ in range(1100)]
    fill(home, *(night(*games[at : at + 4]) for at in range(0, len(games), 4)))
    found = figures(home, rules=rules)
    marks = "".join(frame.marks for game in games for frame in game.frames)
    assert (found.strikes.made, found.spares.made) == (marks.count("X"), marks.count("/"))
    assert found.strikes.tried + found.spares.tried == len(marks)
    assert sum(found.by_frame) == pytest.approx(sum(game.total for game in games) / len(games))
    change(home, lambda db: db.execute("DELETE FROM tally WHERE line_id % 3"))
    assert figures(home, rules=rules) == found


def test_a_ball_can_be_saved_while_a_large_book_is_counted(home):
    fill(home, *(night(100, 100, 100) for _ in range(700)))
    looks = []
    with Book(home) as book, Book(home, wait=0) as sheet:

        @contextmanager
        def look():
            with sheet.writing() as db:
                writing.store(db, night("X"))
            with book.reading() as db:
                looks.append(db)
                yield db

        assert gather(look, Selection())[0].pinfall == 210_000
    assert len(looks) >= 3


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE line SET balls = '99' WHERE id = ?",
        "UPDATE line SET balls = replace(balls, '9,0', '9,1') WHERE id = ?",
        "UPDATE line SET rules = 'ten-pim' WHERE id = ?",
        "UPDATE line SET state = 'finisied' WHERE id = ?",
        "UPDATE line SET total = 'many' WHERE id = ?",
        """UPDATE night SET date = '2024-02-31'
        WHERE id = (SELECT night_id FROM sheet, line WHERE sheet_id = sheet.id AND line.id = ?)""",
    ],
)
def test_a_game_that_cannot_be_read_is_named_and_left_out(home, edit):
    (bad,) = garbled = night(MIXED)
    fill(home, night(MIXED, 150))
    before = figures(home)
    fill(home, garbled)
    assert change(home, lambda db: db.execute(edit, (bad.line.id,))) == before
    with Book(home) as book:
        assert [game.id for game in gather(book.reading, Selection()).unreadable] == [bad.line.id]


@pytest.mark.parametrize("edit", ["racks = 'what'", "racks = '9,9'", "frame_3 = 'many' || x'ff'"])
def test_a_garbled_tally_is_counted_afresh(home, edit):
    fill(home, night(MIXED))
    before = figures(home)
    assert change(home, lambda db: db.execute(f"UPDATE tally SET {edit}")) == before
