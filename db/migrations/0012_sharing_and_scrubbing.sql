-- 1 if every GM of the server may use the entry.
ALTER TABLE library ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
-- Nobody is left to ask about an entry that has no importer, and every GM could use it so far.
UPDATE library SET shared = 1 WHERE importer IS NULL;

-- The import that saved it, so that one button can share all that a file held.
ALTER TABLE library ADD COLUMN batch INTEGER;

-- only sqlite
-- Earlier versions left erased words in free pages. `db/scrubbing.py` rewrites the file, and removes this row.
-- The version is still the old one here, and 0 for a new file.
INSERT INTO settings (name, value) SELECT 'scrub', 'due' FROM pragma_user_version WHERE user_version > 0;
