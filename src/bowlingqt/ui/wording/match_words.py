"""The teams' odds in words, for the panel and the scoreboard alike."""

from bowlingqt.domain.odds.forecast import Forecast
from bowlingqt.domain.odds.team_odds import Missing, Standing, TeamOdds
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.formats.write.odds_words import need_words, percent
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural, translated

_TOO_CLOSE = 0.6


def chance(standing: Standing | Missing) -> str:
    if isinstance(standing, Missing) or standing.win is None:
        return "–"
    return tr("Tie", "the game is tied") if standing.tie == 1 else percent(standing.win)


def likely(standing: Standing) -> str:
    return "–".join(map(str, dict.fromkeys(standing.likely)))


def series_heading(games: int) -> str:
    return tr_plural("Series of {n}", "Series of {n:,}", games)


def no_total() -> str:
    return tr("No total yet")


def advice(forecast: Forecast, sheet: Sheet) -> str:
    """How the game stands for the team that is up, and the series once there is news of it."""
    own, rival = forecast.teams
    if sheet.turn and sheet.turn.line in rival.team.rows:
        own, rival = rival, own
    return words.sentences(_game(own, rival), _series(own, rival))


def caveats(forecast: Forecast) -> str:
    """What the teams' figures lack."""
    sheet, notes = forecast.sheet, []
    for odds in forecast.teams:
        if isinstance(odds.series, Missing) and isinstance(odds.game, Standing):
            text = tr(
                "No odds for the series without the total of {team} in game {number}.",
                team=odds.team.name,
                number=odds.series.number,
            )
            notes.append(text)
    for line in sheet.lines:
        if line.team and line.id not in forecast.odds and line.status.bowls:
            text = tr("{bowler} is sitting out, and adds no more pins.", bowler=words.bowler(line))
            notes.append(text)
    return words.sentences(*notes)


def summary(forecast: Forecast, odds: TeamOdds) -> str:
    """All that a team's row shows, and more: for its tip, and for screen readers."""
    game, series, team = odds.game, odds.series, odds.team.name
    if isinstance(game, Missing):
        return words.labelled(team, no_total())
    parts = [
        tr(
            "{team}: expected {expected}, likely {likely}, best {best}.",
            team=team,
            expected=round(game.distribution.mean),
            likely=likely(game),
            best=game.best,
        )
    ]
    if game.win is not None:
        parts.append(tr("Chance to win this game: {chance}.", chance=percent(game.win)))
    if game.tie:
        parts.append(tr("Chance to tie: {chance}.", chance=percent(game.tie)))
    if isinstance(series, Standing):
        text = tr(
            "{series}: expected {expected}, likely {likely}.",
            series=series_heading(forecast.games),
            expected=round(series.distribution.mean),
            likely=likely(series),
        )
        parts.append(text)
        if series.win is not None:
            parts.append(tr("Chance to win the series: {chance}.", chance=percent(series.win)))
    return words.sentences(*parts)


def _game(own: TeamOdds, rival: TeamOdds) -> str:
    # No verb follows a team's name that would have to be singular or plural.
    ours, theirs = own.game, rival.game
    if isinstance(ours, Missing) or isinstance(theirs, Missing):
        team = (own if isinstance(ours, Missing) else rival).team.name
        return tr("No odds until the total of {team} is typed.", team=team)
    (ahead, leader), (behind, trailer) = sorted(
        ((ours, own.team.name), (theirs, rival.team.name)), key=lambda each: -(each[0].win or 0)
    )
    if ahead.tie == 1:
        return tr("The game is tied at {pins}.", pins=ahead.score)
    if ahead.win == 1 and ahead.score == ahead.best and behind.score == behind.best:
        return tr("{team} won by {pins}.", team=leader, pins=ahead.score - behind.score)
    if ahead.win == 1:
        return tr("{team} can no longer be caught.", team=leader)
    if need := _need(own, ours, rival):
        return need
    if theirs.score == theirs.best and theirs.score < ours.best:
        return tr_plural(
            "{n} more pin wins it for {team}.",
            "{n:,} more pins win it for {team}.",
            theirs.score + 1 - ours.score,
            team=own.team.name,
        )
    if behind.win == 0:
        return tr("{team} can do no better than tie.", team=trailer)
    margin = round(ahead.distribution.mean - behind.distribution.mean)
    if (ahead.win or 0) < _TOO_CLOSE or margin < 1:
        return tr("Too close to call.")
    return tr("It looks like {team}, by about {pins}.", team=leader, pins=margin)


def _series(own: TeamOdds, rival: TeamOdds) -> str:
    if isinstance(own.series, Missing) or own.series == own.game:
        return ""
    for odds in (own, rival):
        if isinstance(odds.series, Standing) and odds.series.win == 1:
            return tr("The series goes to {team}.", team=odds.team.name)
    if own.series.tie == 1:
        return tr("The series is tied at {pins}.", pins=own.series.score)
    need = _need(own, own.series, rival)
    if need and need == _game(own, rival):
        return tr("The same goes for the series.")
    return need and tr("For the series: {advice}", advice=need)


def _need(own: TeamOdds, standing: Standing, rival: TeamOdds) -> str:
    if not (own.last and standing.need):
        return ""
    line, name = own.last
    return translated(need_words(standing.need, name or words.bowler(line), [rival.team.name]))
