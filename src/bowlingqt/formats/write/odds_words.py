"""The odds in a bowler's words, for the command and the panel alike."""

from collections.abc import Sequence

from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP, TEN_PIN, Rules
from bowlingqt.domain.odds.advice import SEARCHED_FRAMES
from bowlingqt.domain.odds.form import Basis
from bowlingqt.domain.odds.needs import Need, Purpose
from bowlingqt.domain.odds.skill import DEFAULT_AVERAGE
from bowlingqt.formats.write.step_words import last_balls_words, pace_words
from bowlingqt.phrases import Phrase, joined, phrase, plural

_SLOWEST_PACE = 5

_Gaps = dict[str, object]
"""What any sentence of advice may name: bowler, rival, goal and more."""


def percent(chance: float) -> str:
    """A chance in whole percents, which says 0% or 100% only of a certainty.

    >>> [percent(chance) for chance in (0, 1e-9, 0.617, 0.9999, 1)]
    ['0%', '<1%', '62%', '>99%', '100%']
    """
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def basis_words(basis: Basis, rules: Rules = TEN_PIN) -> Phrase:
    """What the odds of a game under these rules rest on.

    >>> basis_words(Basis(games=12)), basis_words(Basis())
    ('12 games', 'the default average of 150')
    """
    games, average = _games(basis, rules), basis.typed
    if average is None and basis.games:
        return games
    if average is None:
        return phrase("the default average of {average}", average=DEFAULT_AVERAGE)
    if basis.games and basis.known:
        return phrase("{games} and an average of {average}", games=games, average=average)
    if basis.games:
        return phrase("{games} and a typed average of {average}", games=games, average=average)
    if basis.known:
        return phrase("an average of {average}", average=average)
    return phrase("a typed average of {average}", average=average)


def need_words(need: Need, bowler: str, names: Sequence[str]) -> Phrase:
    """What a bowler needs, as plain text. The names are the contenders', in order."""
    purpose = need.purpose
    gaps: _Gaps = {
        "bowler": bowler,
        "rival": "" if need.rival is None else names[need.rival],
        "goal": need.goal,
        "more": plural("{n} more", "{n:,} more", need.pins),
    }
    if need.steps is None:
        return _out_of_reach(purpose, gaps)
    if purpose is Purpose.WAIT or need.pins <= 0:
        return _as_it_stands(purpose, gaps)
    # "200 more" is said only to a bowler who has some.
    begun = need.pins < need.goal
    if not begun:
        gaps["more"] = need.pins
    if not need.steps:
        pace = round(need.pins / need.frames_left)
        if pace >= _SLOWEST_PACE:
            return _needs_pace(purpose, gaps | {"pace": pace}, begun)
        return _needs_pins(purpose, gaps, begun)
    near = need.frames_left <= SEARCHED_FRAMES
    step = need.steps[0]
    if near and step.pins == need.pins and not (step.first or step.spare):
        return _needs_pins(purpose, gaps, begun)
    balls = last_balls_words(need.steps, need.frames_left) if near else pace_words(need.steps)
    if near and begun:
        return _needs_balls(purpose, gaps | {"balls": balls})
    return joined(
        " ", (_needs_pins(purpose, gaps, begun), phrase("One way: {balls}.", balls=balls))
    )


def _games(basis: Basis, rules: Rules) -> Phrase:
    """Their rules are named only where they are not those of the game in hand."""
    if basis.rules == rules:
        return plural("{n} game", "{n} games", basis.games)
    return {
        TEN_PIN: plural("{n} ten-pin game", "{n} ten-pin games", basis.games),
        NO_TAP: plural("{n} no-tap game", "{n} no-tap games", basis.games),
        CURRENT_FRAME: plural("{n} current-frame game", "{n} current-frame games", basis.games),
    }[basis.rules]


# Each purpose has whole sentences of its own, since other languages order them differently.


def _out_of_reach(purpose: Purpose, gaps: _Gaps) -> Phrase:
    match purpose:
        case Purpose.SCORE:
            return phrase("{bowler} can't reach {goal}.", **gaps)
        case Purpose.PERSONAL_BEST:
            return phrase("{bowler} can't reach a personal best of {goal}.", **gaps)
    return phrase("{bowler} can't catch {rival}.", **gaps)


def _as_it_stands(purpose: Purpose, gaps: _Gaps) -> Phrase:
    """Where there are no balls to ask for."""
    return {
        Purpose.SCORE: phrase("{bowler} has made {goal}.", **gaps),
        Purpose.PERSONAL_BEST: phrase("{bowler} has a new personal best.", **gaps),
        Purpose.BEAT: phrase("{bowler} has beaten {rival}.", **gaps),
        Purpose.TIE: phrase("{bowler} has tied {rival}.", **gaps),
        Purpose.SHUT_OUT: phrase("{bowler} has shut out {rival}.", **gaps),
        Purpose.OUTSCORE: phrase("{bowler} may already have enough to beat {rival}.", **gaps),
        Purpose.LONG_SHOT: phrase(
            "{bowler} is a long shot: it will take a game of about {goal} to beat {rival}.", **gaps
        ),
        Purpose.HELP: phrase(
            "{bowler} can still make {goal}, but needs help from {rival}.", **gaps
        ),
        Purpose.WAIT: phrase(
            "{bowler} is in with {goal}, and {rival} needs {more} to pass.", **gaps
        ),
        Purpose.SAFE: phrase("{bowler} is in with {goal}, and {rival} can only tie.", **gaps),
    }[purpose]


def _needs_pins(purpose: Purpose, gaps: _Gaps, begun: bool) -> Phrase:
    match purpose:
        case Purpose.SCORE if not begun:
            return phrase("{bowler} is going for {goal}.", **gaps)
        case Purpose.SCORE:
            return phrase("{bowler} needs {more} for {goal}.", **gaps)
        case Purpose.PERSONAL_BEST if not begun:
            return phrase("{bowler} needs {goal} for a personal best.", **gaps)
        case Purpose.PERSONAL_BEST:
            return phrase("{bowler} needs {more} for a personal best of {goal}.", **gaps)
        case Purpose.BEAT:
            return phrase("{bowler} needs {more} to beat {rival}.", **gaps)
        case Purpose.TIE:
            return phrase("{bowler} needs {more} to tie {rival}.", **gaps)
        case Purpose.SHUT_OUT:
            return phrase("{bowler} needs {more} to shut out {rival}.", **gaps)
    return phrase("{bowler} will need about {goal} to beat {rival}.", **gaps)


def _needs_pace(purpose: Purpose, gaps: _Gaps, begun: bool) -> Phrase:
    match purpose:
        case Purpose.SCORE if not begun:
            return phrase("{bowler} is going for {goal}, about {pace} a frame.", **gaps)
        case Purpose.SCORE:
            return phrase("{bowler} needs {more} for {goal}, about {pace} a frame.", **gaps)
        case Purpose.PERSONAL_BEST if not begun:
            return phrase(
                "{bowler} needs {goal} for a personal best, about {pace} a frame.", **gaps
            )
        case Purpose.PERSONAL_BEST:
            return phrase(
                "{bowler} needs {more} for a personal best of {goal}, about {pace} a frame.", **gaps
            )
        case Purpose.BEAT:
            return phrase("{bowler} needs {more} to beat {rival}, about {pace} a frame.", **gaps)
        case Purpose.TIE:
            return phrase("{bowler} needs {more} to tie {rival}, about {pace} a frame.", **gaps)
        case Purpose.SHUT_OUT:
            return phrase(
                "{bowler} needs {more} to shut out {rival}, about {pace} a frame.", **gaps
            )
    return phrase(
        "{bowler} will need about {goal} to beat {rival}, or {pace} a frame from here.", **gaps
    )


def _needs_balls(purpose: Purpose, gaps: _Gaps) -> Phrase:
    match purpose:
        case Purpose.SCORE:
            return phrase("{bowler} needs {more} for {goal}: {balls}.", **gaps)
        case Purpose.PERSONAL_BEST:
            return phrase("{bowler} needs {more} for a personal best of {goal}: {balls}.", **gaps)
        case Purpose.BEAT:
            return phrase("{bowler} needs {more}: {balls} beats {rival}.", **gaps)
        case Purpose.TIE:
            return phrase("{bowler} needs {more}: {balls} ties {rival}.", **gaps)
        case Purpose.SHUT_OUT:
            return phrase("{bowler} needs {more}: {balls} shuts out {rival}.", **gaps)
    return phrase("{bowler} will need about {goal} to beat {rival}: {balls}.", **gaps)
