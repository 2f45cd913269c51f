"""The usual ways to give points."""

from dataclasses import replace
from typing import NamedTuple

from bowlingqt.domain.league.league_settings import Settings, Stakes


class PointSystem(NamedTuple):
    team: Stakes
    bowler: Stakes = Stakes(0, 0)

    def applied_to(self, settings: Settings) -> Settings:
        return replace(settings, team_points=self.team, bowler_points=self.bowler)


USUAL_SYSTEMS = (
    PointSystem(Stakes(1, 1)),
    PointSystem(Stakes(2, 1)),
    PointSystem(Stakes(2, 2)),
    PointSystem(Stakes(1, 0)),
    PointSystem(Stakes(1, 1), Stakes(1, 1)),
    PointSystem(Stakes(2, 4), Stakes(1, 1)),
)
"""With three games: 4, 7, 8 and 3 points, and match play for 20 among four and 30 among five."""
