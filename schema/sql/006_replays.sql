-- Finished battles are packed, and ordinary ones are kept within a budget. Packing moves a battle's
-- match, settlement and records into replay_parts; its rows in battles and battle_players, which
-- are the players' history, stay for good.

-- Each definition of an ability, a status or the like that some packed battle refers to.
CREATE TABLE replay_definitions (
    id INTEGER PRIMARY KEY,
    definition TEXT NOT NULL UNIQUE -- JSON
) STRICT;

-- The start of an earlier battle in the same place, which zstd draws on to pack later ones.
CREATE TABLE replay_dictionaries (
    id INTEGER PRIMARY KEY,
    place TEXT NOT NULL,
    packed BLOB NOT NULL
) STRICT;
CREATE INDEX replay_dictionaries_by_place ON replay_dictionaries (place);

-- A row for each finished battle, until its replay is pruned.
CREATE TABLE replays (
    battle INTEGER PRIMARY KEY REFERENCES battles,
    is_permanent INTEGER NOT NULL, -- then it is outside the budget
    stars INTEGER NOT NULL DEFAULT 0,
    dictionary INTEGER REFERENCES replay_dictionaries, -- NULL until it is packed
    bytes INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX unpacked_replays ON replays (battle) WHERE dictionary IS NULL;
INSERT INTO replays (battle, is_permanent) SELECT id, 1 FROM battles WHERE ended_at IS NOT NULL;

-- A packed battle, in short pieces: whole ones would leave up to half of each page empty.
CREATE TABLE replay_parts (
    id INTEGER PRIMARY KEY, -- (battle << 20) + the number of the piece
    part BLOB NOT NULL
) STRICT;

CREATE TABLE replay_stars (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    battle INTEGER NOT NULL,
    PRIMARY KEY (account, battle)
) STRICT, WITHOUT ROWID;

-- An ordinary replay is in the share of each of its players, and stays while it is in anyone's or
-- has a star. A deleted account's share lives on, and is pruned like any other.
CREATE TABLE replay_shares (
    account INTEGER NOT NULL,
    battle INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    PRIMARY KEY (account, battle)
) STRICT, WITHOUT ROWID;
CREATE INDEX replay_shares_by_battle ON replay_shares (battle);

-- The triggers below keep these sums, so that no one has to add up every replay.
CREATE TABLE replay_share_sizes (
    account INTEGER PRIMARY KEY,
    bytes INTEGER NOT NULL
) STRICT;
CREATE INDEX largest_replay_shares ON replay_share_sizes (bytes);

-- One row: the size of the replays that are not permanent, and of those among them with a star.
CREATE TABLE replay_space (
    bytes INTEGER NOT NULL,
    starred_bytes INTEGER NOT NULL
) STRICT;
INSERT INTO replay_space VALUES (0, 0);

CREATE TRIGGER replay_changed AFTER UPDATE ON replays WHEN NOT new.is_permanent BEGIN
    UPDATE replay_space SET
        bytes = bytes + new.bytes - old.bytes,
        starred_bytes = starred_bytes + new.bytes * (new.stars > 0) - old.bytes * (old.stars > 0);
END;

CREATE TRIGGER replay_pruned AFTER DELETE ON replays BEGIN
    UPDATE replay_space SET bytes = bytes - old.bytes;
    DELETE FROM replay_parts WHERE id >= old.battle << 20 AND id < (old.battle + 1) << 20;
END;

CREATE TRIGGER share_added AFTER INSERT ON replay_shares BEGIN
    INSERT INTO replay_share_sizes VALUES (new.account, new.bytes)
        ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
END;

CREATE TRIGGER share_dropped AFTER DELETE ON replay_shares BEGIN
    UPDATE replay_share_sizes SET bytes = bytes - old.bytes WHERE account = old.account;
    DELETE FROM replays WHERE battle = old.battle AND stars = 0
        AND NOT EXISTS (SELECT 1 FROM replay_shares WHERE battle = old.battle);
END;

CREATE TRIGGER star_added AFTER INSERT ON replay_stars BEGIN
    UPDATE replays SET stars = stars + 1 WHERE battle = new.battle;
END;

-- A replay that loses a star joins that player's share, so it goes only when room is needed.
CREATE TRIGGER star_removed AFTER DELETE ON replay_stars BEGIN
    UPDATE replays SET stars = stars - 1 WHERE battle = old.battle;
    INSERT INTO replay_shares SELECT old.account, battle, bytes FROM replays
        WHERE battle = old.battle AND NOT is_permanent AND dictionary IS NOT NULL AND NOT EXISTS
            (SELECT 1 FROM replay_shares WHERE account = old.account AND battle = old.battle);
END;

-- A finished battle takes its players' names from battle_players alone. The name for a deleted
-- account is too long for anyone to choose. It is given as soon as a row loses its account.
CREATE TRIGGER player_deleted AFTER UPDATE OF account ON battle_players
WHEN new.account IS NULL BEGIN
    UPDATE battle_players SET name = '(deleted player ' || (seat + 1) || ')'
        WHERE battle = new.battle AND seat = new.seat;
END;

-- Among the rows with no account, the match tells a person from an AI.
UPDATE battle_players SET account = NULL WHERE account IS NULL AND (
    SELECT json_extract(battles.match, '$.entrants[' || seat || '].account') FROM battles
    WHERE id = battle AND json_valid(battles.match));
