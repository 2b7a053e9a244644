-- The latest lines of chat, other than whispers, and why a player is muted.

CREATE TABLE chat_lines (
    id INTEGER PRIMARY KEY,
    speaker INTEGER NOT NULL, -- an account, whose lines the server deletes with it
    channel TEXT NOT NULL,
    subject INTEGER NOT NULL, -- the battle or the tournament that the channel is about, or 0
    hearers TEXT NOT NULL, -- a JSON array of accounts, empty where anyone may listen
    message TEXT NOT NULL -- JSON: the line as it was sent
) STRICT;

ALTER TABLE accounts ADD COLUMN mute_reason TEXT NOT NULL DEFAULT '';
