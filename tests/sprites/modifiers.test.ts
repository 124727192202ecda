import { beforeAll, describe, expect, it } from 'vitest';
import { channels } from '../../assets-gen/image.ts';
import { bakeArt } from '../../assets-gen/sprites/bake.ts';
import { isInk } from '../../assets-gen/sprites/colours.ts';
import { canWear, drawSprite, traceBox } from '../../assets-gen/sprites/draw.ts';
import { type Art, HATS, TINTS, USES, VARIANTS } from '../../assets-gen/sprites/types.ts';
import { countDistinct, sizeOf, standingOf } from './frames.ts';

/** A creature rig, a biped, an emoji animal, an object, a vehicle and something nearly black. */
const SAMPLES = ['cat', 'knight', 'camel', 'pizza', 'car', 'chess-piece'];
const standing = (art: Art) => standingOf(drawSprite(art, 'actor'));

beforeAll(() => bakeArt());

describe.each(SAMPLES)('a %s', (id) => {
  it('looks different under each tint, variant and hat', () => {
    const arts: Art[] = [
      { id },
      ...TINTS.map((tint) => ({ id, tint })),
      ...VARIANTS.map((variant) => ({ id, variant })),
      ...HATS.map((hat) => ({ id, hat })),
    ];
    expect(countDistinct(arts.map(standing))).toBe(arts.length);
  });

  it('is plainly green when tinted green', () => {
    const pixels = standing({ id, tint: 'green' }).map(({ colour }) => channels(colour));
    const green = pixels.filter(([red, green, blue]) => green > red + 20 && green > blue + 20);
    expect(green.length / pixels.length).toBeGreaterThan(0.2);
  });

  it('is smaller when tiny and larger when giant', () => {
    const [tiny, plain, giant] = [{ build: 'tiny' }, {}, { build: 'giant' }].map(
      (build) => sizeOf(standing({ id, ...build })).height,
    );
    expect(tiny).toBeLessThan(plain * 0.85);
    expect(giant).toBeGreaterThan(plain * 1.3);
  });

  it('plays the same whatever it wears', () => {
    expect(traceBox({ id, hat: 'top-hat', variant: 'fire', tint: 'blue' }, 'actor')).toEqual(traceBox({ id }, 'actor'));
  });

  it.each(USES)('takes every modifier at once as a %s', (use) => {
    const art: Art = { id, hat: 'crown', variant: 'ghost', tint: 'pink', build: 'tiny' };
    const alphas = standingOf(drawSprite(art, use)).map(({ colour }) => channels(colour)[3]);
    expect(Math.min(...alphas)).toBeLessThan(255);
  });
});

describe('a tint', () => {
  it('keeps the eyes', () => {
    const eyes = (art: Art) =>
      standing(art).filter(({ x, y, colour }) => x > 0 && x < 9 && y < -12 && y > -18 && isInk(colour));
    expect(eyes({ id: 'cat' }).length).toBeGreaterThan(0);
    expect(eyes({ id: 'cat', tint: 'blue' })).toEqual(eyes({ id: 'cat' }));
  });
});

describe('a hat', () => {
  const widthAtBrim = (art: Art) => standing(art).filter(({ x, y }) => x < 0 && y === -19).length;

  it.each(['witch', 'farmer', 'gardener'])('replaces the wide brim of a %s', (id) => {
    expect(widthAtBrim({ id, hat: 'crown' })).toBeLessThan(widthAtBrim({ id }));
  });

  it('leaves a ninja in the hood', () => {
    const belowBrow = (art: Art) => standing(art).filter(({ y }) => y > -16);
    expect(belowBrow({ id: 'ninja', hat: 'crown' })).toEqual(belowBrow({ id: 'ninja' }));
  });
});

describe('an outfit', () => {
  it('dresses an animal that has a head for it', () => {
    expect(canWear('cat')).toBe(true);
    const arts = [{ id: 'cat' }, { id: 'farmer' }, { id: 'cat', outfit: 'farmer' }, { id: 'cat', outfit: 'knight' }];
    expect(countDistinct(arts.map(standing))).toBe(4);
  });

  it('leaves anything else as it is', () => {
    expect(canWear('pizza')).toBe(false);
    expect(standing({ id: 'pizza', outfit: 'farmer' })).toEqual(standing({ id: 'pizza' }));
  });
});
