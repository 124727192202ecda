import { beforeAll, describe, expect, it } from 'vitest';
import { bakeArt } from '../../assets-gen/sprites/bake.ts';
import { THINGS } from '../../assets-gen/sprites/catalogue.ts';
import { drawSprite } from '../../assets-gen/sprites/draw.ts';
import { BEASTS } from '../../assets-gen/sprites/rigs/beasts/index.ts';
import { MONSTERS } from '../../assets-gen/sprites/rigs/monsters/index.ts';

const creatures = [...BEASTS, ...MONSTERS];
const idsWhere = (isWrong) => creatures.filter(isWrong).map(({ id }) => id);
const posesOf = (thing) => Object.values(thing.figure().side).flat();

function framesOf({ id }, action) {
  const { sheet, frameWidth, frameHeight, clips } = drawSprite({ id }, 'actor');
  return clips[action].frames.map((frame) =>
    Array.from({ length: frameHeight }, (_, y) => {
      const start = y * sheet.width + frame * frameWidth;
      return sheet.pixels.subarray(start, start + frameWidth).join();
    }).join(),
  );
}

describe('rigged creatures', () => {
  beforeAll(() => bakeArt());

  it('have plain ids, each used once', () => {
    expect(idsWhere(({ id }) => !/^[a-z]+(-[a-z]+)*$/.test(id))).toEqual([]);
    expect(new Set(creatures.map(({ id }) => id)).size).toBe(creatures.length);
  });

  it.each(['en', 'vi'])('share no %s name with anything else in the catalogue', (language) => {
    const clashes = creatures.flatMap(({ id, names }) =>
      THINGS.filter((other) => other.id !== id)
        .flatMap((other) => other.names[language])
        .filter((name) => names[language].includes(name)),
    );
    expect(clashes).toEqual([]);
  });

  it('are drawn in flat, known colours with sound numbers', () => {
    const isFlawed = ({ svg }) => /undefined|NaN|opacity|gradient/i.test(svg);
    expect(idsWhere((thing) => posesOf(thing).flat().some(isFlawed))).toEqual([]);
  });

  it('give every animal a head for hats, in every frame', () => {
    const isHeadless = (pose) => !pose.some(({ head }) => head);
    expect(idsWhere((thing) => thing.category === 'animal' && posesOf(thing).some(isHeadless))).toEqual([]);
  });

  it('visibly move at game size, running or at rest', () => {
    expect(idsWhere((thing) => new Set(framesOf(thing, 'run')).size < 3)).toEqual([]);
    expect(idsWhere((thing) => new Set(framesOf(thing, 'idle')).size < 2)).toEqual([]);
  });

  it('move their legs against each other when they trot', () => {
    const cat = BEASTS.find(({ id }) => id === 'cat');
    const legAngles = (pose) => pose.slice(1, 5).map(({ angle }) => Math.sign(angle));
    const [first, , , halfway] = cat.figure().side.run;
    expect(legAngles(first)).toEqual([-1, 1, 1, -1]);
    expect(legAngles(halfway)).toEqual([1, -1, -1, 1]);
  });
});
