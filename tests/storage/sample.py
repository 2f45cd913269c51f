"""One of each kind of game. cases/book-format-1.sqlite holds these, so they never change."""

import datetime
from dataclasses import replace

from bowlingqt.domain.game.ball import FOUL, Ball
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP
from bowlingqt.domain.sheet.bowling_order import in_turn
from bowlingqt.domain.sheet.equipment import equipment_of
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, Night, Record, Status
from tests.support import game_of

LEAGUE = Night(
    1, datetime.date(2024, 2, 29), "Tuesday", "Café Lanes", "House", "Lane 7's", Terms(220, 90)
)
UNDATED = Night(2)

_WITH_PINS = Game.of(
    [
        Ball(8, split=True, standing=frozenset({7, 10})),
        Ball(1, standing=frozenset({10})),
        Ball(10, standing=frozenset()),
        FOUL,
        Ball(10),
        *[4] * 14,
    ]
)
_SHARED = Game.of([10] * 12)
_ORDER = (*in_turn(["Avery", "Blake", "山田"])[:-2], "Blake", "山田")

RECORDS = [
    Record(night, number, replace(line, id=index))
    for index, (night, number, line) in enumerate(
        [
            (
                LEAGUE,
                1,
                Line(name="Avery", game=_WITH_PINS, equipment=equipment_of("Blue"), average=180),
            ),
            (
                LEAGUE,
                1,
                Line(name="Zoë'; --", typed_total=140, counted=False, seat=2, status=Status.ABSENT),
            ),
            (LEAGUE, 2, Line(name="Avery", typed_total=187, average=175, average_typed=True)),
            (LEAGUE, 2, Line(team="Varsity", game=_SHARED, bowlers=_ORDER, seat=2)),
            (UNDATED, 1, Line(game=game_of("X 7_ _ 9-"))),
            (UNDATED, 2, Line(name="Blake", game=Game.of([9] * 12, NO_TAP))),
            (UNDATED, 3, Line(name="Blake", game=Game.of([10] * 10, CURRENT_FRAME))),
            (UNDATED, 4, Line(name="Blake", game=Game.of([Ball(3, simulated=True)] * 20))),
        ],
        1,
    )
]
