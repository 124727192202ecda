import { PlayseedError } from '../errors.ts';
import { Games } from '../library/games.ts';
import type { Library } from '../library/library.ts';
import type { Store } from '../library/store.ts';
import { readStored } from '../read-stored.ts';
import { Art } from '../schema/vocabulary.ts';

const HeroArt = Art.nullable();
const PRIVATE_USE = `SELECT 1 FROM fact_uses LEFT JOIN facts ON id = fact_id
  WHERE fact_uses.game_id = ? AND version = ? AND shareable IS NOT 1`;

export interface GameRow {
  id: string;
  identity: string;
  current_version: number;
  favourite: number;
  example: number;
  binned_at: number | null;
  paused_at: number | null;
}

interface Step {
  number: number;
  parent: number | null;
  created_at: number;
  changes: string;
  hero_art: string;
}

/** `updated` was here already, and has gained versions, progress or a star. */
export type Merged = 'added' | 'updated' | 'unchanged' | 'unreadable';

/** Adds what the library lacks of one game of a backup, all at once or not at all. Nothing that it has is replaced. */
export function mergeGame({ store, games, shelf }: Library, backup: Store, theirs: GameRow): Merged {
  const steps = stepsOf(backup, theirs.id);
  // Before the lock is taken, since this is the slow part and the studio may want to write.
  if (!isReadable(backup, theirs, steps)) return 'unreadable';
  return store.transaction(() => {
    const ours = store.get<GameRow>('SELECT * FROM games WHERE identity = ?', theirs.identity);
    const id = ours?.id ?? games.enrol(theirs.current_version, theirs.identity, theirs.id);
    const known = stepsOf(store, id);
    const numbers = copyVersions({ store, id, known }, { store: backup, id: theirs.id, known: steps });
    const current = numbers.get(theirs.current_version) as number;
    const tookSave = copySave(store, id, backup, theirs);
    if (tookSave) shelf.noteProgress(id, theirs.paused_at ?? 0);
    if (!ours) {
      const sql = 'UPDATE games SET favourite = ?, example = ?, binned_at = ? WHERE id = ?';
      store.run(sql, theirs.favourite, theirs.example, theirs.binned_at, id);
      return 'added';
    }
    // Work that carried on elsewhere from just where this game stands. Any other waits in its history.
    if (current > known.length && grewFrom(stepsOf(store, id), current, ours.current_version))
      games.moveTo(id, current);
    const sql = 'UPDATE games SET favourite = favourite OR ?, example = example AND ? WHERE id = ?';
    store.run(sql, theirs.favourite, theirs.example, id);
    const grew = [...numbers.values()].some((number) => number > known.length);
    // As with work done here, which must not be emptied out with the bin.
    if (grew && theirs.binned_at === null) shelf.setBinned(id, false);
    return grew || tookSave || theirs.favourite > ours.favourite ? 'updated' : 'unchanged';
  });
}

function stepsOf(store: Store, id: string): Step[] {
  const sql = 'SELECT number, parent, created_at, changes, hero_art FROM versions WHERE game_id = ? ORDER BY number';
  return store.all<Step>(sql, id);
}

/** Its versions form one tree, its cards can be shown, and it opens. */
function isReadable(backup: Store, { id, identity }: GameRow, steps: Step[]): boolean {
  const isInPlace = ({ number, parent, hero_art }: Step, index: number): boolean =>
    number === index + 1 &&
    (parent === null ? index === 0 : parent >= 1 && parent < number) &&
    readStored(HeroArt, () => hero_art) !== undefined;
  try {
    new Games(backup).version(id);
    return Boolean(identity) && steps.every(isInPlace);
  } catch (error) {
    if (error instanceof PlayseedError && error.code !== 'library-failed') return false;
    throw error;
  }
}

interface Side {
  store: Store;
  id: string;
  known: Step[];
}

/** Two libraries number a game's versions apart, so one is known by its parent and its making. Returns their numbers as ours. */
function copyVersions(ours: Side, theirs: Side): Map<number, number> {
  const mark = ({ parent, created_at, changes }: Step): string =>
    parent === null ? 'first' : [parent, created_at, changes].join();
  const unmatched = Map.groupBy(ours.known, mark);
  const numbers = new Map<number, number>();
  let last = ours.known.length;
  for (const step of theirs.known) {
    const parent = step.parent && (numbers.get(step.parent) as number);
    const match = unmatched.get(mark({ ...step, parent }))?.shift();
    const number = match?.number ?? ++last;
    numbers.set(step.number, number);
    if (!match) {
      const row = theirs.store.get<object>(
        'SELECT * FROM versions WHERE game_id = ? AND number = ?',
        theirs.id,
        step.number,
      );
      ours.store.insert('versions', { ...row, game_id: ours.id, number, parent });
      // A restore that is stopped never reaches the facts, and the sentence must be private even so.
      if (theirs.store.get(PRIVATE_USE, theirs.id, step.number)) {
        ours.store.insert('fact_uses', { game_id: ours.id, version: number, fact_id: null });
      }
    }
    const sql = 'SELECT png FROM thumbnails WHERE game_id = ? AND version = ?';
    for (const png of theirs.store.column<Uint8Array>(sql, theirs.id, step.number)) {
      ours.store.run('INSERT OR IGNORE INTO thumbnails VALUES (?, ?, ?)', ours.id, number, png);
    }
  }
  return numbers;
}

function copySave(store: Store, id: string, backup: Store, theirs: GameRow): boolean {
  const sql = 'SELECT save FROM play_saves WHERE game_id = ?';
  const [save] = backup.column<string>(sql, theirs.id);
  if (save === undefined || store.get(sql, id)) return false;
  store.insert('play_saves', { game_id: id, save });
  return true;
}

function grewFrom(steps: Step[], number: number, ancestor: number): boolean {
  let reached = number;
  while (reached > ancestor) reached = steps[reached - 1]?.parent ?? 0;
  return reached === ancestor;
}
