"""A workbook's breakdown by bowler and its leaves, shared frames included."""

from collections import defaultdict

from bowlingqt.domain.game.pins import Leave, leave_name
from bowlingqt.domain.game.rules import Rules
from bowlingqt.domain.sheet.record import Record
from bowlingqt.domain.statistics.credit import By, Facts, Focus, credit_of
from bowlingqt.domain.statistics.figures import Rate, Score
from bowlingqt.domain.statistics.practice import kind_of
from bowlingqt.domain.statistics.rack_ledger import RackLedger
from bowlingqt.domain.statistics.tally import Outcome, outcomes

# An import must take none of these for a column of games.
BY_BOWLER = (
    *("bowler", "rules", "games", "frames_bowled", "average", "recent_average"),
    *("strikes", "strike_chances", "strike_rate", "spares", "spare_chances", "spare_rate"),
    *("singles_made", "singles_left", "singles_rate"),
    *("splits_converted", "splits_left", "conversion_rate", "filled", "fill_rate"),
)
LEAVES = ("bowler", "rules", "leave", "kind", "made", "times_left", "rate", "estimated_loss")

Cells = tuple[str | int | float | None, ...]
"""A float is a share."""


class BowlerRows:
    def __init__(self) -> None:
        self._ledgers = defaultdict[Rules, RackLedger[Outcome]](
            lambda: RackLedger(lambda rack: rack)
        )

    def add(self, record: Record) -> None:
        night, number, line = record
        if not line.enters_averages:
            return
        facts = Facts(line.name, bowlers=line.bowlers)
        credit = credit_of(facts, By.BOWLER, Focus(shared_frames=True))
        ledger, day = self._ledgers[line.game.rules], str(night.date or "")
        ledger.add_scores(credit, [Score(day, night.id, number, line.id, line.who, line.total)])
        if line.typed_total is None:
            ledger.add_racks(
                credit, [[rack for each in line.game.frames for rack in outcomes(each)]]
            )

    def rows(self) -> tuple[list[Cells], list[Cells]]:
        """Those of BY_BOWLER and of LEAVES."""
        bowlers: list[Cells] = []
        leaves: list[Cells] = []
        for rules, ledger in self._ledgers.items():
            for name, figures, _ in ledger.groups(rules):
                rates = (figures.strikes, figures.spares, figures.single_pins, figures.splits)
                bowlers.append(
                    (
                        *(name, rules.name, figures.games, figures.filled.tried),
                        *(figures.average, figures.recent_average),
                        *(cell for rate in rates for cell in (*rate, _share(rate))),
                        *(figures.filled.made, _share(figures.filled)),
                    )
                )
                for leave, rate, cost in figures.leaves:
                    named = (name, rules.name, _spelt(leave), kind_of(leave).value)
                    leaves.append((*named, *rate, _share(rate), round(cost)))
        return bowlers, leaves


def _spelt(leave: Leave) -> str:
    """Five bare pins and their dashes would pass for a game's marks."""
    return leave_name(leave) if len(leave) < 5 else f"pins {leave_name(leave)}"


def _share(rate: Rate) -> float | None:
    return rate.made / rate.tried if rate.tried else None
