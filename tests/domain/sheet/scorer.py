"""Plays keys on a sheet as the window does, without Qt, and reads the sheet back as text."""

import datetime
import re
from contextlib import suppress
from dataclasses import replace
from itertools import count

from bowlingqt.domain.game.ball import IllegalBallError
from bowlingqt.domain.game.notation import ball_for, game_marks
from bowlingqt.domain.sheet import cursor, entry, line_details, lineup, series, substitution, teams
from bowlingqt.domain.sheet.equipment import Choice
from bowlingqt.domain.sheet.line_details import LineDetails, with_details
from bowlingqt.domain.sheet.lineup import Member
from bowlingqt.domain.sheet.night_rules import apply_night_rules
from bowlingqt.domain.sheet.record import Line, Night, Status
from bowlingqt.domain.sheet.sheet import Place, Sheet
from bowlingqt.domain.sheet.sides import Play, Side, with_sides
from bowlingqt.domain.sheet.totals import series_lines
from tests.support import game_of

GAME = "8/5490XX5/53639/9/X"
"""The keys of a game of 149."""
MARKS = "8/ 54 9- X X 5/ 53 63 9/ 9/X"
PERFECT = "X X X X X X X X X XXX"
TODAY = datetime.date(2025, 3, 4)
EVENING = datetime.datetime(2025, 3, 4, 19).timestamp()

_MOVES = {
    "Left": cursor.left,
    "Right": cursor.right,
    "Up": cursor.up,
    "Down": cursor.down,
    "Home": cursor.home,
    "End": Sheet.at_next_ball,
    "Return": Sheet.at_next_ball,
    "Other team": lambda sheet: teams.go_to(sheet, teams.other_team(sheet)),
    "Stay on this line": lambda sheet: replace(sheet, stay=not sheet.stay),
}


class Scorer:
    """Lines, frames and balls are counted from 1, as on screen."""

    def __init__(self, *names, book=None):
        """`book` stands for the bowlers' past: it gives a line's average before a night."""
        self.now, self.new_id = EVENING, count(1).__next__
        self.look_up = book or (lambda line, night: None)
        self.sheet, self.steps = series.first_sheet(self.new_id), []
        for line, name in enumerate(names, 1):
            self.type("<Add bowler>" * (line > 1)).name(line, name)

    def show(self, sheet, undone=False):
        self.sheet = sheet
        return self

    def edit(self, edit, *arguments):
        after = apply_night_rules(
            self.sheet, lambda sheet: edit(sheet, *arguments), self.now, self.new_id, self.look_up
        )
        self.steps.append(self.sheet)
        return self.show(after)

    def type(self, keys):
        """Marks, <Left> and other keys, <Reset> and other actions, and <2.1.1> to click."""
        edits = {
            "Backspace": (entry.take_back,),
            "Delete": (entry.delete,),
            "Reset": (series.reset, self.now, self.new_id),
            "Next game": (series.next_game, self.new_id),
            "New night": (series.new_night, self.new_id),
            "Add bowler": (lambda sheet: lineup.add(sheet, self.new_id()),),
        }
        for name, mark in re.findall(r"<([^>]+)>|(\S)", keys):
            if mark:
                with suppress(IllegalBallError):
                    self.edit(_mark, mark)
            elif name in edits:
                self.edit(*edits[name])
            elif name == "Undo":
                self.show(self.steps.pop(), undone=True)
            elif name in _MOVES:
                self.show(_MOVES[name](self.sheet))
            else:
                self.show(cursor.move_to(self.sheet, place(name)))
        return self

    def wait(self, **time):
        self.now += datetime.timedelta(**time).total_seconds()
        return self

    def name(self, line, name):
        return self.edit(lineup.rename, line - 1, name)

    def paste(self, line, marks):
        game = game_of(marks, self.line(line).game.rules)
        return self.edit(lineup.paste, line - 1, game, self.new_id)

    def sit_out(self, line, out=True):
        return self.edit(lineup.sit_out, line - 1, out)

    def remove(self, line):
        return self.edit(lineup.remove, line - 1)

    def move(self, line, to):
        return self.edit(lineup.move, line - 1, to - 1)

    def details(self, line, **details):
        old = self.line(line)
        return self.edit(with_details, old.id, LineDetails.of(old)._replace(**details), self.new_id)

    def absent(self, line, total):
        return self.details(line, typed_total=total, counted=False, status=Status.ABSENT)

    def equip(self, line, strike, spare="", frame=1):
        return self.edit(line_details.with_balls, line - 1, Choice(frame - 1, strike, spare))

    def line_up(self, *sides):
        """Such as "Reds: Al, Bo +20", "Reds (Baker): Al, Bo", "Blues (total):" or "Al, Bo"."""
        return self.edit(with_sides, list(map(side, sides)), self.new_id)

    def substitute(self, name, at=None):
        where = place(at) if at else self.sheet.cursor
        return self.edit(substitution.substitute, where.line, where.box, name)

    def night(self, **details):
        return self.edit(lambda sheet: series.with_night(sheet, replace(sheet.night, **details)))

    def line(self, line=1):
        return self.sheet.lines[line - 1]

    def series(self, line=1):
        return [each.total for each in series_lines(self.sheet, line - 1) if each.begun]

    @property
    def names(self):
        return [line.name for line in self.sheet.lines]

    @property
    def marks(self):
        return " | ".join(written(line) for line in self.sheet.lines).strip()

    @property
    def cursor(self):
        return self.sheet.cursor and ".".join(str(part + 1) for part in self.sheet.cursor)

    @property
    def turn(self):
        return self.sheet.turn and self.sheet.turn.line + 1

    @property
    def position(self):
        """Such as "X 7 | 9- @ 1.2.2": each line's marks, then the cursor."""
        return " ".join(f"{self.marks} @ {self.cursor or 'end'}".split())


def _mark(sheet, mark):
    if sheet.cursor is None:
        raise IllegalBallError("no box has the focus")
    return entry.enter(sheet, ball_for(mark, sheet.rack_at(sheet.cursor)))


def side(text):
    team, play, names = re.fullmatch(r"(?:(.*?)(?: \((\w+)\))?:)?(.*)", text).groups()
    members = [x.strip() for x in names.split(",") if x.strip()]
    team = Member.of(team or "")
    return Side(
        team.name,
        tuple(int(each) if each.isdigit() else Member.of(each) for each in members),
        Play[(play or "lines").upper()],
        team.handicap or 0,
    )


def written(line):
    return game_marks(line.game) if line.typed_total is None else f"={line.typed_total}"


def place(text):
    """From "line.frame.ball", or "frame.ball" on the first line."""
    return Place(*[0, *(int(part) - 1 for part in text.split("."))][-3:])


def sheet_of(marks):
    """A scorer at a sheet such as "X 7 | 9-", whose order of bowling is not known."""
    scorer = Scorer()
    lines = [
        Line(scorer.new_id(), game=game_of(each), seat=seat)
        for seat, each in enumerate(marks.split("|"), 1)
    ]
    return scorer.show(Sheet.of(*lines, night=Night(scorer.new_id())))


def play(keys, lines=1):
    return Scorer(*[""] * lines).type(keys)
