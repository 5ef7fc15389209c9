-- Each server's own decks, tables and shops. `folded` is the name as it is compared, and `content` is JSON.
CREATE TABLE library (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    folded TEXT NOT NULL,
    name TEXT NOT NULL,
    summary TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    content BLOB NOT NULL,
    importer INTEGER,
    PRIMARY KEY (guild, kind, folded)
);
