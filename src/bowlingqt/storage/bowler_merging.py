"""Whether two names can be one bowler, as far as the book's leagues tell."""

from sqlite3 import Connection

from bowlingqt.domain.sheet.record import name_key


def merge_refusal(db: Connection, one: str, other: str) -> Exception | None:
    """Why not, if they bowled the same game in any league."""
    leagues = """SELECT league_id FROM league_match
        JOIN sheet ON sheet.night_id = league_match.id JOIN line ON line.sheet_id = sheet.id
        WHERE line.bowler_id = (SELECT id FROM bowler WHERE key = ?)"""
    rows = db.execute(f"{leagues} INTERSECT {leagues}", (name_key(one), name_key(other)))
    for (league_id,) in rows.fetchall():
        # Here, so that History opens without the rules of leagues.
        from bowlingqt.domain.league.refusal import LeagueError
        from bowlingqt.domain.league.roster_edits import check_merge
        from bowlingqt.storage.league_reading import load

        try:
            check_merge(load(db, league_id).league, one, other)
        except LeagueError as error:
            return error
    return None
