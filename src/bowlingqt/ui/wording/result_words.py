"""Who has won, and what was worth a cheer: for the sheet, the scoreboard and paper alike."""

from collections.abc import Iterable

from bowlingqt.domain.sheet import winners
from bowlingqt.domain.sheet.feats import TURKEY, Feat, Marks, feats_of, strikes_just_bowled
from bowlingqt.domain.sheet.record import Line
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.teams import games_of, team_totals, teams_of
from bowlingqt.domain.sheet.totals import USUAL_GAMES, series_lines, totals_of
from bowlingqt.domain.sheet.winners import Result, Who
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural

_GAMES_SHOWN = 4


def headline(sheet: Sheet, marks: Marks) -> str:
    """The winner of a finished game, and until then the news of the last ball."""
    feats = feats_of(sheet, _last_row(sheet), marks) if sheet.bowled or sheet.finished else []
    line = sheet.lines[_last_row(sheet)]
    news = _cheer(feats[0], line, len(sheet.lines) == 1) if feats else ""
    if sheet.finished and (winner := _winner(winners.result_of(sheet)) or _team_alone(sheet)):
        rows = (row for row in range(len(sheet.lines)) if Feat.PERFECT in feats_of(sheet, row, {}))
        cheers = [_cheer(Feat.PERFECT, sheet.lines[row], alone=False) for row in rows]
        return words.sentences(*cheers[:1], winner)
    return news or _turkey(sheet)


def summary(sheet: Sheet, marks: Marks, of_the_night: bool = True, points: str = "") -> str:
    """The finished games' feats and, `of_the_night`, how the series stands.

    In a league's match, its `points` tell that.
    """
    parts = []
    done = [(line, feats_of(sheet, row, marks)) for row, line in enumerate(sheet.lines)]
    titles = {
        Feat.PERFECT: tr("Perfect game"),
        Feat.PERSONAL_BEST: tr("Personal best"),
        Feat.CLEAN: tr("Clean game"),
    }
    for feat, title in titles.items():
        if len(done) == 1:
            parts += [title] * (feat in done[0][1][1:])  # The greatest is the headline.
        elif names := _names(line for line, feats in done if feat in feats):
            parts.append(words.labelled(title, names))
    return words.dotted(*([points] if points else _night(sheet) if of_the_night else ()), *parts)


def crowning(sheet: Sheet, marks: Marks) -> tuple[str, str] | None:
    """At the end of a series: its champion, and the rest of the `summary` with the last game."""
    result = winners.result_of(sheet)
    if not (sheet.finished and result.game and result.series and result.games >= USUAL_GAMES):
        return None
    champion, *others = _night(sheet)
    last = words.dotted(tr("Game {number}", number=sheet.number), headline(sheet, marks))
    return champion, words.dotted(last, *others, summary(sheet, marks, of_the_night=False))


def place(number: int) -> str:
    known = {1: tr("1st", "place"), 2: tr("2nd", "place"), 3: tr("3rd", "place")}
    return known.get(number) or tr("{place}th", place=number)


def games(lines: Iterable[Line]) -> str:
    """A series' finished games; of a long one, the last."""
    totals = [str(line.total) for line in lines if line.finished]
    return " ".join(totals if len(totals) <= _GAMES_SHOWN else ["…", *totals[1 - _GAMES_SHOWN :]])


def over_average(pins: int | None) -> str:
    if pins is None:
        return ""
    if pins == 0:
        return tr("on average")
    return tr("{pins} over avg", pins=pins) if pins > 0 else tr("{pins} under avg", pins=-pins)


def _last_row(sheet: Sheet) -> int:
    last = sheet.bowled[-1][0] if sheet.bowled else None
    return next((row for row, line in enumerate(sheet.lines) if line.id == last), 0)


def _cheer(feat: Feat, line: Line, alone: bool) -> str:
    gaps = {"bowler": words.bowler(line), "total": line.total}
    if alone and not line.name:
        return tr("300! A perfect game!") if feat is Feat.PERFECT else tr("A clean game!")
    if feat is Feat.PERFECT:
        return tr("300! A perfect game for {bowler}!", **gaps)
    if feat is Feat.PERSONAL_BEST:
        return tr("{total} is a personal best for {bowler}!", **gaps)
    return tr("A clean game for {bowler}!", **gaps)


def _turkey(sheet: Sheet) -> str:
    if not (found := strikes_just_bowled(sheet)):
        return ""
    line, run = found
    if len(sheet.lines) == 1 and not line.owner:
        many = tr_plural("{n} strike in a row!", "{n} strikes in a row!", run)
        return tr("A turkey!") if run == TURKEY else many
    bowler = words.bowler(line)
    if run == TURKEY:
        return tr("A turkey for {bowler}!", bowler=bowler)
    return tr_plural(
        "{n} strike in a row for {bowler}!",
        "{n} strikes in a row for {bowler}!",
        run,
        bowler=bowler,
    )


def _winner(result: Result) -> str:
    if not result.game:
        return ""
    first, (best, second, *_) = winners.leaders(result.game), sorted(result.game.values())[::-1]
    if first[1:]:
        return tr("A tie at {total:,}: {names}", total=best, names=_names(first))
    if isinstance(first[0], str):
        return tr(
            "Winners: {team}, {total:,} to {other:,}", team=first[0], total=best, other=second
        )
    if best != first[0].total:
        return tr("{bowler} wins with {total}, handicap included", bowler=_names(first), total=best)
    return tr("{bowler} wins with {total}", bowler=_names(first), total=best)


def _team_alone(sheet: Sheet) -> str:
    if len(teams := teams_of(sheet)) != 1 or len(sheet.lines) == 1:
        return ""
    return words.labelled(teams[0].name, f"{team_totals([list(sheet.lines)], None).scratch:,}")


def _night(sheet: Sheet) -> list[str]:
    result, teams = winners.result_of(sheet), teams_of(sheet)
    if len(teams) == len(sheet.lines) == 1:  # A line alone has no bar to say it.
        night = team_totals(games_of(sheet, teams[0]).values(), None)
        if night.scratch != totals_of(series_lines(sheet, 0), None).scratch:
            text = tr("{team} in all: {total:,}", team=teams[0].name, total=night.scratch)
            return [text]
    if result.games < 1 + sheet.finished:
        return []
    ranked = sorted(
        (who for who in result.won if result.won[who] or teams[1:]), key=result.won.__getitem__
    )
    won = words.listing(f"{_names([who])} {_halves(result.won[who])}" for who in ranked[::-1])
    parts = [words.labelled(tr("Games won"), won)] * bool(won)
    if result.game and result.series:
        over = result.games >= USUAL_GAMES
        parts.insert(
            0, _best(tr("Champion of the night") if over else tr("Champion so far"), result)
        )
        if teams[1:] and (bowlers := winners.bowlers_result(sheet)).series:
            parts.append(_best(tr("High series"), bowlers))
    return parts


def _best(title: str, result: Result) -> str:
    first = winners.leaders(result.series)
    text = tr("{names} ({total:,})", names=_names(first), total=result.series[first[0]])
    return words.labelled(title, text)


def _halves(games: float) -> str:
    return f"{int(games) or ''}½" if games % 1 else str(int(games))


def _names(everyone: Iterable[Who]) -> str:
    return words.listing(who if isinstance(who, str) else words.bowler(who) for who in everyone)
