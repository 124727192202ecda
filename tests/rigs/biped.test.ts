import { describe, expect, it } from 'vitest';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { MASTER_DETAIL } from '../../assets-gen/sprites/masters.ts';
import { rasterise } from '../../assets-gen/sprites/rasterise.ts';
import {
  ACTOR_ZOOM,
  ANIMAL_HEAD_IDS,
  BIPEDS,
  HAT_SVGS,
  outfitParts,
  wearOutfit,
} from '../../assets-gen/sprites/rigs/biped/index.ts';
import { ACTIONS, type Figure, HATS, type Pose } from '../../assets-gen/sprites/types.ts';

const figures = BIPEDS.map((thing) => ({ id: thing.id, figure: thing.figure() }));

function layersOf(figure?: Figure) {
  return Object.values(figure ?? {}).flatMap((poses) => Object.values(poses).flat(2));
}

const distinct = (poses: readonly Pose[] = []) => new Set(poses.map((pose) => JSON.stringify(pose))).size;

describe('bipeds', () => {
  it('has at least 60 looks, no two alike', () => {
    expect(BIPEDS.length).toBeGreaterThanOrEqual(60);
    expect(new Set(BIPEDS.map(({ id }) => id)).size).toBe(BIPEDS.length);
    expect(distinct(figures.map(({ figure }) => figure.side.idle[0] ?? []))).toBe(BIPEDS.length);
  });

  it.each(['en', 'vi'] as const)('gives no %s name to two looks', (language) => {
    const names = BIPEDS.flatMap(({ names }) => names[language]);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
    expect(names.filter((name) => name !== name.toLowerCase().normalize('NFC').trim())).toEqual([]);
  });

  it('draws every action from the side, and walks and attacks in every view', () => {
    for (const { id, figure } of figures) {
      expect(Object.keys(figure.side), id).toEqual([...ACTIONS]);
      for (const poses of [figure.side, figure.front, figure.back]) {
        expect(distinct(poses?.idle), id).toBeGreaterThan(1);
        expect(distinct(poses?.run), id).toBe(6);
        expect(distinct(poses?.attack), id).toBeGreaterThan(2);
      }
    }
  });

  it('moves heads by whole pixels and never turns them, so that faces do not shimmer', () => {
    const heads = figures.flatMap(({ figure }) => layersOf(figure)).filter(({ head }) => head);
    const offGrid = (units = 0) => Math.abs(units * ACTOR_ZOOM - Math.round(units * ACTOR_ZOOM)) > 1e-9;
    expect(heads.length).toBeGreaterThan(0);
    expect(heads.filter(({ angle, dx, dy }) => angle || offGrid(dx) || offGrid(dy)).length).toBe(0);
  });
});

describe('animals in outfits', () => {
  it('has at least 30 heads, each of a thing in the catalogue', () => {
    expect(ANIMAL_HEAD_IDS.length).toBeGreaterThanOrEqual(30);
    expect(ANIMAL_HEAD_IDS.filter((id) => !findThing(id))).toEqual([]);
  });

  it('takes the head from the animal and the hat from the outfit', () => {
    const headOf = (figure?: Figure) => figure?.side.idle[0]?.filter(({ head }) => head).map(({ svg }) => svg) ?? [];
    const [skull, hat] = headOf(wearOutfit('cat', 'farmer'));
    const [farmerSkull, farmerHat] = headOf(findThing('farmer')?.figure());
    expect(hat).toBe(farmerHat);
    expect(skull).not.toBe(farmerSkull);
    expect(skull).toBe(headOf(wearOutfit('cat', 'knight'))[0]);
  });

  it('needs no picture that the bake cannot list', () => {
    const baked = new Set([
      ...outfitParts(),
      ...figures.flatMap(({ figure }) => layersOf(figure).map(({ svg }) => svg)),
    ]);
    const pairs = [
      ...ANIMAL_HEAD_IDS.flatMap((animal) => ['baby', 'knight'].map((outfit) => [animal, outfit])),
      ...BIPEDS.map(({ id }) => ['fox', id]),
    ];
    const unlisted = pairs.filter(([animal = '', outfit = '']) =>
      layersOf(wearOutfit(animal, outfit)).some(({ svg }) => !baked.has(svg)),
    );
    expect(unlisted).toEqual([]);
    expect(outfitParts().length).toBeLessThan(ANIMAL_HEAD_IDS.length * 20);
  });

  it.each([
    ['pizza', 'farmer'],
    ['cat', 'pizza'],
    ['constructor', 'toString'],
  ])('has nothing for a %s dressed as a %s', (animal, outfit) => {
    expect(wearOutfit(animal, outfit)).toBeUndefined();
  });
});

it.each(HATS)('rests the %s on the middle of the ground', async (hat) => {
  const { left, top, width, height } = await rasterise(HAT_SVGS[hat]);
  expect((top + height) / MASTER_DETAIL).toBeCloseTo(32, 0);
  expect(Math.abs((left + width / 2) / MASTER_DETAIL - 16)).toBeLessThan(2.5);
});
