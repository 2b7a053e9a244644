-- What lets battles wake quickly, and rooms leave memory.

-- A battle as of one of its records, until it is packed. It is only a cache: any row may be deleted.
CREATE TABLE battle_snapshots (
    battle INTEGER PRIMARY KEY,
    seq INTEGER NOT NULL,
    snapshot BLOB NOT NULL -- readable only by the build that wrote it
) STRICT;

-- Such a room is not read at start-up, but when it is needed.
ALTER TABLE rooms ADD COLUMN may_sleep INTEGER NOT NULL DEFAULT 0;

-- To find a room that is not in memory, its code and its people are copied out of the JSON.
ALTER TABLE rooms ADD COLUMN code TEXT;
UPDATE rooms SET code = json_extract(room, '$.code') WHERE json_valid(room);
CREATE INDEX rooms_by_code ON rooms (code);

CREATE TABLE room_members (
    account INTEGER PRIMARY KEY,
    room INTEGER NOT NULL
) STRICT;
INSERT OR IGNORE INTO room_members
    SELECT json_extract(value, '$.account'), rooms.id
    FROM rooms, json_each(iif(json_valid(room), room, '{}'), '$.members')
    WHERE iif(type = 'object', json_extract(value, '$.account'), 0) != 0;
