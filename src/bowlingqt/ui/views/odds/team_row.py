"""A team's row of the Outlook panel: its game, and its chances in that and in the series."""

from PySide6.QtGui import QPainter, QPaintEvent

from bowlingqt.domain.odds.forecast import Forecast
from bowlingqt.domain.odds.team_odds import Standing, TeamOdds
from bowlingqt.ui.views.common.drawing import LEFT, draw_text
from bowlingqt.ui.views.odds.chances import draw_spread
from bowlingqt.ui.views.odds.outlook_row import Row, cells_of
from bowlingqt.ui.wording import match_words


class TeamRow(Row):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[TeamOdds, range] | None = None

    def show_team(self, forecast: Forecast, odds: TeamOdds, scores: range) -> None:
        """`scores` are those that both teams' pictures span."""
        self._shown = odds, scores
        self.describe(match_words.summary(forecast, odds))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        odds, scores = self._shown
        game, cells = odds.game, cells_of(self.width(), self.height())
        theme, font, bold = self.look()
        with QPainter(self) as painter:
            draw_text(painter, cells.name, odds.team.name, bold, theme.accent, LEFT)
            if not isinstance(game, Standing):
                cell = cells.expected | cells.course
                draw_text(painter, cell, match_words.no_total(), font, theme.muted, LEFT)
                return
            for cell, text, own_font, colour in (
                (cells.expected, str(round(game.distribution.mean)), font, theme.ink),
                (cells.likely, match_words.likely(game), font, theme.muted),
                (cells.best, str(game.best), font, theme.ink),
            ):
                draw_text(painter, cell, text, own_font, colour, LEFT)
            spread = cells.spread.adjusted(0, 3, -6, -3)
            draw_spread(painter, spread, game.distribution, game.likely, scores, theme)
            for cell, standing in ((cells.chance, game), (cells.course, odds.series)):
                draw_text(painter, cell, match_words.chance(standing), bold, theme.ink, LEFT)
            if game.win is not None:
                self.draw_chance(painter, cells.bar, game.win, theme)
