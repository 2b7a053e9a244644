-- Chat itself is never stored; only whom each player has chosen not to hear.

CREATE TABLE ignores (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    ignored INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    UNIQUE (account, ignored)
) STRICT;
CREATE INDEX ignores_by_ignored ON ignores (ignored);
