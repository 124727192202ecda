import { hash, mottle } from '../scenery/paint/noise.ts';
import type { Walls } from './land.ts';
import type { PropSheet, Role } from './prop-sheet.ts';
import type { Survey } from './survey.ts';

/** A prop is moved by up to this many pixels each way, so that a wood is not an orchard. */
export const MOST_NUDGE = 4;

/**
 * Row by row, the prop in each cell, or 0. Its low byte is one more than the prop's region, and the next two
 * half-bytes are its nudge across and down, each plus `MOST_NUDGE`.
 */
export function furnish(survey: Survey, walls: Walls, { roles }: PropSheet, salt: number): Int32Array {
  const { columns, rows } = survey;
  const props = new Int32Array(columns * rows);
  const covered = new Uint8Array(columns * rows);
  const roll = (x: number, y: number, which: number): number => hash(x + salt, y * 8 + which);
  const isFree = (x: number, y: number): boolean => x < columns && y >= 0 && !covered[y * columns + x];
  const put = (role: Role, x: number, y: number, size: number, play: number): void => {
    const choices = roles[role];
    // Neighbours tend to be alike, which makes groves.
    const luck = role !== 'fitting' && roll(x, y, 1) < 0.45 ? roll(x >> 2, y >> 2, 2) : roll(x, y, 2);
    const region = choices[Math.floor(luck * choices.length)];
    if (region === undefined) return;
    const nudge = (which: number): number => MOST_NUDGE + Math.round((roll(x, y, which) * 2 - 1) * play);
    props[y * columns + x] = (region + 1) | (nudge(3) << 8) | (nudge(4) << 12);
    for (let up = 0; up < size && up <= y; up++)
      covered.fill(1, (y - up) * columns + x, (y - up) * columns + Math.min(columns, x + size));
  };

  const standAlone = (x: number, y: number): void => {
    // On a map that loops, a block may have its foot in the first row.
    if (y === rows - 1 && survey.lone.has(survey.index(x, rows))) return;
    const isLarge =
      survey.lone.has(survey.index(x + 1, y)) &&
      survey.lone.has(survey.index(x, y - 1)) &&
      survey.lone.has(survey.index(x + 1, y - 1));
    put(isLarge ? 'loneLarge' : 'loneSmall', x, y, isLarge ? 2 : 1, 0);
  };

  const grow = (x: number, y: number): void => {
    const inside = survey.all('#', x - 1, y - 2, x + 2, y + 1);
    const deep = inside && survey.all('#', x - 2, y - 3, x + 3, y + 2);
    const fits = inside || survey.all('#', x, y - 1, x + 1, y);
    if (fits && (inside || (isFree(x + 1, y) && roll(x, y, 0) < 0.75)))
      put(deep ? 'deepLarge' : 'large', x, y, 2, inside ? MOST_NUDGE : 1);
    else put('small', x, y, 1, 1);
    // A tree's crown hides only some of the row behind it.
    if (inside && y > 0 && roll(x, y, 5) < 0.45) covered[(y - 1) * columns + x + (x + 1 < columns ? 1 : 0)] = 0;
  };

  const crown = (x: number, y: number): void => {
    if (survey.at(x, y + 1) !== '#') {
      const isLevel =
        survey.all('#', x - 1, y - 1, x + 1, y) && survey.at(x - 1, y + 1) !== '#' && survey.at(x + 1, y + 1) !== '#';
      if (isLevel && x % 3 === 0 && roll(x, y, 0) < 0.85) put('fitting', x, y, 1, 0);
      return;
    }
    const chance = roll(x, y, 0) / ((walls.crowding ?? 0) * (1 + mottle(x * 7 + salt, y * 7)));
    if (chance > 1 || chance < 0 || survey.at(x, y - 1) !== '#') return;
    const play = walls.form === 'built' ? 0 : 3;
    if (chance < 0.6 && isFree(x + 1, y) && survey.all('#', x - 1, y - 2, x + 2, y + 2)) put('large', x, y, 2, play);
    else if (survey.all('#', x - 1, y - 1, x + 1, y + 2) && (chance > 0.6 || play > 0)) put('small', x, y, 1, play);
  };

  // From the bottom, so that the row that faces the player is whole.
  for (let y = rows - 1; y >= 0; y--) {
    for (let x = 0; x < columns; x++) {
      if (!isFree(x, y)) continue;
      const mark = survey.at(x, y);
      if (mark === '#') (walls.form === 'thicket' ? grow : crown)(x, y);
      else if (mark === '~') {
        if (roll(x, y, 0) < 0.09 && survey.all('~', x - 1, y - 1, x + 1, y + 1)) put('afloat', x, y, 1, MOST_NUDGE);
      } else if (survey.lone.has(survey.index(x, y))) standAlone(x, y);
    }
  }
  return props;
}
