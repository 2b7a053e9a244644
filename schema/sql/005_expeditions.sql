-- Expeditions. Times are Unix seconds.

-- The parties that are gathering or below ground.
CREATE TABLE expeditions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- so that a finished one's id is never given again
    expedition TEXT NOT NULL -- versioned JSON
) STRICT;

-- What the dungeon remembers of a player.
CREATE TABLE explorers (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    -- Their deepest descent, copied out of the JSON for the board.
    depth INTEGER NOT NULL,
    is_hardcore INTEGER NOT NULL,
    is_shell INTEGER NOT NULL,
    reached_at INTEGER NOT NULL,
    explorer TEXT NOT NULL -- versioned JSON: quests, tombstones, and their walk in the shell
) STRICT;
CREATE INDEX deepest_descents ON explorers (depth DESC, reached_at) WHERE depth > 0;
