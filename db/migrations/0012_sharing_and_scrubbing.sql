-- 1 if every GM of the server may use the entry.
ALTER TABLE library ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
-- Nobody is left to ask about an entry that has no importer, and every GM could use it so far.
UPDATE library SET shared = 1 WHERE importer IS NULL;

-- The import that saved it, so that one button can share all that a file held.
ALTER TABLE library ADD COLUMN batch INTEGER;

-- A second secret table of one name had its importer's id in its key, as in "plot (secret) #80351110224678912".
-- It gets the next small number instead, counting on from any that a table has in its own name.
CREATE TEMPORARY TABLE spare_keys AS WITH split AS (
    SELECT guild, folded, name, RTRIM(folded, '0123456789') AS stem,
        SUBSTR(folded, LENGTH(RTRIM(folded, '0123456789')) + 1) AS digits
    FROM library WHERE kind = 'table' AND folded LIKE '%(secret)% #%'
), numbered AS (
    SELECT *, LENGTH(digits) >= 15 AND name NOT LIKE '% #' || digits AS is_id FROM split WHERE stem LIKE '% #'
)
SELECT guild, folded, is_id, stem || (
    MAX(CASE WHEN LENGTH(digits) BETWEEN 1 AND 14 THEN CAST(digits AS BIGINT) ELSE 1 END) OVER (PARTITION BY guild, stem)
    + ROW_NUMBER() OVER (PARTITION BY guild, stem, is_id ORDER BY digits)
) AS spare FROM numbered;
UPDATE library SET folded = (SELECT spare FROM spare_keys WHERE guild = library.guild AND folded = library.folded)
WHERE kind = 'table' AND (guild, folded) IN (SELECT guild, folded FROM spare_keys WHERE is_id);
DROP TABLE spare_keys;

-- only sqlite
-- Earlier versions left erased words in free pages. `db/stores/scrubbing.py` rewrites the file, and removes this row.
-- The version is still the old one here, and 0 for a new file.
INSERT INTO settings (name, value) SELECT 'scrub', 'due' FROM pragma_user_version WHERE user_version > 0;
