"""A table with several rows a game, where one column says what each row holds."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from bowlingqt.domain.game.rules import FRAMES, PERFECT_FRAME
from bowlingqt.domain.game.scoring import may_be_running
from bowlingqt.formats.read.tables.cells import whole
from bowlingqt.formats.read.tables.meaning import UNUSED, Meaning, Role, meaning_of, squashed
from bowlingqt.formats.read.tables.sampled import Sampled
from bowlingqt.formats.read.tables.table import PassOver, Row, padded
from bowlingqt.phrases import phrase

_MOST_KINDS = 12
_OF_A_BALL = (Role.BALL_NUMBER, Role.BALL_USED)
_OF_BALLS = re.compile("balls?|marks?|rolls?|throws?|shots?|pins|pinfall|counts?|frames?|results?")
_OF_SCORES = re.compile("(?:frame)?(?:running|cumulative|cum|scores?|totals?)+")


class StackedRows:
    @staticmethod
    def of(columns: Sampled) -> "StackedRows | None":
        held = columns.at(Role.BALL, Role.FRAME)
        if len(held) < FRAMES:
            return None
        for at in columns.at(
            Role.UNUSED, Role.STATUS, Role.NOTE, Role.LABEL, Role.BOWLER, *_OF_A_BALL
        ):
            kinds = [_kind(row[at]) for row in columns.sample if any(row[x] for x in held)]
            changes = sum(kind != below for kind, below in pairwise(kinds))
            if 1 < len(set(kinds)) <= _MOST_KINDS and 4 * changes > 3 * (len(kinds) - 1):
                made = StackedRows(columns, at, list(dict.fromkeys(kinds)))
                if made._balls:
                    return made
        return None

    def __init__(self, columns: Sampled, kind_at: int, kinds: list[str]) -> None:
        self._width, self._kind_at = len(columns.titles), kind_at
        self._held = held = columns.at(Role.BALL, Role.FRAME)
        self._frames = [
            [at for at in held if min(columns.meanings[at].number, FRAMES) == frame]
            for frame in range(1, FRAMES + 1)
        ]

        def are_scores(kind: str) -> bool:
            rows = [row for row in columns.sample if _kind(row[kind_at]) == kind]
            return 2 * sum(map(self._runs, rows)) > len(rows)

        def ball_of(kind: str) -> int:
            role, number, _ = meaning_of(kind)[0]
            said = not kind.isdigit() or columns.meanings[kind_at].role in _OF_A_BALL
            return number if role in (Role.ROLL, Role.BARE) and said else 0

        running = list(filter(are_scores, kinds))
        worded = [kind for kind in kinds if _OF_SCORES.fullmatch(kind)]
        self._scores = next(iter(running), None)
        rest = [kind for kind in kinds if kind not in running + worded]
        # A bowler's rows take turns too, so only these words, or scores, show what a row holds.
        self._balls = [kind for kind in rest if _OF_BALLS.fullmatch(kind)][:1]
        apart = sorted((kind for kind in rest if 0 < ball_of(kind) <= 3), key=ball_of)
        if len(apart) > 1 and not columns.at(Role.BALL):
            self._balls = apart
        elif running and columns.meanings[kind_at].role is not Role.BOWLER:
            self._balls = self._balls or rest[:1]
        self._kinds = kinds
        self.taken = {kind_at: UNUSED}
        self.added = [Meaning(Role.RUNNING, frame) for frame in range(1, FRAMES + 1)]
        self.meanings = [*columns.meanings, *self.added]
        self.meanings[kind_at] = UNUSED
        self._who = columns.at(Role.BOWLER, Role.NUMBER, Role.DATE)

    def rows(self, rows: Iterable[Row], pass_over: PassOver) -> Iterator[Row]:
        game: dict[str, Row] = {}
        for line_number, cells in rows:
            cells = padded(cells, self._width)
            kind = _kind(cells[self._kind_at])
            known = kind in self._kinds and any(cells[at] for at in self._held)
            if game and known and (kind in game or self._differs(game, cells)):
                yield from self._folded(game, pass_over)
                game = {}
            if known:
                game[kind] = line_number, cells
            else:
                yield line_number, cells
        yield from self._folded(game, pass_over)

    def _differs(self, game: dict[str, Row], cells: list[str]) -> bool:
        first = next(iter(game.values()))[1]
        return any(
            cells[at] and first[at] and _kind(first[at]) != _kind(cells[at])
            for at in self._who
            if at != self._kind_at
        )

    def _folded(self, game: dict[str, Row], pass_over: PassOver) -> Iterator[Row]:
        balls = [game[kind] for kind in self._balls if kind in game]
        if not balls:  # Each row is then judged alone, and none goes in silence.
            yield from game.values()
            return
        scores = game.get(self._scores) if self._scores is not None else None
        for kind, (line_number, _) in game.items():
            if kind not in self._balls and kind != self._scores:
                pass_over(line_number, phrase("neither balls nor scores"))
        used = [cells for _, cells in (*balls, *filter(None, [scores]), *game.values())]
        wide = [next(filter(None, cells), "") for cells in zip(*used, strict=True)]
        for at in self._held:
            wide[at] = " ".join(cells[at] for _, cells in balls if cells[at])
        wide[self._kind_at] = ""
        running = self._running(scores[1]) if scores else [""] * FRAMES
        yield next(iter(game.values()))[0], wide + running

    def _running(self, cells: list[str]) -> list[str]:
        return [next((cells[at] for at in each[::-1] if cells[at]), "") for each in self._frames]

    def _runs(self, cells: list[str]) -> bool:
        scores = [whole(cell) or 0 for cell in self._running(cells)]
        return scores[-1] > PERFECT_FRAME and may_be_running(scores)


@lru_cache(4096)
def _kind(cell: str) -> str:
    return squashed(cell[:60])
