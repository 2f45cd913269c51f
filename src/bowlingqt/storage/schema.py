"""The book's format, as the migrations that build it. docs/book.md describes it.

A released migration is never edited: a change is a new one at the end.
"""

from bowlingqt.storage.migrating import Migrations

APPLICATION_ID = int.from_bytes(b"bowl")

_FORMAT_1 = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    "CREATE TABLE bowler (id INTEGER PRIMARY KEY, name TEXT NOT NULL, key TEXT NOT NULL UNIQUE)",
    "CREATE TABLE team (id INTEGER PRIMARY KEY, name TEXT NOT NULL, key TEXT NOT NULL UNIQUE)",
    "CREATE TABLE import (id INTEGER PRIMARY KEY, source TEXT NOT NULL, made TEXT NOT NULL)",
    """CREATE TABLE night (
        id INTEGER PRIMARY KEY,
        date TEXT,
        label TEXT NOT NULL,
        label_key TEXT NOT NULL,
        centre TEXT NOT NULL,
        oil TEXT NOT NULL,
        note TEXT NOT NULL,
        search_key TEXT NOT NULL,
        base INTEGER,
        percent INTEGER
    )""",
    "CREATE INDEX night_by_label ON night (label_key, date)",
    """CREATE TABLE sheet (
        id INTEGER PRIMARY KEY,
        night_id INTEGER NOT NULL REFERENCES night,
        number INTEGER NOT NULL,
        UNIQUE (night_id, number)
    )""",
    """CREATE TABLE line (
        id INTEGER PRIMARY KEY,
        sheet_id INTEGER NOT NULL REFERENCES sheet,
        seat INTEGER NOT NULL,
        bowler_id INTEGER REFERENCES bowler,
        team_id INTEGER REFERENCES team,
        rules TEXT NOT NULL,
        balls TEXT NOT NULL,
        total INTEGER NOT NULL,
        state TEXT NOT NULL,
        simulated INTEGER NOT NULL,
        counted INTEGER NOT NULL,
        ball TEXT NOT NULL,
        average INTEGER,
        average_typed INTEGER NOT NULL,
        deleted INTEGER NOT NULL DEFAULT 0,
        import_id INTEGER REFERENCES import,
        import_key TEXT
    )""",
    "CREATE INDEX line_by_sheet ON line (sheet_id)",
    "CREATE INDEX line_by_bowler ON line (bowler_id)",
    "CREATE INDEX line_by_team ON line (team_id) WHERE team_id IS NOT NULL",
    """CREATE TABLE ball_bowler (
        line_id INTEGER NOT NULL REFERENCES line ON DELETE CASCADE,
        frame INTEGER NOT NULL,
        ball INTEGER NOT NULL,
        bowler_id INTEGER NOT NULL REFERENCES bowler,
        PRIMARY KEY (line_id, frame, ball)
    ) WITHOUT ROWID""",
    "CREATE INDEX ball_by_bowler ON ball_bowler (bowler_id)",
    """CREATE TABLE tally (
        line_id INTEGER PRIMARY KEY REFERENCES line ON DELETE CASCADE,
        racks TEXT NOT NULL,
        clean INTEGER NOT NULL,
        strike_run INTEGER NOT NULL,
        frame_1 INTEGER NOT NULL,
        frame_2 INTEGER NOT NULL,
        frame_3 INTEGER NOT NULL,
        frame_4 INTEGER NOT NULL,
        frame_5 INTEGER NOT NULL,
        frame_6 INTEGER NOT NULL,
        frame_7 INTEGER NOT NULL,
        frame_8 INTEGER NOT NULL,
        frame_9 INTEGER NOT NULL,
        frame_10 INTEGER NOT NULL
    )""",
    """CREATE TRIGGER tally_follows_balls AFTER UPDATE OF rules, balls ON line
        BEGIN DELETE FROM tally WHERE line_id = old.id; END""",
    "CREATE TABLE desk (id INTEGER PRIMARY KEY CHECK (id = 1), sheet TEXT NOT NULL)",
)

_FORMAT_2 = (
    "ALTER TABLE night ADD COLUMN lanes TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE line ADD COLUMN status TEXT NOT NULL DEFAULT 'bowled'",
    "ALTER TABLE line ADD COLUMN shared INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE line ADD COLUMN typed_handicap INTEGER",
    "ALTER TABLE line ADD COLUMN team_handicap INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE line ADD COLUMN spare_ball TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE line ADD COLUMN ball_changes TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE line ADD COLUMN game_lanes TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE line ADD COLUMN game_note TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE line ADD COLUMN arrival INTEGER",
    # Format 1 knew an absence by this alone, and an import's mended total looked the same.
    "UPDATE line SET status = 'absent' WHERE state = 'total' AND NOT counted AND import_id IS NULL",
    """UPDATE line SET shared = 1 WHERE bowler_id IS NULL
        AND (team_id NOTNULL OR id IN (SELECT line_id FROM ball_bowler))""",
)

# Every table has a key without nulls, since a damaged book gives most rows twice.
_LEAGUES = (
    """CREATE TABLE league (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE,
        centre TEXT NOT NULL,
        settings TEXT NOT NULL
    )""",
    """CREATE TABLE league_team (
        league_id INTEGER NOT NULL REFERENCES league,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (league_id, number)
    )""",
    """CREATE TABLE league_bowler (
        league_id INTEGER NOT NULL REFERENCES league,
        number INTEGER NOT NULL,
        bowler_id INTEGER NOT NULL REFERENCES bowler,
        entering_average INTEGER,
        group_name TEXT NOT NULL,
        handicap_cap INTEGER,
        PRIMARY KEY (league_id, number)
    )""",
    """CREATE TABLE league_roster (
        league_id INTEGER NOT NULL REFERENCES league,
        number INTEGER NOT NULL,
        team TEXT NOT NULL,
        week INTEGER NOT NULL,
        bowler_id INTEGER REFERENCES bowler,
        PRIMARY KEY (league_id, number)
    )""",
    """CREATE TABLE league_week (
        league_id INTEGER NOT NULL REFERENCES league,
        number INTEGER NOT NULL,
        date TEXT,
        position_round INTEGER NOT NULL,
        PRIMARY KEY (league_id, number)
    )""",
    """CREATE TABLE league_adjustment (
        league_id INTEGER NOT NULL REFERENCES league,
        number INTEGER NOT NULL,
        week INTEGER NOT NULL,
        reason TEXT NOT NULL,
        team TEXT NOT NULL,
        bowler_id INTEGER REFERENCES bowler,
        points REAL NOT NULL,
        pins INTEGER NOT NULL,
        handicap_pins INTEGER NOT NULL,
        games INTEGER NOT NULL,
        PRIMARY KEY (league_id, number)
    )""",
    """CREATE TABLE league_roll_off (
        league_id INTEGER NOT NULL REFERENCES league,
        number INTEGER NOT NULL,
        part INTEGER NOT NULL,
        winner TEXT NOT NULL,
        PRIMARY KEY (league_id, number)
    )""",
    # Its id is that of its night, which is there only while it has lines.
    """CREATE TABLE league_match (
        id INTEGER PRIMARY KEY,
        league_id INTEGER NOT NULL REFERENCES league,
        week INTEGER NOT NULL,
        lane INTEGER,
        date TEXT,
        team TEXT NOT NULL,
        opponent TEXT NOT NULL,
        team_forfeits TEXT NOT NULL,
        opponent_forfeits TEXT NOT NULL
    )""",
    """CREATE TABLE league_override (
        match_id INTEGER NOT NULL REFERENCES league_match,
        number INTEGER NOT NULL,
        side INTEGER NOT NULL,
        bowler_id INTEGER REFERENCES bowler,
        average INTEGER,
        handicap INTEGER,
        absent_score INTEGER,
        imported INTEGER NOT NULL,
        PRIMARY KEY (match_id, number)
    )""",
    "CREATE INDEX league_match_by_league ON league_match (league_id)",
    *(
        f"CREATE INDEX league_{each}_by_bowler ON league_{each} (bowler_id)"
        for each in ("bowler", "roster", "adjustment", "override")
    ),
)

_EXCHANGE = (
    """CREATE TABLE alias (
        id INTEGER PRIMARY KEY,
        line_id INTEGER NOT NULL REFERENCES line ON DELETE CASCADE,
        import_id INTEGER NOT NULL REFERENCES import ON DELETE CASCADE
    )""",
    "CREATE INDEX alias_by_line ON alias (line_id)",
    """CREATE TABLE replacement (
        import_id INTEGER NOT NULL REFERENCES import ON DELETE CASCADE,
        line_id INTEGER NOT NULL REFERENCES line ON DELETE CASCADE,
        was_deleted INTEGER NOT NULL,
        was TEXT NOT NULL,
        became TEXT NOT NULL,
        PRIMARY KEY (line_id, import_id)
    )""",
)

MIGRATIONS: Migrations = (_FORMAT_1, _FORMAT_2 + _LEAGUES + _EXCHANGE)
"""The steps that lead to each format from the one before. A new book runs them all."""
