-- The daily run. A day is counted from 1970, in UTC.

-- Each day's seed is worked out from this, so the date alone gives nothing away.
INSERT OR IGNORE INTO switches (name, value) VALUES ('daily_secret', random());

-- A player's one scored try, from when it begins.
CREATE TABLE daily_runs (
    day INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    score INTEGER NOT NULL,
    depth INTEGER NOT NULL,
    is_won INTEGER NOT NULL,
    is_over INTEGER NOT NULL,
    result TEXT NOT NULL, -- the lines to paste into a chat
    battles TEXT NOT NULL, -- a JSON list of ids
    PRIMARY KEY (day, account)
) STRICT;
CREATE INDEX daily_runs_by_account ON daily_runs (account);
