-- The join command's invitation is worked out from this. It is on disk before the server starts,
-- so no crash can make a printed invitation wrong.
INSERT OR IGNORE INTO switches (name, value) VALUES ('join_seed', random());
