import { LRUCache } from 'lru-cache';
import { PlayseedError } from '../errors.ts';
import { Brief } from '../schema/brief.ts';
import type { Change, Edit } from '../schema/edit.ts';
import { type Game, readGame } from '../schema/game.ts';
import type { Note } from '../schema/vocabulary.ts';

/** What one step in a game's life holds. */
export interface VersionContent {
  /** The sentence or tweak that caused it; empty for a toggle. */
  words: string;
  edits: Edit[];
  brief: Brief;
  game: Game;
  notes: Note[];
  changes: Change[];
  readBy: 'phrasebook' | 'model';
}

export interface Version extends VersionContent {
  gameId: string;
  /** Counted from 1, and never reused. */
  number: number;
  parent: number | null;
}

export interface VersionRow {
  game_id: string;
  number: number;
  parent: number | null;
  words: string;
  read_by: VersionContent['readBy'];
  edits: string;
  notes: string;
  changes: string;
  brief: string;
  game: string;
}

export function toRow(version: Version): VersionRow {
  return {
    game_id: version.gameId,
    number: version.number,
    parent: version.parent,
    words: version.words,
    read_by: version.readBy,
    edits: JSON.stringify(version.edits),
    notes: JSON.stringify(version.notes),
    changes: JSON.stringify(version.changes),
    brief: JSON.stringify(version.brief),
    game: JSON.stringify(version.game),
  };
}

/** Names the game in any failure, since a listing reads many. */
export function fromRow(row: VersionRow): Version {
  try {
    return parseRow(row);
  } catch (cause) {
    const code = cause instanceof PlayseedError ? cause.code : 'invalid-game';
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new PlayseedError(code, `Cannot open version ${row.number} of "${row.game_id}". ${reason}`, { cause });
  }
}

/** One change reads the same Game several times. Kept as text, so that it is never stale and each reader has its own. */
const checkedGames = new LRUCache<string, string>({ max: 4 });

function readStoredGame(stored: string): Game {
  const checked = checkedGames.get(stored);
  if (checked) return JSON.parse(checked);
  const game = readGame(JSON.parse(stored));
  checkedGames.set(stored, JSON.stringify(game));
  return game;
}

function parseRow(row: VersionRow): Version {
  return {
    gameId: row.game_id,
    number: row.number,
    parent: row.parent,
    words: row.words,
    readBy: row.read_by,
    edits: JSON.parse(row.edits),
    notes: JSON.parse(row.notes),
    changes: JSON.parse(row.changes),
    // The Game first: its format says whether a newer Playseed wrote this row.
    game: readStoredGame(row.game),
    brief: Brief.parse(JSON.parse(row.brief)),
  };
}
