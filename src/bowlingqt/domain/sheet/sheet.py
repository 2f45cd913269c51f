"""The score sheet: a line a bowler, whose turn it is, and where the cursor stands."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bowlingqt.domain.game.ball import Ball, Rack
from bowlingqt.domain.game.game import Box
from bowlingqt.domain.sheet.record import MOST_LINES, Line, Night, Record, name_key


class Place(NamedTuple):
    """A box on a line."""

    line: int
    frame: int
    ball: int

    @property
    def box(self) -> Box:
        return Box(self.frame, self.ball)


class Turn(NamedTuple):
    line: int
    frame: int
    """The frame being bowled. A ball entered anywhere else is a correction."""


@dataclass(frozen=True, slots=True)
class Sheet:
    lines: tuple[Line, ...] = field(default_factory=lambda: (Line(),))
    turn: Turn | None = Turn(0, 0)  # noqa: RUF009 (a tuple)
    cursor: Place | None = Place(0, 0, 0)  # noqa: RUF009
    bowled: tuple[tuple[int, int], ...] = ()
    """Line id and frame, in the order in which each was last bowled at."""
    sitting_out: frozenset[int] = frozenset()
    """Line ids."""
    stay: bool = False
    """Whether a line keeps the turn until it is finished."""
    night: Night = field(default_factory=Night)
    number: int = 1
    earlier: tuple[Record, ...] = ()
    """The night's finished games that have left the sheet, or were typed ahead of it."""
    last_ball: float | None = None
    """When the night's last ball was bowled, in seconds since the epoch."""
    other_turn: int | None = None
    """The seat that has the turn in the team that the cursor is not with. None is its first."""
    one_lane: bool = False
    """Whether two teams share one turn, which passes down the whole sheet."""
    waiting: bool = field(default=True, compare=False)
    """Whether the cursor was led to the next ball, not moved there by the user or a correction."""

    def __post_init__(self) -> None:
        if not 1 <= len(self.lines) <= MOST_LINES:
            raise ValueError(f"a sheet has 1 to {MOST_LINES} lines")

    @staticmethod
    def of(*lines: Line, night: Night | None = None, number: int = 1) -> "Sheet":
        """A sheet of these lines, with the cursor on the next ball to bowl."""
        return Sheet(lines, night=night or Night(), number=number).from_the_top()

    @property
    def records(self) -> tuple[Record, ...]:
        return tuple(Record(self.night, self.number, line) for line in self.lines)

    @property
    def so_far(self) -> list[Record]:
        """The `earlier` games without those typed ahead."""
        return [record for record in self.earlier if record.number <= self.number]

    @property
    def has_series(self) -> bool:
        return any(record.number <= self.number for record in self.earlier)

    @property
    def begun(self) -> bool:
        # An absent bowler's total is written before anyone bowls.
        return any(line.begun and not line.absent for line in self.lines)

    @property
    def finished(self) -> bool:
        return self.turn is None and any(line.finished and line.status.bowls for line in self.lines)

    @property
    def next_place(self) -> Place | None:
        """The next ball to bowl."""
        if self.turn is None:
            return None
        box = self.lines[self.turn.line].game.next_box
        return Place(self.turn.line, *box) if box else None

    @property
    def current(self) -> int:
        """The line that Copy, Paste and the like act on."""
        if self.cursor:
            return self.cursor.line
        last = self.bowled[-1][0] if self.bowled else None
        return next((index for index, line in enumerate(self.lines) if line.id == last), 0)

    def has_turn(self, index: int) -> bool:
        return self.turn is not None and self.turn.line == index

    def can_bowl(self, index: int) -> bool:
        line = self.lines[index]
        return line.status.bowls and not line.finished and line.id not in self.sitting_out

    def ball_at(self, place: Place) -> Ball | None:
        return self.lines[place.line].game.ball_at(place.box)

    def rack_at(self, place: Place) -> Rack | None:
        return self.lines[place.line].game.rack_at(place.box)

    def with_line(self, index: int, line: Line) -> "Sheet":
        return replace(self, lines=(*self.lines[:index], line, *self.lines[index + 1 :]))

    def same_team(self, one: int, other: int) -> bool:
        """On a sheet without teams, everyone bowls together."""
        return name_key(self.lines[one].team) == name_key(self.lines[other].team)

    def same_turn(self, one: int, other: int) -> bool:
        """Whether these two lines wait for each other."""
        return self.one_lane or self.same_team(one, other)

    def next_up(self, start: int, skip: bool = False) -> int | None:
        """The first line that shares this one's turn and can bowl, from it or after it."""
        return next((x for x in self._round(start + skip) if self.same_turn(x, start)), None)

    def up_in_team(self, index: int) -> int | None:
        """Whose turn it is in this line's team."""
        if self.turn and self.same_turn(self.turn.line, index):
            return next((x for x in self._round(self.turn.line) if self.same_team(x, index)), None)
        own = [row for row in range(len(self.lines)) if self.same_team(row, index)]
        return self.next_up(next((x for x in own if self.lines[x].seat == self.other_turn), own[0]))

    def with_turn(self, turn: Turn) -> "Sheet":
        """A team that loses the cursor keeps its own turn."""
        if self.turn and not self.same_turn(self.turn.line, turn.line):
            return replace(self, turn=turn, other_turn=self.lines[self.turn.line].seat)
        return replace(self, turn=turn)

    def turn_from(self, start: int, skip: bool = False) -> "Sheet":
        """Give the turn to `next_up` or, when that team is through, to the other."""
        row = self.next_up(start, skip)
        if row is None:
            row = next(
                (self.up_in_team(x) for x in range(len(self.lines)) if self.can_bowl(x)), None
            )
        if row is None:
            return replace(self, turn=None)
        return self.with_turn(Turn(row, self.lines[row].game.newest_frame))

    def from_the_top(self) -> "Sheet":
        """Each team's first line leads off."""
        return replace(self, turn=None, other_turn=None).turn_from(0).at_next_ball()

    def with_sound_turn(self) -> "Sheet":
        """Leave the turn alone, unless nobody has it, or its line can't bowl or is past it."""
        if self.turn and self.can_bowl(self.turn.line):
            game, frame = self.lines[self.turn.line].game, self.turn.frame
            if frame >= game.newest_frame or not game.frames[frame].finished:
                return self
        return self.turn_from(self.turn.line if self.turn else 0)

    def at_next_ball(self) -> "Sheet":
        return replace(self, cursor=self.next_place, waiting=True)

    def at(self, place: Place) -> "Sheet":
        return replace(self, cursor=place, waiting=False)

    def _round(self, start: int) -> Iterator[int]:
        """The lines that can bowl, from this one down and round."""
        rows = ((start + step) % len(self.lines) for step in range(len(self.lines)))
        return filter(self.can_bowl, rows)


Edit = Callable[[Sheet], Sheet]
