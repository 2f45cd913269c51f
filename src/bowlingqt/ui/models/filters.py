"""What a row of filters has chosen, and the periods that it offers."""

import datetime
from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from bowlingqt.domain.game.rules import Rules
from bowlingqt.domain.statistics.season import Season
from bowlingqt.storage.selection import Selection
from bowlingqt.ui.wording.translation import tr

Choices = Mapping[str, list[str]]
"""What the book has to choose from, by the field of Selection."""


class Period(IntEnum):
    ANY = 0
    LAST_30_DAYS = 1
    THIS_SEASON = 2
    LAST_SEASON = 3
    THIS_YEAR = 4
    BETWEEN = 5


def period_titles() -> dict[Period, str]:
    return {
        Period.ANY: tr("Any date"),
        Period.LAST_30_DAYS: tr("Last 30 days"),
        Period.THIS_SEASON: tr("This season"),
        Period.LAST_SEASON: tr("Last season"),
        Period.THIS_YEAR: tr("This year"),
        Period.BETWEEN: tr("Between…"),
    }


class Filters(NamedTuple):
    names: dict[str, str | None]
    """By the field of Selection. None means any."""
    rules: Rules | None
    period: Period
    between: tuple[datetime.date, datetime.date]

    def selection(self) -> Selection:
        today = datetime.date.today()
        season, names = Season.of(today), self.names
        first, last = {
            Period.LAST_30_DAYS: (today - datetime.timedelta(days=30), None),
            Period.THIS_SEASON: (season.first, None),
            Period.LAST_SEASON: (season.previous.first, season.previous.last),
            Period.THIS_YEAR: (today.replace(month=1, day=1), None),
            Period.BETWEEN: self.between,
        }.get(self.period, (None, None))
        return Selection(
            bowler=names["bowler"],
            label=names["label"],
            rules=self.rules,
            first=first,
            last=last,
            centre=names["centre"],
            oil=names["oil"],
            ball=names["ball"],
            team=names["team"],
        )

    def rival(self, bowlers: list[str]) -> "Filters":
        """The same with the next bowler or, if there is none, with another season."""
        if len(bowlers) > 1:
            own = self.names["bowler"]
            after = bowlers.index(own) + 1 if own and own in bowlers else 0
            return self._replace(names=self.names | {"bowler": bowlers[after % len(bowlers)]})
        this = self.period is Period.THIS_SEASON
        return self._replace(period=Period.LAST_SEASON if this else Period.THIS_SEASON)
