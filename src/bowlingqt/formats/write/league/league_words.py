"""What a correction changed, and what a secretary should look at, in words."""

from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal

from bowlingqt.domain.league.corrections import AverageChange, Changes, ResultChange
from bowlingqt.domain.league.imported_scores import KeptOverride
from bowlingqt.domain.league.league_settings import points_text
from bowlingqt.domain.league.match import OVERRIDDEN
from bowlingqt.domain.league.results import Cell, SideResult
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.league.standings import team_standings
from bowlingqt.domain.sheet.record import Status
from bowlingqt.formats.short_list import listed
from bowlingqt.phrases import Phrase, joined, phrase, plural


def changes_words(changes: Changes) -> Iterator[Phrase]:
    """A sentence for each: scores, results, places, and last the averages, which are many."""
    for week, team, game, before, after in changes.scores:
        only_pins = after and after.pins is not None and after[:2] == before[:2]
        yield phrase(
            "Week {week}, {team}, game {game}: {before} is now {after}.",
            week=week,
            team=team,
            game=game + 1,
            before=_cell(before),
            after=after.pins if after and only_pins else _cell(after),
        )
    yield from map(_result, changes.results)
    for team, was, now in changes.places:
        yield phrase("{team} moves from place {was} to place {now}.", team=team, was=was, now=now)
    for change in changes.averages:
        yield from _average(change)


def override_words(kept: KeptOverride) -> Phrase:
    values = {
        "week": kept.week,
        "bowler": kept.bowler or phrase("the vacancy of {team}", team=kept.team),
        "what": _value(kept.field, kept.given),
    }
    if kept.by_rules is None:
        return phrase("Week {week}, {bowler}: {what} is kept as an override.", **values)
    return phrase(
        "Week {week}, {bowler}: {what} is kept as an override. The rules give {own}.",
        own=kept.by_rules,
        **values,
    )


def notes(season: Season, week: int) -> Iterator[Phrase]:
    """For the standings of a week: what is missing, a roll-off, and the week's exceptions."""
    league = season.league
    for match in season.missing(week):
        which = {"week": match.week, "match": match_words(match.teams)}
        due = league.date_of(match.week)
        if match.date and not match.begun and (due is None or due < match.date):
            yield phrase("Week {week}, {match}: postponed to {date}.", date=match.date, **which)
        else:
            yield phrase("Week {week}, {match}: scores are missing.", **which)
    for part in range(league.part_of(week) + 1):
        if tied := [row.team for row in team_standings(season, week, part) if row.roll_off]:
            if part:
                yield phrase(
                    "A roll-off decides part {part}: {teams}.", part=part, teams=listed(tied)
                )
            else:
                yield phrase("A roll-off decides the year: {teams}.", teams=listed(tied))
    for result in season.results_of(week):
        for side in result.sides:
            yield from side_notes(side)


def side_notes(side: SideResult) -> Iterator[Phrase]:
    """A team's forfeits, short line-ups and overrides in one match."""
    if games := [at for at, game in enumerate(side.games, 1) if game.forfeited]:
        yield plural(
            "{team} forfeited game {games}.",
            "{team} forfeited games {games}.",
            len(games),
            team=side.team,
            games=listed(games),
        )
    if games := [at for at, game in enumerate(side.games, 1) if game.short and not game.forfeited]:
        yield plural(
            "{team} had under half of its line-up in game {games}.",
            "{team} had under half of its line-up in games {games}.",
            len(games),
            team=side.team,
            games=listed(games),
        )
    for bowler, override in {x.bowler: x.basis.override for x in side.bowlers}.items():
        values = ((x, getattr(override, x)) for x in OVERRIDDEN)
        if given := [_value(field, value) for field, value in values if value is not None]:
            who = bowler or phrase("the vacancy of {team}", team=side.team)
            yield phrase("Override for {bowler}: {values}.", bowler=who, values=listed(given))


def percent_text(percent: float) -> str:
    """A half goes up, as on paper. Python's own formats round it to an even digit."""
    return str(Decimal(str(percent)).quantize(Decimal("0.1"), ROUND_HALF_UP))


def match_words(teams: Sequence[str]) -> Phrase:
    if len(teams) == 1:
        return phrase("{team} against the bye", team=teams[0])
    return phrase("{team} against {opponent}", team=teams[0], opponent=teams[1])


def _value(field: str, pins: int) -> Phrase:
    if field == "average":
        return phrase("average {pins}", pins=pins)
    if field == "handicap":
        return phrase("handicap {pins}", pins=pins)
    return phrase("absent score {pins}", pins=pins)


def _cell(cell: Cell | None) -> Phrase:
    if cell is None or (cell.status.bowls and cell.pins is None):
        return phrase("blank", "a place without a score")
    if cell.status is Status.VACANT:
        return phrase("a vacancy")
    if cell.status is Status.ABSENT:
        return phrase("{bowler} absent", bowler=cell.bowler)
    if cell.status is Status.SUBSTITUTE:
        return phrase("{pins} by {bowler} as a substitute", pins=cell.pins, bowler=cell.bowler)
    return phrase("{pins} by {bowler}", pins=cell.pins, bowler=cell.bowler)


def _average(change: AverageChange) -> Iterator[Phrase]:
    bowler, before, after, weeks = change
    if before is not None and after is None:
        yield phrase("{bowler} no longer has an average.", bowler=bowler)
    elif before is not None and before != after:
        yield phrase(
            "The average of {bowler} goes from {was} to {now}.",
            bowler=bowler,
            was=before,
            now=after,
        )
    if weeks:
        yield plural(
            "{bowler} has another average or handicap in week {weeks}.",
            "{bowler} has another average or handicap in weeks {weeks}.",
            len(weeks),
            bowler=bowler,
            weeks=listed(weeks),
        )


def _result(change: ResultChange) -> Phrase:
    week, match = change.week, match_words(change.teams)
    if change.after is None:
        return phrase("Week {week}, {match}: the result is gone.", week=week, match=match)
    was, now = (joined("-", map(points_text, points)) for points in (change.before, change.after))
    return phrase(
        "Week {week}, {match}: the points go from {was} to {now}.",
        week=week,
        match=match,
        was=was,
        now=now,
    )
