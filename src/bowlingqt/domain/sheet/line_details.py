"""What can be said of a line beside its balls, and what saying it does to the sheet."""

from dataclasses import replace
from typing import NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import PERFECT_GAME, Rules
from bowlingqt.domain.sheet import averages, lineup
from bowlingqt.domain.sheet.equipment import Choice, with_choice
from bowlingqt.domain.sheet.lanes import Lanes
from bowlingqt.domain.sheet.record import Line, NewId, Status, tidy
from bowlingqt.domain.sheet.sheet import Sheet


class LineDetails(NamedTuple):
    rules: Rules
    typed_average: int | None = None
    """None leaves the average to the book."""
    typed_total: int | None = None
    counted: bool = True
    status: Status = Status.BOWLED
    typed_handicap: int | None = None
    note: str = ""
    lanes: Lanes = ()

    @staticmethod
    def of(line: Line) -> "LineDetails":
        return LineDetails(
            rules=line.game.rules,
            typed_average=line.average if line.average_typed else None,
            typed_total=line.typed_total,
            counted=line.counted,
            status=line.status,
            typed_handicap=line.typed_handicap,
            note=line.note,
            lanes=line.lanes,
        )

    @property
    def legal(self) -> bool:
        average, total = self.typed_average or 0, self.typed_total or 0
        return average <= PERFECT_GAME and total <= self.status.most_pins

    @property
    def away(self) -> bool:
        return self.status in (Status.ABSENT, Status.VACANT)

    def displaces_balls(self, line: Line) -> bool:
        return self.typed_total is not None and line.game.begun

    def applied_to(self, line: Line) -> Line:
        """A total takes the place of the balls. Other rules keep those that they have boxes for."""
        typed = self.typed_average is not None
        game = line.game if self.typed_total is None else Game.of()
        # Without a total, an absent bowler is back.
        back = self.away and self.typed_total is None
        status = Status.BOWLED if back else self.status
        return replace(
            line,
            game=game.under(self.rules),
            typed_total=self.typed_total,
            counted=back or (self.counted and status.bowls),
            status=status,
            name="" if status is Status.VACANT else line.name,
            bowlers=line.bowlers if status.bowls else (),
            typed_handicap=self.typed_handicap,
            note=self.note.strip(),
            lanes=self.lanes,
            average=self.typed_average if typed or line.average_typed else line.average,
            average_typed=typed,
        )


def with_details(sheet: Sheet, line_id: int, details: LineDetails, new_id: NewId | None) -> Sheet:
    """With `new_id`, a typed total puts the line's balls aside. Without, it replaces them."""
    for index, old in enumerate(sheet.lines):
        if old.id == line_id:
            line = details.applied_to(old)
            if new_id and details.displaces_balls(old):
                sheet = lineup.supersede(sheet, index, replace(line, id=new_id()))
            else:
                sheet = lineup.revise(sheet, index, line)
            return averages.with_average(sheet, index, line.average, line.average_typed)
    return sheet


def with_balls(sheet: Sheet, index: int, choice: Choice) -> Sheet:
    """Change a line's bowling balls, from the choice's frame on."""
    line = sheet.lines[index]
    choice = Choice(choice.frame, tidy(choice.strike), tidy(choice.spare))
    return sheet.with_line(index, replace(line, equipment=with_choice(line.equipment, choice)))
