"""Settling what each column means, from its header, its cells and the other columns."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from bowlingqt.domain.game.rules import FRAMES, PERFECT_FRAME, PINS
from bowlingqt.formats.further_columns import FURTHER
from bowlingqt.formats.read.tables.cells import NOT_BOWLED, is_game, is_total, rules_of, whole
from bowlingqt.formats.read.tables.dates import days_of
from bowlingqt.formats.read.tables.header import Header
from bowlingqt.formats.read.tables.meaning import UNUSED, Meaning, Role, meaning_of, squashed
from bowlingqt.formats.read.tables.stand_ins import stand_in
from bowlingqt.formats.read.tables.sums import is_sum, runs_on
from bowlingqt.phrases import Phrase, phrase

BALLS = (Role.BALL, Role.FRAME, Role.ROLL, Role.MARKS)
"""The ways to hold a game's balls. Of several in one table, the first is read."""
GAMES = (*BALLS, Role.GAME, Role.OWN_TOTAL, Role.TOTAL, Role.RUNNING)
OWN = (
    *(Role.NIGHT, Role.SEAT, Role.COUNTED, Role.BASE, Role.PERCENT, Role.AVERAGE),
    *(Role.AVERAGE_TYPED, Role.DETAILS),
)
_FURTHER = {squashed(title): number for number, title in enumerate(FURTHER, 1)}
_FEWEST_ROLLS = 12
_MOST_TOTALS = 4


class Columns:
    """Each column's meaning, and why the table holds no games if that is plain already."""

    def __init__(self, header: Header, sample: Sequence[list[str]]) -> None:
        width = max(len(header.meanings), *map(len, sample), 0)
        self.titles = header.titles + [""] * (width - len(header.titles))
        self.meanings = header.meanings + [UNUSED] * (width - len(header.meanings))
        self.sample = [cells + [""] * (width - len(cells)) for cells in sample]
        self.refusal: Phrase | None = None
        if self.at(Role.NIGHT) and self.at(Role.SEAT) and self.at(Role.DETAILS):
            for at, title in enumerate(self.titles):
                if number := _FURTHER.get(squashed(title[:60])):
                    self.meanings[at] = Meaning(Role.FURTHER, number)
        else:
            self._drop(*OWN)
            self._settle_balls()
            self._settle_repeats(titled_above=header.end > 1)
            self._settle_sums()
            self._settle_totals()
            self._settle_details()
        self._drop(Role.TALLY, Role.FRAME_NUMBER)
        self._keep_the_best()

    def at(self, *roles: Role) -> list[int]:
        return [at for at, meaning in enumerate(self.meanings) if meaning.role in roles]

    def cells(self, at: int) -> list[str]:
        cells = [row[at] for row in self.sample if row[at].lower() not in NOT_BOWLED]
        scores = self.meanings[at].role in (Role.GAME, Role.TOTAL, Role.RUNNING)
        return [cell for cell in cells if not stand_in(cell)] if scores else cells

    def _mostly(self, at: int, test: Callable[[str], object]) -> bool:
        cells = self.cells(at)
        return bool(cells) and 2 * sum(bool(test(cell)) for cell in cells) >= len(cells)

    def _drop(self, *roles: Role, unless: Callable[[int], object] = lambda _: False) -> None:
        for at in self.at(*roles):
            if not unless(at):
                self.meanings[at] = UNUSED

    def _become(self, old: Role, new: Role) -> None:
        for at in self.at(old):
            self.meanings[at] = self.meanings[at]._replace(role=new)

    def _settle_balls(self) -> None:
        titled = set(self.meanings)
        for at in self.at(Role.PINS):
            _, frame, ball = self.meanings[at]
            plain = Meaning(Role.BALL if ball else Role.FRAME, frame, ball)
            has_count = {plain, Meaning(Role.BALL, frame, 1)} & titled
            self.meanings[at] = Meaning(Role.LEFT, frame, ball or 1) if has_count else plain
        if self.at(Role.FRAME_NUMBER) and self._mostly(self.at(Role.FRAME_NUMBER)[0], whole):
            self._refuse(
                phrase("It has a row a frame, and only tables with a row a game can be read.")
            )
        if len(self.at(Role.ROLL)) < _FEWEST_ROLLS:
            self._drop(Role.ROLL)
        if len(self.at(Role.BALL)) >= FRAMES or self._are_scores(self.at(Role.FRAME)):
            self._become(Role.FRAME, Role.RUNNING)
        for role in (Role.BALL, Role.FRAME):
            frames = {self.meanings[at].number for at in self.at(Role.BALL, Role.FRAME)}
            if len(frames) < FRAMES / 2:
                self._drop(role)
        ours = self.at(Role.RULES) and self.at(Role.PROBLEMS, Role.COMPLETE)
        self._drop(Role.PROBLEMS, Role.COMPLETE, unless=lambda _: ours)
        self._drop(Role.MARKS, unless=lambda at: ours or any(map(is_game, self.cells(at))))
        if not self.at(*BALLS):
            for at in self.at(Role.NUMBER, Role.TOTAL, Role.TALLY, Role.UNUSED):
                if self._mostly(at, is_game) and any(self.titles):
                    self.meanings[at] = Meaning(Role.MARKS)
        if self.at(Role.BALL, Role.FRAME):
            self._drop(Role.ROLL, Role.MARKS)
        else:
            self._drop(Role.LEFT, Role.SPLIT)
        if not self.at(*BALLS):
            self._drop(Role.BY)

    def _are_scores(self, frames: list[int]) -> bool:
        """Whether columns of frames hold scores, running or not, rather than balls."""
        rows = [row for row in self.sample if any(row[at] for at in frames)]
        votes = 0
        for row in rows:
            scores = [score for at in frames if (score := whole(row[at])) is not None]
            if len(scores) == FRAMES:
                totals = [whole(row[at]) for at in self.at(Role.TOTAL)]
                steps = [later - score for score, later in pairwise([0, *scores])]
                rising = all(0 <= step <= PERFECT_FRAME for step in steps) and any(steps[1:])
                votes += rising or (max(scores) <= PERFECT_FRAME and sum(scores) in totals)
        return 2 * votes > len(rows)

    def _settle_repeats(self, titled_above: bool) -> None:
        """One title over several columns of totals: a night's games, or tables side by side."""
        titles = [squashed(title[:60]) for title in self.titles]
        totals = [
            at
            for at in self.at(Role.TOTAL, Role.NUMBER)
            if titles.count(titles[at]) > 1 and self._mostly(at, _is_plainly_a_total)
        ]
        if self.at(*BALLS, Role.GAME) or len(totals) < 2:
            return
        names = [titles[at] for at in self.at(Role.BOWLER)]
        adjacent = totals[-1] - totals[0] < len(totals)
        # Without a column of names, a row above the header may name a bowler for each.
        if len(set(names)) < len(names) or (adjacent and titled_above and not names):
            self._refuse(
                phrase("Several columns are the total. Give each bowler rows of their own.")
            )
        elif adjacent:
            for number, at in enumerate(totals, 1):
                self.meanings[at] = Meaning(Role.GAME, number)

    def _settle_sums(self) -> None:
        """A "Total" that is made of other columns is not the score of a game."""
        if self.at(*BALLS, Role.GAME, Role.RUNNING):
            return
        scores = [
            at
            for at in self.at(Role.TOTAL, Role.NUMBER, Role.UNUSED)
            if self._mostly(at, _is_plainly_a_total)
        ]
        handicap = self.at(Role.HANDICAP)[:1]
        for total in self.at(Role.TOTAL)[:_MOST_TOTALS]:
            others = [at for at in scores if at != total]
            scratch = [
                at
                for at in others
                if self.meanings[at] != UNUSED
                and (runs_on(self.sample, total, at) or is_sum(self.sample, total, (at, *handicap)))
            ]
            if scratch:
                self.meanings[total], self.meanings[scratch[0]] = UNUSED, Meaning(Role.TOTAL)
                return
            unknown = [at for at in others if at < total and self.meanings[at] == UNUSED]
            if is_sum(self.sample, total, unknown):
                self._refuse(phrase("Its totals are not those of single games."))
                return

    def _sums_games(self) -> bool:
        """Whether each row is all of a bowler's night, and says of how many games."""
        nights = {tuple(row[at] for at in self.at(Role.BOWLER, Role.DATE)) for row in self.sample}
        return len(nights) == len(self.sample) and any(
            "games" in self.titles[at].lower()
            and min((whole(cell) or 0 for cell in self.cells(at)), default=0) > 1
            for at in self.at(Role.TALLY)
        )

    def _settle_totals(self) -> None:
        def are_totals(at: int) -> bool:
            return self._mostly(at, lambda cell: is_total(cell) or is_game(cell))

        def are_high(at: int) -> bool:
            return any((whole(cell) or 0) > PINS or is_game(cell) for cell in self.cells(at))

        def are_its_totals(at: int) -> bool:
            if self.at(*BALLS):  # A few wrong totals are to be reported, not overlooked.
                return len(self.cells(at)) < 3 or are_totals(at)
            return are_totals(at) and are_high(at)

        def are_sums(at: int) -> bool:
            # "Series" may also number the nights.
            return are_high(at) or "0" in self.cells(at)

        if 0 < len(self.at(Role.RUNNING)) < FRAMES and not self.at(*BALLS):
            self._become(Role.RUNNING, Role.GAME)  # "Score 1", "Score 2".
        if self.at(*BALLS) or not any(map(are_high, self.at(Role.GAME))):
            self._drop(Role.GAME)
        if self.at(Role.GAME):
            self._drop(Role.RUNNING, Role.NUMBER)
            self._drop(Role.SERIES, Role.TOTAL, unless=are_sums)
            scratch = [at for at in self.at(Role.TOTAL) if self._is_scratch(at)]
            for at in scratch or ([] if self.at(Role.SERIES) else self.at(Role.TOTAL)):
                self.meanings[at] = Meaning(Role.SERIES)
            self._drop(Role.TOTAL)
            twice, count = Counter(self.meanings[at] for at in self.at(Role.GAME)).most_common()[0]
            if count > 1:
                self._refuse(
                    phrase(
                        "Several columns are the total of game {number}. "
                        "Give each bowler rows of their own.",
                        number=twice.number,
                    )
                )
        else:
            sums = self.at(Role.SERIES) or not all(map(are_totals, self.at(Role.TOTAL)))
            balls = self.at(*BALLS)
            self._drop(Role.SERIES)
            self._drop(Role.TOTAL, unless=are_its_totals)
            for at in [] if self.at(*GAMES) else self.at(Role.NUMBER):
                if self._mostly(at, _is_plainly_a_total):
                    self.meanings[at] = Meaning(Role.TOTAL)
            tally = any(self._mostly(at, str.isdigit) for at in self.at(Role.TALLY))
            if tally and not balls and not self.at(Role.DATE, Role.NUMBER):
                self._refuse(phrase("It counts games, rather than listing them."))
            if (sums and not self.at(*GAMES)) or (
                not balls and not self.at(Role.NUMBER) and self._sums_games()
            ):
                self._refuse(phrase("Its totals are not those of single games."))
        checked = self.at(Role.SERIES) or (self.at(*BALLS) and self.at(Role.TOTAL))
        self._drop(
            Role.HANDICAP, unless=lambda _: checked and not any(map(self._is_scratch, checked))
        )

    def _settle_details(self) -> None:
        def are_dates(at: int) -> bool:
            return self._mostly(at, lambda cell: any(days_of(cell)) and not cell.isdigit())

        def are_words(at: int) -> bool:
            return self._mostly(at, lambda cell: any(map(str.isalpha, cell)))

        if any(map(are_dates, self.at(Role.DATE))):
            self._drop(Role.DATE, unless=are_dates)
        parts = (Role.YEAR, Role.MONTH, Role.DAY)
        if not self.at(Role.DATE):
            for at in [at for at in self.at(Role.DAY, Role.UNUSED) if are_dates(at)][:1]:
                if not any(word in squashed(self.titles[at][:60]) for word in ("birth", "dob")):
                    self.meanings[at] = Meaning(Role.DATE)
        if self.at(Role.DATE) or not all(map(self.at, parts)):
            self._drop(*parts)
        self._drop(Role.CENTRE, Role.BALL_USED, unless=are_words)
        self._drop(Role.LABEL, unless=self.cells)
        self._drop(Role.RULES, unless=lambda at: any(map(rules_of, self.cells(at))))
        if self.at(Role.LAST_NAME) and not self.at(Role.FIRST_NAME):
            self._become(Role.BOWLER, Role.FIRST_NAME)
        if any(map(are_words, self.at(Role.BOWLER))):
            self._drop(Role.BOWLER, Role.FIRST_NAME, Role.LAST_NAME, unless=self._is_bowler)

    def _is_bowler(self, at: int) -> bool:
        return self.meanings[at].role is Role.BOWLER and not self._mostly(at, str.isdigit)

    def _is_scratch(self, at: int) -> bool:
        return "scr" in self.titles[at].lower()

    def _keep_the_best(self) -> None:
        def rank(at: int) -> tuple[bool, int]:
            return not self._is_scratch(at), meaning_of(self.titles[at])[1]

        taken = set()
        for at in sorted(range(len(self.meanings)), key=rank):
            if self.meanings[at] in taken:
                self.meanings[at] = UNUSED
            taken.add(self.meanings[at])

    def _refuse(self, reason: Phrase) -> None:
        self.refusal = self.refusal or reason
        self._drop(*GAMES)


def _is_plainly_a_total(cell: str) -> bool:
    """Too high for a ball, a frame or the number of a game."""
    return (whole(cell) or 0) > PERFECT_FRAME
