-- 1 if every GM of the server may use the entry.
ALTER TABLE library ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;

-- The import that saved it, so that one button can share all that a file held.
ALTER TABLE library ADD COLUMN batch INTEGER;
