"""The scoreboard's column of odds: a card beside each line, and one beside each team's bar."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont, QPainter, QPen

from bowlingqt.domain.odds.forecast import Forecast, Odds
from bowlingqt.domain.odds.match import Standing, TeamOdds
from bowlingqt.domain.odds.prospects import Aim
from bowlingqt.ui.views.common.drawing import draw_card, draw_text
from bowlingqt.ui.views.common.theme import Theme, sized
from bowlingqt.ui.views.odds.chances import draw_bar
from bowlingqt.ui.wording import forecast_words, match_words
from bowlingqt.ui.wording.translation import tr


class OddsColumn(NamedTuple):
    heading: QRect
    lines: Sequence[tuple[int, QRect]]
    """Each line's id and place."""
    teams: Sequence[QRect] = ()
    """In the order of `teams_of`."""


def draw_odds(
    painter: QPainter, forecast: Forecast, column: OddsColumn, font: QFont, theme: Theme
) -> None:
    """Letters take their size from the places. Pass a `greyed` theme for an outdated forecast."""
    expected = forecast.target is Aim.MATCH
    heading = (
        tr("Expected", "the final score") if expected else forecast_words.chance_heading(forecast)
    )
    small = sized(font, column.heading.height() * 0.6)
    draw_text(painter, column.heading, heading, small, theme.muted)
    for line_id, rect in column.lines:
        if (odds := forecast.odds.get(line_id)) and (expected or odds.chances):
            _draw_line(painter, rect, forecast, odds, font, theme)
    if len(forecast.teams) == len(column.teams):
        for team, rect in zip(forecast.teams, column.teams, strict=True):
            _draw_team(painter, rect, team, forecast.games, font, theme)


def _draw_line(
    painter: QPainter, rect: QRect, forecast: Forecast, odds: Odds, font: QFont, theme: Theme
) -> None:
    size = min(rect.height() * 0.52, rect.width() / 2.9)
    draw_card(painter, rect, theme.card, QPen(theme.rule, 1), size * 0.25)
    if not odds.chances:
        text = str(round(odds.prospect.expected) + odds.added)
        draw_text(painter, rect, text, sized(font, size), theme.muted)
        return
    spare = round(rect.height() - size * 1.6) // 2
    inner = rect.adjusted(round(size * 0.3), spare, -round(size * 0.3), -spare)
    thickness = max(2, round(size * 0.24))
    text = forecast_words.chance(forecast, odds)
    above = inner.adjusted(0, 0, 0, -thickness)
    draw_text(painter, above, text, sized(font, size, bold=True), theme.ink)
    bar = QRect(inner.x(), above.bottom(), inner.width(), thickness)
    draw_bar(painter, bar, odds.chances[-1], theme)


def _draw_team(
    painter: QPainter, rect: QRect, odds: TeamOdds, games: int, font: QFont, theme: Theme
) -> None:
    """Two figures side by side, each under its caption: the chances or, with no rival, the pins."""
    size = min(rect.height() * 0.56, rect.width() / 5.6)
    draw_card(painter, rect, theme.wash, QPen(theme.rule, 1), size * 0.25)
    top = rect.y() + round(rect.height() - size * 1.7) // 2
    half, caption = rect.width() // 2, round(size * 0.62)
    for left, title, standing in (
        (rect.x(), tr("This game"), odds.game),
        (rect.x() + half, match_words.series_heading(games), odds.series),
    ):
        above = QRect(left + 2, top, half - 4, caption)
        draw_text(painter, above, title, sized(font, size * 0.5), theme.muted)
        below = QRect(left + 2, top + caption, half - 4, round(size * 1.08))
        if isinstance(standing, Standing) and standing.win is None:
            pins = str(round(standing.distribution.mean))
            draw_text(painter, below, pins, sized(font, size), theme.muted)
        else:
            text = match_words.chance(standing)
            draw_text(painter, below, text, sized(font, size, bold=True), theme.ink)
