-- Each user of whom a session holds anything.
CREATE TABLE members (
    member INTEGER NOT NULL,
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    PRIMARY KEY (member, session)
);

CREATE INDEX members_by_session ON members (session);

CREATE TABLE profiles (
    member INTEGER PRIMARY KEY,
    profile BLOB NOT NULL
);

CREATE TABLE heartbeats (
    shard INTEGER PRIMARY KEY,
    beat REAL NOT NULL
);

CREATE TABLE outages (
    shard INTEGER NOT NULL,
    began REAL NOT NULL,
    ended REAL NOT NULL,
    PRIMARY KEY (shard, began)
);
