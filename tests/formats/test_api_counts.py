import numpy as np
import pytest

import bowlingqt


@pytest.mark.parametrize("game", [[True], b"\x07\x02", [7.0]])
def test_what_only_resembles_counts_is_refused(game):
    with pytest.raises(TypeError):
        bowlingqt.score(game)


def test_any_kind_of_whole_number_is_a_count():
    card = bowlingqt.score(np.array([10, 7, 3]))
    assert (card.marks, type(card.total)) == ("X 7/", int)
