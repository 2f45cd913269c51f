"""For a long run, set BOWLINGQT_ACTIONS, and BOWLINGQT_SEED for another."""

import os

from tests.desktop.dialog_ways import EVERY_DIALOG
from tests.desktop.league_monkey import LeagueMonkey
from tests.desktop.x_server import eventually

ACTIONS = int(os.environ.get("BOWLINGQT_ACTIONS", "150"))
SEED = int(os.environ.get("BOWLINGQT_SEED", "1"))


def test_every_ball_and_every_leagues_score_that_is_typed_is_in_the_book(program):
    monkey = LeagueMonkey(program, SEED)
    monkey.run(ACTIONS)
    print(f"{ACTIONS} actions, {monkey.balls} balls and {monkey.scores} scores checked")
    print(dict(monkey.seen))
    assert monkey.balls > ACTIONS // 5


def test_every_dialog_opens_and_gives_the_keys_back(program):
    monkey = LeagueMonkey(program, SEED)
    for title in EVERY_DIALOG:
        monkey.open(title, patience=20)
        opened = eventually(lambda: not program.state.popup and len(program.state.windows) == 2)
        assert opened, (title, program.state)
        monkey.close_all()
        monkey.type("<ctrl+1>")
        monkey.bowl()
    assert monkey.balls == len(EVERY_DIALOG)
