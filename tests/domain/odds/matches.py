"""Team sheets, and their nights bowled ball by ball, for the odds to be held against."""

from dataclasses import replace
from math import sqrt
from random import Random

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.game import Box, Game
from bowlingqt.domain.odds.contender import shots_of
from bowlingqt.domain.odds.forecast import forecast
from bowlingqt.domain.odds.form import Past, form_of
from bowlingqt.domain.odds.prospects import Aim
from bowlingqt.domain.sheet import bowling_order
from bowlingqt.domain.sheet.record import Line, Night, Record, Status
from bowlingqt.domain.sheet.sheet import Sheet
from tests.support import game_of

AVERAGES = {"Al": 120, "Bo": 150, "Cy": 175, "Di": 205, "Ed": 190}
"""Anyone else is new."""
PASTS = {
    (name.lower(), Game.of().rules): Past((Line(typed_total=average),) * 12)
    for name, average in AVERAGES.items()
}
BALLS = [Ball(pins) for pins in range(11)]


def bowling(name, marks="", **more):
    return Line(name=name, game=game_of(marks), **more)


def shared(names, marks=""):
    return Line(game=game_of(marks), bowlers=bowling_order.in_turn(names.split()))


def relieved(line, frame, ball, name):
    order = line.bowlers or bowling_order.in_turn([line.name])
    order = bowling_order.substituted(order, Box(frame - 1, ball - 1), name)
    return replace(line, name="", bowlers=order)


def standing_in(status, total=None):
    return Line(typed_total=total, counted=False, status=status)


def match(reds, blues=(), earlier=()):
    """`earlier` has the two teams' totals in each game before, or None for one not typed."""
    lines = [replace(x, team=team) for team, own in (("Reds", reds), ("Blues", blues)) for x in own]
    lines = [replace(line, id=seat, seat=seat) for seat, line in enumerate(lines, 1)]
    records = tuple(
        Record(Night(), number, replace(standing_in(Status.TEAM_TOTAL, total), team=team))
        for number, totals in enumerate(earlier, 1)
        for team, total in zip(("Reds", "Blues"), totals, strict=True)
        if total is not None
    )
    return replace(Sheet.of(*lines, number=len(earlier) + 1), earlier=records)


def foresee(sheet, games=3, target=Aim.MATCH):
    return forecast(sheet, target, PASTS, lambda: None, games)


FIVES = match(
    [bowling(name, "X 7/ 9- 8/ X 63 X") for name in AVERAGES],
    [
        bowling("Flo", "9/ 8/ X 72 X X 7", typed_handicap=25),
        bowling("Gus", "X X 9/ 9/ 8- 7/"),
        relieved(bowling("Hal", "9- 9/ X X 8/ 6"), 7, 1, "Ivy"),
        bowling("Jo", "8/ X 9/ X 81 9/"),
        standing_in(Status.ABSENT, 160),
    ],
    earlier=[(830, 851)],
)
BAKER = match(
    [relieved(shared("Al Bo Cy Di Ed", "X 9/ 8"), 8, 2, "Flo")],
    [replace(shared("Gus Hal", "7/ X"), team_handicap=12)],
)


def _bowler(line, rng):
    """Bowls the rest of a line's game, and then whole games, as the method is documented."""
    order = line.bowlers or bowling_order.in_turn([line.name])
    following = bowling_order.in_turn(bowling_order.finishers(order))
    forms = {x: form_of(PASTS.get((x.lower(), line.game.rules), Past()).recent) for x in order}
    named = replace(line, name="", bowlers=order)
    before = {x: tuple(zip(*form.mix, strict=True)) for x, form in forms.items()}
    after = {
        x: tuple(zip(*form.after(shots_of(named, x), line.game.rules).mix, strict=True))
        for x, form in forms.items()
    }

    def total(game, order, mixes, kept):
        frames = []
        for index, frame in enumerate(game.frames):
            skills = dict(kept)
            while frame.rack:
                name = bowling_order.bowler_at(order, Box(index, len(frame.balls)))
                if name not in skills:
                    (skills[name],) = rng.choices(*mixes[name])
                chances = skills[name].at(frame.rack)
                frame = frame.bowl(rng.choices(BALLS[: len(chances)], chances)[0])
            frames.append(frame)
        return Game(tuple(frames)).total

    def night(more):
        last = order[-1]
        kept = {} if line.baker else {last: rng.choices(*after[last])[0]}
        later = [total(Game.of(), following, before, kept) for _ in range(more)]
        return [total(line.game, order, after, kept), *later]

    return (lambda more: [line.total] * (1 + more)) if line.absent else night


def simulated(sheet, nights, rng):
    """How often the Reds win this game, tie it, and win a series of three."""
    signs = [1 if line.team == "Reds" else -1 for line in sheet.lines]
    given = sum(
        sign * ((line.typed_handicap or 0) + line.team_handicap)
        for sign, line in zip(signs, sheet.lines, strict=True)
    )
    lead = sum(x.total if x.team == "Reds" else -x.total for _, _, x in sheet.earlier)
    bowlers, counts = [_bowler(line, rng) for line in sheet.lines], [0, 0, 0]
    for _ in range(nights):
        margins = [
            given + sum(sign * pins for sign, pins in zip(signs, game, strict=True))
            for game in zip(*(bowler(3 - sheet.number) for bowler in bowlers), strict=True)
        ]
        for at, holds in enumerate((margins[0] > 0, margins[0] == 0, lead + sum(margins) > 0)):
            counts[at] += holds
    return [count / nights for count in counts]


def simulation_errors(nights):
    """For each chance, its gap from the simulation, and that gap in standard errors."""
    for sheet in (FIVES, BAKER):
        reds = foresee(sheet).teams[0]
        exact = (reds.game.win, reds.game.tie, reds.series.win)
        for chance, seen in zip(exact, simulated(sheet, nights, Random(1)), strict=True):
            yield abs(chance - seen), abs(chance - seen) / sqrt(chance * (1 - chance) / nights)
