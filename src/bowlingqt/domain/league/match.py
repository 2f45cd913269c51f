"""A match as it is stored: who meets whom, and what each place of the line-ups scored.

Weeks count from 1, as on paper. Sides, games and places count from 0.
"""

import datetime
from dataclasses import dataclass, replace
from typing import NamedTuple

from bowlingqt.domain.sheet.record import Line, Status

OVERRIDDEN = ("average", "handicap", "absent")
"""The fields of Override that hold a value."""


class Score(NamedTuple):
    """One place of a line-up in one game."""

    game: int
    place: int
    bowler: str
    """Empty for a vacancy."""
    status: Status = Status.BOWLED
    pins: int | None = None
    """None until the game is finished, and for absent and vacancy scores, which the rules give."""
    line: Line | None = None
    """The book's game, where that is more than a total: it has balls, equipment or a note."""

    @property
    def entered(self) -> bool:
        return self.pins is not None or not self.status.bowls

    @property
    def own_pins(self) -> int | None:
        """What counts for the bowler. A game that a substitute took over is only the team's."""
        return None if self.line and self.line.bowlers else self.pins


class Override(NamedTuple):
    """What the secretary has set for one bowler's night, in place of what the rules give."""

    bowler: str
    """Empty for the team's vacancies."""
    average: int | None = None
    handicap: int | None = None
    absent: int | None = None
    imported: bool = False
    """Whether a file gave it, so that a corrected copy of the file may take it away."""

    @property
    def blank(self) -> bool:
        return self.average is None and self.handicap is None and self.absent is None


class Side(NamedTuple):
    team: str
    scores: tuple[Score, ...] = ()
    """By game and place. Empty until the line-up is typed in."""
    overrides: tuple[Override, ...] = ()
    forfeits: frozenset[int] = frozenset()
    """The games that the team has forfeited."""

    def score_at(self, game: int, place: int) -> Score | None:
        return next((x for x in self.scores if x.game == game and x.place == place), None)

    def override_of(self, bowler: str) -> Override:
        return next((x for x in self.overrides if x.bowler == bowler), Override(bowler))

    def with_scores(self, *scores: Score) -> "Side":
        """In place of those at the same game and place."""
        by_place = {(x.game, x.place): x for x in (*self.scores, *scores)}
        return self._replace(scores=tuple(by_place[each] for each in sorted(by_place)))


@dataclass(frozen=True, slots=True)
class Match:
    id: int
    """Also the id of the book's night that holds its games."""
    week: int
    lane: int | None
    """The odd lane of its pair, on which the first side begins."""
    sides: tuple[Side, ...]
    """Two, or one against the bye."""
    date: datetime.date | None = None
    """The day bowled, where the week's own date does not tell it."""

    @staticmethod
    def between(match_id: int, week: int, lane: int | None, *teams: str | None) -> "Match":
        return Match(match_id, week, lane, tuple(Side(team) for team in teams if team))

    @property
    def teams(self) -> tuple[str, ...]:
        return tuple(side.team for side in self.sides)

    @property
    def bowlers(self) -> list[str]:
        """All whom it names, in its line-ups or its overrides."""
        names = [score.bowler for side in self.sides for score in side.scores]
        names += [override.bowler for side in self.sides for override in side.overrides]
        return list(filter(None, dict.fromkeys(names)))

    @property
    def has_scores(self) -> bool:
        """Whether a game was finished or forfeited, or nobody came at all."""
        if any(
            side.forfeits or any(x.pins is not None for x in side.scores) for side in self.sides
        ):
            return True
        statuses = [{score.status for score in side.scores} for side in self.sides]
        nobody = all(own and own <= {Status.ABSENT, Status.VACANT} for own in statuses)
        return nobody and any(Status.ABSENT in own for own in statuses)

    @property
    def begun(self) -> bool:
        """Whether it has scores, or is being bowled."""
        return self.has_scores or any(
            score.line and score.line.begun for side in self.sides for score in side.scores
        )

    def with_side(self, index: int, side: Side) -> "Match":
        return replace(self, sides=(*self.sides[:index], side, *self.sides[index + 1 :]))
