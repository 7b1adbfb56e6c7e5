"""The tables, as the steps that build them. Both databases speak this SQL."""

#: Step n takes a database from version n to n + 1. Add steps; never change one.
MIGRATIONS: list[list[str]] = [
    [
        "CREATE TABLE tablefolk (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE rooms (code TEXT PRIMARY KEY, opened BIGINT NOT NULL)",
        """CREATE TABLE events (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            number INTEGER NOT NULL,
            at BIGINT NOT NULL,
            data TEXT NOT NULL,
            game INTEGER,
            link TEXT,
            remains TEXT,
            PRIMARY KEY (room, number)
        )""",
        "CREATE UNIQUE INDEX events_by_link ON events (link) WHERE link IS NOT NULL",
    ],
]
