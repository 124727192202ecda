import { applyEdits } from './edit/apply.ts';
import { mergeChanges } from './edit/changes.ts';
import { PlayseedError } from './errors.ts';
import type { Change, Edit } from './schema/edit.ts';
import type { Game } from './schema/game.ts';
import type { Note } from './schema/vocabulary.ts';
import { inBatches } from './understand/tweak/batches.ts';
import { TweakNotes } from './understand/tweak/notes.ts';
import { type ReadTweak, readTweak } from './understand/tweak/read.ts';
import { canRemake, losesTuning, remake } from './understand/tweak/remake.ts';
import type { Request } from './understand/tweak/request.ts';
import { resolve } from './understand/tweak/resolve.ts';
import { sceneOf } from './understand/tweak/scene.ts';

export interface Tweaked {
  game: Game;
  edits: Edit[];
  changes: Change[];
  notes: Note[];
  /** The words asked to go back a version, so the Edits are to the one before. */
  undone: boolean;
  /** The maker's words, cleaned. */
  words: string;
}

/** `previous` is the version that "undo" goes back to, if there is one. */
export function tweakGame(game: Game, words: string, previous?: Game): Tweaked {
  return carryOut(readTweak(words, sceneOf(game)), game, previous);
}

/** A request that cannot be done leaves the others standing. */
export function carryOut(
  { requests, notes: read, language, text }: ReadTweak,
  current: Game,
  previous?: Game,
): Tweaked {
  const notes = new TweakNotes(language, current.kind);
  const undo = requests.find(({ ask }) => ask === 'undo');
  if (undo && !previous) notes.nothingToUndo(undo.words);
  const original = (undo && previous) ?? current;
  const asked = requests.findLast((request) => request.ask === 'kind');
  const kind = asked?.value ?? original.kind;
  const isRemade = kind !== original.kind && canRemake(original.kind, kind);
  if (asked && isRemade && losesTuning(original)) notes.tuningLost(asked.words);
  const done: Tweaked = {
    ...(isRemade ? remake(original, kind) : { game: original, changes: [], notes: [] }),
    edits: [],
    undone: original !== current,
    words: text,
  };
  const attempt = (batch: Request[]): void => {
    const edits = batch.flatMap((request) => resolve(request, { original, game: done.game, notes }));
    const about = [...new Set(batch.map(({ words }) => words))].join(', ');
    try {
      const edited = applyEdits(done.game, edits);
      done.game = edited.game;
      done.edits.push(...edits);
      done.changes.push(...edited.changes);
      done.notes.push(...edited.notes.map((note) => ({ ...note, about })));
    } catch (error) {
      if (!(error instanceof PlayseedError && error.isRefusal)) throw error;
      if (batch.length === 1) notes.wouldBreak(about);
      else for (const request of batch) attempt([request]);
    }
  };
  for (const batch of inBatches(requests)) attempt(batch);
  const changes = mergeChanges(done.changes);
  if (changes.length + read.length + notes.all.length + done.notes.length === 0 && !done.undone) notes.already(text);
  return { ...done, changes, notes: [...read, ...notes.all, ...done.notes] };
}

/** All that the maker sees change from the version that they spoke of, an undo included. */
export function changesSince(spokenOf: { changes: Change[] }, { undone, changes }: Tweaked): Change[] {
  const taken = undone ? spokenOf.changes.map(({ what, from, to }) => ({ what, from: to, to: from })) : [];
  return mergeChanges([...taken, ...changes]);
}
