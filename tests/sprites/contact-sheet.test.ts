import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { decodePng } from '../../assets-gen/png.ts';
import { bakeArt } from '../../assets-gen/sprites/bake.ts';
import { contactSheetPng, paradeGif, selectThings } from '../../assets-gen/sprites/contact-sheet.ts';
import { drawSprite } from '../../assets-gen/sprites/draw.ts';
import { standingOf } from './frames.ts';

const idsOf = (selection) => selectThings(selection).map(({ id }) => id);

beforeAll(() => bakeArt());

describe('choosing part of the catalogue', () => {
  it('matches whole words, however they are typed', () => {
    expect(idsOf({ search: '  CAT ' })).toEqual(expect.arrayContaining(['cat', 'black-cat']));
    expect(idsOf({ search: 'cat' })).not.toContain('caterpillar');
    expect(idsOf({ search: 'Hươu  cao cổ'.normalize('NFD') })).toEqual(['giraffe']);
  });

  it('narrows by each field', () => {
    expect(idsOf({ category: 'food', ids: ['cat', 'pizza'] })).toEqual(['pizza']);
  });
});

describe('sheets', () => {
  const things = selectThings({ ids: ['crab', 'pizza', 'bat'] });

  it('show each thing in its own colours', () => {
    const shown = new Set(decodePng(contactSheetPng(things)).pixels);
    const drawn = things.flatMap(({ id }) => standingOf(drawSprite({ id }, 'actor')));
    expect(drawn.filter(({ colour }) => !shown.has(colour))).toEqual([]);
  });

  it('make a parade that moves and loops', async () => {
    const gif = paradeGif(things);
    expect(await sharp(gif).metadata()).toMatchObject({ format: 'gif', pages: 24, loop: 0 });
    const [first, later] = await Promise.all([0, 2].map((page) => sharp(gif, { page }).raw().toBuffer()));
    expect(first?.equals(later)).toBe(false);
  });

  it('refuse an empty selection', () => {
    expect(() => contactSheetPng([])).toThrow('at least one picture');
  });
});
