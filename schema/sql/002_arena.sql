-- Rooms, battles and ratings. Times are Unix seconds.

CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- so that a closed room's id is never given again
    room TEXT NOT NULL -- versioned JSON
) STRICT;

CREATE TABLE battles (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL,
    place TEXT NOT NULL, -- the stage or the map
    is_private INTEGER NOT NULL,
    match TEXT NOT NULL, -- versioned JSON: the terms, the players and the dice secret
    -- The rest is NULL until the end.
    ended_at INTEGER,
    winner INTEGER, -- -1 for a draw
    rounds INTEGER,
    settlement TEXT -- JSON: the rewards as they were shown
) STRICT;
CREATE INDEX public_replays ON battles (id) WHERE ended_at IS NOT NULL AND NOT is_private;

-- Who fought in each finished battle.
CREATE TABLE battle_players (
    battle INTEGER NOT NULL REFERENCES battles,
    seat INTEGER NOT NULL,
    account INTEGER REFERENCES accounts ON DELETE SET NULL, -- NULL for an AI
    name TEXT NOT NULL,
    side INTEGER NOT NULL,
    is_private INTEGER NOT NULL, -- the battle's, so that a public history is read from an index
    rating_change INTEGER,
    PRIMARY KEY (battle, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX battles_by_account ON battle_players (account, battle);
CREATE INDEX public_battles_by_account ON battle_players (account, battle) WHERE NOT is_private;

-- The latest records of all live battles, in order of arrival. It has no index, so that a commit
-- dirties a page or two however many battles moved.
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    previous INTEGER, -- the same battle's row before this, back to its last checkpoint
    battle INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    record TEXT NOT NULL -- versioned JSON
) STRICT;

-- Where a checkpoint puts a battle's records. Those of a finished battle are its replay.
CREATE TABLE battle_records (
    battle INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (battle, seq)
) STRICT;

CREATE TABLE ratings (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    played_at INTEGER NOT NULL
) STRICT;
CREATE INDEX ladder ON ratings (rating DESC, account);
