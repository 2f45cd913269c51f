"""Statistics in words: the cards, the full table, the leaves and the charts."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale

from bowlingqt.domain.statistics.figures import (
    GOOD_GAME,
    GOOD_SERIES,
    RECENT_GAMES,
    LeaveRate,
    Rate,
    Statistics,
)
from bowlingqt.formats.write.statistics_report import percent
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural

UNKNOWN = "–"


class Headline(NamedTuple):
    figure: str
    detail: str


def made_of_tried(rate: Rate) -> str:
    return tr("{made:,} of {tried:,}", made=rate.made, tried=rate.tried)


def leave_made(leave: LeaveRate) -> str:
    return tr("made {made:,} of {tried:,}", made=leave.rate.made, tried=leave.rate.tried)


def pins_lost(leave: LeaveRate) -> str:
    if not leave.cost:
        return tr("none lost")
    return tr_plural("{n} pin lost", "{n:,} pins lost", round(leave.cost))


def card_titles() -> list[str]:
    return [tr("Average"), tr("High game"), *_rate_titles()]


def headlines(figures: Statistics) -> list[Headline]:
    """One for each of the card titles."""
    lacking = tr("totals only") if figures.games else tr("no games")
    rates = [
        Headline(percent(rate) or UNKNOWN, made_of_tried(rate) if figures.has_racks else lacking)
        for rate in _rates(figures)
    ]
    if not figures.games:
        reason = tr("no whole games") if figures.has_racks else lacking
        return [*[Headline(UNKNOWN, reason)] * 2, *rates]
    pinfall = tr_plural(
        "{n} pin, {games}", "{n:,} pins, {games}", figures.pinfall, games=words.games(figures.games)
    )
    if figures.high_series:
        games, pins = figures.high_series[0]
        series = tr_plural("{n}-game series {pins:,}", "{n}-game series {pins:,}", games, pins=pins)
    else:
        series = tr("low game {score}", score=figures.low_game)
    return [
        Headline(str(figures.average), pinfall),
        Headline(str(figures.high_game), series),
        *rates,
    ]


def good_games_title() -> str:
    return tr("Games of {score}", score=GOOD_GAME)


def good_games(figures: Statistics) -> Headline:
    series = figures.good_series.made
    detail = tr_plural("{n} series of {pins}", "{n:,} series of {pins}", series, pins=GOOD_SERIES)
    if not series:
        detail = tr_plural("in {n} game", "in {n:,} games", figures.games)
    return Headline(f"{figures.good_games.made:,}", detail)


def counted(figures: Statistics) -> str:
    """The games, and the frames that come from other games."""
    frames = figures.other_frames
    if not frames:
        return words.games(figures.games)
    if not figures.games:
        return tr_plural("{n} frame", "{n:,} frames", frames)
    return tr_plural(
        "{games} and {n} more frame",
        "{games} and {n:,} more frames",
        frames,
        games=words.games(figures.games),
    )


def no_whole_games() -> str:
    return tr("No whole games here, only frames. They count for strikes, spares and leaves")


def all_figures(figures: Statistics, lengths: Sequence[int]) -> dict[str, str]:
    """Each figure under its title, with the high series of these lengths."""

    def number(value: float | None, form: str = ",") -> str:
        return UNKNOWN if value is None else format(value, form)

    def rate(value: Rate) -> str:
        return f"{percent(value)}  ({made_of_tried(value)})" if value.tried else UNKNOWN

    highs = {each.games: each.pinfall for each in figures.high_series}
    rows = {
        tr("Games"): number(figures.games),
        tr("Pinfall"): number(figures.pinfall),
        tr("Average"): number(figures.average),
        tr("High game"): number(figures.high_game),
        tr("Low game"): number(figures.low_game),
    }
    for games in lengths:
        title = tr_plural("High series of {n} game", "High series of {n} games", games)
        rows[title] = number(highs.get(games))
    rows[recent_title()] = number(figures.recent_average)
    rows[good_games_title()] = rate(figures.good_games)
    rows[tr("Series of {pins}", pins=GOOD_SERIES)] = rate(figures.good_series)
    rows |= zip(_rate_titles(), map(rate, _rates(figures)), strict=True)
    rows[tr("Splits left")] = rate(figures.splits_left) if figures.tells_splits else UNKNOWN
    rows[tr("Filled frames")] = rate(figures.filled)
    rows[tr("Clean games")] = rate(figures.clean_games)
    rows[tr("First-ball average")] = number(figures.first_ball_average, ".2f")
    rows[tr("Most strikes in a row")] = number(figures.strike_run)
    for frame, pins in enumerate(figures.by_frame, 1):
        rows[tr("Average in frame {number}", number=frame)] = f"{pins:.1f}"
    for game, games, average in figures.by_game:
        title = tr("Average in game {number}", number=game)
        rows[title] = f"{average}  ({words.games(games)})"
    return rows


def further_figures(figures: Statistics) -> dict[str, str]:
    """For a printed page: those that are known, and neither on a card nor in a chart."""
    rows = all_figures(figures._replace(by_frame=[], by_game=[]), ())
    shown = (*card_titles(), tr("Games"), tr("Pinfall"))
    return {title: text for title, text in rows.items() if title not in shown and text != UNKNOWN}


def month(year: int, number: int) -> str:
    name = QLocale().standaloneMonthName(number, QLocale.FormatType.ShortFormat)
    return tr("{month} {year}", month=name, year=year)


def recent_title() -> str:
    return tr_plural("Last {n} game", "Last {n} games", RECENT_GAMES)


def games_title(span: int | None) -> str:
    """`span` is how many games the moving average is over, if one is drawn."""
    if not span:
        return tr("Games")
    return tr_plural("Games and {n}-game average", "Games and {n}-game average", span)


def games_note(one_by_one: bool, undated: int, sampled: bool) -> str:
    notes = [tr("One game after another")] if one_by_one else []
    if undated:
        notes.append(
            tr_plural(
                "Not drawn: {n} game without a date",
                "Not drawn: {n:,} games without a date",
                undated,
            )
        )
    if sampled:
        notes.append(tr("Dots show the high, the low and a sample of the other games"))
    return words.DOT.join(notes)


def spread_tip(scores: str, count: int, games: int) -> str:
    return tr_plural(
        "{scores}: {count:,} of {n} game",
        "{scores}: {count:,} of {n:,} games",
        games,
        scores=scores,
        count=count,
    )


def frame_tip(frame: int, pins: float) -> str:
    return tr("Frame {frame}: {pins:.1f} pins", frame=frame, pins=pins)


def series_tip(number: int, average: int, games: int) -> str:
    return tr_plural(
        "Game {number}: {average} over {n} game",
        "Game {number}: {average} over {n:,} games",
        games,
        number=number,
        average=average,
    )


def _rate_titles() -> list[str]:
    return [tr("Strikes"), tr("Spares"), tr("Single pins"), tr("Splits converted")]


def _rates(figures: Statistics) -> list[Rate]:
    return [figures.strikes, figures.spares, figures.single_pins, figures.splits]
