"""Random games in every layout, among rows of noise: each import is exact, or reports it."""

import csv
import datetime
import io
import random
from collections import Counter

import pytest

from bowlingqt.formats.read.lines import read_game
from bowlingqt.formats.read.unreadable import UnreadableError
from tests.formats.read.tables.test_tables import read
from tests.formats.read.tables.written_layouts import OF_BALLS, OF_TOTALS, Played

NAMES = ["Avery", "Blake Lee", "Zoë", "Casey"]
HARMLESS = [[], ["", ""], ["Average", "", "", "151.5"], ["----", "----", "----"], ["Totals"]]
HARMFUL = [["oops", "", "", "1x5", "?"], ["", "", "", *[""] * 30, "155", "160"], ["#N/A"] * 6]
LAYOUTS = (*OF_TOTALS, *OF_BALLS)


def random_game(dice):
    balls = []
    for _ in range(9):
        first = dice.choice([10, 10, *range(11)])
        balls += [10] if first == 10 else [first, dice.randint(0, 10 - first)]
    standing, count = 10, 2
    for at in range(3):
        if at < count:
            balls.append(pins := dice.choice([standing, dice.randint(0, standing)]))
            count += pins == standing
            standing = standing - pins or 10
    return read_game(",".join(map(str, balls)))


def random_games(dice):
    first = datetime.date(2024, 1, 13) + datetime.timedelta(dice.randrange(300))
    names = dice.sample(NAMES, dice.randint(2, 4))
    return [
        Played(first + datetime.timedelta(7 * week), name, number, random_game(dice))
        for week in range(dice.randint(1, 6))
        for number in range(1, dice.randint(2, 4))
        for name in names
    ]


def saved(rows, noise, dice):
    if isinstance(rows, bytes) and rows[:1] in b"{S":
        return rows
    if isinstance(rows, bytes):
        lines = rows.decode().splitlines()
        for row in dice.choices(noise, k=len(lines) // 6):
            lines.insert(dice.randint(1, len(lines)), "  ".join(filter(None, row)))
        return "\n".join(["My games", "", *lines]).encode()
    for row in dice.choices(noise, k=min(5, len(rows) // 4)):
        rows.insert(dice.randint(2, len(rows)), row)
    text = io.StringIO()
    titles = dice.choice([[], [["Tuesday night bowling"], []]])
    csv.writer(text, delimiter=dice.choice(",;\t")).writerows(titles + rows)
    return text.getvalue().encode(dice.choice(["utf-8", "utf-8-sig", "utf-16"]))


def outcome(layout, seed, noise):
    dice = random.Random(seed)
    games = random_games(dice)
    contents = read(saved(layout(games), noise, dice))
    balls = layout in OF_BALLS
    wanted = Counter((x.day, x.name, x.game.total, tuple(x.game.balls * balls)) for x in games)
    found = Counter((n.date, x.name, x.total, tuple(x.game.balls)) for n, _, x in contents.records)
    return found, wanted, contents.problems + ["asks for a bowler"] * contents.nameless


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.__name__)
def test_titles_blanks_and_summaries_change_nothing(layout):
    for seed in range(12):
        found, wanted, problems = outcome(layout, seed, HARMLESS)
        assert (found, problems) == (wanted, []), seed


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.__name__)
def test_among_faulty_rows_an_import_is_exact_or_reports(layout):
    for seed in range(12):
        try:
            found, wanted, problems = outcome(layout, seed, HARMFUL + HARMLESS)
        except UnreadableError:
            continue
        assert found == wanted or problems, seed
