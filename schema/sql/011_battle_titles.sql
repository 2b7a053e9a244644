-- The pack that a fight in the dungeon was against. Elsewhere, the place names a battle.
ALTER TABLE battles ADD COLUMN title TEXT NOT NULL DEFAULT '';
