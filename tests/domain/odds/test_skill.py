import subprocess
import sys

import pytest

from bowlingqt.domain.game.rules import RULES
from bowlingqt.domain.odds.skill import AVERAGES, SHAPE, mean_score, skill_for
from tests.support import ROOT, outside


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_every_average_has_a_skill_with_that_mean(rules):
    for average in AVERAGES:
        assert mean_score(skill_for(average, rules), rules) == pytest.approx(average, abs=0.05)


@pytest.mark.parametrize("average", [50, 150, 250])
def test_every_count_can_fall_and_the_chances_add_up(average):
    skill = skill_for(average)
    assert [len(row) for row in (*skill.second, skill.first)] == [*range(2, 12), 11]
    for row in (skill.first, *skill.second):
        assert min(row) > 0
        assert sum(row) == pytest.approx(1)


def test_a_better_bowler_strikes_and_spares_more():
    skills = [skill_for(average) for average in AVERAGES]
    for clears in zip(*([row[-1] for row in (s.first, *s.second)] for s in skills), strict=True):
        assert list(clears) == sorted(set(clears))


@pytest.mark.parametrize("average", [49, 251, -150, 150.5])
def test_other_averages_are_refused(average):
    with pytest.raises(ValueError, match="from 50 to 250"):
        skill_for(average)


def test_the_real_games_give_the_shape_and_the_table_in_the_docs():
    command = [sys.executable, ROOT / "scripts" / "fit_skill.py", outside("friends-2.csv").parent]
    shape, table = subprocess.check_output(command, text=True).split("\n\n")
    assert shape == repr(SHAPE)
    assert table in (ROOT / "docs" / "simulator.md").read_text(encoding="utf-8")
