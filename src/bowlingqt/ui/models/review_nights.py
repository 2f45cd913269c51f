"""The photos under review as nights of lines. What the user did outlasts one more photo."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import Rules
from bowlingqt.domain.sheet.record import Line, Night, Record, name_key
from bowlingqt.domain.sheet.seating import Seating
from bowlingqt.formats.plain import plain_name
from bowlingqt.formats.read.photo.evening import Evening, EveningLine, evenings
from bowlingqt.formats.read.photo.readings import Photo
from bowlingqt.ui.models.review_line import Page, ReviewLine


@dataclass(eq=False)
class ReviewNight:
    date: datetime.date
    taken: datetime.date | None
    """The date that its photos give."""
    photos: tuple[int, ...]
    lines: list[ReviewLine]


class ReviewNights(QObject):
    changed = Signal()
    """A line's balls, doubts, name or tick, or a date."""

    def __init__(self, parent: QObject, bowler_for: Callable[[str], str]) -> None:
        super().__init__(parent)
        self.nights: list[ReviewNight] = []
        self.steps = QUndoStack(self)
        self._bowler_for = bowler_for
        self._seen: dict[tuple[int, int, int], ReviewLine] = {}
        self._renamed = False

    @property
    def lines(self) -> list[ReviewLine]:
        return [line for night in self.nights for line in night.lines]

    @property
    def edited(self) -> bool:
        """Whether the user has typed or confirmed anything."""
        return self._renamed or any(line.edited for line in self.lines)

    @property
    def chosen(self) -> list[ReviewLine]:
        """In the order of `records`."""
        return [line for line in self.lines if line.chosen]

    def show(self, photos: Sequence[Photo], today: datetime.date) -> None:
        """All that have been read. Those that were shown before keep their places in `photos`."""
        typed = [line for line in self.lines if not line.reading]
        redated = {x.photos[0]: x.date for x in self.nights if x.date != (x.taken or today)}
        used: set[ReviewLine] = set()
        self.nights = []
        for evening in evenings(photos):
            lines = list(self._lines_of(evening, used))
            lines += [line for line in typed if line.page.photo in evening.photos]
            dates = (redated[photo] for photo in evening.photos if photo in redated)
            date = next(dates, evening.date or today)
            if lines:
                self.nights.append(ReviewNight(date, evening.date, evening.photos, _seated(lines)))

    def night_of(self, photo: int) -> ReviewNight:
        return next(night for night in self.nights if photo in night.photos)

    def redate(self, photo: int, date: datetime.date) -> None:
        self.night_of(photo).date = date
        self.changed.emit()

    def line_at(self, page: Page, row: int) -> ReviewLine | None:
        """The line that this row of a picture shows, even if it is taken from another."""
        line = self._seen.get((*page, row))
        return line if line in self.lines else None

    def add_line(self, page: Page, after: ReviewLine | None, rules: Rules) -> ReviewLine:
        """One that the reader missed, in the game of `after` if that is from the same photo."""
        night = self.night_of(page.photo)
        beside = [x for x in night.lines if x.page == page] or night.lines
        empty = Line(game=Game.of(rules=rules), seat=len(beside) + 1)
        added = self._joined(ReviewLine(empty, page, None, self.steps))
        added.number = (after if after and after in beside else beside[-1]).number
        night.lines = _seated([*night.lines, added])
        return added

    def rename(self, line: ReviewLine, typed: str) -> None:
        """The same bowler's later games follow, unless they have been given to another."""
        later = self.lines[self.lines.index(line) :]
        was, roles = line.typed_name, self._roles()
        self._renamed = True
        for each in later:
            if roles[each] == roles[line] and each.typed_name == was:
                each.rename(typed)

    def set_rules(self, rules: Rules) -> None:
        """For the lines that the user has worked on. The others wait to be read again."""
        self.steps.clear()
        for line in self.lines:
            game = line.line.game.under(rules)
            sheet = line.model.sheet.with_line(0, replace(line.line, game=game))
            line.model.adjust(replace(sheet.from_the_top(), cursor=None))

    def records(self, label: str) -> list[Record]:
        records = []
        for at, each in enumerate(self.nights, 1):
            night, seating = Night(at, each.date, plain_name(label)), Seating()
            for line in (line for line in each.lines if line.chosen):
                named = replace(line.line, name=plain_name(line.name))
                number, seat = seating.place(named, line.number)
                records.append(Record(night, number, replace(named, seat=seat)))
        return records

    def choices(self) -> dict[str, str]:
        """Whom each shown name stood for. One that stood for two bowlers says nothing."""
        pairs = {(name_key(x.shown_name), plain_name(x.name)) for x in self.chosen if x.shown_name}
        counts = Counter(shown for shown, _ in pairs)
        return {shown: name for shown, name in pairs if counts[shown] == 1}

    def _lines_of(self, evening: Evening, used: set[ReviewLine]) -> Iterator[ReviewLine]:
        names: set[tuple[int, str]] = set()
        for found in evening.lines:
            sightings = (found.source, *found.repeats)
            before = (self._seen.get(each) for each in sightings)
            line = old = next((each for each in before if each and each not in used), None)
            if not line or (line.reading != found.reading and not _keeps(line, found)):
                name = old.typed_name if old else self._bowler_for(found.reading.name)
                # Two rows of one game that show the same name are two bowlers.
                line = self._line(found, "" if (found.number, name) in names else name)
                line.wanted = old.wanted if old else True
            used.update({line, old or line})
            names.add((found.number, line.typed_name))
            self._seen |= dict.fromkeys(sightings, line)
            line.number = found.number
            yield line

    def _line(self, found: EveningLine, name: str) -> ReviewLine:
        reading = found.reading
        seat = found.source.line + 1
        line = Line(name=name, game=reading.game, seat=seat, typed_handicap=reading.handicap)
        return self._joined(ReviewLine(line, Page(*found.source[:2]), reading, self.steps))

    def _joined(self, line: ReviewLine) -> ReviewLine:
        line.changed.connect(self.changed)
        return line

    def _roles(self) -> dict[ReviewLine, tuple[str, int]]:
        """A shown name, and which of its game's rows with that name: the first "M", say."""
        roles = {}
        for night in self.nights:
            met: Counter[tuple[int, str]] = Counter()
            for line in night.lines:
                met[key := (line.number, name_key(line.shown_name))] += 1
                roles[line] = key[1], met[key]
        return roles


def _keeps(line: ReviewLine, found: EveningLine) -> bool:
    """What was typed stands, unless a later photo shows more of the game."""
    return line.edited and line.line.game.length >= found.reading.game.length


def _seated(lines: list[ReviewLine]) -> list[ReviewLine]:
    lines, seats = sorted(lines, key=lambda line: line.number), Counter[int]()
    for line in lines:
        seats[line.number] += 1
        line.seat = seats[line.number]
    return lines
