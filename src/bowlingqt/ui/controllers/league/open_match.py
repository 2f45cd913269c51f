"""The match in hand on the Scores part, scored as it stands, and the cursor within it."""

from PySide6.QtCore import QObject, Signal

from bowlingqt.domain.league import typing_order
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.results import Cell, MatchResult
from bowlingqt.domain.league.rosters import ready_to_type
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.league.typing_order import Order, Spot
from bowlingqt.domain.league.week_due import latest_week
from bowlingqt.ui.controllers.league.open_league import OpenLeague

_FIRST = Spot(0, 0, 0)


class OpenMatch(QObject):
    scored = Signal()
    """The results are others, or another of them is in hand."""
    moved = Signal()

    def __init__(self, league: OpenLeague, order: Order, parent: QObject) -> None:
        super().__init__(parent)
        self._open, self.order = league, order
        self.results: list[MatchResult] = []
        """The week's matches."""
        self.at, self.spot = 0, _FIRST
        self.ended = False
        """Whether the typing has run off the match's end. The next score is another match's."""
        self.week_is_past = False
        """Whether later weeks have been bowled."""
        self._season = league.season
        self._typed: dict[str, set[int]] = {}
        """For each bowler, the matches typed since `_season` was made."""
        league.changed.connect(self.reload)
        league.stepped.connect(self._stepped)

    @property
    def league(self) -> League:
        return self._open.league

    @property
    def result(self) -> MatchResult:
        return self.results[self.at]

    @property
    def match(self) -> Match:
        return self.result.match

    @property
    def cell(self) -> Cell | None:
        return typing_order.cell_at(self.result, self.spot)

    @property
    def season(self) -> Season:
        """Good for the match in hand."""
        return self._season

    @property
    def next_open(self) -> int | None:
        """The next of the week's other matches that waits for scores."""
        others = [*range(self.at + 1, len(self.results)), *range(self.at)]
        return next((at for at in others if not self.results[at].decided), None)

    @property
    def last_typed(self) -> Spot | None:
        """The score before the cursor."""
        every = typing_order.spots(self.result, self.order)
        earlier = reversed(every[: every.index(self.spot)])
        return next((x for x in earlier if typing_order.takes_score(self.result, x)), None)

    def reload(self) -> None:
        """The cursor stays in its match, or else goes to the week's first open place."""
        was = self.match if self.results else None
        self._season, self._typed = self._open.season, {}
        self.results = [self._season.score(x) for x in self.league.matches_of(self._open.week)]
        self.week_is_past = self._open.week < latest_week(self.league)
        ids = [result.match.id for result in self.results]
        if not ids:
            self.at, self.spot, self.ended = 0, _FIRST, False
            self.scored.emit()
        elif was and was.id in ids:
            at = ids.index(was.id)
            # Its place may have been filled from elsewhere, as by bowling it live.
            now = self.results[at].match
            filled = _pins_at(was, self.spot) is None and _pins_at(now, self.spot) is not None
            self.show(at, None if filled else self.spot, self.ended and self.results[at].decided)
        else:
            waiting = [at for at, result in enumerate(self.results) if not result.decided]
            # A match that is begun comes first, and a bye, which may never be bowled, last.
            waiting.sort(key=lambda at: _urgency(self.results[at].match))
            self.show(waiting[0] if waiting else 0)

    def show(self, at: int, spot: Spot | None = None, ended: bool = False) -> None:
        self.at = at
        self._score(self.league.matches_of(self._open.week)[at])
        if spot not in typing_order.spots(self.result, self.order):
            spot = None
        self.spot = spot or typing_order.first_open(self.result, self.order) or _FIRST
        self.ended = ended
        self.scored.emit()

    def move(self, spot: Spot) -> None:
        self.spot, self.ended = spot, False
        self.moved.emit()

    def advance(self, retyping: bool) -> None:
        spot = typing_order.following(self.result, self.order, self.spot, retyping)
        self.spot, self.ended = spot or self.spot, spot is None
        self.moved.emit()

    def enter(self, text: str, match: Match) -> bool:
        """Save the match in hand as one step, unless it is as it was. Raises LeagueError."""
        if match == self.match:
            return False
        self._open.type_match(text, match, (match.id, self.spot))
        self._score(match)
        self._note_typed(match)
        self.scored.emit()
        return True

    def take_back(self, steps: int) -> None:
        for _ in range(steps):
            self._open.undo()

    def _note_typed(self, match: Match) -> None:
        for bowler in match.bowlers:
            self._typed.setdefault(bowler, set()).add(match.id)

    def _score(self, match: Match) -> None:
        match = ready_to_type(self.league, match)
        # A Season is too slow to make at each key. Only a bowler in two matches outdates it.
        if any(self._typed.get(bowler, set()) - {match.id} for bowler in match.bowlers):
            self._season, self._typed = self._open.season, {}
        self.results[self.at] = self._season.score(match)

    def _stepped(self, where: tuple[int, Spot] | None) -> None:
        if where and (match := self.league.match_with_id(where[0])):
            self._note_typed(match)
            self._open.show_week(match.week)
            matches = self.league.matches_of(match.week)
            if [x.id for x in matches] != [x.match.id for x in self.results]:
                self.reload()
            self.show(matches.index(match), where[1])


def _urgency(match: Match) -> tuple[bool, bool, bool]:
    return not match.begun, len(match.sides) == 1, match.date is not None


def _pins_at(match: Match, spot: Spot) -> int | None:
    sides = match.sides[spot.side :]
    score = sides[0].score_at(spot.game, spot.place) if sides else None
    return score.pins if score else None
