"""A league's scores by match, side, game and place: as the tab shows them, and in the book."""

from bowlingqt.storage.league_list import leagues
from bowlingqt.storage.league_reading import load
from bowlingqt.ui.controllers.league.open_match import OpenMatch


def _scores(match):
    return {
        f"{match.id}-{at}-{score.game}-{score.place}": score.pins
        for at, side in enumerate(match.sides)
        for score in side.scores
        if score.pins is not None
    }


def shown_scores(window):
    match = window.page_widget.findChild(OpenMatch)
    return _scores(match.match) if match and match.results else {}


def stored_scores(db):
    matches = (match for each in leagues(db) for match in load(db, each.id).league.matches)
    return {place: pins for match in matches for place, pins in _scores(match).items()}
