"""A league as it is stored. Averages, handicaps, points and standings all follow from it.

Within a league a team or a bowler has one spelling, so names are compared as they are.
"""

import datetime
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from bowlingqt.domain.league.league_settings import Settings
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.sheet.record import name_key


class Member(NamedTuple):
    """A bowler of the league, on a team or not."""

    name: str
    entering: int | None = None
    """The entering average."""
    group: str = ""
    """Such as men or women, for the lists of high scores."""
    cap: int | None = None
    """The most handicap, in place of the league's cap."""


class Roster(NamedTuple):
    """A team's bowlers in line-up order, from a week on."""

    team: str
    week: int
    bowlers: tuple[str, ...]


class Week(NamedTuple):
    date: datetime.date | None = None
    position_round: bool = False


class Adjustment(NamedTuple):
    """Of a team or of a bowler. It counts from the end of its week, which may be week 0."""

    week: int
    reason: str
    team: str = ""
    bowler: str = ""
    points: float = 0
    pins: int = 0
    handicap_pins: int = 0
    games: int = 0


class RollOff(NamedTuple):
    part: int
    """From 1 in a split season, and 0 for the year."""
    winner: str


@dataclass(frozen=True)
class League:
    id: int
    name: str
    centre: str = ""
    settings: Settings = field(default_factory=Settings)
    teams: tuple[str, ...] = ()
    members: tuple[Member, ...] = ()
    rosters: tuple[Roster, ...] = ()
    """By week."""
    weeks: tuple[Week, ...] = ()
    """Week 1 first."""
    matches: tuple[Match, ...] = ()
    """In the order of `schedule_order`."""
    adjustments: tuple[Adjustment, ...] = ()
    roll_offs: tuple[RollOff, ...] = ()

    def matches_of(self, week: int) -> list[Match]:
        return self._by_week.get(week, [])

    def match_of(self, week: int, team: str) -> Match | None:
        return next((match for match in self.matches_of(week) if team in match.teams), None)

    def match_with_id(self, match_id: int) -> Match | None:
        return next((match for match in self.matches if match.id == match_id), None)

    def team_named(self, name: str) -> str | None:
        """The league's own spelling."""
        return self._teams.get(name_key(name))

    def member_named(self, name: str) -> Member | None:
        return self._members.get(name_key(name))

    def scheduled_date(self, week: int) -> datetime.date | None:
        return self.weeks[week - 1].date if 0 < week <= len(self.weeks) else None

    def date_of(self, week: int) -> datetime.date | None:
        """As scheduled, or else the day on which most of its matches were bowled."""
        if date := self.scheduled_date(week):
            return date
        days = Counter(match.date for match in self.matches_of(week) if match.date)
        return min(days, key=lambda day: (-days[day], day), default=None)

    def day_bowled(self, match: Match) -> datetime.date | None:
        """The date of its night in the book."""
        return match.date or self.scheduled_date(match.week)

    @property
    def last_week(self) -> int:
        """The last one with scores or, in a league just taken over, adjustments. 0 if none."""
        scored = next((match.week for match in reversed(self.matches) if match.has_scores), 0)
        return scored or max((each.week for each in self.adjustments), default=0)

    def standings_week(self, week: int) -> int:
        """The week whose standings hold in `week`, which may be still to come."""
        return min(week, self.last_week)

    def part_of(self, week: int) -> int:
        """From 1 in a split season, and otherwise 0, which stands for the year."""
        starts = self.settings.parts
        return 1 + sum(start <= week for start in starts) if starts else 0

    def weeks_of(self, part: int) -> range:
        bounds = (1, *self.settings.parts, len(self.weeks) + 1)
        return range(bounds[part - 1], bounds[part]) if part else range(1, bounds[-1])

    @cached_property
    def _by_week(self) -> dict[int, list[Match]]:
        weeks = defaultdict(list)
        for match in self.matches:
            weeks[match.week].append(match)
        return weeks

    @cached_property
    def _teams(self) -> dict[str, str]:
        return {name_key(team): team for team in self.teams}

    @cached_property
    def _members(self) -> dict[str, Member]:
        return {name_key(member.name): member for member in self.members}


def schedule_order(match: Match) -> tuple[int, bool, int, int]:
    return match.week, match.lane is None, match.lane or 0, match.id
