import json

import pytest

from bowlingqt import cli

NINE_STRIKES = "X " * 9


@pytest.fixture
def odds(capsys):
    def odds(*words):
        status = cli.run(["odds", *map(str, words)], lambda _: pytest.fail("a window opened"))
        return status, *capsys.readouterr()

    return odds


@pytest.fixture
def bowlers(odds):
    def bowlers(*words):
        status, out, err = odds(*words, "--format", "json")
        assert (status, err) == (0, "")
        return json.loads(out)["bowlers"]

    return bowlers


def test_the_figures_agree_with_the_distribution(bowlers):
    (bowler,) = bowlers("--marks", "X X X 72 8/ F9 X 7/")
    chances = {int(score): chance for score, chance in bowler["distribution"].items()}
    assert (bowler["score"], bowler["best"]) == (min(chances), max(chances)) == (134, 204)
    assert sum(chances.values()) == pytest.approx(1)
    assert bowler["expected"] == pytest.approx(sum(s * p for s, p in chances.items()))


@pytest.mark.parametrize("rules", ["ten-pin", "no-tap", "current-frame"])
def test_games_not_begun_come_to_their_averages(bowlers, rules):
    both = bowlers("--marks", "", "--marks", " ", "--average", 200, "--rules", rules)
    assert [bowler["expected"] for bowler in both] == pytest.approx([200, 150], abs=0.1)
    assert both[0]["win"] + both[1]["win"] + both[0]["tie"] == pytest.approx(1)


def test_a_given_average_is_taken_as_known(bowlers):
    known, default = bowlers("--marks", "", "--average", 150, "--marks", "")
    assert default["likely"][0] < known["likely"][0] < known["likely"][1] < default["likely"][1]


def test_handicap_counts_for_the_result_alone(bowlers):
    games = ("--marks", NINE_STRIKES + "72", "--marks", NINE_STRIKES + "XXX")
    both = bowlers(*games, "--handicap", 35, "--handicap", 0)
    assert [(b["score"], b["win"], b["tie"]) for b in both] == [(265, 0, 1), (300, 0, 1)]


@pytest.mark.parametrize(("marks", "score"), [("-/ 5", 20), ("--", 0), ("-", 0), ("X _ 7-", 17)])
def test_marks_may_start_with_a_miss_or_have_a_gap(bowlers, marks, score):
    assert bowlers("--marks", marks)[0]["score"] == score


def test_a_name_stays_text(odds):
    _, out, _ = odds("--marks", "Zoë\x1b[2J: X", "--marks", "7-")
    assert "Zoë" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((), "--marks"),
        (("--marks", "X", "--marks", "X 78"), "bowler 2: Frame 2"),
        (("--marks", "X " * 13), "not legal"),
        (("--marks", "X", "--average", 150, "--average", 160), "2 of --average and 1 of --marks"),
        (("--marks", "X", "--handicap", 1, "--handicap", 2), "2 of --handicap and 1 of --marks"),
        (("--marks", "X", "--average", 300), "from 50 to 250"),
        (("--marks", "X", "--handicap", -3), "from 0 to 300"),
        (("--marks", "X", "--target", 301), "from 1 to 300"),
    ],
)
def test_a_wrong_call_gets_one_line(odds, words, cause):
    status, out, err = odds(*words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_name_in_wide_letters_keeps_the_columns_in_line(odds):
    _, out, _ = odds("--marks", "山田: X", "--marks", "Alex: X")
    _, wide, narrow, *_ = out.splitlines()
    assert wide.removeprefix("山田") == narrow.removeprefix("Alex")
