CREATE TABLE macros (
    scope TEXT NOT NULL,  -- 'user' or 'guild'
    holder INTEGER NOT NULL,
    name TEXT NOT NULL,
    dice TEXT NOT NULL,
    PRIMARY KEY (scope, holder, name)
);

-- Recent free rolls, which their buttons refer to. The id is that of the interaction.
CREATE TABLE rolls (
    id INTEGER PRIMARY KEY,
    roller INTEGER NOT NULL,
    guild INTEGER,
    audience TEXT NOT NULL,
    dice TEXT NOT NULL,
    macros TEXT NOT NULL,
    made REAL NOT NULL,
    told TEXT NOT NULL,
    gm_session INTEGER
);
CREATE INDEX rolls_by_roller ON rolls (roller, audience, made);
CREATE INDEX rolls_by_age ON rolls (made);

-- How often each face of a d20 or d6 has come up in a player's free rolls.
CREATE TABLE luck (
    roller INTEGER NOT NULL,
    sides INTEGER NOT NULL,
    face INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (roller, sides, face)
);
