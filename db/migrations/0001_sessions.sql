-- Cards and boards, stored once however many sessions use them.
CREATE TABLE contents (
    hash TEXT PRIMARY KEY,
    content BLOB NOT NULL,
    -- When a user last brought it in. Null for what ships with the bot, which is always kept.
    brought REAL
);

-- `record` is the session as JSON. The other columns repeat what queries need.
CREATE TABLE sessions (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    guild INTEGER,
    channel INTEGER,
    main INTEGER NOT NULL,
    opened REAL NOT NULL,
    closed REAL,
    revision INTEGER NOT NULL,
    due REAL,
    record BLOB NOT NULL,
    -- The announcer's progress: the last revision posted, and its own record. What is still owed
    -- is the `holder` process's to post until `retry`, and after that anybody's.
    posted INTEGER NOT NULL DEFAULT 0,
    post BLOB,
    holder INTEGER,
    retry REAL NOT NULL DEFAULT 0
);

CREATE UNIQUE INDEX one_main_session ON sessions (channel) WHERE main = 1 AND closed IS NULL;
CREATE INDEX sessions_by_channel ON sessions (channel, main, opened);
CREATE INDEX sessions_due ON sessions (due) WHERE due IS NOT NULL AND channel IS NOT NULL;
CREATE INDEX sessions_unposted ON sessions (retry) WHERE posted < revision AND channel IS NOT NULL;

CREATE INDEX sessions_by_guild ON sessions (guild, closed);

CREATE TABLE uses (
    hash TEXT NOT NULL,
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    PRIMARY KEY (hash, session)
);

CREATE INDEX uses_by_session ON uses (session);

-- The servers that the bot has been in, and when it was removed from them.
CREATE TABLE guilds (
    guild INTEGER PRIMARY KEY,
    removed REAL
);

-- The other channels that an open table serves.
CREATE TABLE links (
    channel INTEGER PRIMARY KEY,
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE
);

CREATE INDEX links_by_session ON links (session);

CREATE TABLE log (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    interaction INTEGER,
    entry BLOB NOT NULL,
    PRIMARY KEY (session, revision)
);

CREATE UNIQUE INDEX counted_once ON log (interaction) WHERE interaction IS NOT NULL;

-- The state after each of a session's latest moves.
CREATE TABLE states (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (session, revision)
);

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
