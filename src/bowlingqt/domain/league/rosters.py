"""Who is on which team in a week, and the line-ups that a match is expected to have."""

import unicodedata
from collections.abc import Collection
from functools import lru_cache

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.match import Match, Score, Side
from bowlingqt.domain.sheet.record import Status, name_key

_REGULAR = (Status.BOWLED, Status.ABSENT)


def rosters_in(league: League, week: int) -> dict[str, list[str]]:
    """Each team's roster as last given, and then those who have since been in its line-up.

    So scores alone make the rosters, and a corrected name leaves no trace on them.
    """
    week = max(week, 1)
    given = {roster.team: roster for roster in league.rosters if roster.week <= week}
    teams = {bowler: team for team, roster in given.items() for bowler in roster.bowlers}
    listed = set(teams)
    for match in league.matches:
        for side in match.sides if match.week <= week else ():
            if side.team not in given or given[side.team].week <= match.week:
                for score in side.scores:
                    if score.status in _REGULAR and score.bowler not in listed:
                        teams[score.bowler] = side.team
    rosters: dict[str, list[str]] = {team: [] for team in league.teams}
    for bowler, team in teams.items():
        if bowler:
            rosters[team].append(bowler)
    return rosters


def with_lineups(league: League, match: Match) -> Match:
    """With a bowler or a vacancy in every place of every game, ready to be typed or bowled.

    What is entered stays. An open place goes to whoever had it in the game before, or else as
    in the team's last match, or else by the roster.
    """
    settings = league.settings
    if all(len(side.scores) >= settings.games * settings.bowlers for side in match.sides):
        return match
    rosters = rosters_in(league, match.week)
    for at, side in enumerate(match.sides):
        places = _usual_places(league, match.week, side, rosters[side.team])
        for game in range(settings.games):
            here = {score.place: score for score in side.scores if score.game == game}
            taken = {score.bowler for score in here.values()}
            for place, usual in enumerate(places):
                if usual.bowler and usual.bowler in taken:
                    usual = Score(game, place, "", Status.VACANT)
                places[place] = score = here.get(place) or Score(game, place, *usual[2:4])
                side = side.with_scores(score)
        match = match.with_side(at, side)
    return match


def _usual_places(league: League, week: int, side: Side, roster: list[str]) -> list[Score]:
    since = max(
        (x.week for x in league.rosters if x.team == side.team and x.week <= week), default=1
    )
    earlier = (
        other.scores
        for match in reversed(league.matches)
        if since <= match.week < week and match.has_scores
        for other in match.sides
        if other.team == side.team and other.scores
    )
    places = {x.place: Score(0, x.place, x.bowler, x.status) for x in reversed(side.scores)}
    used = {score.bowler for score in places.values()}
    for _, place, bowler, *_ in next(earlier, ()):
        if bowler in roster and bowler not in used and place not in places:
            places[place] = Score(0, place, bowler)
            used.add(bowler)
    spare = (bowler for bowler in roster if bowler not in used)
    for place in range(league.settings.bowlers):
        if place not in places:
            bowler = next(spare, "")
            places[place] = Score(0, place, bowler, Status.BOWLED if bowler else Status.VACANT)
    return [places[place] for place in range(league.settings.bowlers)]


def ready_to_type(league: League, match: Match) -> Match:
    """With its line-ups, except that a team of whom nobody is known yet waits for its names."""
    filled = with_lineups(league, match)
    for at, side in enumerate(match.sides if filled is not match else ()):
        if not _is_known(league, side.team, match.week):
            own = {score[:2] for score in side.scores}
            named = tuple(x for x in filled.sides[at].scores if x.bowler or x[:2] in own)
            filled = filled.with_side(at, side._replace(scores=named))
    return filled


def _is_known(league: League, team: str, week: int) -> bool:
    return any(x.team == team and x.week <= week and x.bowlers for x in league.rosters) or any(
        side.team == team and side.scores
        for match in league.matches
        if match.week < week
        for side in match.sides
    )


def bowlers_like(league: League, letters: str, likely: Collection[str] = ()) -> list[str]:
    """Those with a word of their name that begins so, accents aside. The best guess is first."""
    typed = _bare(letters) + " " * letters.endswith(" ")

    def rank(name: str) -> tuple[bool, bool, bool, str]:
        bare = _bare(name)
        return bare != typed.strip(), name not in likely, not bare.startswith(typed), bare

    names = (member.name for member in league.members)
    return sorted((name for name in names if f" {typed}" in f" {_bare(name)} "), key=rank)


@lru_cache(maxsize=4096)
def _bare(name: str) -> str:
    letters = unicodedata.normalize("NFD", name_key(name))
    return "".join(each for each in letters if not unicodedata.combining(each))
