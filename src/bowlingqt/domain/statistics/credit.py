"""Whom or what each part of a game counts for, when games are filtered or broken down."""

import datetime
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.game.rules import FRAMES, TENTH
from bowlingqt.domain.sheet.bowling_order import Order
from bowlingqt.domain.sheet.equipment import Equipment, choice_at
from bowlingqt.domain.sheet.lanes import Lanes, lane_at
from bowlingqt.domain.sheet.record import name_key
from bowlingqt.domain.statistics.season import Season

ALL = "all"
"""The one group of games that are not broken down."""
LEFT, RIGHT = "left", "right"

# The boxes in which a fresh rack can be met: one a frame, and all three of the tenth.
_STARTS = [at for at, box in enumerate(BOXES) if box.ball == 0 or box.frame == TENTH]
_PLACES = len(_STARTS)


class By(StrEnum):
    BOWLER = "bowler"
    TEAM = "team"
    SEASON = "season"
    MONTH = "month"
    LABEL = "label"
    CENTRE = "centre"
    OIL = "oil"
    BALL = "ball"
    LANE = "lane"
    SIDE = "side"
    """Odd lanes against even ones: the left and the right of each pair."""


class Facts(NamedTuple):
    """What decides the groups of a game."""

    bowler: str = ""
    team: str = ""
    bowlers: Order = ()
    month: str = ""
    """As YYYY-MM."""
    label: str = ""
    centre: str = ""
    oil: str = ""
    equipment: Equipment = ()
    lanes: Lanes = ()


class Credit(NamedTuple):
    """The names of groups. An empty one is no group."""

    game: str
    """For the score, and all else that takes a whole game."""
    racks: tuple[tuple[str, str], ...]
    """For the first ball and the spare try: in nine frames, then from each box of the tenth."""

    @staticmethod
    def whole(name: str) -> "Credit":
        return Credit(name, ((name, name),) * _PLACES)

    def only(self, part: "Credit", name: str) -> "Credit":
        """Without all that `part` gives to others than `name`."""
        wanted = name_key(name)

        def kept(own: str, other: str) -> str:
            return own if other and name_key(other) == wanted else ""

        pairs = zip(self.racks, part.racks, strict=True)
        racks = tuple((kept(a, c), kept(b, d)) for (a, b), (c, d) in pairs)
        return Credit(kept(self.game, part.game), racks)


class Focus(NamedTuple):
    """The filters that can take a part of a game."""

    bowler: str | None = None
    ball: str | None = None
    shared_frames: bool = False


def credit_of(facts: Facts, by: By | None, focus: Focus) -> Credit:
    """For a game that the filters have let through."""
    credit = _credit(facts, by, focus.shared_frames)
    if focus.bowler and facts.bowlers and name_key(focus.bowler) != name_key(facts.team):
        credit = credit.only(_of_bowlers(facts.bowlers), focus.bowler)
    if focus.ball:
        credit = credit.only(_of_equipment(facts.equipment), focus.ball)
    return credit


def _credit(facts: Facts, by: By | None, shared_frames: bool) -> Credit:
    match by:
        case None:
            return Credit.whole(ALL)
        case By.BOWLER if facts.bowlers and shared_frames:
            return _of_bowlers(facts.bowlers)
        case By.SEASON:
            day = facts.month and datetime.date.fromisoformat(f"{facts.month}-01")
            return Credit.whole(Season.of(day).name if day else "")
        case By.BALL:
            return _of_equipment(facts.equipment)
        case By.LANE:
            return _of_lanes(facts.lanes, str)
        case By.SIDE:
            return _of_lanes(facts.lanes, lambda lane: LEFT if lane % 2 else RIGHT)
    return Credit.whole(getattr(facts, by))


def _of_bowlers(order: Order) -> Credit:
    names = (*order, order[-1])
    return Credit("", tuple([names[at : at + 2] for at in _STARTS]))  # type: ignore[misc]


def _of_equipment(equipment: Equipment) -> Credit:
    choices = (choice_at(equipment, frame) for frame in range(FRAMES))
    return _by_frame([(strike, spare or strike) for _, strike, spare in choices])


def _of_lanes(lanes: Lanes, name: Callable[[int], str]) -> Credit:
    names = (name(lane) if (lane := lane_at(lanes, frame)) else "" for frame in range(FRAMES))
    return _by_frame([(each, each) for each in names])


def _by_frame(frames: list[tuple[str, str]]) -> Credit:
    """A score needs ten frames: it counts only for what opened them all."""
    same = len({name_key(first) for first, _ in frames}) == 1
    return Credit(frames[0][0] if same else "", (*frames, *frames[-1:] * (_PLACES - FRAMES)))
