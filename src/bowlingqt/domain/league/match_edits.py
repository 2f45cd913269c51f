"""Typing a match. Each edit gives a Match, which `with_match` then checks and puts in the league.

Begin with `rosters.with_lineups`, so that every place has someone. All raise LeagueError.
"""

import datetime
from bisect import bisect_left
from collections.abc import Container, Iterable
from dataclasses import replace

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.league.league import League, schedule_order
from bowlingqt.domain.league.league_edits import too_long
from bowlingqt.domain.league.league_settings import MOST_GAMES
from bowlingqt.domain.league.match import Match, Override, Score, Side
from bowlingqt.domain.league.names import checked_name, known_team, spelling_of, with_bowlers
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.rosters import rosters_in
from bowlingqt.domain.league.schedule import twice_in_week, with_matches, with_weeks_to
from bowlingqt.domain.sheet.record import Status
from bowlingqt.phrases import phrase

MOST_HANDICAP = 999


def with_pins(match: Match, side: int, game: int, place: int, pins: int | None) -> Match:
    """None clears the score. An absent bowler who gets one was there after all.

    The total that a game has already leaves its balls alone.
    """
    if pins is not None and not 0 <= pins <= PERFECT_GAME:
        raise LeagueError(phrase("A game scores 0 to 300, not {pins}.", pins=pins))
    old = match.sides[side].score_at(game, place)
    if old is None or not old.bowler:
        if pins is None:
            return match
        raise LeagueError(phrase("Nobody has this place. Name its bowler first."))
    if old.status.bowls and old.pins == pins:
        return match
    status = old.status if old.status.bowls else Status.BOWLED
    return _with(match, side, [Score(game, place, old.bowler, status, pins)])


def with_absent(match: Match, side: int, games: Iterable[int], place: int) -> Match:
    """The place's bowler is absent for these games. A vacancy stays one."""
    old = (match.sides[side].score_at(game, place) for game in games)
    absent = [Score(x.game, place, x.bowler, Status.ABSENT) for x in old if x and x.bowler]
    return _with(match, side, absent)


def with_present(league: League, match: Match, side: int, game: int, place: int) -> Match:
    """The place's absent bowler is awaited again, from this game on."""
    later = [x for x in match.sides[side].scores if x.place == place and x.game >= game]
    absent = [x for x in later if x.status is Status.ABSENT and x.bowler == later[0].bowler]
    if not absent:
        return match
    return with_bowler(league, match, side, [x.game for x in absent], place, absent[0].bowler)


def games_left(match: Match, side: int, game: int, place: int, games: int) -> list[int]:
    """This game, and the later ones of the night for which the place has no score."""
    later = ((x, match.sides[side].score_at(x, place)) for x in range(game + 1, games))
    return [game, *(x for x, old in later if old is None or (old.pins is None and not old.line))]


def with_vacancy(match: Match, side: int, games: Iterable[int], place: int) -> Match:
    return _with(match, side, [Score(game, place, "", Status.VACANT) for game in games])


def with_bowler(
    league: League, match: Match, side: int, games: Iterable[int], place: int, name: str
) -> Match:
    """Give a place to a bowler, with any scores that it has. One who is not on the team's
    roster is a substitute, but a newcomer joins a roster that is too short for a line-up.
    """
    own, bowler = match.sides[side], spelling_of(league, checked_name(name))
    rosters = rosters_in(league, match.week)
    joins = len(rosters[own.team]) < league.settings.bowlers and not league.member_named(bowler)
    status = Status.BOWLED if joins or bowler in rosters[own.team] else Status.SUBSTITUTE
    scores = []
    for game in games:
        old = own.score_at(game, place) or Score(game, place, "")
        scores.append(old._replace(bowler=bowler, status=status))
    return _with(match, side, scores)


def with_substitute(match: Match, side: int, bowler: str, substitute: bool) -> Match:
    """Say whether a bowler helps the team out, or is one of it."""
    status = Status.SUBSTITUTE if substitute else Status.BOWLED
    own = [x for x in match.sides[side].scores if x.bowler == bowler and x.status.bowls]
    return _with(match, side, [score._replace(status=status) for score in own])


def with_named(
    league: League, match: Match, side: int, games: Iterable[int], place: int, name: str
) -> Match:
    """As `with_bowler`, but in a game where they have another place, the two change places."""
    bowler, own, rest = spelling_of(league, checked_name(name)), match.sides[side], []
    for game in games:
        others = (x for x in own.scores if x.game == game and x.place != place)
        if other := next((x for x in others if x.bowler == bowler), None):
            match = with_places_swapped(match, side, place, other.place, [game])
        else:
            rest.append(game)
    return with_bowler(league, match, side, rest, place, bowler)


def with_places_swapped(
    match: Match, side: int, one: int, other: int, games: Container[int] = range(MOST_GAMES)
) -> Match:
    own, swap = match.sides[side], {one: other, other: one}
    scores = (
        x._replace(place=swap.get(x.place, x.place)) if x.game in games else x for x in own.scores
    )
    return match.with_side(side, own._replace(scores=()).with_scores(*scores))


def with_override(match: Match, side: int, override: Override) -> Match:
    """In place of the bowler's. One without values removes it."""
    if not all(0 <= (pins or 0) <= PERFECT_GAME for pins in (override.average, override.absent)):
        raise LeagueError(phrase("An average or an absent score is from 0 to 300."))
    if abs(override.handicap or 0) > MOST_HANDICAP:
        raise LeagueError(phrase("A handicap is at most {most}.", most=MOST_HANDICAP))
    own = match.sides[side]
    overrides = [each for each in own.overrides if each.bowler != override.bowler]
    overrides += [] if override.blank else [override]
    overrides.sort(key=lambda each: each.bowler)
    return match.with_side(side, own._replace(overrides=tuple(overrides)))


def with_forfeits(match: Match, side: int, games: Iterable[int]) -> Match:
    """The games that a team forfeits: all of them for the match, and none to take that back."""
    return match.with_side(side, match.sides[side]._replace(forfeits=frozenset(games)))


def bowled_on(match: Match, day: datetime.date | None) -> Match:
    """For a postponed or pre-bowled match. None is its week's date."""
    return replace(match, date=day)


def cleared(match: Match) -> Match:
    """As it was scheduled."""
    return Match.between(match.id, match.week, match.lane, *match.teams)


def with_match(league: League, match: Match) -> League:
    """In place of the one with its id, if there is one. New bowlers join the league."""
    others = [each for each in league.matches_of(match.week) if each.id != match.id]
    for team in match.teams:
        known_team(league, team)
        if match.teams.count(team) > 1 or any(team in each.teams for each in others):
            raise twice_in_week(team, match.week)
    _check_lineups(league, match, others)
    at = bisect_left(league.matches, schedule_order(match), key=schedule_order)
    league = with_bowlers(with_weeks_to(league, match.week), match.bowlers)
    if [schedule_order(x) for x in league.matches[at : at + 1]] == [schedule_order(match)]:
        # As for every typed score, which can't wait for a season's matches to be sorted.
        return replace(league, matches=(*league.matches[:at], match, *league.matches[at + 1 :]))
    return with_matches(league, (*(x for x in league.matches if x.id != match.id), match))


def _check_lineups(league: League, match: Match, others: list[Match]) -> None:
    """What was there already is let be: merging two bowlers can put one in two places."""
    settings, was = league.settings, league.match_with_id(match.id)
    old = {side.team: side for side in (was.sides if was else ())}
    named: dict[tuple[str, int], list[tuple[str, Score]]] = {}
    for side in match.sides:
        before = {score[:2]: score for score in old.get(side.team, Side("")).scores}
        for score in side.scores:
            if score.place >= settings.bowlers:
                raise too_long(side.team, match.week, settings.bowlers)
            if score.game >= settings.games:
                raise too_many_games(side.team, match.week, settings.games)
            if _claims(score) and _claim_is_new(score, before.get(score[:2])):
                named.setdefault((score.bowler, score.game), []).append((side.team, score))
    day = league.date_of(match.week) if named else None
    for each in (match, *others) if named else ():
        for side in each.sides if (each.date or day) == (match.date or day) else ():
            for other in side.scores:
                for team, score in named.get((other.bowler, other.game), ()):
                    if other.pins is not None and (team, score.place) != (side.team, other.place):
                        raise _in_two_places(score, team, side.team, match.week)


def _claim_is_new(score: Score, old: Score | None) -> bool:
    return score != old and (old is None or old.pins is None or old.bowler != score.bowler)


def _claims(score: Score) -> bool:
    """Whether its bowler is surely there. A default line-up may name one who helps elsewhere."""
    return bool(score.bowler) and (score.pins is not None or score.status is Status.SUBSTITUTE)


def too_many_games(team: str, week: int, games: int) -> LeagueError:
    return LeagueError(
        phrase(
            "{team} has too many games in week {week}: the setting games is {games}.",
            team=team,
            week=week,
            games=games,
        )
    )


def _in_two_places(score: Score, team: str, other: str, week: int) -> LeagueError:
    values = {"bowler": score.bowler, "game": score.game + 1, "week": week, "team": team}
    if team == other:
        return LeagueError(
            phrase("{bowler} has two places for {team} in game {game} of week {week}.", **values)
        )
    return LeagueError(
        phrase(
            "{bowler} bowls for two teams, {other} and {team}, in game {game} of week {week}.",
            other=other,
            **values,
        )
    )


def _with(match: Match, side: int, scores: Iterable[Score]) -> Match:
    return match.with_side(side, match.sides[side].with_scores(*scores))
