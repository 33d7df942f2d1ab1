ALTER TABLE device ADD COLUMN plays_effects INTEGER NOT NULL DEFAULT 1;
ALTER TABLE device ADD COLUMN plays_music INTEGER NOT NULL DEFAULT 0;

-- They lack the ranks and trophies that the hero's past has earned, and are worked out again when the journal is opened.
DELETE FROM openings;
