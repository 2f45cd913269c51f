"""What Print offers on the League tab."""

from collections.abc import Callable
from functools import cache

from bowlingqt.domain.league import week_due
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.formats.write.league.recap_sheet import recap_sheets
from bowlingqt.formats.write.league.roster_tables import final_averages
from bowlingqt.formats.write.league.standings_sheet import standings_sheet
from bowlingqt.ui.views.league.posting_paper import of_posting
from bowlingqt.ui.views.league.recap_paper import of_recap
from bowlingqt.ui.views.printing.paper import Document
from bowlingqt.ui.wording.translation import tr

_LayOut = Callable[[int], Document]


def league_printouts(season: Season, week: int) -> dict[str, _LayOut]:
    """For the week in view. Each is worked out when it is first chosen, and once for a paper."""
    latest = season.league.standings_week(week)
    choices: dict[str, _LayOut] = {}
    # A correction is made in its own week, and then it is today's sheet that is wanted.
    for after in (latest, max(latest, week_due.latest_week(season.league))):
        title = tr("Standings after week {week}", week=after) if after else tr("Standings")
        choices[title] = _standings(season, after)
    for coming in _recap_weeks(season.league, week):
        choices[tr("Recap sheets for week {week}", week=coming)] = _recap(season, coming)
    choices[tr("Final averages")] = lambda height: of_posting(final_averages(season), height)
    return {title: cache(lay_out) for title, lay_out in choices.items()}


def _standings(season: Season, week: int) -> _LayOut:
    return lambda height: of_posting(standings_sheet(season, week), height)


def _recap(season: Season, week: int) -> _LayOut:
    return lambda height: of_recap(season.league.name, recap_sheets(season, week), height)


def _recap_weeks(league: League, week: int) -> list[int]:
    """The next week once this one has scores, and this one while a match of it has none."""
    scored = [match.has_scores for match in league.matches_of(week)]
    weeks = [week + 1] * (any(scored) or week <= league.last_week)
    weeks += [week] * (not scored or not all(scored))
    return [each for each in weeks if league.teams and 0 < each <= len(league.weeks)]
