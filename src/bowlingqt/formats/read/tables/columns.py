"""Settling what each column means, from its header, its cells and the other columns."""

import re
from collections import Counter
from collections.abc import Sequence

from bowlingqt.domain.game.rules import FRAMES, PINS
from bowlingqt.formats.further_columns import FURTHER
from bowlingqt.formats.read.tables import across, by_content
from bowlingqt.formats.read.tables.ball_columns import settle_balls
from bowlingqt.formats.read.tables.cells import (
    is_game,
    is_plainly_a_total,
    is_total,
    rules_of,
    whole,
)
from bowlingqt.formats.read.tables.header import Header
from bowlingqt.formats.read.tables.meaning import UNUSED, Meaning, Role, meaning_of, squashed
from bowlingqt.formats.read.tables.sampled import BALLS, GAMES, Sampled
from bowlingqt.formats.read.tables.stand_ins import status_of
from bowlingqt.formats.read.tables.sums import is_sum, runs_on, sums_games
from bowlingqt.phrases import Phrase, phrase

OWN = (
    *(Role.NIGHT, Role.SEAT, Role.COUNTED, Role.BASE, Role.PERCENT, Role.AVERAGE),
    *(Role.AVERAGE_TYPED, Role.DETAILS),
)
_SUMS = phrase("Its totals are not those of single games.")
_COUNTS = phrase("It counts games, rather than listing them.")
SUMMARIES = (_SUMS, _COUNTS)
"""The refusals of tables that sum up games."""
_FURTHER = {squashed(title): number for number, title in enumerate(FURTHER, 1)}
_MOST_TOTALS = 4
_KINDS = ("type", "kind", "role")
"""Titles that may stand over statuses, or over anything else."""
A_NIGHT = re.compile(r"(?:week|session|night|round|game) ?#?[0-9]+|.* (?:night|session)", re.I)


class Columns(Sampled):
    """Each column's meaning, and why the table holds no games if that is plain already."""

    def __init__(
        self, header: Header, sample: Sequence[list[str]], above: Sequence[str] = ()
    ) -> None:
        """`above` is the row above the header's last."""
        super().__init__(header, sample)
        self.refusal: Phrase | None = None
        if self.at(Role.NIGHT) and self.at(Role.SEAT) and self.at(Role.DETAILS):
            for at, title in enumerate(self.titles):
                if number := _FURTHER.get(squashed(title[:60])):
                    self.meanings[at] = Meaning(Role.FURTHER, number)
        else:
            self.drop(*OWN)
            if any(self.mostly(at, whole) for at in self.at(Role.FRAME_NUMBER)[:1]) and not self.at(
                Role.BALL, Role.FRAME
            ):
                self._refuse(phrase("It has a row a frame, but no column of their balls."))
            settle_balls(self)
            by_content.find_dates(self)
            across.find_nights(self, above)
            across.find_bowlers(self, above)
            across.find_numbered(self)
            by_content.find_untitled(self)
            across.find_seats(self)
            across.find_row_names(self)
            self._settle_repeats(titled_above=header.end > 1)
            self._settle_sums()
            self._settle_totals()
            self._settle_details()
        self.drop(Role.TALLY, Role.POINTS, Role.FRAME_NUMBER, Role.BALL_NUMBER, Role.COUNT)
        self._keep_the_best()

    def _settle_repeats(self, titled_above: bool) -> None:
        """One title over several columns of totals: a night's games, or tables side by side."""
        titles = [squashed(title[:60]) for title in self.titles]
        totals = [
            at
            for at in self.at(Role.TOTAL, Role.NUMBER)
            if titles.count(titles[at]) > 1 and self.mostly(at, is_plainly_a_total)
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
        if self.at(*BALLS, Role.GAME, Role.OWN_TOTAL, Role.RUNNING):
            return
        scores = [
            at
            for at in self.at(Role.TOTAL, Role.NUMBER, Role.UNUSED)
            if self.mostly(at, is_plainly_a_total)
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
                self._refuse(_SUMS)
                return

    def _settle_totals(self) -> None:
        def are_totals(at: int) -> bool:
            return self.mostly(at, lambda cell: is_total(cell) or is_game(cell))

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
            self.become(Role.RUNNING, Role.GAME)  # "Score 1", "Score 2".
        if self.at(*BALLS) or not any(map(are_high, self.at(Role.GAME))):
            self.drop(Role.GAME)
        if self.at(Role.OWN_TOTAL):
            self.drop(Role.TOTAL, Role.GAME, Role.RUNNING)
        elif self.at(Role.GAME):
            self.drop(Role.RUNNING, Role.NUMBER)
            self.drop(Role.SERIES, Role.TOTAL, unless=are_sums)
            scratch = [at for at in self.at(Role.TOTAL) if self._is_scratch(at)]
            for at in scratch or ([] if self.at(Role.SERIES) else self.at(Role.TOTAL)):
                self.meanings[at] = Meaning(Role.SERIES)
            self.drop(Role.TOTAL)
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
            self.drop(Role.SERIES)
            self.drop(Role.TOTAL, unless=are_its_totals)
            for at in [] if self.at(*GAMES) else self.at(Role.NUMBER):
                if self.mostly(at, is_plainly_a_total):
                    self.meanings[at] = Meaning(Role.TOTAL)
            tally = any(self.mostly(at, str.isdigit) for at in self.at(Role.TALLY))
            if tally and not balls and not self.at(Role.DATE, Role.NUMBER):
                self._refuse(_COUNTS)
            if (sums and not self.at(*GAMES)) or (
                not balls and not self.at(Role.NUMBER) and sums_games(self)
            ):
                self._refuse(_SUMS)
        checked = self.at(Role.SERIES) or (self.at(*BALLS) and self.at(Role.TOTAL))
        self.drop(
            Role.HANDICAP, unless=lambda _: checked and not any(map(self._is_scratch, checked))
        )

    def _settle_details(self) -> None:
        def are_words(at: int) -> bool:
            return self.mostly(at, lambda cell: any(map(str.isalpha, cell)))

        def are_statuses(at: int) -> bool:
            """A and B may also be classes, or stand for "active"."""
            letters = {status_of(cell) for cell in self.cells(at) if len(cell) == 1}
            all_a = len(self.sample) > 1 and {row[at].lower() for row in self.sample} == {"a"}
            return None not in letters and not all_a

        def later(at: int) -> bool:
            return self.fills_later(at) and "lane" not in self.titles[at].lower()

        parts = (Role.YEAR, Role.MONTH, Role.DAY)
        if self.at(Role.DATE) or not all(map(self.at, parts)):
            self.drop(*parts)
        self.drop(Role.CENTRE, Role.BALL_USED, unless=lambda at: are_words(at) or later(at))
        self.drop(Role.LABEL, unless=lambda at: self.cells(at) or later(at))
        self.drop(Role.BOWLER, unless=lambda at: not self.mostly(at, A_NIGHT.fullmatch))
        self.drop(Role.RULES, unless=lambda at: any(map(rules_of, self.cells(at))))
        for at in [] if self.at(Role.STATUS) else self.at(Role.UNUSED):
            if self.titles[at].lower() in _KINDS and any(_is_nobody(x[at]) for x in self.sample):
                self.guess(at, Role.STATUS)
        self.drop(Role.STATUS, unless=are_statuses)
        if self.at(Role.LAST_NAME) and not self.at(Role.FIRST_NAME):
            self.become(Role.BOWLER, Role.FIRST_NAME)
        if any(map(are_words, self.at(Role.BOWLER))) and not self.seats:
            self.drop(Role.BOWLER, Role.FIRST_NAME, Role.LAST_NAME, unless=self._is_bowler)

    def _is_bowler(self, at: int) -> bool:
        return self.meanings[at].role is Role.BOWLER and not self.mostly(at, str.isdigit)

    def _is_scratch(self, at: int) -> bool:
        return "scr" in self.titles[at].lower()

    def _keep_the_best(self) -> None:
        def rank(at: int) -> tuple[bool, int]:
            return not self._is_scratch(at), meaning_of(self.titles[at])[1]

        taken = set()
        for at in sorted(range(len(self.meanings)), key=rank):
            if self.meanings[at] in taken and self.meanings[at].role is not Role.OWN_TOTAL:
                self.meanings[at] = UNUSED
            taken.add(self.meanings[at])

    def _refuse(self, reason: Phrase) -> None:
        self.refusal = self.refusal or reason
        self.drop(*GAMES)


def _is_nobody(cell: str) -> bool:
    """In a whole word, since A and B may be classes."""
    status = status_of(cell)
    return len(cell) > 1 and status is not None and not status.bowls
