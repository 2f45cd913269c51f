"""How a file's games differ from the book's, in words for the command and the window."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.sheet.identity import spell_id
from bowlingqt.domain.sheet.lanes import spell_lanes
from bowlingqt.domain.sheet.record import Line, Record, tidy
from bowlingqt.domain.sheet.versions import Aspect, Difference, Exchange, Hold
from bowlingqt.formats.ball_details import details_of
from bowlingqt.formats.items import Entry
from bowlingqt.formats.plain import counted, printable
from bowlingqt.phrases import Phrase, joined, phrase

_LONGEST = 120
_HOLDS = {
    Hold.BEHIND: phrase("The book's game has got further, and stays."),
    Hold.LEAGUE: phrase("It is a league's game: make this change in the league."),
}


def described(difference: Difference) -> Phrase:
    said = []
    for aspect in difference.aspects:
        own, offered = difference.kept.record, difference.offered
        (what, old), (_, new) = _shown(aspect, own), _shown(aspect, offered)
        if aspect is Aspect.BALLS and old == new:
            what, (old, new) = phrase("Details of balls"), _other_details(own.line, offered.line)
        said.append(
            phrase(
                "{what}: {old} in the book, {new} in the file.",
                what=what,
                old=_quoted(old),
                new=_quoted(new),
            )
        )
    if difference.kept.deleted:
        said.append(phrase("In the book it is among the deleted games."))
    if difference.hold:
        said.append(_HOLDS[difference.hold])
    elif difference.stale:
        said.append(phrase("The book's version is the later."))
    return joined(" ", said)


def exchange_report(exchange: Exchange, entries: Sequence[Entry], stored: bool) -> Iterator[str]:
    """To follow the file's report."""
    for at in exchange.copies:
        line_number = entries[at].line_number
        yield f"Line {line_number} has another line's id, and is read as a game of its own."
    for at in exchange.repeats:
        yield f"Line {entries[at].line_number} repeats another line, id and all, and adds no game."
    for each in exchange.differences:
        (night, number, line), entry = each.kept.record, entries[each.at]
        game = filter(None, (line.owner, night.date, f"game {number}"))
        yield printable(
            f"Difference at line {entry.line_number} ({', '.join(map(str, game))}, "
            f"id {spell_id(entry.identity.id)}). {described(each)}"
        )
    if taken := len(exchange.taken):
        verb = "Updated" if stored else "To update"
        yield f"{verb} from the file: {counted(taken, 'game')}."
    if exchange.open:
        free = [x for x in exchange.differences if not x.hold and x.at not in exchange.taken]
        how = " --take ID takes the file's version of one." * bool(free)
        if not all(each.stale for each in free):
            how = " --take-changes takes the file's version of all, and --take ID of one."
        yield f"Different, and left as in the book: {counted(exchange.open, 'game')}.{how}"


def _shown(aspect: Aspect, record: Record) -> tuple[Phrase, object]:
    night, _, line = record
    match aspect:
        case Aspect.BOWLER:
            return phrase("Bowler"), line.name or _bowlers(line)
        case Aspect.BALLS:
            marks = game_marks(line.game)
            return phrase("Score"), f"{line.total} ({marks})" if marks else line.typed_total
        case Aspect.RULES:
            return phrase("Rules"), line.game.rules.name
        case Aspect.TEAM:
            return phrase("Team"), line.team
        case Aspect.STATUS:
            return phrase("Status"), line.status.value
        case Aspect.COUNTED:
            return phrase("Counted"), phrase("yes") if line.counted else phrase("no")
        case Aspect.HANDICAP:
            figures = (line.average, line.typed_handicap, line.team_handicap)
            shown = " / ".join("-" if each is None else str(each) for each in figures)
            return phrase("Average / handicap / team handicap"), shown
        case Aspect.EQUIPMENT:
            balls = (f"{x.frame + 1}: {' & '.join(filter(None, x[1:]))}" for x in line.equipment)
            return phrase("Bowling balls, by frame"), ", ".join(balls)
        case Aspect.LANES:
            return phrase("Lanes"), spell_lanes(line.lanes)
        case Aspect.NOTE:
            return phrase("Note"), line.note
        case Aspect.DATE:
            return phrase("The night's date"), night.date
        case Aspect.LABEL:
            return phrase("The night's label"), night.label
        case Aspect.CENTRE:
            return phrase("The night's centre"), night.centre
        case Aspect.OIL:
            return phrase("The night's oil pattern"), night.oil
        case Aspect.TERMS:
            terms = night.terms and phrase("{percent}% of {base}", **night.terms._asdict())
            return phrase("The night's handicap"), terms
        case Aspect.NIGHT_LANES:
            return phrase("The night's lanes"), spell_lanes(night.lanes)
        case Aspect.NIGHT_NOTE:
            return phrase("The night's note"), night.note


def _bowlers(line: Line) -> str:
    return ", ".join(name for name, _ in groupby(line.bowlers) if name)


def _other_details(one: Line, other: Line) -> tuple[str, str]:
    """Of each, those that the other lacks."""
    ours, theirs = (details_of(line.game).split("; ") for line in (one, other))
    return (
        "; ".join(each for each in ours if each not in theirs),
        "; ".join(each for each in theirs if each not in ours),
    )


def _quoted(value: object) -> object:
    if value in (None, ""):
        return phrase("none", "no value")
    if isinstance(value, Phrase) or not isinstance(value, str):
        return value
    text = tidy(value)
    return f'"{printable(text[:_LONGEST])}{"..." * (len(text) > _LONGEST)}"'
