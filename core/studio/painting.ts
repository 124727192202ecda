import { isByHand } from '../edit/by-hand.ts';
import { PlayseedError } from '../errors.ts';
import type { Version } from '../library/version.ts';
import type { Scene, StrokeEdit } from '../schema/easel.ts';
import type { Edit } from '../schema/edit.ts';
import type { Note } from '../schema/vocabulary.ts';
import type { Studio } from './studio.ts';

// What the level painter does to a game. Each answers with a Scene and packs no Bundle, since nobody is playing.

export async function sceneOf(studio: Studio, id: string, index: number, notes: Note[] = []): Promise<Scene> {
  const version = studio.library.games.version(id);
  return {
    version: version.number,
    notes,
    canUndo: levelPaintedIn(version) !== undefined,
    canRedo: levelPaintedIn(nextAfter(studio, version)) !== undefined,
    ...(await studio.workshop.run('surveyLevel', version.game, index)),
  };
}

/** Kept as a version of its own, whether or not the level can be finished afterwards. */
export async function makeStroke(studio: Studio, id: string, index: number, stroke: StrokeEdit[]): Promise<Scene> {
  return keep(studio, id, index, await studio.workshop.run('settleStroke', studio.game(id), index, stroke));
}

/** A level that could not be mended stays as it was, and so does one whose maker stopped waiting. */
export async function mendPainted(studio: Studio, id: string, index: number, signal: AbortSignal): Promise<Scene> {
  const edits = await studio.workshop.run('mendLevel', studio.game(id), index);
  if (signal.aborted) throw new PlayseedError('cancelled', 'The level was left as it is.');
  return keep(studio, id, index, edits ?? []);
}

/** The studio's own undo or redo, as far as the strokes go. Answers with the level that changed. */
export function stepThroughStrokes(studio: Studio, id: string, step: 'undo' | 'redo'): Promise<Scene> {
  const version = studio.library.games.version(id);
  const index = levelPaintedIn(step === 'undo' ? version : nextAfter(studio, version));
  if (index === undefined) throw new PlayseedError('bad-input', `There is no stroke to ${step}.`);
  studio[step](id);
  return sceneOf(studio, id, index);
}

async function keep(studio: Studio, id: string, index: number, edits: Edit[]): Promise<Scene> {
  const notes = edits.length > 0 ? (await studio.edit(id, edits, { unfinished: true })).notes : [];
  return sceneOf(studio, id, index, notes);
}

function nextAfter({ steps, library }: Studio, { gameId, number }: Version): Version | undefined {
  const [next] = steps.timeline.ahead(gameId, number);
  return next === undefined ? undefined : library.games.version(gameId, next);
}

/** Undefined for a version that was made in any other way, the tuner's included. */
function levelPaintedIn(version: Version | undefined): number | undefined {
  const [first] = version?.edits ?? [];
  if (!version || !first || !('level' in first) || !version.edits.every(isByHand)) return undefined;
  const { game, changes } = version;
  if (game.setBy[changes[0]?.what ?? ''] === 'tuner') return undefined;
  const index = game.levels.findIndex(({ id }) => id === first.level);
  return index < 0 ? undefined : index;
}
