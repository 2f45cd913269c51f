import csv
from itertools import combinations

import pytest

from bowlingqt.domain.game.pins import ALL_PINS, is_split
from tests.support import outside


def leave(name):
    return frozenset(map(int, name.split("-")))


@pytest.mark.parametrize("name", ["7-10", "3-10", "5-6", "4-6-7-10", "2-7", "9-10", "5-7"])
def test_splits(name):
    assert is_split(leave(name))


@pytest.mark.parametrize("name", ["10", "2-8", "3-5-6", "1-7-10", "6-10", "2-4-5-8"])
def test_leaves_that_are_no_splits(name):
    assert not is_split(leave(name))


def test_459_of_the_1024_leaves_are_splits():
    leaves = [frozenset(pins) for count in range(11) for pins in combinations(ALL_PINS, count)]
    assert (len(leaves), sum(map(is_split, leaves))) == (1024, 459)


def test_splits_agree_with_another_scorer():
    rows = list(csv.DictReader(outside("leaves.csv").read_text().splitlines()))
    assert len(rows) == 161
    assert [row for row in rows if is_split(leave(row["leave"])) != (row["split"] == "1")] == []
