"""Frames met so far, as Copy writes them. A game of these needs no further reading."""

from collections import defaultdict

from bowlingqt.domain.game.frame import Frame, Shot
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.notation import frame_marks
from bowlingqt.domain.game.rules import FRAMES, TENTH, Rules


class KnownFrames:
    def __init__(self) -> None:
        self._known: dict[Rules, tuple[dict[str, Frame], dict[str, Frame]]] = defaultdict(
            lambda: ({}, {})
        )

    def game(self, text: str, rules: Rules) -> Game | None:
        if len(words := text.split()) != FRAMES:
            return None
        early, tenths = self._known[rules]
        try:
            return Game((*map(early.__getitem__, words[:TENTH]), tenths[words[TENTH]]))
        except KeyError:
            return None

    def learn(self, text: str, game: Game) -> None:
        """From a sound game, if it is written so that others like it can be looked up."""
        early, tenths = self._known[game.rules]
        for frame in game.frames if text.count(" ") == TENTH else ():
            if frame.finished and all(map(_is_plain, frame.shots)):
                (tenths if frame.tenth else early)[frame_marks(frame)] = frame


def _is_plain(shot: Shot) -> bool:
    """Whether its mark says all of it."""
    return shot.worth == shot.ball.pins and not shot.ball.split
