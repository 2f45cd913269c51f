"""The odds in a bowler's words, for the command and the panel alike."""

from collections.abc import Sequence
from itertools import groupby

from bowlingqt.domain.game.rules import TEN_PIN, TENTH, Rules
from bowlingqt.domain.odds.advice import SEARCHED_FRAMES, Step
from bowlingqt.domain.odds.form import Basis
from bowlingqt.domain.odds.needs import Need, Purpose
from bowlingqt.domain.odds.skill import DEFAULT_AVERAGE

# For each purpose: what the pins are needed for, what the balls do, once made, and out of reach.
_PHRASES = {
    Purpose.SCORE: ("for {goal}", "for {goal}", "has made {goal}", "can't reach {goal}"),
    Purpose.PERSONAL_BEST: (
        "for a personal best of {goal}",
        "for a personal best of {goal}",
        "has a new personal best",
        "can't reach a personal best of {goal}",
    ),
    Purpose.BEAT: ("to beat {rival}", "beats {rival}", "has beaten {rival}", "can't catch {rival}"),
    Purpose.TIE: ("to tie {rival}", "ties {rival}", "has tied {rival}", ""),
    Purpose.SHUT_OUT: ("to shut out {rival}", "shuts out {rival}", "has shut out {rival}", ""),
    Purpose.PASS: (
        "to pass {rival}'s score so far",
        "passes {rival}'s score so far",
        "leads {rival} by {lead} so far",
        "can't catch {rival}",
    ),
    Purpose.LEVEL: (
        "to match {rival}'s score so far",
        "matches {rival}'s score so far",
        "is level with {rival} so far",
        "",
    ),
}
_STRIKES = {1: "a strike", 2: "two strikes", 3: "three strikes"}
_SLOWEST_PACE = 5


def percent(chance: float) -> str:
    """A chance in whole percents, which says 0% or 100% only of a certainty.

    >>> [percent(chance) for chance in (0, 1e-9, 0.617, 0.9999, 1)]
    ['0%', '<1%', '62%', '>99%', '100%']
    """
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def basis_words(basis: Basis, rules: Rules = TEN_PIN) -> str:
    """What the odds of a game under these rules rest on.

    >>> basis_words(Basis(games=12)), basis_words(Basis())
    ('12 games', 'the default average of 150')
    """
    kind = "" if basis.rules == rules else f"{basis.rules.name} "
    games = f"{basis.games} {kind}game{'s' * (basis.games != 1)}"
    if basis.typed is None:
        return games if basis.games else f"the default average of {DEFAULT_AVERAGE}"
    average = f"{'an' if basis.known else 'a typed'} average of {basis.typed}"
    return f"{games} and {average}" if basis.games else average


def need_words(need: Need, bowler: str, names: Sequence[str]) -> str:
    """What a bowler needs, as plain text. The names are the contenders', in order."""
    rival = "" if need.rival is None else names[need.rival]
    aim, effect, made, missed = (
        phrase.format(goal=need.goal, rival=rival, lead=1 - need.pins)
        for phrase in _PHRASES[need.purpose]
    )
    if need.steps is None:
        return f"{bowler} {missed}."
    if need.pins <= 0 and need.purpose is Purpose.PASS and not need.frames_left:
        return f"{bowler} has finished {1 - need.pins} ahead of {rival}'s score so far."
    if need.pins <= 0:
        return f"{bowler} {made}."
    if need.pins == 1 and need.purpose is Purpose.PASS:
        return f"{bowler} is level with {rival} so far."
    needs = f"{bowler} needs {need.pins} more"
    if not need.steps:
        pace = round(need.pins / need.frames_left)
        return (
            f"{needs} {aim}, about {pace} a frame." if pace >= _SLOWEST_PACE else f"{needs} {aim}."
        )
    if need.frames_left > SEARCHED_FRAMES:
        return f"{needs} {aim}. One way: {_steps_words(need.steps)}."
    step = need.steps[0]
    if step.pins == need.pins and not (step.first or step.spare):
        return f"{needs} {aim}."
    if step.frame != TENTH:
        return f"{needs}: {_steps_words(need.steps)} {effect}."
    where = "" if need.frames_left == 1 else " in the tenth alone"
    calls = _frame_words(need.steps)
    # Pins that count twice: "needs 6 more: 3 beats Blake" would read as a slip.
    calls = f"a count of {calls}" if calls.isdigit() else calls
    return f"{needs}: {calls}{where} {effect}."


def _steps_words(steps: Sequence[Step]) -> str:
    calls = {frame: _frame_words([*own]) for frame, own in groupby(steps, lambda step: step.frame)}
    runs: list[list[int]] = []
    for frame, call in calls.items():
        if calls.get(frame - 1) == call:
            runs[-1].append(frame)
        else:
            runs.append([frame])
    *first, last = (f"{calls[run[0]]} in {_frames_words(run)}" for run in runs)
    return f"{', '.join(first)}, then {last}" if first else last


def _frames_words(frames: Sequence[int]) -> str:
    first, last = frames[0] + 1, frames[-1] + 1
    if len(frames) == 1:
        return "the tenth" if frames[0] == TENTH else f"frame {first}"
    return f"each of frames {first} {'and' if len(frames) == 2 else 'to'} {last}"


def _frame_words(steps: Sequence[Step]) -> str:
    calls: list[str] = []
    for strike, same in groupby(steps, lambda step: step.strike):
        run = list(same)
        calls += [_STRIKES[len(run)]] if strike else map(_rack_words, run)
    return " and ".join(calls)


def _rack_words(step: Step) -> str:
    if step.standing is not None:
        return "the spare" if step.spare else f"{step.pins} of the {step.standing} pins left"
    if not step.first:
        return "a spare" if step.spare else str(step.pins)
    if step.spare:
        return f"{'an' if step.first == 8 else 'a'} {step.first}-spare"
    return f"{step.pins} on the {'first' if step.opens else 'next'} ball"
