"""The words for things that every page names."""

import datetime
from collections.abc import Iterable

from PySide6.QtCore import QDate, QLocale

from bowlingqt.domain.game.game import Box
from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP, TEN_PIN, Rules
from bowlingqt.domain.sheet import bowling_order
from bowlingqt.domain.sheet.equipment import Choice
from bowlingqt.domain.sheet.record import Line, Night, Record, Status
from bowlingqt.ui.wording.translation import tr, tr_plural

DOT = "  ·  "


def dotted(*parts: str) -> str:
    return DOT.join(filter(None, parts))


def sentences(*parts: str) -> str:
    """Whole sentences, each with its own full stop."""
    return " ".join(filter(None, parts))


def listing(items: Iterable[str]) -> str:
    return tr(", ", "between the items of a list").join(items)


def labelled(label: str, text: str) -> str:
    return tr("{label}: {text}", label=label, text=text)


def games(count: int) -> str:
    return tr_plural("{n} game", "{n:,} games", count)


def day(date: datetime.date | None) -> str:
    if date is None:
        return tr("No date")
    form = tr("ddd d MMM yyyy", "a date, in the letters of QDate.toString")
    return QLocale().toString(QDate(date.year, date.month, date.day), form)


def day_and_month(date: datetime.date) -> str:
    form = tr("d MMM", "a date, in the letters of QDate.toString")
    return QLocale().toString(QDate(date.year, date.month, date.day), form)


def moment(time: datetime.datetime | None) -> str:
    return listing((day(time.date()), f"{time:%H:%M}")) if time else day(None)


def placeholder(line: Line) -> str:
    """What stands for a line without a name."""
    if any(line.bowlers) and not (line.baker and line.team):
        names = (
            name or tr("Bowler {seat}", seat=line.seat) for name in dict.fromkeys(line.bowlers)
        )
        return " / ".join(names)
    if line.status is Status.VACANT:
        return tr("Vacant")
    return line.owner.strip() or tr("Bowler {seat}", seat=line.seat)


def bowler(line: Line) -> str:
    return line.name.strip() or placeholder(line)


def bowler_at(line: Line, box: Box) -> str:
    """Who has this ball, which in a shared game is not whose line it is."""
    if not any(line.bowlers):
        return bowler(line)
    return bowling_order.bowler_at(line.bowlers, box) or tr("Bowler {seat}", seat=line.seat)


def balls(choice: Choice) -> str:
    if choice.spare:
        spare = tr("{ball} for spares", ball=choice.spare)
        return listing(filter(None, (choice.strike, spare)))
    return choice.strike


def rules_name(rules: Rules) -> str:
    names = {TEN_PIN: tr("Ten-pin"), NO_TAP: tr("No-tap"), CURRENT_FRAME: tr("Current-frame")}
    return names[rules]


def rules_note(rules: Rules) -> str:
    """Small print for a game under other rules than the usual."""
    return {NO_TAP: tr("no-tap"), CURRENT_FRAME: tr("current-frame")}.get(rules, "")


def night_details(night: Night) -> list[str]:
    return [text for text in (night.label, night.centre, night.oil) if text]


def whereabouts(record: Record) -> str:
    game = tr("Game {number}", number=record.number)
    return dotted(day(record.night.date), *night_details(record.night), game)
