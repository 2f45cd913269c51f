import json

import numpy as np
import pytest

import bowlingqt
from bowlingqt import Scorecard, parse, score, simulate
from tests.support import CASES, case, outside


def test_the_public_names():
    assert bowlingqt.__all__ == ["Problem", "Scorecard", "parse", "score", "simulate"]
    assert all(getattr(bowlingqt, name).__doc__ for name in bowlingqt.__all__)
    assert not hasattr(bowlingqt, "Game")


def test_score_gives_plain_values():
    assert score("Avery: X _ 7/ F") == Scorecard(
        bowler="Avery",
        rules="ten-pin",
        marks="X _ 7/ F",
        frames=((10,), (), (7, 3), (0,)),
        scores=(10, None, 20, 20),
        total=20,
        complete=False,
        problems=(),
    )
    assert score(iter([10, 7, 3])) == score("X 7/")
    assert score("") == score([])
    assert score([9] * 12, rules="no-tap").total == 300


@pytest.mark.parametrize("game", ["78", "X" * 13, "X\nX", "hello", [7, 8], [-1], [10] * 13])
def test_score_refuses_an_illegal_game(game):
    with pytest.raises(ValueError, match=r"\w+ \w+ \w+"):
        score(game)


def test_wrong_arguments():
    with pytest.raises(TypeError, match="int"):
        score([7.5])
    with pytest.raises(ValueError, match="no-tap"):
        score("X", rules="duckpin")
    with pytest.raises(ValueError, match="250"):
        simulate(average=300)
    with pytest.raises(ValueError, match="empty"):
        parse("")


def test_parse_takes_text_or_bytes():
    data = (CASES / "errors.dat").read_bytes()
    assert parse(data) == parse(data.decode())
    assert [list(card.scores) for card in parse(data)] == [
        game["scores"] for game in case("errors.json")
    ]


def test_parse_passes_over_no_problem_of_the_file():
    (card,) = parse("Al\n" + "10 " * 12 + "-1 -2\nmore")
    assert [(p.kind, p.frame, p.line) for p in card.problems] == [("data-after-end", None, 3)]


def test_simulate():
    card = simulate(average=200, seed=5, rules="current-frame")
    assert card.complete
    assert card == score(card.marks, rules="current-frame")


def test_exercism_scores():
    cases = json.loads(outside("exercism.json").read_text(encoding="utf-8"))["cases"]
    legal = [one for one in cases if isinstance(one["expected"], int)]
    assert len(legal) == 16
    for one in legal:
        (card,) = parse(" ".join(map(str, one["input"]["previousRolls"])))
        assert (card.total, card.problems) == (one["expected"], ())


@pytest.mark.parametrize("game", [[True], b"\x07\x02", [7.0]])
def test_what_only_resembles_counts_is_refused(game):
    with pytest.raises(TypeError):
        score(game)


def test_any_kind_of_whole_number_is_a_count():
    card = score(np.array([10, 7, 3]))
    assert (card.marks, type(card.total)) == ("X 7/", int)
