"""The scores that a row records beside its games, and whether they agree."""

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import FRAMES, PERFECT_FRAME
from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read.tables.balls import BLANK, Cells, picker
from bowlingqt.formats.read.tables.cells import NOT_BOWLED, NOTHING, whole
from bowlingqt.formats.read.tables.meaning import Meaning, Role

Problems = tuple[Problem, ...]


class RecordedScores:
    def __init__(self, places: dict[Meaning, int]) -> None:
        self._total = places.get(Meaning(Role.TOTAL), BLANK)
        self._handicap = places.get(Meaning(Role.HANDICAP), BLANK)
        running = [places.get(Meaning(Role.RUNNING, frame + 1), BLANK) for frame in range(FRAMES)]
        self._running = picker(running if max(running) != BLANK else [])

    def settles(self, row: Cells, game: Game) -> bool:
        return any((row[self._total], *self._running(row))) and not self.disagreement(row, game)

    def disagreement(self, row: Cells, game: Game) -> Problems:
        if any(cells := self._running(row)):
            recorded = [(at, whole(cell)) for at, cell in enumerate(cells) if cell not in NOTHING]
            scores, own = game.scores, game.gains
            wrong = [at for at, score in recorded if score != scores[at]]
            # Some tables give what each frame adds.
            if wrong and any(score != own[at] for at, score in recorded):
                values = (cells[wrong[0]], str(scores[wrong[0]]))
                return (Problem(Kind.SCORE_DISAGREES, frame=wrong[0], values=values),)
        return self.checked(row, row[self._total], game.total, 1, Kind.TOTAL_DISAGREES)

    def checked(self, row: Cells, cell: str, total: int, games: int, kind: Kind) -> Problems:
        recorded = whole(cell)
        if recorded == total or cell.lower() in NOT_BOWLED:
            return ()
        handicap = whole(row[self._handicap]) or 0
        if recorded in (total + handicap, total + games * handicap):
            return ()
        return (Problem(kind, values=(cell, str(total))),)

    def last_score(self, row: Cells) -> str:
        """The total of a row of scores, running or each frame's. Failing that, all of them."""
        cells = self._running(row)
        scores = [score for cell in cells if (score := whole(cell)) is not None]
        if len(scores) == FRAMES and scores == sorted(scores):
            return cells[-1]
        gains = len(scores) == FRAMES and max(scores) <= PERFECT_FRAME
        return str(sum(scores)) if gains else " ".join(cells).strip()
