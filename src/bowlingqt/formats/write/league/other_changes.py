"""What an import changes beside scores, and what it could not keep, in words."""

from collections.abc import Iterator, Sequence

from bowlingqt.domain.league.league import Adjustment, League
from bowlingqt.domain.league.score_rows import ScoreRow
from bowlingqt.formats.write.league.league_words import match_words
from bowlingqt.phrases import Phrase, phrase, plural


def other_changes(before: League, after: League, rows: Sequence[ScoreRow]) -> Iterator[Phrase]:
    """`rows` are the files' scores."""
    yield from _adjustments(before, after)
    for old in before.members:
        new = after.member_named(old.name)
        if new and old.entering not in (None, new.entering):
            yield phrase(
                "The entering average of {bowler} goes from {was} to {now}.",
                bowler=old.name,
                was=old.entering,
                now=new.entering,
            )
    ids = {match.id for match in after.matches}
    for match in before.matches if rows else ():
        if (
            match.id not in ids
            and match.teams[1:]
            and not after.weeks[match.week - 1].position_round
        ):
            text = match_words(match.teams)
            yield phrase(
                "Week {week}: {match} is no longer scheduled.", week=match.week, match=text
            )
    yield from _other_days(after, rows)


def _adjustments(before: League, after: League) -> Iterator[Phrase]:
    def key(each: Adjustment) -> tuple[int, str]:
        return each.week, each.team or each.bowler

    added = [each for each in after.adjustments if each not in before.adjustments]
    gone = {key(each) for each in before.adjustments if each not in after.adjustments}
    kept = {key(each): each for each in before.adjustments if each in after.adjustments}
    for each in added:
        gaps = {"week": each.week, "name": each.team or each.bowler, "reason": each.reason}
        if key(each) in gone:
            yield phrase('Week {week}, {name}: the adjustment "{reason}" is corrected.', **gaps)
        elif key(each) in kept:
            yield phrase(
                'Week {week}, {name}: the adjustment "{reason}" counts as well as "{other}".',
                other=kept[key(each)].reason,
                **gaps,
            )
    if new := sum(key(each) not in gone for each in added):
        yield plural("{n} adjustment is added.", "{n:,} adjustments are added.", new)


def _other_days(league: League, rows: Sequence[ScoreRow]) -> Iterator[Phrase]:
    """A match has one day, even if one of its teams bowled ahead."""
    for week, team, date in dict.fromkeys(
        (x.week, league.team_named(x.team), x.date) for x in rows
    ):
        match = league.match_of(week, team) if week and team else None
        if match and date and (day := league.day_bowled(match)) != date:
            yield phrase(
                "Week {week}: the games of {team} on {date} count as bowled on {day}, "
                "the day of their match.",
                week=week,
                team=team,
                date=date,
                day=day,
            )
