-- Tournaments. Rows are never deleted, so an id is never given twice.

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    is_over INTEGER NOT NULL,
    tournament TEXT NOT NULL -- versioned JSON: the terms, the players and the outcomes
) STRICT;
CREATE INDEX unfinished_tournaments ON tournaments (id) WHERE NOT is_over;
