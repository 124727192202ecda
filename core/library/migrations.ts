/**
 * Each step takes a library from the format of its index to the next. `user_version` counts the steps applied.
 * A released step never changes, not even its comments, since a backup is known by its schema's text: add another.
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
  `
  -- The same in every library that the game reaches, whereas its id may be taken there.
  ALTER TABLE games ADD COLUMN identity TEXT;
  UPDATE games SET identity = id || '/' || (SELECT created_at FROM versions WHERE game_id = id AND number = 1);
  CREATE UNIQUE INDEX games_by_identity ON games (identity);

  ALTER TABLE games ADD COLUMN favourite INTEGER NOT NULL DEFAULT 0;
  -- An example that the maker has not changed.
  ALTER TABLE games ADD COLUMN example INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN binned_at INTEGER;
  -- When it was last played, if there is something to carry on from.
  ALTER TABLE games ADD COLUMN paused_at INTEGER;
  UPDATE games SET paused_at = 0
    WHERE id IN (SELECT game_id FROM play_saves WHERE iif(json_valid(save), save ->> 'level' >= 0, 0));

  -- A search reads this alone. The table has about one row to a page.
  CREATE INDEX versions_to_search ON versions (game_id, number, search_text);

  CREATE TABLE posters (
    game_id TEXT NOT NULL,
    version INTEGER NOT NULL,
    png BLOB NOT NULL,
    PRIMARY KEY (game_id, version),
    FOREIGN KEY (game_id, version) REFERENCES versions (game_id, number) ON DELETE CASCADE
  ) STRICT;

  -- The end of the line of versions that was last followed, which redo leads back to.
  CREATE TABLE redo_tips (game_id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE, version INTEGER NOT NULL) STRICT;

  -- How bots of each skill did in each level. The key is that of a verdict.
  CREATE TABLE playtests (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    version INTEGER NOT NULL,
    goes TEXT NOT NULL,
    PRIMARY KEY (game_id, key)
  ) STRICT;
  CREATE INDEX playtests_by_key ON playtests (key);

  -- Whoever has games already is past their first run.
  INSERT OR IGNORE INTO settings SELECT 'examples', 'done' WHERE EXISTS (SELECT 1 FROM games);
  `,
  `
  -- What a card shows of the play save, and for which version, so that a listing reads neither the save nor the Game.
  ALTER TABLE games ADD COLUMN progress TEXT;
  CREATE INDEX games_on_shelf ON games (example, recency DESC) WHERE binned_at IS NULL;
  `,
  `
  CREATE TABLE facts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    type TEXT NOT NULL,
    -- What it is about. A newer fact closes the open one of the same slot.
    slot TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER,
    shareable INTEGER NOT NULL DEFAULT 0,
    standing TEXT,
    game_id TEXT REFERENCES games (id) ON DELETE SET NULL,
    words TEXT NOT NULL,
    -- What it says, a line in each language, for searching.
    text TEXT NOT NULL,
    belief TEXT NOT NULL
  ) STRICT;

  CREATE TABLE fact_uses (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    version INTEGER NOT NULL,
    -- Null once it is forgotten. The game's sentence may still give it away, so that stays out of a cartridge.
    fact_id INTEGER REFERENCES facts (id) ON DELETE SET NULL,
    UNIQUE (game_id, version, fact_id)
  ) STRICT;

  -- Each time that a correction was made: the sentence that was misread, and what the word should have come to.
  CREATE TABLE fact_fixes (
    fact_id INTEGER NOT NULL REFERENCES facts (id) ON DELETE CASCADE,
    game_id TEXT REFERENCES games (id) ON DELETE SET NULL,
    version INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    role TEXT,
    picture TEXT,
    lang TEXT NOT NULL,
    sentence TEXT NOT NULL
  ) STRICT;
  `,
  `
  -- The games whose current version is in the search index. Those without a row are added before a search.
  CREATE TABLE search_games (
    row INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id TEXT NOT NULL UNIQUE REFERENCES games (id) ON DELETE CASCADE,
    title TEXT NOT NULL,
    title_words TEXT NOT NULL
  ) STRICT;
  CREATE INDEX search_games_by_title ON search_games (title_words);

  -- The sentence of a game that a memory shaped is in "private".
  CREATE VIRTUAL TABLE search_words USING fts5 (title, words, private, traits, tokenize = "porter ascii tokenchars '_'");
  INSERT INTO search_words (search_words, rank) VALUES ('secure-delete', 1);

  CREATE TRIGGER unindex_changed_game AFTER UPDATE OF current_version ON games
    BEGIN DELETE FROM search_games WHERE game_id = new.id; END;
  CREATE TRIGGER unindex_words AFTER DELETE ON search_games
    BEGIN DELETE FROM search_words WHERE rowid = old.row; END;

  -- What a game is embedded as.
  CREATE TABLE search_texts (
    row INTEGER PRIMARY KEY REFERENCES search_games (row) ON DELETE CASCADE,
    description TEXT NOT NULL
  ) STRICT;

  CREATE TABLE game_vectors (
    row INTEGER PRIMARY KEY REFERENCES search_games (row) ON DELETE CASCADE,
    embedder TEXT NOT NULL,
    vector BLOB NOT NULL
  ) STRICT;
  CREATE INDEX game_vectors_by_embedder ON game_vectors (embedder);

  CREATE TABLE fact_vectors (
    row INTEGER PRIMARY KEY REFERENCES facts (id) ON DELETE CASCADE,
    embedder TEXT NOT NULL,
    vector BLOB NOT NULL
  ) STRICT;
  `,
  `
  CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    started_at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    detail TEXT,
    game_id TEXT REFERENCES games (id) ON DELETE SET NULL,
    outcome TEXT NOT NULL,
    error TEXT,
    milliseconds INTEGER NOT NULL,
    stages TEXT NOT NULL,
    budget TEXT NOT NULL,
    misses TEXT NOT NULL,
    -- A model's own account, if one was asked.
    subject TEXT,
    usage TEXT
  ) STRICT;
  CREATE INDEX runs_by_game ON runs (game_id);

  CREATE TRIGGER forget_misses BEFORE DELETE ON games
    BEGIN UPDATE runs SET misses = '[]' WHERE game_id = old.id; END;

  INSERT INTO runs
    SELECT rowid - (SELECT max(rowid) FROM model_runs), created_at, iif(subject = 'tweak', 'tweak', 'reading'),
      usage ->> 'model', NULL, 'done', NULL, CAST(round(phrasebook + waited + merged) AS INTEGER),
      json_array(
        json_object('name', 'phrasebook', 'milliseconds', phrasebook),
        json_object('name', 'model', 'milliseconds', waited,
          'promptTokens', usage ->> 'promptTokens', 'replyTokens', usage ->> 'replyTokens'),
        json_object('name', 'merge', 'milliseconds', merged)
      ),
      json_object('milliseconds', iif(subject = 'tweak', 30000, 120000), 'tokens', 1200), '[]', subject, usage
    FROM (
      SELECT rowid, *, coalesce(usage ->> '$.milliseconds.phrasebook', 0) AS phrasebook,
        coalesce(usage ->> '$.milliseconds.model', 0) AS waited, coalesce(usage ->> '$.milliseconds.merge', 0) AS merged
      FROM model_runs WHERE json_valid(usage)
    );
  DROP TABLE model_runs;
  `,
  `
  -- What other programs did with memory. The lists hold the ids of facts, as JSON.
  CREATE TABLE memory_visits (
    id INTEGER PRIMARY KEY,
    created_at INTEGER NOT NULL,
    times INTEGER NOT NULL DEFAULT 1,
    program TEXT NOT NULL,
    tool TEXT NOT NULL,
    read TEXT NOT NULL,
    written TEXT NOT NULL,
    UNIQUE (program, tool, read, written)
  ) STRICT;
  `,
];
