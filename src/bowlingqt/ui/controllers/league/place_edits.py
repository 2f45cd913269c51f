"""What can be entered at the cursor of a league match. Each is one step, or is refused."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from bowlingqt.domain.league import match_edits
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.typing_order import cell_at, is_open
from bowlingqt.domain.sheet.record import Status
from bowlingqt.ui.controllers.league.open_match import OpenMatch
from bowlingqt.ui.wording import score_words, words
from bowlingqt.ui.wording.translation import tr, translated


class PlaceEdits(QObject):
    refused = Signal(str)
    said = Signal(str)

    def __init__(self, match: OpenMatch) -> None:
        super().__init__(match)
        self._open = match
        self.steps = 0
        """How many have been made, which an edit that changes nothing is not."""

    def score(self, pins: int) -> bool:
        text = tr("{pins} for {bowler}", pins=pins, bowler=score_words.who(self._open.cell))
        return self._and_on(text, lambda x: match_edits.with_pins(x, *self._open.spot, pins))

    def absent(self, one_game: bool = False) -> bool:
        side, _, place = self._open.spot
        if (cell := self._open.cell) is None or not cell.bowler:
            return self.vacant(one_game)  # Nobody is there to be absent.
        games, text = self._games(one_game), tr("the absence of {bowler}", bowler=cell.bowler)
        return self._and_on(text, lambda x: match_edits.with_absent(x, side, games, place))

    def vacant(self, one_game: bool = False) -> bool:
        (side, _, place), games = self._open.spot, self._games(one_game)
        text = tr("the vacancy", "what was undone")
        return self._and_on(text, lambda x: match_edits.with_vacancy(x, side, games, place))

    def name(self, name: str, one_game: bool = False) -> bool:
        """From the cursor's game on."""
        league, (side, game, place) = self._open.league, self._open.spot
        games = range(game, game + 1 if one_game else league.settings.games)
        text = tr("the place of {bowler}", bowler=name)
        done = self.enter(
            text, lambda x: match_edits.with_named(league, x, side, games, place, name)
        )
        if done:
            team = self._open.match.teams[side]
            self.said.emit(score_words.spoken(team, game, self._open.cell))
        return done

    def clear(self) -> None:
        """An absent bowler is there again, for this game and the later ones."""
        league, cell, (side, game, place) = self._open.league, self._open.cell, self._open.spot

        def cleared(match: Match) -> Match:
            if cell and cell.status is Status.ABSENT:
                return match_edits.with_present(league, match, side, game, place)
            return match_edits.with_pins(match, side, game, place, None)

        if cell and cell.status is Status.VACANT:
            self.refused.emit(tr("To fill a vacancy, type its bowler's name."))
        else:
            self.enter(tr("the clearing of a score"), cleared)

    def swap(self, step: int) -> None:
        spot = self._open.spot
        if 0 <= (other := spot.place + step) < self._open.league.settings.bowlers:
            self.enter(
                tr("the line-up's order"),
                lambda x: match_edits.with_places_swapped(x, spot.side, spot.place, other),
            )
            self._open.move(spot._replace(place=other))

    def help_out(self, substitute: bool) -> None:
        if cell := self._open.cell:
            side, text = self._open.spot.side, tr("the place of {bowler}", bowler=cell.bowler)
            self.enter(
                text, lambda x: match_edits.with_substitute(x, side, cell.bowler, substitute)
            )

    def enter(self, text: str, edit: Callable[[Match], Match]) -> bool:
        try:
            self.steps += self._open.enter(text, edit(self._open.match))
        except LeagueError as error:
            self.refused.emit(translated(error))
            return False
        return True

    def take_back_to(self, steps: int) -> None:
        self._open.take_back(self.steps - steps)
        self.steps = steps
        self.said.emit("")

    def _games(self, one_game: bool) -> list[int]:
        games = 0 if one_game else self._open.league.settings.games
        return match_edits.games_left(self._open.match, *self._open.spot, games)

    def _and_on(self, text: str, edit: Callable[[Match], Match]) -> bool:
        """Say what the paper can be checked against, and go to the next place."""
        retyping = not is_open(self._open.result, self._open.spot)
        if not self.enter(text, edit):
            return False
        result, spot = self._open.result, self._open.spot
        side = result.sides[spot.side]
        news = [score_words.far(cell_at(result, spot))]
        if side.games[spot.game].complete:
            news.append(score_words.game_total(side, spot.game))
        if side.game_points(spot.game):
            news.append(score_words.points(result))
        self._open.advance(retyping)
        self.said.emit(words.sentences(*news))
        return True
