-- The arena's identity, accounts and their logins, and moderation. Times are Unix seconds.

-- One row.
CREATE TABLE arena (
    id TEXT NOT NULL,
    last_account INTEGER NOT NULL, -- so that a deleted account's id is never given again
    certificate TEXT -- the self-made TLS key, here so that a restored server is still recognised
) STRICT;
INSERT INTO arena VALUES (lower(hex(randomblob(16))), 0, NULL);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE, -- the same for names that differ only in case
    password_hash TEXT, -- Argon2id, with its parameters
    created_at INTEGER NOT NULL,
    battle INTEGER, -- the one in progress
    is_moderator INTEGER NOT NULL DEFAULT 0,
    muted_until INTEGER NOT NULL DEFAULT 0,
    golemist TEXT NOT NULL -- versioned JSON
) STRICT;

CREATE TABLE tokens (
    id INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE, -- BLAKE2b-256 of the token
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE
) STRICT;
CREATE INDEX tokens_by_account ON tokens (account);

-- The first result of each request that carried a key.
CREATE TABLE request_keys (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    key TEXT NOT NULL,
    method TEXT NOT NULL,
    result TEXT NOT NULL,
    UNIQUE (account, key)
) STRICT;
CREATE INDEX request_keys_by_account ON request_keys (account);

CREATE TABLE bans (
    kind TEXT NOT NULL CHECK (kind IN ('name', 'address')),
    target TEXT NOT NULL, -- a folded name, or an address
    reason TEXT NOT NULL,
    until INTEGER, -- NULL is for ever
    PRIMARY KEY (kind, target)
) STRICT;

CREATE TABLE invites (
    hash BLOB PRIMARY KEY, -- BLAKE2b-256 of the code
    uses_left INTEGER NOT NULL,
    until INTEGER NOT NULL
) STRICT;

-- What the host has switched while the server ran.
CREATE TABLE switches (
    name TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT;

CREATE TABLE moderation_log (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    moderator TEXT, -- NULL for the host
    action TEXT NOT NULL,
    target TEXT NOT NULL,
    is_about_address INTEGER NOT NULL, -- then only the host sees the target
    reason TEXT NOT NULL
) STRICT;
