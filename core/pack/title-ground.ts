import type { Tile } from '../schema/game.ts';

const COLUMNS = 96;
const ROWS = 17;
export const TITLE_GROUND_TILES = 3;

/** Level ground that the title screen scrolls round and round. */
export const TITLE_GROUND: string[] = Array.from({ length: ROWS }, (_, row) => {
  const tile: Tile = row < ROWS - TITLE_GROUND_TILES ? '.' : '#';
  return tile.repeat(COLUMNS);
});
