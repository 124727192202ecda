import type { Placed } from '../../assemble/cast.ts';
import type { Reach } from './reach.ts';

/** A flier is got at from the floor beneath it. */
const FLOOR_SEARCH_TILES = 5;

export function approachOf(reach: Reach, { role, x, y }: Placed): number {
  return reach.approach(x, y, role === 'enemy' ? FLOOR_SEARCH_TILES : 1);
}

/**
 * What the runtime's bot knows of a level: for each actor the cell from which to get at it, then for each cell
 * its index, its number of ways in, and for each of those where it starts, its ticks and its gate.
 */
export function writeGuide(reach: Reach, actors: readonly Placed[]): number[] {
  const waysIn = Map.groupBy([...reach.waysOut.values()].flat(), ({ to }) => to);
  const numbers = actors.map((actor) => approachOf(reach, actor));
  for (const [cell, ways] of waysIn) {
    numbers.push(cell, ways.length);
    for (const { from, ticks, gate } of ways) numbers.push(from, ticks, gate);
  }
  return numbers;
}
