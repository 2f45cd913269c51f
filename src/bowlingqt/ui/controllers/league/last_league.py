"""Which league the tab opens on."""

from bowlingqt.storage.league_list import Listed
from bowlingqt.ui.settings import Settings

_NAME = "league"


def remember(settings: Settings, league_id: int) -> None:
    settings.put(_NAME, str(league_id))


def remembered(settings: Settings, listed: list[Listed]) -> int:
    """The id of the one that was open last, or else of the first."""
    return next((x.id for x in listed if str(x.id) == settings.text(_NAME)), listed[0].id)
