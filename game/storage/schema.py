"""The steps from each version of the data file to the next."""

from collections.abc import Callable
from sqlite3 import Connection

from game.storage import version_2, version_3

# Step n leads from version n to version n + 1. A released step never changes:
# see docs/contributors/data.md.
MIGRATIONS: tuple[tuple[str | Callable[[Connection], None], ...], ...] = (
    (
        # `line` is the game. The other columns are worked out from it, for quick searching.
        """CREATE TABLE games (
            played INTEGER PRIMARY KEY, -- rises with each save, whatever the clock does
            id TEXT UNIQUE,
            started INTEGER,
            deal BLOB,                  -- a digest
            finished INTEGER,
            deck BLOB,
            cards INTEGER,
            strongest TEXT,             -- the highest CPU level
            rivals TEXT,                -- every CPU level, when just one person plays
            may_set_best INTEGER,
            turns INTEGER,
            elapsed INTEGER,
            line TEXT
        )""",
        "CREATE INDEX games_by_deal ON games (deal)",
        "CREATE INDEX unfinished_games ON games (played) WHERE NOT finished",
        """CREATE TABLE people (
            played INTEGER,
            seat INTEGER,
            name BLOB,
            counts INTEGER,             -- the game goes into this name's records
            result TEXT,
            PRIMARY KEY (played, seat)
        ) WITHOUT ROWID""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT)",
        """CREATE TABLE visitor_games (
            played INTEGER PRIMARY KEY, id TEXT UNIQUE, started INTEGER, line TEXT
        )""",
        """CREATE TABLE scores (
            added INTEGER PRIMARY KEY, cards INTEGER, initials BLOB, turns INTEGER, elapsed INTEGER
        )""",
        "CREATE TABLE days (day TEXT PRIMARY KEY, started INTEGER, finished INTEGER)",
        "CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER)",
    ),
    (
        "CREATE TABLE players (added INTEGER PRIMARY KEY, id TEXT UNIQUE, details TEXT)",
        "ALTER TABLE people RENAME COLUMN name TO player",
        "ALTER TABLE games RENAME COLUMN deal TO layout",
        "ALTER TABLE games ADD COLUMN mode TEXT DEFAULT 'classic'",
        "ALTER TABLE visitor_games ADD COLUMN mode TEXT DEFAULT 'classic'",
        # Whom a result is against: a CPU's level, or else a player's id. They take the place of
        # games.strongest, which stays because an older SQLite cannot drop a column.
        "ALTER TABLE people ADD COLUMN level TEXT",
        "ALTER TABLE people ADD COLUMN rival TEXT DEFAULT ''",
        # Copied from the game, so that one index holds all that a tally needs.
        "ALTER TABLE people ADD COLUMN game_mode TEXT",
        "ALTER TABLE people ADD COLUMN game_deck BLOB",
        "ALTER TABLE people ADD COLUMN game_cards INTEGER",
        """CREATE TABLE counts (
            day TEXT, deck TEXT, mode TEXT, language TEXT,
            started INTEGER, finished INTEGER, elapsed INTEGER,
            UNIQUE (day, deck, mode, language)
        )""",
        "INSERT INTO counts SELECT day, '', '', '', started, finished, 0 FROM days ORDER BY rowid",
        "DROP TABLE days",
        "ALTER TABLE games ADD COLUMN score INTEGER DEFAULT 0",
        """CREATE TABLE first_tries (
            player TEXT, day TEXT, game TEXT, score INTEGER, tables INTEGER,
            PRIMARY KEY (player, day)
        )""",
        """CREATE TABLE run_scores (
            added INTEGER PRIMARY KEY, day TEXT, initials BLOB, score INTEGER, elapsed INTEGER
        )""",
        """CREATE TABLE achievements (
            player TEXT, achievement TEXT, PRIMARY KEY (player, achievement)
        ) WITHOUT ROWID""",
        "CREATE TABLE unjudged (up_to INTEGER)",
        "INSERT INTO unjudged SELECT played FROM games ORDER BY played DESC LIMIT 1",
        version_2.make_players_of_names,
        version_2.work_out_layouts_and_bests,
        version_2.work_out_rivals,
        "CREATE INDEX ranked_games ON games (mode, deck, cards, turns, elapsed) WHERE may_set_best",
        "CREATE INDEX people_by_player ON people (player, played, counts)",
        """CREATE INDEX results ON people
           (player, game_mode, game_deck, game_cards, level, rival, result, counts)
           WHERE result IS NOT NULL""",
    ),
    (
        """CREATE TABLE leaderboard (
            added INTEGER PRIMARY KEY, at_home INTEGER, mode TEXT, board TEXT,
            points INTEGER, elapsed INTEGER, initials BLOB, player TEXT, game TEXT, day TEXT
        )""",
        """INSERT INTO leaderboard SELECT NULL, 0, 'classic', cards, turns, elapsed, initials,
           '', '', NULL FROM scores ORDER BY added""",
        """INSERT INTO leaderboard SELECT NULL, 0, 'arcade', 'four-tables', score, elapsed,
           initials, '', '', day FROM run_scores ORDER BY added""",
        """CREATE TABLE collection (
            player TEXT, mode TEXT, kind TEXT, item TEXT, PRIMARY KEY (player, mode, kind, item)
        ) WITHOUT ROWID""",
        "CREATE TABLE seen_deals (added INTEGER PRIMARY KEY, number INTEGER UNIQUE)",
        """INSERT OR REPLACE INTO seen_deals SELECT NULL, substr(name, 6) FROM counters
           WHERE name LIKE 'deal:%' ORDER BY rowid""",
        # One row. The staff's choices hold while the kiosk file says what it said then.
        """CREATE TABLE kiosk (
            id INTEGER PRIMARY KEY, wrong_pins INTEGER,
            volume INTEGER, file_volume INTEGER,
            decks TEXT, file_decks TEXT -- JSON lists of ids
        )""",
        "ALTER TABLE first_tries ADD COLUMN medal INTEGER DEFAULT 0",
        "UPDATE first_tries SET medal = (tables >= 3) + (tables >= 6) + (tables >= 8)",
        # In a game that was won, the ids of the CPU characters, with commas between them.
        "ALTER TABLE people ADD COLUMN beaten TEXT DEFAULT ''",
        version_3.work_out_beaten,
        """CREATE INDEX wins_over_characters ON people (player, game_mode, beaten, counts)
           WHERE beaten != ''""",
        version_3.unpack_counters,
        version_3.award_achievements,
        "DROP TABLE scores",
        "DROP TABLE run_scores",
        "DROP TABLE counters",
        "DROP TABLE unjudged",
    ),
)


def version_of(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: Connection, target: int) -> None:
    """Run the steps from the database's version up to `target`."""
    for version in range(version_of(db), target):
        for step in MIGRATIONS[version]:
            if isinstance(step, str):
                db.execute(step)
            else:
                step(db)
        db.execute(f"PRAGMA user_version = {version + 1}")


def columns(db: Connection) -> set[tuple[str, str]]:
    """Every table's name, with each of its columns."""
    query = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"""
    return set(db.execute(query))
