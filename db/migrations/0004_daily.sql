-- A circle is a server, or one user in their DMs. A day counts from 1970, in UTC.
CREATE TABLE daily_seeds (
    circle INTEGER NOT NULL,
    day INTEGER NOT NULL,
    seed TEXT NOT NULL,
    PRIMARY KEY (circle, day)
);

-- Written before its session is opened, and kept after the session is gone.
CREATE TABLE daily_attempts (
    circle INTEGER NOT NULL,
    day INTEGER NOT NULL,
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    session INTEGER NOT NULL,
    -- These four are NULL until the result is recorded.
    won INTEGER,
    moves INTEGER,
    par INTEGER,
    finished REAL,
    PRIMARY KEY (circle, day, player)
);

CREATE UNIQUE INDEX daily_by_session ON daily_attempts (session);
CREATE INDEX daily_by_player ON daily_attempts (player, circle, day);
CREATE INDEX daily_unrecorded ON daily_attempts (circle) WHERE finished IS NULL;
