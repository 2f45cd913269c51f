import csv

import pytest

from bowlingqt.domain.sheet.handicap import Terms, average
from tests.support import outside


@pytest.mark.parametrize(
    ("terms", "bowler", "handicap"),
    [(Terms(220, 70), 130, 63), (Terms(230, 90), 135, 85), (Terms(200, 90), 215, 0)],
)
def test_handicap_drops_its_fraction_and_is_never_below_zero(terms, bowler, handicap):
    assert terms.handicap(bowler) == handicap


def test_average_drops_its_fraction():
    assert (average(599, 3), average(0, 0)) == (199, None)


def test_handicap_agrees_with_every_row_of_a_real_league():
    rows = list(csv.DictReader(outside("league-totals.csv").read_text().splitlines()))
    assert len(rows) == 559
    for row in rows:
        terms = Terms(220 if row["Season"] >= "Fall-2024" else 230, 90)
        assert terms.handicap(int(row["avg_before"])) == int(row["handicap"]), row
