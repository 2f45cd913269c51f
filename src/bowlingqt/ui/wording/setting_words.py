"""A league's settings by name, each with a worked figure for its present value."""

import datetime

from bowlingqt.domain.league.league_settings import Settings, Stakes, points_text
from bowlingqt.domain.league.point_systems import PointSystem
from bowlingqt.domain.league.schedule import weeks_in_round
from bowlingqt.domain.league.season_plan import Plan
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural

_AVERAGE, _LOW, _GAP = 150, 100, 50
"""The bowlers of the examples, and the pins between two teams."""


def titles() -> dict[str, str]:
    return {
        "games": tr("Games a night"),
        "bowlers": tr("Bowlers a team"),
        "first-lane": tr("First lane"),
        "parts": tr("Split season"),
        "handicap": tr("Handicap"),
        "most-handicap": tr("Most handicap"),
        "negative-handicap": tr("Negative handicap"),
        "entering-games": tr("Entering average holds"),
        "absent": tr("Absent: pins under"),
        "vacant": tr("Vacancy score"),
        "team-points": tr("Team's points"),
        "bowler-points": tr("Bowler's points"),
        "to-earn": tr("Against a bye: pins under"),
    }


def worked(settings: Settings, teams: int) -> dict[str, str]:
    """By the settings' names."""
    games, places, lane = settings.games, settings.bowlers, settings.first_lane
    return {
        "games": tr(
            "Games of {pins} make a series of {series}.", pins=_AVERAGE, series=games * _AVERAGE
        ),
        "bowlers": tr(
            "A match has {scores} scores. A roster may be longer than the line-up.",
            scores=2 * games * places,
        ),
        "first-lane": tr(
            "The league bowls on lanes {first} to {last}.",
            first=lane,
            last=settings.last_lane(teams),
        ),
        "parts": _parts(settings.parts),
        **_handicaps(settings),
        "entering-games": _entering(settings),
        "absent": tr(
            "An absent bowler with an average of {average} scores {pins}.",
            average=_AVERAGE,
            pins=settings.absent_score(_AVERAGE),
        ),
        "vacant": tr(
            "An empty place scores {pins}, with a handicap of {handicap}.",
            pins=settings.vacant,
            handicap=settings.bowler_handicap(settings.vacant),
        ),
        "team-points": tr(
            "A team that wins all gets {sum}.", sum=_sum(settings.team_points, games)
        ),
        "bowler-points": tr(
            "A bowler who beats the one opposite in all gets {sum}.",
            sum=_sum(settings.bowler_points, games),
        )
        if any(settings.bowler_points)
        else tr("Bowlers win no points of their own."),
        "to-earn": tr(
            "Averages that add up to {averages} earn a game's points with {pins} or more.",
            averages=places * _AVERAGE,
            pins=max(0, settings.earning_pins(places * _AVERAGE, places)),
        ),
    }


def system_name(system: PointSystem, settings: Settings) -> str:
    points = points_text(system.applied_to(settings).points_a_match)
    values = {"points": points, "game": system.team.game, "series": system.team.series}
    if any(system.bowler):
        return tr("{points} points: match play, teams {game} and {series}", **values)
    return tr("{points} points: {game} a game, {series} for the series", **values)


def points_on_offer(settings: Settings) -> str:
    return tr(
        "A match is for {points} points. A tie gives half to each.",
        points=points_text(settings.points_a_match),
    )


def plan_note(plan: Plan, last: datetime.date | None) -> str:
    if plan.teams < 2:
        return tr("With no teams yet, the league takes them from the tables that you import.")
    return words.sentences(
        tr_plural(
            "Every two teams meet in {n} week.",
            "Every two teams meet once in {n} weeks.",
            weeks_in_round(plan.teams),
        ),
        tr("Each week one team has the bye.") if plan.teams % 2 else "",
        tr("The last night is {date}.", date=words.day(last)) if last else "",
    )


def _sum(stakes: Stakes, games: int) -> str:
    game, series, total = map(points_text, (*stakes, stakes.in_all(games)))
    return f"{games} \N{MULTIPLICATION SIGN} {game} + {series} = {total}"


def _parts(starts: tuple[int, ...]) -> str:
    if not starts:
        return tr("One set of standings. Or type the week that begins a second half.")
    return tr(
        "Part 1 is weeks 1 to {last}. The standings begin again in week {weeks}.",
        last=starts[0] - 1,
        weeks=words.listing(map(str, starts)),
    )


def _entering(settings: Settings) -> str:
    if not settings.entering_games:
        return tr("Entering averages are not used.")
    return tr_plural(
        "It holds for a bowler's first night. Then the league's own pins count.",
        "It holds for a bowler's first {n} nights. Then the league's own pins count.",
        settings.entering_nights,
    )


def _handicaps(settings: Settings) -> dict[str, str]:
    handicap = settings.handicap
    if handicap is None:
        own, most = tr("Scratch: the pins alone count."), tr("There is no handicap to limit.")
        negative = tr("There is no handicap to go below 0.")
    elif (base := handicap.base) is None:
        own, most = (
            tr(
                "A team whose averages add up to {gap} less gets {pins} a game.",
                gap=gap,
                pins=settings.team_handicap(0, gap),
            )
            for gap in (_GAP, 4 * _GAP)
        )
        negative = tr("The stronger team gets 0, and loses no pins.")
    else:
        own, most, negative = (
            tr(
                "An average of {average} gets {pins} a game.",
                average=average,
                pins=settings.bowler_handicap(average),
            )
            for average in (_AVERAGE, _LOW, base + 10)
        )
    return {"handicap": own, "most-handicap": most, "negative-handicap": negative}
