import { beforeAll, describe, expect, it } from 'vitest';
import { bakeArt } from '../../assets-gen/sprites/bake.ts';
import { drawSprite } from '../../assets-gen/sprites/draw.ts';
import { FIXTURES } from '../../assets-gen/sprites/fixtures/index.ts';
import { mapSvg } from '../../assets-gen/sprites/fixtures/pixel-map.ts';
import { MASTER_DETAIL } from '../../assets-gen/sprites/masters.ts';
import { rasterise } from '../../assets-gen/sprites/rasterise.ts';
import type { Pose } from '../../assets-gen/sprites/types.ts';

function posesOf(id: string) {
  const thing = FIXTURES.find((fixture) => fixture.id === id);
  if (!thing) throw new Error(`No fixture ${id}`);
  return thing.figure().side;
}

const draw = (pose: Pose = []) => rasterise(pose.map(({ svg }) => svg).join(''));

describe('fixtures', () => {
  it.each([
    ['spikes', 14, 9],
    ['spring', 14, 9],
    ['lift', 46, 8],
    ['crumble', 14, 10],
    ['exit', 28, 38],
    ['cage', 30, 32],
    ['heart-full', 9, 8],
    ['heart-empty', 9, 8],
    ['medal', 16, 16],
    ['hero-shot', 7, 7],
    ['enemy-shot', 7, 7],
  ])('draws %s at %i by %i pixels, centred on the ground', async (id, width, height) => {
    const master = await draw(posesOf(id).idle[0]);
    expect([master.width, master.height, master.top + master.height, master.left]).toEqual(
      [width, height, 32, 16 - Math.ceil(width / 2)].map((pixels) => pixels * MASTER_DETAIL),
    );
  });

  it.each([
    ['spring', 'attack'],
    ['crumble', 'attack'],
    ['checkpoint', 'run'],
    ['exit', 'idle'],
    ['medal', 'idle'],
    ['hero-shot', 'idle'],
  ] as const)('animates the %s in %s', (id, action) => {
    expect(new Set(posesOf(id)[action]?.map((pose) => JSON.stringify(pose))).size).toBeGreaterThan(1);
  });

  it('leaves most of the cage open, so that the prisoner shows', async () => {
    const { indices } = await draw(posesOf('cage').idle[0]);
    expect(indices.filter((index) => index === 0).length / indices.length).toBeGreaterThan(0.6);
  });

  it('names a letter that has no colour', () => {
    expect(() => mapSvg('ab', { a: '#ffffff' }, 0, 0)).toThrow('"b"');
  });
});

describe('tiles', () => {
  beforeAll(() => bakeArt());

  it.each(['water-tile', 'lava-tile', 'ice-tile', 'belt-tile', 'hollow-tile', 'gate-tile', 'crate-tile'])(
    'fill their cell in every frame, with no outline beyond it: %s',
    (id) => {
      const { sheet, frameWidth, frameHeight, anchor } = drawSprite({ id }, 'prop');
      expect([frameWidth, frameHeight, anchor]).toEqual([16, 16, { x: 8, y: 16 }]);
      expect(sheet.pixels).not.toContain(0);
    },
  );

  it('have no edge shading, which would show as a seam', () => {
    expect(new Set(drawSprite({ id: 'water-tile' }, 'prop').sheet.pixels).size).toBe(2);
  });

  it('play at their own pace', () => {
    const fpsOf = (id: string) => drawSprite({ id }, 'prop').clips.idle.fps;
    expect(fpsOf('water-tile')).toBeLessThan(fpsOf('belt-tile'));
  });
});
