"""A table with a row a ball or a frame, folded into one with a row a game."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from bowlingqt.domain.game.rules import FRAMES, PERFECT_FRAME, PINS
from bowlingqt.domain.sheet.record import name_key
from bowlingqt.formats.read.source_file import check_limits
from bowlingqt.formats.read.tables.cells import NOTHING, is_date, is_game, plain_number, whole
from bowlingqt.formats.read.tables.dates import days_of
from bowlingqt.formats.read.tables.header import Header
from bowlingqt.formats.read.tables.meaning import UNUSED, Meaning, Role, squashed
from bowlingqt.formats.read.tables.sampled import Sampled
from bowlingqt.formats.read.tables.table import PassOver, Row, padded
from bowlingqt.phrases import phrase

_LAST_FRAME = FRAMES + 2
_MARKS = re.compile(r"(?:[-0-9XxFfSs/() ,.|]{1,8}|(?i:strike|spare|foul|miss|gutter))")
_OF_PINS = re.compile(
    "(?!.*(?:left|stand|remain|bonus)).*(?:pin|knock|down|count|mark|result|value)"
)
_OF_SCORES = re.compile(".*(?:score|total|running|cumul)")
_GAME_ID = re.compile("(?:game|match|session|series|week|player|bowler)(?:id|key|fk|pk|uuid)?")
_NTH_BALL = re.compile("(?:pins|score)?([123])(?:pins|score)?")
_WHO = (Role.BOWLER, Role.FIRST_NAME, Role.LAST_NAME, Role.TEAM, Role.DATE, Role.NUMBER, Role.LABEL)
_Game = dict[tuple[int, int], Row]
"""Its rows, by frame and ball."""


def is_long(header: Header, sample: Sequence[list[str]]) -> bool:
    return LongRows.of(Sampled(header, sample)) is not None


def _nth_ball(meaning: Meaning, title: str) -> int:
    """Which of its frame's balls a column holds, or 0."""
    if meaning.role is Role.BALL:  # "Bonus ball".
        return 2 + meaning.ball
    if meaning.role is Role.ROLL:
        return meaning.number * (meaning.number <= 3)
    nth = _NTH_BALL.fullmatch(title)
    return int(nth[1]) if nth else 0


class LongRows:
    @staticmethod
    def of(columns: Sampled) -> "LongRows | None":
        series = columns.at(Role.GAME) and not columns.at(Role.FRAME_NUMBER)
        wide = any(columns.meanings[at].number <= FRAMES for at in columns.at(Role.BALL))
        if series or wide or columns.at(Role.FRAME, Role.NIGHT):
            return None
        if not columns.at(
            Role.FRAME_NUMBER, Role.BALL_NUMBER, Role.BALL_USED, Role.COUNT, Role.TOTAL
        ):
            return None
        made = LongRows(columns)
        # Where nothing numbers the balls, a game's rows at least lie together.
        games = {tuple(row[at] for at in made._key) for row in columns.sample}
        together = (
            made._key and FRAMES * len(games) < len(columns.sample) and not columns.at(Role.MARKS)
        )
        if not made._counts:  # The last of the running scores is still the game's.
            return made if made._frame is not None and made._scores else None
        return made if together or (made._frame, made._ball) != (None, None) else None

    def __init__(self, columns: Sampled) -> None:
        self._width = len(columns.titles)
        titles = [squashed(title[:60]) for title in columns.titles]

        def counts_up(at: int) -> bool:
            numbers = [x for cell in columns.cells(at) if (x := whole(cell)) is not None]
            steps = [abs(later - number) for number, later in pairwise(numbers)]
            return (
                columns.mostly(at, lambda cell: whole(cell) is not None)
                and max(numbers, default=99) < 99
                and 1 in steps
            )

        def are_balls(at: int) -> bool:
            cells = columns.cells(at)
            high = sum((whole(cell) or 0) > PINS for cell in cells)
            pairs = columns.meanings[at].role is Role.MARKS or any("/" in cell for cell in cells)
            low = pairs or 10 * high <= len(cells)
            return low and (columns.mostly(at, _MARKS.fullmatch) or not cells)

        self._frame = next(filter(counts_up, columns.at(Role.FRAME_NUMBER)), None)
        rolls = sorted(
            (nth, at) for at, x in enumerate(columns.meanings) if (nth := _nth_ball(x, titles[at]))
        )
        self._counts = (
            [at for _, at in rolls][:3] if len(rolls) > 1 and self._frame is not None else []
        )
        self._ball = None
        if not self._counts:
            balls = columns.at(Role.BALL_NUMBER, Role.BALL_USED)
            self._ball = next(filter(counts_up, balls), None)
            named = [
                at
                for at in columns.at(Role.UNUSED, Role.TALLY, Role.TOTAL)
                if _OF_PINS.match(titles[at]) and not titles[at][-1].isdigit()
            ]
            others = columns.at(Role.MARKS, Role.TOTAL, Role.POINTS, Role.BALL_NUMBER)
            fit = [
                at
                for at in named + others
                if at != self._ball and columns.cells(at) and are_balls(at)
            ]
            self._counts = (columns.at(Role.COUNT) or fit)[:1]
        if any(columns.mostly(at, is_game) for at in self._counts):
            self._counts = []
        scores = [
            at
            for at in columns.at(Role.TOTAL, Role.POINTS, Role.UNUSED)
            if at not in self._counts
            and (columns.meanings[at] != UNUSED or _OF_SCORES.match(titles[at]))
        ]
        high = [
            at for at in scores if any((whole(x) or 0) > PERFECT_FRAME for x in columns.cells(at))
        ]
        self._scores = [
            at for at in high if not re.search("series|session|max|hd?cp|handicap", titles[at])
        ]
        ids = [at for at in columns.at(Role.UNUSED) if _GAME_ID.fullmatch(titles[at])]
        self._key, self._dates = columns.at(*_WHO) + ids, columns.at(Role.DATE)
        # Where a name or a number stands on a game's first row only, it holds for the rest.
        self._sparse = [at for at in self._key if 2 * len(columns.cells(at)) < len(columns.sample)]
        self.taken = dict.fromkeys(scores, UNUSED) | dict.fromkeys(
            self._scores, Meaning(Role.TOTAL)
        )
        for number, at in enumerate(self._counts, 1):
            self.taken[at] = Meaning(Role.ROLL, number) if self._counts[1:] else Meaning(Role.COUNT)
        for place, role in ((self._frame, Role.FRAME_NUMBER), (self._ball, Role.BALL_NUMBER)):
            if place is not None:
                self.taken[place] = Meaning(role)
        self._apart = self._ball is not None or len(self._counts) > 1
        self.added = self._added()
        own = [UNUSED if at in self.taken else x for at, x in enumerate(columns.meanings)]
        self.meanings = own + self.added

    def _added(self) -> list[Meaning]:
        frames = range(1, _LAST_FRAME + 1)
        if self._frame is None:
            balls = [Meaning(Role.MARKS)]
        elif self._apart:
            balls = [Meaning(Role.BALL, frame, ball) for frame in frames for ball in (1, 2, 3)]
        else:
            balls = [Meaning(Role.FRAME, frame) for frame in frames]
        return [*balls, *(Meaning(Role.RUNNING, x) for x in frames[:FRAMES]), Meaning(Role.TOTAL)]

    def rows(self, rows: Iterable[Row], pass_over: PassOver) -> Iterator[Row]:
        """The rows of a game may lie among those of others, in any order."""
        games: list[_Game] = []
        latest: dict[tuple[object, ...], _Game] = {}
        above, no_number = [""] * self._width, phrase("neither a frame nor a ball")
        for line_number, cells in rows:
            cells = padded(cells, self._width)
            if (place := self._place(cells, above)) is None:
                if any(cells[at].isdigit() for at in self._counts or self._scores) and not any(
                    map(str.isalpha, "".join(cells))
                ):
                    yield line_number, self._wide({(1, 1): (line_number, cells)})
                else:
                    pass_over(line_number, no_number)
                continue
            for at in self._sparse:
                cells[at] = cells[at] or above[at]
            above = cells
            key = tuple(
                days_of(cells[at])
                if at in self._dates and is_date(cells[at])
                else name_key(plain_number(cells[at]))
                for at in self._key
            )
            game = latest.get(key)
            if game and self._ball is None and len(self._counts) == 1:
                frame, ball = next(reversed(game))  # Two rows in turn with one frame are its balls.
                place = (
                    (frame, ball + 1)
                    if frame == place[0] and (ball < 3 or self._frame is None)
                    else place
                )
            if game is None or place in game:
                games.append(game := {})
                latest[key] = game
                check_limits(games=len(games))
            game[place] = line_number, cells
        for game in games:
            yield next(iter(game.values()))[0], self._wide(game)

    def _place(self, cells: list[str], above: list[str]) -> tuple[int, int] | None:
        ball = 1 if self._ball is None else whole(cells[self._ball])
        if self._frame is not None and not cells[self._frame] and self._ball is not None and ball:
            cells[self._frame] = above[self._frame]
        frame = 1 if self._frame is None else whole(cells[self._frame])
        return None if frame is None or ball is None else (frame, ball)

    def _wide(self, game: _Game) -> list[str]:
        frames: dict[int, list[list[str]]] = {}
        for (frame, _), (_, cells) in sorted(game.items()):
            frames.setdefault(frame, []).append(cells)
        rows = [cells for each in frames.values() for cells in each]
        own = [next(filter(None, cells), "") for cells in zip(*rows, strict=True)]
        own = ["" if at in self.taken else cell for at, cell in enumerate(own)]
        first = 0 if 0 in frames else 1  # Programs count from 0.
        numbers = range(first, first + _LAST_FRAME)
        balls = [
            [plain_number(row[at]) for row in frames.pop(x, ()) for at in self._counts]
            for x in numbers
        ]
        balls[-1] += [row[at] for each in frames.values() for row in each for at in self._counts]
        for own_balls, following in pairwise(balls[FRAMES - 1 :]):
            if (
                any(following)
                and own_balls[:1] in (["10"], ["X"], ["x"])
                and own_balls[1:2] in (["0"], ["-"])
            ):
                del own_balls[1]  # It only fills the box.
        if self._frame is None:
            made = [" ".join(cell for each in balls for cell in each if cell)]
        elif self._apart:
            made = [x for each in balls for x in (*[*each, "", ""][:2], " ".join(each[2:]).strip())]
        else:
            made = [" ".join(filter(None, each)) for each in balls]
        return [*own, *made, *self._recorded(rows)]

    def _recorded(self, rows: list[list[str]]) -> list[str]:
        """The running scores, and the total: a column's one value, or its last."""
        running, total = [""] * FRAMES, ""
        for at in self._scores:
            cells = [row[at] for row in rows if row[at].lower() not in NOTHING]
            if len(set(cells)) > 1 and len(rows) == FRAMES and self._ball is None:
                running = [row[at] for row in rows]
            elif len(set(cells)) > 1 and len(rows) < FRAMES and not self._counts:
                total = " ".join(cells)  # It stops early, and only this shows it.
            elif cells and (len(set(cells)) == 1 or not total):
                total = cells[-1]
        return [*running, total]
