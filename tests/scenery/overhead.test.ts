import { describe, expect, test } from 'vitest';
import { channels } from '../../assets-gen/image.ts';
import { PALETTES, PLACES, SEASONS, TILE } from '../../assets-gen/look.ts';
import { flatten, propIn } from '../../assets-gen/overhead/flatten.ts';
import { paintOverhead } from '../../assets-gen/overhead/paint.ts';
import { gradeSprite } from '../../assets-gen/palette/grade.ts';
import { swept } from '../sweep.ts';
import { grey } from './contrast.ts';
import { CAST, difference, pairs, standsOut } from './judging.ts';
import { fingerprint } from './stage.ts';

const VIEW = { x: 0, y: 0, width: 480, height: 270 };

/** Walls and a pool above, and below them all that is walked on, where `visibility` looks. */
const MAP = [
  ...Array(4).fill(`${'#'.repeat(20)}${'~'.repeat(10)}`),
  ...Array(6).fill('.'.repeat(30)),
  ...Array(2).fill(`${':'.repeat(24)}======`),
  ...Array(5).fill(`${'_'.repeat(12)}${'.'.repeat(18)}`),
];

const lookOf = (place, season = 'summer', palette = 'natural') => ({ place, season, palette });
const frameOf = (look, rows = MAP, seed = 1) => flatten(paintOverhead(look, seed, [rows]), 0, VIEW);

function greysIn({ width, pixels }, left, top, right, bottom) {
  const greys = [];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x += 3) greys.push(grey(pixels[y * width + x]));
  return greys;
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe.each(swept(PLACES, 4))('%s from above', (place) => {
  test('shows the cast on all that is walked on, and tells walls and pools from floor, in every look', () => {
    const faults = [];
    for (const season of SEASONS) {
      for (const palette of PALETTES) {
        const look = lookOf(place, season, palette);
        const frame = frameOf(look);
        const fault = (what) => faults.push(`${season} ${palette}: ${what}`);
        for (const { name, sprite } of CAST)
          if (!standsOut(sprite, gradeSprite(sprite.sheet, look), frame)) fault(name);
        const floor = mean(greysIn(frame, 0, 90, 480, 150));
        // In grey alone, so that it holds for the colour-blind. A wall may be lighter here and darker there.
        if (mean(greysIn(frame, 0, 0, 310, 64).map((level) => Math.abs(level - floor))) < 9) fault('wall');
        if (mean(greysIn(frame, 336, 0, 480, 56).map((level) => Math.abs(level - floor))) < 7) fault('pool');
      }
    }
    expect(faults).toEqual([]);
  });

  test('keeps to the colours of a strict palette', () => {
    const coloursIn = (palette) => new Set(frameOf(lookOf(place, 'autumn', palette)).pixels);
    expect(coloursIn('handheld').size).toBeLessThanOrEqual(4);
    expect(coloursIn('retro').size).toBeLessThanOrEqual(16);
    const tinted = [...coloursIn('mono')].map(channels).filter(([red, , blue]) => Math.abs(red - blue) > 1);
    expect(tinted).toEqual([]);
  });

  test('changes with each season, and keeps its props where they are', () => {
    const frames = SEASONS.map((season) => ({ season, frame: frameOf(lookOf(place, season)) }));
    const alike = pairs(frames).filter(([first, second]) => difference(first.frame, second.frame) < 0.03);
    expect(alike.map((pair) => pair.map(({ season }) => season).join())).toEqual([]);
    const [spring, winter] = ['spring', 'winter'].map((season) => paintOverhead(lookOf(place, season), 1, [MAP]));
    expect(winter.maps).toEqual(spring.maps);
    expect(winter.propRegions.length).toBe(spring.propRegions.length);
  });

  test('makes one prop of a block that stands alone, over its own cells', () => {
    const rows = ['..........', '..........', '.#...##...', '.....##...', '..........'];
    const overhead = paintOverhead(lookOf(place), 1, [rows]);
    const [map] = overhead.maps;
    expect([...map.tiles].filter((tile) => tile >= 0)).toEqual([]);
    const props = [...map.props.keys()].flatMap((cell) => propIn(overhead, map, cell) ?? []);
    expect(props).toHaveLength(2);
    for (const [index, [left, top, size]] of [
      [1, 2, 1],
      [5, 2, 2],
    ].entries()) {
      const { x, y, region } = props[index];
      expect(Math.abs(x + region.width / 2 - (left + size / 2) * TILE)).toBeLessThanOrEqual(4);
      expect(region.width).toBeGreaterThanOrEqual(size * TILE - 2);
      expect(y).toBeGreaterThanOrEqual(top * TILE - 14);
    }
  });

  test('covers every cell of a wall, however thin or ragged', () => {
    const rows = [
      '..............',
      '.#####..#..#..',
      '........#..##.',
      '.###....#...##',
      '.####...#...#.',
      '..............',
    ];
    const [bare, walled] = [rows.map((row) => row.replaceAll('#', '.')), rows].map((map) =>
      frameOf(lookOf(place), map),
    );
    for (const [row, line] of rows.entries()) {
      for (const [column, mark] of [...line].entries()) {
        if (mark !== '#') continue;
        const area = [column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE];
        const under = greysIn(bare, ...area);
        const covered = greysIn(walled, ...area).map((level, index) => Number(level !== under[index]));
        expect(mean(covered), `${column}, ${row}`).toBeGreaterThan(0.6);
      }
    }
  });
});

test('no two places look alike from above', () => {
  const frames = PLACES.map((place) => ({ place, frame: frameOf(lookOf(place)) }));
  const alike = pairs(frames).filter(([first, second]) => difference(first.frame, second.frame) < 0.5);
  expect(alike.map((pair) => pair.map(({ place }) => place).join())).toEqual([]);
});

test('a seed paints the same whatever was painted before, and another seed paints otherwise', () => {
  const painted = (seed) => fingerprint(frameOf(lookOf('forest'), MAP, seed));
  const first = painted(1);
  const others = Array.from({ length: 10 }, (_, index) => painted(index + 2));
  expect(new Set([first, ...others]).size).toBe(11);
  expect(painted(1)).toBe(first);
});

test('paints a map of one cell, and takes marks that it does not know for floor', () => {
  const look = lookOf('cave');
  expect(paintOverhead(look, 1, [['#']]).maps[0].tiles).toHaveLength(1);
  expect(fingerprint(frameOf(look, ['H^,', '"<x']))).toBe(fingerprint(frameOf(look, ['...', '...'])));
});
