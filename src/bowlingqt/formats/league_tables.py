"""The tables of a league's export: worksheets in a workbook, and lists of objects in JSON.

"games" are the league's bowled games as any export has them, with its match's number as the night.
"""

FORMAT_KEY = "bowlingqt_league"
FORMAT = 1

COLUMNS = {
    "league": ("setting", "value"),
    "teams": ("team",),
    "bowlers": ("bowler", "entering_average", "group", "most_handicap"),
    "rosters": ("team", "from_week", "bowler"),
    "weeks": ("week", "date", "position_round"),
    "matches": (
        *("match", "week", "lane", "team", "opponent", "bowled_on"),
        *("team_forfeits", "opponent_forfeits"),
    ),
    "places": ("match", "team", "in_game", "place", "bowler", "status"),
    "overrides": ("match", "team", "bowler", "average", "handicap", "absent_score", "imported"),
    "adjustments": (
        *("week", "reason", "team", "bowler"),
        *("points_added", "pins_added", "handicap_pins_added", "games_added"),
    ),
    "roll_offs": ("part", "winner"),
}
"""The "places" are those of the line-ups without a game: absent, vacant, or yet to bowl."""
