"""A forecast in words, for the panel and the scoreboard alike."""

from collections import defaultdict

from bowlingqt.domain.odds.contender import bowler_up
from bowlingqt.domain.odds.forecast import Forecast, Odds
from bowlingqt.domain.odds.prospects import Aim
from bowlingqt.domain.sheet.record import Line, Status
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.formats.write.odds_words import basis_words, need_words, percent
from bowlingqt.ui.wording import match_words, words
from bowlingqt.ui.wording.translation import tr, translated

_LISTED = 3


def title(forecast: Forecast) -> str:
    own = forecast.target is Aim.MATCH and any(x.team_handicap for x in forecast.sheet.lines)
    if own or any(odds.added for odds in forecast.odds.values()):
        return tr("Outlook, with handicap")
    if any(odds.prospect.handicap for odds in forecast.odds.values()):
        return tr("Outlook, without handicap")
    return tr("Outlook")


def chance_heading(forecast: Forecast) -> str:
    if forecast.target is Aim.MATCH:
        return ""
    if forecast.is_race:
        return tr("Chance of high game") if forecast.teams else tr("Chance to win")
    if forecast.target is Aim.PERSONAL_BEST:
        return tr("Chance of a best")
    return tr("Chance of {score}", score=forecast.target)


def chance(forecast: Forecast, odds: Odds) -> str:
    if forecast.is_race and odds.prospect.tie == 1:
        return tr("Tie", "the game is tied")
    return percent(odds.chances[-1]) if odds.chances else ""


def likely(odds: Odds) -> str:
    return "–".join(str(score + odds.added) for score in dict.fromkeys(odds.prospect.likely))


def left_out(line: Line) -> str:
    return {
        Status.ABSENT: tr("Absent"),
        Status.VACANT: tr("Vacant"),
        Status.TEAM_TOTAL: tr("Team total"),
    }.get(line.status, tr("Sitting out"))


def need(forecast: Forecast, odds: Odds) -> str:
    bowler = words.bowler(odds.line)
    if odds.prospect.need:
        names = [words.bowler(each.line) for each in forecast.odds.values()]
        return translated(need_words(odds.prospect.need, bowler, names))
    if forecast.target is Aim.PERSONAL_BEST:
        return tr("{bowler} has no earlier game to beat.", bowler=bowler)
    return ""


def verdict(forecast: Forecast) -> str:
    """Who has first place for certain, if anyone does."""
    everyone = list(forecast.odds.values())
    left = [odds for odds in everyone if not odds.prospect.has_lost]
    names = [words.bowler(odds.line) for odds in left]
    over = all(odds.line.finished for odds in everyone)
    if len(everyone) > 1 and len(left) == 1:
        if over and forecast.teams:
            return tr("{bowler} has the high game.", bowler=names[0])
        if over:
            return tr("{bowler} has won.", bowler=names[0])
        return tr("{bowler} can no longer be caught.", bowler=names[0])
    if len(left) > 1 and all(odds.prospect.tie == 1 for odds in left):
        others, last = words.listing(names[:-1]), names[-1]
        return tr("{bowlers} and {last} have tied for first.", bowlers=others, last=last)
    return ""


def advice(forecast: Forecast, sheet: Sheet) -> str:
    """What is settled, and what the bowler who is up needs."""
    if forecast.target is Aim.MATCH:
        return match_words.advice(forecast, sheet)
    if not forecast.odds:
        return tr("Nobody is bowling.")
    settled = verdict(forecast)
    if settled and forecast.target is Aim.WIN:
        return settled
    # A rival has no need against themselves, so the word passes to the next in turn.
    needs = (need(forecast, odds) for odds in _from_turn(forecast, sheet))
    return words.sentences(settled, next(filter(None, needs), ""))


def basis(forecast: Forecast, sheet: Sheet) -> str:
    return words.sentences(match_words.caveats(forecast), _bases(forecast, sheet))


def _bases(forecast: Forecast, sheet: Sheet) -> str:
    """What the odds rest on, beginning with the bowler who is up."""
    bowlers = defaultdict(list)
    for odds in _from_turn(forecast, sheet):
        bowlers[_basis(odds)].append(_up(odds.line))
    if len(bowlers) > _LISTED:
        first = _from_turn(forecast, sheet)[0]
        return tr(
            "Based on {basis} ({bowler}). Point at a row for the others",
            basis=_basis(first),
            bowler=_up(first.line),
        )
    parts = [
        f"{text} ({words.listing(names)})" if len(bowlers) > 1 else text
        for text, names in bowlers.items()
    ]
    return tr("Based on {basis}", basis="; ".join(parts)) if parts else ""


def summary(forecast: Forecast, line: Line) -> str:
    """All that a line's row shows, and more: for its tip, and for screen readers."""
    odds = forecast.odds.get(line.id)
    if odds is None:
        return tr("{bowler}: {status}.", bowler=words.bowler(line), status=left_out(line))
    prospect = odds.prospect
    parts = [
        tr(
            "{bowler}: expected {expected}, likely {likely}, best {best}.",
            bowler=words.bowler(line),
            expected=round(prospect.expected) + odds.added,
            likely=likely(odds),
            best=prospect.best + odds.added,
        )
    ]
    if odds.chances:
        parts.append(_chance_sentence(forecast, percent(odds.chances[-1])))
    if forecast.is_race and prospect.tie:
        parts.append(tr("Chance to tie: {chance}.", chance=percent(prospect.tie)))
    basis = f"{_basis(odds)} ({_up(line)})" if any(line.bowlers) else _basis(odds)
    parts += [need(forecast, odds), tr("Based on {basis}.", basis=basis)]
    return words.sentences(*parts)


def _chance_sentence(forecast: Forecast, chance: str) -> str:
    if forecast.is_race and forecast.teams:
        return tr("Chance of high game: {chance}.", chance=chance)
    if forecast.is_race:
        return tr("Chance to win: {chance}.", chance=chance)
    if forecast.target is Aim.PERSONAL_BEST:
        return tr("Chance of a best: {chance}.", chance=chance)
    return tr("Chance of {score}: {chance}.", score=forecast.target, chance=chance)


def _up(line: Line) -> str:
    """Whose form a line's basis is."""
    return bowler_up(line) or words.bowler(line)


def _basis(odds: Odds) -> str:
    return translated(basis_words(odds.prospect.basis, odds.line.game.rules))


def _from_turn(forecast: Forecast, sheet: Sheet) -> list[Odds]:
    start = sheet.turn.line if sheet.turn else sheet.current
    lines = sheet.lines[start:] + sheet.lines[:start]
    return [forecast.odds[line.id] for line in lines if line.id in forecast.odds]
