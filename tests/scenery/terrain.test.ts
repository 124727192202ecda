import { describe, expect, test } from 'vitest';
import { createImage } from '../../assets-gen/image.ts';
import { PLACES, SEASONS, TILE } from '../../assets-gen/look.ts';
import { createRandom } from '../../assets-gen/random.ts';
import { paintTerrain } from '../../assets-gen/scenery/terrain.ts';
import { drawTiles, fingerprint, LEVEL } from './stage.ts';

const COLUMNS = LEVEL[0].length;
const MEADOW = { place: 'meadow', season: 'summer', palette: 'natural' };

function cellsOf(kind) {
  return LEVEL.flatMap((line, row) => [...line].flatMap((cell, column) => (cell === kind ? [{ column, row }] : [])));
}

describe.each(PLACES)('%s', (place) => {
  const look = { ...MEADOW, place };
  const terrain = paintTerrain(look, 1, [LEVEL]);

  test('the seed alone decides the tiles and props', () => {
    const again = paintTerrain(look, 1, [LEVEL]);
    expect([again.levels, fingerprint(again.tiles)]).toEqual([terrain.levels, fingerprint(terrain.tiles)]);
    expect(paintTerrain(look, 2, [LEVEL]).levels[0].props).not.toEqual(terrain.levels[0].props);
  });

  test.each(SEASONS)('in %s, what is drawn is what is walked on', (season) => {
    const painted = paintTerrain({ ...look, season }, 1, [LEVEL]);
    const { width, pixels } = drawTiles(createImage(COLUMNS * TILE, LEVEL.length * TILE), painted, LEVEL);
    const rowOf = ({ column, row }, down) =>
      pixels.subarray((row * TILE + down) * width + column * TILE).subarray(2, 14);

    expect(cellsOf('#').filter((cell) => [1, 8].some((down) => rowOf(cell, down).includes(0)))).toEqual([]);
    expect(cellsOf('=').filter((cell) => [0, 6].some((down) => rowOf(cell, down).includes(0)))).toEqual([]);
    const [pit, air] = Object.values(Object.groupBy(cellsOf('.'), ({ row }) => Number(row < LEVEL.length - 2)));
    expect(air.filter((cell) => rowOf(cell, 9).some(Boolean))).toEqual([]);
    expect(pit.filter((cell) => rowOf(cell, 15).includes(0))).toEqual([]);
  });

  test('props keep their places when the season and palette change', () => {
    const changed = paintTerrain({ place, season: 'winter', palette: 'neon' }, 1, [LEVEL]);
    expect(changed.levels[0].props).toEqual(terrain.levels[0].props);
    expect(changed.propRegions).toEqual(terrain.propRegions);
  });

  test('every prop stands on ground or hangs from it', () => {
    const { props } = terrain.levels[0];
    expect(props.length).toBeGreaterThan(3);
    const floating = props.filter(({ region, x, y }) => {
      const { width, height } = terrain.propRegions[region];
      const solidAt = (row) => LEVEL[Math.floor(row / TILE)]?.[Math.floor((x + width / 2) / TILE)] === '#';
      return !solidAt(y + height) && !solidAt(y);
    });
    expect(floating).toEqual([]);
  });

  test.each(SEASONS)('in %s, no prop is blank or cut off by its region', (season) => {
    const { props, propRegions } = paintTerrain({ ...look, season }, 1, []);
    for (const { x, y, width, height } of propRegions) {
      const painted = (column) =>
        Array.from({ length: height }, (_, row) => props.pixels[(y + row) * props.width + column]).some(Boolean);
      expect([painted(x), painted(x + width / 2), painted(x + width - 1)]).toEqual([false, true, false]);
    }
  });
});

test('levels that are alike share their tiles', () => {
  const [one, twelve] = [1, 12].map((count) => paintTerrain(MEADOW, 1, Array(count).fill(LEVEL)).tiles);
  expect(fingerprint(twelve)).toBe(fingerprint(one));
});

test('twelve of the largest, most broken levels fit one atlas', () => {
  const random = createRandom(1);
  const line = () => Array.from({ length: 280 }, () => (random.chance(0.85) ? '#' : random.pick(['.', '=']))).join('');
  const { tiles, levels } = paintTerrain(
    MEADOW,
    1,
    Array.from({ length: 12 }, () => Array.from({ length: 30 }, line)),
  );
  expect(Math.max(tiles.width, tiles.height)).toBeLessThanOrEqual(2048);
  const capacity = (tiles.width * tiles.height) / TILE ** 2;
  expect(levels.every(({ cells }) => cells.length === 280 * 30 && cells.every((tile) => tile < capacity))).toBe(true);
});
