"""Teams and bowlers by the names that people type."""

from collections.abc import Iterable
from dataclasses import replace

from bowlingqt.domain.league.league import League, Member
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.sheet.record import name_key, tidy
from bowlingqt.phrases import phrase

_BYES = frozenset(("bye", "(bye)", "ghost", "bye week", "bye team"))


def is_bye(name: str) -> bool:
    return name_key(name) in _BYES


def checked_name(name: str) -> str:
    if not name_key(name):
        raise LeagueError(phrase("A name is needed."))
    return tidy(name)


def known_team(league: League, name: str) -> str:
    """In the league's spelling."""
    if (team := league.team_named(name)) is None:
        raise LeagueError(phrase('The league has no team "{name}".', name=name))
    return team


def spelling_of(league: League, bowler: str) -> str:
    member = league.member_named(bowler)
    return member.name if member else tidy(bowler)


def with_bowlers(league: League, names: Iterable[str]) -> League:
    """With those of them that are new among its members."""
    new: dict[str, Member] = {}
    for name in names:
        if name and league.member_named(name) is None:
            new.setdefault(name_key(name), Member(checked_name(name)))
    return replace(league, members=(*league.members, *new.values())) if new else league


def bowlers_in_use(league: League) -> set[str]:
    """Those on a roster, in a line-up or in an adjustment."""
    return {
        *(bowler for roster in league.rosters for bowler in roster.bowlers),
        *(bowler for match in league.matches for bowler in match.bowlers),
        *(adjustment.bowler for adjustment in league.adjustments),
    } - {""}
