"""The tables of the data file. `schema.py` has the steps that lead older files to them."""

VERSION = 3

TABLES = """
-- `line` is the game. The other columns are worked out from it, for quick searching.
CREATE TABLE games (
    played INTEGER PRIMARY KEY, -- rises with each save, whatever the clock does
    id TEXT UNIQUE,
    started INTEGER,
    layout BLOB,                -- a digest
    finished INTEGER,
    deck BLOB,
    cards INTEGER,
    strongest TEXT,             -- unused, but an older SQLite cannot drop a column
    rivals TEXT,                -- every CPU level, when just one person plays
    may_set_best INTEGER,
    turns INTEGER,
    elapsed INTEGER,
    line TEXT,
    mode TEXT DEFAULT 'classic',
    score INTEGER DEFAULT 0
);
CREATE INDEX games_by_deal ON games (layout);
CREATE INDEX unfinished_games ON games (played) WHERE NOT finished;
CREATE INDEX ranked_games ON games (mode, deck, cards, turns, elapsed) WHERE may_set_best;

CREATE TABLE people (
    played INTEGER,
    seat INTEGER,
    player BLOB,
    counts INTEGER,             -- the game goes into this player's records
    result TEXT,
    level TEXT,                 -- whom the result is against: a CPU's level,
    rival TEXT DEFAULT '',      -- or else a player's id
    game_mode TEXT,             -- these three are the game's, so that one index holds a tally
    game_deck BLOB,
    game_cards INTEGER,
    beaten TEXT DEFAULT '',     -- in a game that was won, the CPU characters, with commas between
    PRIMARY KEY (played, seat)
) WITHOUT ROWID;
CREATE INDEX people_by_player ON people (player, played, counts);
CREATE INDEX results ON people
    (player, game_mode, game_deck, game_cards, level, rival, result, counts)
    WHERE result IS NOT NULL;
CREATE INDEX wins_over_characters ON people (player, game_mode, beaten, counts) WHERE beaten != '';

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE players (added INTEGER PRIMARY KEY, id TEXT UNIQUE, details TEXT);
CREATE TABLE first_tries (
    player TEXT, day TEXT, game TEXT, score INTEGER, tables INTEGER, medal INTEGER DEFAULT 0,
    PRIMARY KEY (player, day)
);
CREATE TABLE achievements (
    player TEXT, achievement TEXT, PRIMARY KEY (player, achievement)
) WITHOUT ROWID;
CREATE TABLE collection (
    player TEXT, mode TEXT, kind TEXT, item TEXT, PRIMARY KEY (player, mode, kind, item)
) WITHOUT ROWID;
CREATE TABLE leaderboard (
    added INTEGER PRIMARY KEY, at_home INTEGER, mode TEXT, board TEXT,
    points INTEGER, elapsed INTEGER, initials BLOB, player TEXT, game TEXT, day TEXT
);

-- A kiosk's.
CREATE TABLE visitor_games (
    played INTEGER PRIMARY KEY, id TEXT UNIQUE, started INTEGER, line TEXT,
    mode TEXT DEFAULT 'classic'
);
CREATE TABLE counts (
    day TEXT, deck TEXT, mode TEXT, language TEXT,
    started INTEGER, finished INTEGER, elapsed INTEGER,
    UNIQUE (day, deck, mode, language)
);
CREATE TABLE seen_deals (added INTEGER PRIMARY KEY, number INTEGER UNIQUE);
-- One row. The staff's choices hold while the kiosk file says what it said then.
CREATE TABLE kiosk (
    id INTEGER PRIMARY KEY, wrong_pins INTEGER,
    volume INTEGER, file_volume INTEGER,
    decks TEXT, file_decks TEXT -- JSON lists of ids
);
"""
