/**
 * Each step takes a library from the format of its index to the next. `user_version` counts the steps applied.
 * A released step never changes: add another.
 */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE games (
    id TEXT PRIMARY KEY,
    current_version INTEGER NOT NULL,
    -- Rises with every change to any game. It orders the shelf, as a clock can tie or go back.
    recency INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX games_by_recency ON games (recency);

  -- The large columns come last, so that listing and searching never read them.
  CREATE TABLE versions (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    parent INTEGER,
    created_at INTEGER NOT NULL,
    title TEXT NOT NULL,
    hero_art TEXT NOT NULL,
    search_text TEXT NOT NULL,
    words TEXT NOT NULL,
    read_by TEXT NOT NULL,
    edits TEXT NOT NULL,
    notes TEXT NOT NULL,
    changes TEXT NOT NULL,
    brief TEXT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
  ) STRICT;

  CREATE TABLE thumbnails (
    game_id TEXT NOT NULL,
    version INTEGER NOT NULL,
    png BLOB NOT NULL,
    PRIMARY KEY (game_id, version),
    FOREIGN KEY (game_id, version) REFERENCES versions (game_id, number) ON DELETE CASCADE
  ) STRICT;

  CREATE TABLE verdicts (key TEXT PRIMARY KEY, verdict TEXT NOT NULL) STRICT;

  CREATE TABLE play_saves (
    game_id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    save TEXT NOT NULL
  ) STRICT;

  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  `,
  `
  CREATE TABLE model_runs (created_at INTEGER NOT NULL, subject TEXT NOT NULL, usage TEXT NOT NULL) STRICT;
  `,
  `
  CREATE TABLE pictures (hash TEXT PRIMARY KEY, name TEXT NOT NULL, created_at INTEGER NOT NULL, picture TEXT NOT NULL) STRICT;
  `,
];
