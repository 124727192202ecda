import { createHash } from 'node:crypto';
import { describe, expect, it, vi } from 'vitest';
import { paintFarm } from '../../assets-gen/farm/paint.ts';
import { type FarmPictures, PLANT_FORMS, type Strip } from '../../assets-gen/farm/types.ts';
import { channels, type Image } from '../../assets-gen/image.ts';
import { type Look, PALETTES, PLACES } from '../../assets-gen/look.ts';
import { toLab } from '../../assets-gen/palette/oklab.ts';

const ROWS = [
  '........~~~...',
  '.,,,....~~~...',
  '.,,,....~~~.++',
  '::::::::===:::',
  '........~~~...',
  '........~~~...',
  '.....~~~~~~~~~',
  '.....~~~~~~~~~',
  '.....~~~~~~~~~',
];
const SUMMER: Look = { place: 'meadow', season: 'summer', palette: 'natural' };

const paint = (look: Partial<Look> = {}, seed = 1) => paintFarm({ ...SUMMER, ...look }, seed, ROWS);
const digest = (...images: Image[]) =>
  images.reduce((hash, { pixels }) => hash.update(pixels), createHash('sha1')).digest('hex');

function opaqueImages({ seasons, props: { glow: _glow, ...props } }: FarmPictures) {
  const strips = [props, ...seasons.map((season) => season.props)].flatMap((group) => Object.values(group));
  return [...seasons.map(({ land }) => land), ...strips.map(({ sheet }) => sheet)];
}

function coloursOf(pictures: FarmPictures) {
  const colours = new Set<number>();
  for (const { pixels } of opaqueImages(pictures)) for (const colour of pixels) if (colour) colours.add(colour);
  return [...colours];
}

function cut({ width, pixels }: Image, left: number, top: number, across: number, down: number) {
  return Array.from(
    { length: across * down },
    (_, at) => pixels[(top + Math.floor(at / across)) * width + left + (at % across)],
  );
}

function framesOf({ sheet, frameWidth, frameHeight }: Strip) {
  return Array.from({ length: sheet.width / frameWidth }, (_, frame) =>
    cut(sheet, frame * frameWidth, 0, frameWidth, frameHeight),
  );
}

function commonest(colours: number[]) {
  const count = (colour: number) => colours.filter((other) => other === colour).length;
  return [...new Set(colours)].sort((a, b) => count(b) - count(a))[0];
}

const cellColour = (land: Image, column: number, row: number) => commonest(cut(land, column * 16, row * 16, 16, 16));

describe('the land', () => {
  it('covers the map without a hole', () => {
    for (const { land } of paint().seasons) {
      expect([land.width, land.height]).toEqual([14 * 16, 9 * 16]);
      expect(land.pixels.includes(0)).toBe(false);
    }
  });

  it.each([1, 2, 3])('is blue where the map has water, and not where it can be walked on (seed %i)', (seed) => {
    const { land } = paint({}, seed).seasons[0];
    ROWS.forEach((line, row) => {
      [...line].forEach((cell, column) => {
        // The cell just south of land holds its cliff.
        if (cell === '~' && ROWS[row - 1]?.[column] === '.') return;
        const [red, green, blue] = channels(commonest(cut(land, column * 16 + 4, row * 16 + 4, 8, 8)));
        expect(blue > green && blue > red, `${column},${row}`).toBe(cell === '~');
      });
    });
  });

  it.each(PALETTES)('tells grass, path and water apart in every season under %s', (palette) => {
    for (const { land } of paint({ palette }).seasons) {
      const grass = cellColour(land, 2, 6);
      expect(cellColour(land, 5, 3)).not.toBe(grass);
      expect(cellColour(land, 9, 7)).not.toBe(grass);
    }
  });
});

describe('the strips', () => {
  const { seasons, props } = paint();
  const all: Record<string, Strip> = { ...seasons[0].props, ...props };
  const FRAMES: Record<string, number> = {
    ...{ bin: 2, lamp: 2, scarecrow: 2, tree: 3, rock: 2, fence: 16, soil: 2, sprinkler: 2, bobber: 2 },
    ...Object.fromEntries(PLANT_FORMS.map((form) => [`plant-${form}`, 4])),
  };

  it('have their frames, each painted and different', () => {
    for (const [name, strip] of Object.entries(all)) {
      const frames = framesOf(strip);
      expect(strip.sheet.height, name).toBe(strip.frameHeight);
      expect(new Set(frames.filter((frame) => frame.some(Boolean)).map(String)).size, name).toBe(FRAMES[name] ?? 1);
    }
  });

  it('fit the grid where they must', () => {
    expect(all.room).toMatchObject({ frameWidth: 160, frameHeight: 128, anchor: { x: 80, y: 128 } });
    expect(all.soil).toMatchObject({ frameWidth: 16, frameHeight: 16, anchor: { x: 8, y: 16 } });
    expect(all.fence.frameWidth).toBe(16);
  });

  it('light only the panes of the house', () => {
    const { sheet, ...frame } = all.windows;
    expect(all.house).toMatchObject(frame);
    for (const colour of all.house.sheet.pixels.filter((_, at) => sheet.pixels[at])) {
      const [red, , blue] = channels(colour);
      expect(blue).toBeGreaterThan(red);
    }
  });

  it.each(PALETTES)('show wet soil darker than dry under %s', (palette) => {
    const [dry, wet] = framesOf(paint({ palette }).seasons[0].props.soil).map((frame) => toLab(commonest(frame)).l);
    expect(dry - wet).toBeGreaterThan(0.08);
  });
});

it('paints the same again from cold, and differently for another seed', async () => {
  vi.resetModules();
  const cold = await import('../../assets-gen/farm/paint.ts');
  paint({ place: 'cave', palette: 'neon' });
  expect(digest(...opaqueImages(cold.paintFarm(SUMMER, 1, ROWS)))).toBe(digest(...opaqueImages(paint())));
  expect(digest(paint({}, 2).seasons[0].land)).not.toBe(digest(paint().seasons[0].land));
});

it('gives four different seasons, starting with its own', () => {
  const lands = (season: Look['season']) => paint({ season }).seasons.map(({ land }) => digest(land));
  const [spring, summer, autumn, winter] = lands('spring');
  expect(new Set([spring, summer, autumn, winter]).size).toBe(4);
  expect(lands('autumn')).toEqual([autumn, winter, spring, summer]);
});

it('keeps to the strict palettes, and is opaque', () => {
  expect(coloursOf(paint({ palette: 'handheld' }))).toHaveLength(4);
  expect(coloursOf(paint({ palette: 'retro' })).length).toBeLessThanOrEqual(16);
  for (const [red, green, blue, alpha] of coloursOf(paint({ palette: 'mono' })).map(channels)) {
    expect([green, blue, alpha]).toEqual([red, red, 255]);
  }
});

it('gives every place a land of its own', () => {
  expect(new Set(PLACES.map((place) => digest(paint({ place }).seasons[0].land))).size).toBe(PLACES.length);
});
