"""The window's own words for an import into a league. The rest it shares with the command."""

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.rosters import rosters_in
from bowlingqt.formats.read.league.league_preview import Preview
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural


def summary(before: League, planned: Preview, problems: int) -> str:
    if planned.league == before:
        outcome = tr("The league has all of this already.")
    else:
        outcome = tr("Nothing is stored until you press Import, and the book is backed up first.")
    trouble = tr_plural(
        "{n} problem: what can't be read is left out.",
        "{n:,} problems: what can't be read is left out.",
        problems,
    )
    return words.sentences(trouble if problems else "", outcome)


def question(unclear_date: str) -> str:
    if unclear_date:
        return tr('Say whether "{date}" has the month or the day first.', date=unclear_date)
    return tr("Say for each close name whether it is the known one.")


def changes(before: League, planned: Preview) -> list[str]:
    """Those to the names, the settings, the rosters, the schedule and the adjustments."""
    after = planned.league
    lines = [tr("{number} becomes {team}.", number=x, team=team) for x, team in planned.named]
    if after.settings != before.settings:
        lines.append(tr("The settings become those of the file."))
    if after.rosters != before.rosters:
        week = len(after.weeks) + 1
        old = rosters_in(before, week)
        lines += [
            tr("Roster of {team}: {bowlers}.", team=team, bowlers=words.listing(roster))
            for team, roster in rosters_in(after, week).items()
            if roster and roster != old.get(team)
        ]
    if details := [x.name for x in after.members if before.member_named(x.name) not in (None, x)]:
        bowlers = words.listing(details)
        lines.append(tr("Another entering average, group or cap: {bowlers}.", bowlers=bowlers))
    names = dict(planned.named)
    drawn = {(x.week, x.lane, *(names.get(y, y) for y in x.teams)) for x in before.matches}
    new = sum((x.week, x.lane, *x.teams) not in drawn for x in after.matches)
    if new:
        lines.append(
            tr_plural(
                "{n} match is new in the schedule.", "{n:,} matches are new in the schedule.", new
            )
        )
    if new := len(set(after.adjustments) - set(before.adjustments)):
        lines.append(
            tr_plural(
                "{n} adjustment is new or corrected.",
                "{n:,} adjustments are new or corrected.",
                new,
            )
        )
    return lines
