"""Games and nights as History names them, and what a move would do to them."""

from collections.abc import Sequence
from dataclasses import replace

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.game.rules import TEN_PIN
from bowlingqt.domain.sheet.equipment import Choice
from bowlingqt.domain.sheet.lanes import spell_lanes
from bowlingqt.domain.sheet.record import Line, Night, Record, Status
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural


def bowlers(line: Line) -> str:
    """Those who shared a game by name, since the team has a column of its own."""
    return words.bowler(replace(line, team="") if any(line.bowlers) else line)


def marks(line: Line) -> str:
    """After all that sets the game apart."""
    flags = (
        (line.status is Status.ABSENT, tr("absent")),
        (line.status is Status.VACANT, tr("vacant")),
        (line.status is Status.SUBSTITUTE, tr("substitute", "bowled in another's place")),
        (line.status is Status.TEAM_TOTAL, tr("team total")),
        (line.baker, tr("Baker", "a game whose frames a team bowls in turn")),
        (bool(line.bowlers) and not line.baker, tr("shared", "a game")),
        (not line.finished, tr("unfinished")),
        (line.status.bowls and not line.counted, tr("not counted")),
        (line.game.simulated, tr("simulated", "a game")),
        (line.game.rules != TEN_PIN, words.rules_note(line.game.rules)),
    )
    notes = words.listing(word for holds, word in flags if holds)
    balls = game_marks(line.game) or (tr("score only") if line.status.bowls else "")
    return f"({notes})  {balls}".strip() if notes else balls


def particulars(record: Record) -> str:
    """What belongs to the game, rather than to its night."""
    line, lanes = record.line, record.lanes
    return words.dotted(
        bowlers(line) if any(line.bowlers) else "",
        tr_plural("Lane {lanes}", "Lanes {lanes}", len(lanes), lanes=spell_lanes(lanes))
        if lanes
        else "",
        *map(_balls, line.equipment),
        line.note,
    )


def night(own: Night) -> str:
    return words.dotted(words.day(own.date), *words.night_details(own))


def joining(own: Night, numbers: Sequence[int]) -> str:
    """Where games would end up. `numbers` has one for each."""
    first, last = min(numbers, default=1), max(numbers, default=1)
    if first == last:
        return tr("That makes game {number} of {night}.", number=first, night=night(own))
    return tr(
        "That makes games {first} to {last} of {night}.", first=first, last=last, night=night(own)
    )


def _balls(choice: Choice) -> str:
    balls = words.balls(choice) or tr("no ball named")
    if choice.frame:
        return tr("From frame {frame}: {balls}", frame=choice.frame + 1, balls=balls)
    return balls
