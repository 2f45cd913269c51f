"""`bowlingqt league`: a group of commands, each in a module of `cli/league`."""

COMMANDS = {
    "list": ("league.list_leagues", "list the leagues in the book"),
    "create": ("league.create_league", "begin a league"),
    "set": ("league.set_league", "change a league's settings, and tell what that changed"),
    "import": ("league.import_league", "read scores, a schedule, rosters, adjustments or a league"),
    "export": ("league.export_league", "write all of a league to an xlsx or JSON file"),
    "schedule": ("league.show_schedule", "show who meets whom, and on which lanes"),
    "standings": ("league.show_standings", "show the teams' and the bowlers' standings"),
}
