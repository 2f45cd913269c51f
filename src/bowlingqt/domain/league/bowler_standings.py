"""Each bowler's figures at the end of a week."""

from dataclasses import dataclass, field

from bowlingqt.domain.league.league import Member
from bowlingqt.domain.league.results import BowlerNight
from bowlingqt.domain.league.rosters import rosters_in
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.league.standings import Highs, natural_order
from bowlingqt.domain.sheet import handicap


@dataclass(slots=True)
class BowlerStanding:
    member: Member
    team: str | None = None
    """None for a substitute, and for one who has left the roster."""
    games: int = 0
    pins: int = 0
    points: float = 0
    next_average: int | None = None
    """The one that holds next week, which may still be the entering average."""
    handicap: int | None = None
    """Next week's."""
    highs: Highs = field(default_factory=Highs)
    last: list[BowlerNight] = field(default_factory=list)
    """Their rows in that week's line-ups. A substitute may have several."""

    @property
    def bowler(self) -> str:
        return self.member.name

    @property
    def average(self) -> int | None:
        return handicap.average(self.pins, self.games)

    @property
    def improvement(self) -> int | None:
        """On the entering average."""
        average, entering = self.average, self.member.entering
        return None if average is None or entering is None else average - entering

    def to_raise_average(self, games: int) -> int | None:
        """The series of so many games that would raise the average by a pin."""
        average = self.average
        return None if average is None else (average + 1) * (self.games + games) - self.pins


def bowler_standings(season: Season, week: int) -> list[BowlerStanding]:
    """Team by team in roster order, and then the substitutes."""
    league, ledger = season.league, season.ledger
    rows: dict[str, BowlerStanding] = {}

    def row_of(bowler: str) -> BowlerStanding:
        if bowler not in rows:
            rows[bowler] = BowlerStanding(league.member_named(bowler) or Member(bowler))
        return rows[bowler]

    rosters = rosters_in(league, week)
    for team in sorted(rosters, key=natural_order):
        for bowler in rosters[team]:
            row_of(bowler).team = team
    on_teams = len(rows)
    for result in season.results(week):
        for night in (night for side in result.sides for night in side.bowlers if night.bowler):
            row, scores = row_of(night.bowler), night.scores
            row.games += len(scores)
            row.pins += sum(scores)
            row.points += night.points
            with_handicap = [pins + night.basis.handicap for pins in scores]
            row.highs.add(scores, with_handicap, len(scores) == league.settings.games)
            if result.match.week == week:
                row.last.append(night)
    for each in league.adjustments:
        if each.bowler and each.week <= week:
            row_of(each.bowler).games += each.games
            row_of(each.bowler).pins += each.pins
    # By date, a postponed match may come too late for next week, and a pre-bowled one count.
    next_night = ledger.start_of(week + 1)
    by_date = league.date_of(week + 1) and next_night > ledger.start_of(week)
    for bowler, row in rows.items():
        pinfall = ledger.before(bowler, next_night) if by_date else (row.pins, row.games)
        row.next_average = average = ledger.average_from(bowler, *pinfall)
        row.handicap = None if average is None else ledger.handicap(bowler, average)
    listed = list(rows.values())
    return listed[:on_teams] + sorted(listed[on_teams:], key=lambda x: natural_order(x.bowler))
