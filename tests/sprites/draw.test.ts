import { beforeAll, describe, expect, it } from 'vitest';
import { bakeArt } from '../../assets-gen/sprites/bake.ts';
import { THINGS } from '../../assets-gen/sprites/catalogue.ts';
import { drawIcon, drawSprite, traceBox } from '../../assets-gen/sprites/draw.ts';
import { ACTIONS } from '../../assets-gen/sprites/types.ts';
import { countDistinct, framesOf, sizeOf, standingOf } from './frames.ts';

const ids = THINGS.filter(({ category }) => category !== 'fixture').map(({ id }) => id);

function faultsAsActor(id: string) {
  const sprite = drawSprite({ id }, 'actor');
  const standing = standingOf(sprite);
  const { width, height } = sizeOf(standing);
  const faults = {
    'lacks an action': ACTIONS.some((action) => !sprite.clips[action]?.frames.length),
    'does not move as it runs': countDistinct(framesOf(sprite, 'run')) < 2,
    'is the wrong size': Math.max(width, height) < 16 || height > 40 || width > 46,
    'is off the ground': Math.abs(Math.max(...standing.map(({ y }) => y)) + 1) > 2,
    'has a box larger than its picture': sprite.box.width > width || sprite.box.height > height,
  };
  return Object.entries(faults).flatMap(([fault, found]) => (found ? [`${id} ${fault}`] : []));
}

beforeAll(() => bakeArt());

describe('every thing', () => {
  it('is an actor that stands on the ground and has every action', () => {
    expect(ids.flatMap(faultsAsActor)).toEqual([]);
  });

  it('fits a gap of two tiles, even as a giant', () => {
    const boxes = ids.map((id) => ({ id, ...traceBox({ id, build: 'giant' }, 'actor') }));
    expect(boxes.filter(({ width, height }) => width > 26 || height > 28)).toEqual([]);
  });

  it('is a pickup that glints, with a box larger than its picture', () => {
    const wrong = ids.filter((id) => {
      const sprite = drawSprite({ id }, 'pickup');
      const { width, height } = sizeOf(standingOf(sprite));
      const glints = countDistinct(framesOf(sprite, 'idle')) > 1;
      return !glints || Math.max(width, height) > 20 || sprite.box.width <= width || sprite.box.height <= height;
    });
    expect(wrong).toEqual([]);
  });
});

describe('a sprite', () => {
  it.each(['dragon', 'pizza', 'knight', 'camel'])('of a %s is 48 to 64 pixels as a boss', (id) => {
    const { width, height } = sizeOf(standingOf(drawSprite({ id }, 'boss')));
    expect(Math.max(width, height)).toBeGreaterThanOrEqual(48);
    expect(height).toBeLessThanOrEqual(64);
  });

  it.each(['camel', 'goose', 'toaster'])('of a one-piece %s moves its legs apart from its body', (id) => {
    const stances = framesOf(drawSprite({ id }, 'actor'), 'run').map((frame) =>
      frame.filter(({ y }) => y >= -3).map(({ x }) => x),
    );
    const spans = stances.map((xs) => Math.max(...xs) - Math.min(...xs));
    expect(Math.max(...spans) - Math.min(...spans)).toBeGreaterThanOrEqual(3);
  });

  it('gives an object eyes only when it acts', () => {
    const hasWhite = (use) => standingOf(drawSprite({ id: 'apple' }, use)).some(({ colour }) => colour === 0xffffffff);
    expect([hasWhite('actor'), hasWhite('pickup'), hasWhite('prop')]).toEqual([true, false, false]);
  });

  it('draws a fixture alike for any use, with only its own clips', () => {
    expect(drawSprite({ id: 'spikes' }, 'boss')).toEqual(drawSprite({ id: 'spikes' }, 'prop'));
    expect(drawSprite({ id: 'spikes' }, 'actor').clips.defeat).toBeUndefined();
  });

  it('turns a biped round, and shows anything else from the side', () => {
    expect(drawSprite({ id: 'ninja' }, 'actor', 'back')).not.toEqual(drawSprite({ id: 'ninja' }, 'actor'));
    expect(drawSprite({ id: 'camel' }, 'actor', 'back')).toEqual(drawSprite({ id: 'camel' }, 'actor'));
  });

  it('names an id that does not exist', () => {
    expect(() => drawSprite({ id: 'snorfblat' }, 'actor')).toThrow('no picture called "snorfblat"');
  });
});

describe('an icon', () => {
  it.each([10, 16, 32, 64])('fills a square of %i pixels, hat and flames included', (size) => {
    for (const id of ['giraffe', 'wizard', 'limousine', 'coin']) {
      const { width, height } = drawIcon({ id, hat: 'top-hat', variant: 'fire' }, size);
      expect(Math.max(width, height)).toBeLessThanOrEqual(size);
      expect(Math.max(width, height)).toBeGreaterThanOrEqual(size * 0.6);
    }
  });
});
