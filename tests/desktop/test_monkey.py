"""For a long run, set BOWLINGQT_ACTIONS, and BOWLINGQT_SEED for another."""

import os

from tests.desktop.desktop_monkey import DIALOGS, Monkey

ACTIONS = int(os.environ.get("BOWLINGQT_ACTIONS", "150"))
SEED = int(os.environ.get("BOWLINGQT_SEED", "1"))


def test_every_ball_typed_into_a_highlighted_box_is_in_the_book(program):
    monkey = Monkey(program, SEED)
    monkey.run(ACTIONS)
    print(f"{ACTIONS} actions, {monkey.balls} balls checked, {dict(monkey.seen)}")
    assert monkey.balls > ACTIONS // 5


def test_every_dialog_opens_and_gives_the_keys_back(program):
    monkey = Monkey(program, SEED)
    for title, keys in DIALOGS.items():
        assert len(monkey.type(keys).windows) == 2, title
        monkey.close_all()
        monkey.bowl()
    assert monkey.balls == len(DIALOGS)
