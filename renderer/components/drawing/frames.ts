import { CLEAR, MAX_FRAMES, type OwnPicture } from '../../../core/schema/own-picture.ts';
import type { Traced } from '../../../core/schema/picture-file.ts';

export type Action = OwnPicture['frames'][number]['action'];
export type Motion = OwnPicture['motion'];
/** What a row of a sheet shows. */
export type RowUse = Action | 'unused';

export const ACTIONS: readonly Action[] = ['idle', 'run', 'jump', 'fall', 'attack', 'hurt', 'defeat'];
const USUAL_ROWS: readonly RowUse[] = ['idle', 'run', 'jump', 'attack', 'hurt', 'defeat'];

/** A single row or column is one cycle. Other sheets mostly go in the usual order. */
export function guessRows({ frames }: Traced, isOneCycle: boolean): RowUse[] {
  const rows = [...new Set(frames.map(({ row }) => row))];
  return Array.from({ length: Math.max(...rows) + 1 }, (_, row) => {
    if (!rows.includes(row)) return 'unused';
    if (frames.length === 1) return 'idle';
    return isOneCycle || rows.length === 1 ? 'run' : (USUAL_ROWS[rows.indexOf(row)] ?? 'unused');
  });
}

export function framesInUse({ frames }: Traced, uses: readonly RowUse[]): OwnPicture['frames'] {
  return frames.flatMap(({ row, rows }) => {
    const action = uses[row] ?? 'unused';
    return action === 'unused' ? [] : [{ action, rows }];
  });
}

/** The longest moves lose frames evenly until all fit. */
export function thinned(frames: OwnPicture['frames']): OwnPicture['frames'] {
  const moves = [...Map.groupBy(frames, ({ action }) => action).values()];
  let most = MAX_FRAMES;
  while (moves.reduce((sum, { length }) => sum + Math.min(length, most), 0) > MAX_FRAMES) most--;
  return moves.flatMap((move) => {
    const share = Math.min(1, most / move.length);
    return move.filter((_, index) => Math.ceil((index + 1) * share - 1e-9) > Math.ceil(index * share - 1e-9));
  });
}

/** By its legs. A picture with none would be torn in two by a walk. */
export function guessMotion(rows: readonly string[]): Motion {
  const drawn = rows.filter((row) => row !== CLEAR.repeat(row.length));
  const low = drawn.slice(-Math.ceil(drawn.length / 5)).map((row) => row.split(CLEAR).filter(Boolean).length);
  const legs = low.sort((a, b) => a - b)[low.length >> 1] ?? 0;
  return legs > 2 ? 'trot' : legs === 2 ? 'walk' : 'hop';
}

export function mirrored(picture: OwnPicture): OwnPicture {
  const mirror = (rows: string[]): string[] => rows.map((row) => [...row].reverse().join(''));
  return {
    ...picture,
    frames: picture.frames.map(({ action, rows }) => ({ action, rows: mirror(rows) })),
    ...(picture.detail && { detail: mirror(picture.detail) }),
  };
}
