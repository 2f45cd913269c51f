"""A league with its matches scored. Each is scored when it is first asked for."""

from collections.abc import Callable, Iterator

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.ledger import Ledger
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.points import score_match
from bowlingqt.domain.league.results import MatchResult


class Season:
    def __init__(self, league: League, check: Callable[[], object] = lambda: None) -> None:
        """`check` is called for each match that is scored or visited, and may raise to stop."""
        self.league, self.ledger, self._check = league, Ledger(league), check
        self._weeks: dict[int, list[MatchResult]] = {}

    def score(self, match: Match) -> MatchResult:
        """One match in any state. Typing it changes no average of its night, so the Season that
        was made before the first key serves to the last.
        """
        self._check()
        return score_match(self.ledger, match)

    def results_of(self, week: int) -> list[MatchResult]:
        """Those of the matches that have scores, by lane."""
        if week not in self._weeks:
            matches = self.league.matches_of(week)
            self._weeks[week] = [self.score(match) for match in matches if match.has_scores]
        return self._weeks[week]

    def results(self, last: int, first: int = 1) -> Iterator[MatchResult]:
        for week in range(first, last + 1):
            for result in self.results_of(week):
                self._check()
                yield result

    def missing(self, last: int, first: int = 1) -> list[Match]:
        """The matches of these weeks that are not fully entered, such as a postponed one.

        The weeks before a league was taken over have none, and nobody waits for a bye.
        """
        start = next((match.week for match in self.league.matches if match.has_scores), last + 1)
        if opening := [x.week for x in self.league.adjustments if x.team and x.week < start]:
            start = max(opening) + 1
        decided = {result.match.id for result in self.results(last, first) if result.decided}
        return [
            match
            for match in self.league.matches
            if max(first, start) <= match.week <= last and match.id not in decided
            if len(match.sides) > 1 or match.has_scores
        ]
