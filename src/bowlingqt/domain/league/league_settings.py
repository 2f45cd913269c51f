"""A league's settings, and how each is spelt."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.sheet.lanes import MOST_LANES
from bowlingqt.phrases import Phrase, phrase

MOST_GAMES = 8
MOST_PLACES = 6
MOST_TEAMS = 48
MOST_WEEKS = 200


class Handicap(NamedTuple):
    numerator: int
    denominator: int
    base: int | None
    """None for a share of the difference between two teams' averages."""

    def of(self, pins: int) -> int:
        """Its share of so many pins, with the fraction dropped.

        >>> Handicap(2, 3, 190).of(50), Handicap(90, 100, 220).of(-5)
        (33, -4)
        """
        share = abs(pins) * self.numerator // self.denominator
        return share if pins >= 0 else -share


class Stakes(NamedTuple):
    """Points on offer. They come in quarters, so that floats hold every sum exactly."""

    game: float
    series: float

    def in_all(self, games: int) -> float:
        return self.game * games + self.series


@dataclass(frozen=True, slots=True)
class Settings:
    games: int = 3
    bowlers: int = 4
    handicap: Handicap | None = Handicap(90, 100, 220)  # noqa: RUF009 (a tuple)
    most_handicap: int | None = None
    negative_handicap: bool = False
    entering_games: int = 9
    absent: int = 10
    vacant: int = 120
    team_points: Stakes = Stakes(1, 1)  # noqa: RUF009
    bowler_points: Stakes = Stakes(0, 0)  # noqa: RUF009
    to_earn: int = 10
    first_lane: int = 1
    parts: tuple[int, ...] = ()
    """The weeks in which the later parts of a split season begin."""

    @property
    def points_a_match(self) -> float:
        each = self.bowler_points.in_all(self.games)
        return self.team_points.in_all(self.games) + each * self.bowlers

    @property
    def entering_nights(self) -> int:
        """How long an entering average holds for a bowler who misses no game."""
        return -(-self.entering_games // self.games)

    def last_lane(self, teams: int) -> int:
        """The team with the bye has a pair too."""
        return self.first_lane + max(1, teams + teams % 2 - 1)

    def earning_pins(self, averages: int, places: int) -> int:
        """What earns a game without an opponent, for averages that add up to so much."""
        return averages - self.to_earn * places

    def bowler_handicap(self, average: int, own_cap: int | None = None) -> int:
        """0 where there is none, or where it goes to the team."""
        if self.handicap is None or self.handicap.base is None:
            return 0
        pins = self.handicap.of(self.handicap.base - average)
        cap = self.most_handicap if own_cap is None else own_cap
        pins = pins if cap is None else min(pins, cap)
        return pins if self.negative_handicap else max(0, pins)

    def team_handicap(self, averages: int, opposing: int) -> int:
        """What a team gets for its averages adding up to less than the opponent's."""
        if self.handicap is None or self.handicap.base is not None:
            return 0
        pins = self.handicap.of(max(0, opposing - averages))
        return pins if self.most_handicap is None else min(pins, self.most_handicap)

    def absent_score(self, average: int) -> int:
        return max(0, average - self.absent)


def points_text(points: float) -> str:
    """
    >>> points_text(17.5), points_text(3.0)
    ('17.5', '3')
    """
    return str(int(points)) if points == int(points) else str(points)


def with_settings_read(settings: Settings, texts: Iterable[tuple[str, str]]) -> Settings:
    """Each pair is a setting's name and its value, as `spelt` gives them. Raises LeagueError.

    >>> spelt(with_settings_read(Settings(), [("handicap", "2/3 OF 190")]))["handicap"]
    '2/3 of 190'
    """
    for given, text in texts:
        name = re.sub("[ _]", "-", given.strip().lower())
        if name not in _SPELLINGS:
            raise LeagueError(
                phrase(
                    'There is no setting "{name}". The settings are {names}.',
                    name=given,
                    names=", ".join(NAMES),
                )
            )
        try:
            value = _SPELLINGS[name].read(" ".join(text.lower().split()))
        except (ValueError, LookupError, ZeroDivisionError):
            raise LeagueError(
                phrase(
                    'The setting {name} takes {legal}, not "{text}".',
                    name=name,
                    legal=_SPELLINGS[name].legal,
                    text=text,
                )
            ) from None
        settings = replace(settings, **{name.replace("-", "_"): value})
    return settings


def spelt(settings: Settings) -> dict[str, str]:
    """Every setting by its name."""
    return {
        name: spelling.spell(getattr(settings, name.replace("-", "_")))
        for name, spelling in _SPELLINGS.items()
    }


def legal_values(name: str) -> Phrase:
    return _SPELLINGS[name].legal


class _Spelling(NamedTuple):
    read: Callable[[str], Any]
    spell: Callable[[Any], str]
    legal: Phrase


def _within(text: str, legal: range) -> int:
    if not re.fullmatch("[0-9]{1,6}", text.strip()) or int(text) not in legal:
        raise ValueError(text)
    return int(text)


def _number(least: int, most: int) -> _Spelling:
    legal = phrase("a whole number from {least} to {most}", least=least, most=most)
    return _Spelling(lambda text: _within(text, range(least, most + 1)), str, legal)


_HANDICAP = re.compile(
    r"(?:([0-9]{1,3}(?:\.[0-9]{1,2})?) ?(?:%|percent)|([0-9]{1,3}) ?/ ?([0-9]{1,3})) ?of ?"
    r"(?:([0-9]+)|(?:the )?difference)"
)


def _read_handicap(text: str) -> Handicap | None:
    if text in ("none", "scratch"):
        return None
    if not (match := _HANDICAP.fullmatch(text)):
        raise ValueError(text)
    percent, above, below, base = match.groups()
    if percent:
        share = Fraction(percent)
        above, below = share.numerator, share.denominator * 100
    if not 0 <= Fraction(int(above), int(below)) <= 2:
        raise ValueError(text)
    pins = _within(base, range(1, PERFECT_GAME + 1)) if base else None
    return Handicap(int(above), int(below), pins)


def _spell_handicap(handicap: Handicap | None) -> str:
    if handicap is None:
        return "none"
    above, below, base = handicap
    share = f"{above}/{below}" if below % 100 or 10**4 % below else f"{above * 100 / below:g}%"
    return f"{share} of {base or 'difference'}"


def _read_stakes(text: str) -> Stakes:
    game, series = (each.strip() for each in text.split(","))
    for each in (game, series):
        if not re.fullmatch(r"[0-9]{1,3}|[0-9]{0,3}\.[0-9]{1,3}", each) or float(each) % 0.25:
            raise ValueError(text)
    return Stakes(float(game), float(series))


def _read_parts(text: str) -> tuple[int, ...]:
    weeks = [] if text == "none" else re.split("[, ]+", text)
    return tuple(sorted({_within(week, range(2, MOST_WEEKS + 1)) for week in weeks}))


_STAKES = _Spelling(
    _read_stakes,
    lambda stakes: ",".join(map(points_text, stakes)),
    phrase("the points for a game and for the series, such as 2,1 or 1,0.5"),
)
_SPELLINGS = {
    "games": _number(1, MOST_GAMES),
    "bowlers": _number(1, MOST_PLACES),
    "handicap": _Spelling(
        _read_handicap,
        _spell_handicap,
        phrase('none, or terms such as "90% of 220", "2/3 of 190" or "90% of difference"'),
    ),
    "most-handicap": _Spelling(
        lambda text: None if text == "none" else _within(text, range(1000)),
        lambda cap: str(cap).lower(),
        phrase("none, or a whole number from 0 to 999"),
    ),
    "negative-handicap": _Spelling(
        {"yes": True, "no": False, "true": True, "false": False}.__getitem__,
        lambda yes: "yes" if yes else "no",
        phrase("yes or no"),
    ),
    "entering-games": _number(0, 9999),
    "absent": _number(0, PERFECT_GAME),
    "vacant": _number(0, PERFECT_GAME),
    "team-points": _STAKES,
    "bowler-points": _STAKES,
    "to-earn": _number(0, PERFECT_GAME),
    "first-lane": _Spelling(
        lambda text: _within(text, range(1, MOST_LANES, 2)), str, phrase("an odd lane, such as 7")
    ),
    "parts": _Spelling(
        _read_parts,
        lambda weeks: ",".join(map(str, weeks)) or "none",
        phrase("none, or the weeks in which later parts begin, such as 17 or 12,23"),
    ),
}
NAMES = tuple(_SPELLINGS)
