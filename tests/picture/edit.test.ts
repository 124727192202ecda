import { describe, expect, test } from 'vitest';
import { hex } from '../../assets-gen/image.ts';
import { drawIcon, drawSprite } from '../../assets-gen/sprites/draw.ts';
import { MOTIONS, USES, VARIANTS } from '../../assets-gen/sprites/types.ts';
import { readCartridge } from '../../core/cartridge/read.ts';
import { writeCartridge } from '../../core/cartridge/write.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { makeGame } from '../../core/make.ts';
import { packLooks } from '../../core/pack/bundle.ts';
import { posterImage } from '../../core/pack/poster.ts';
import { pixelsOf, rehearse } from '../../core/picture/preview.ts';
import { readGame } from '../../core/schema/game.ts';
import { OwnPicture } from '../../core/schema/own-picture.ts';
import { portraitsOf } from '../../core/summary.ts';
import { tweakGame } from '../../core/tweak.ts';
import { validate } from '../../core/validate.ts';
import { blob, SENTENCES } from './samples.ts';

const wearing = (game, casts, picture = blob()) =>
  applyEdits(
    game,
    casts.map((cast) => ({ op: 'picture', cast, picture })),
  );
const member = (game, id) => game.cast.find((each) => each.id === id);
const isTeal = (colour) => (colour & 255) < 60 && ((colour >>> 8) & 255) > 170 && ((colour >>> 16) & 255) > 140;

describe.each(Object.entries(SENTENCES))('in a %s', (kind, sentence) => {
  const made = makeGame(sentence, 1);

  test('the whole cast can wear the largest picture, and it reaches the pack, the poster and a cartridge', async () => {
    expect(made.game.kind).toBe(kind);
    const casts = portraitsOf(made.game).map(({ id }) => id);
    const { game } = wearing(made.game, casts);
    expect(validate(game)).toEqual([]);
    const sheets = new Map();
    packLooks(game, { picture: (image, name) => sheets.set(name, image) && [], integers: () => [] });
    for (const id of casts) expect(sheets.get(`sprites/${id}`).pixels.some(isTeal), id).toBe(true);
    expect(posterImage(game).pixels.filter(isTeal).length).toBeGreaterThan(
      posterImage(made.game).pixels.filter(isTeal).length + 200,
    );
    const { sentence: words, readBy, brief } = made;
    expect(readCartridge(await writeCartridge({ sentence: words, readBy, brief, game })).game).toEqual(game);
  });

  test('the hero keeps it through later tweaks, until swapped', () => {
    let { game } = wearing(made.game, ['hero']);
    expect(rehearse(made.game, 'hero', blob()).box).toEqual(member(game, 'hero').box);
    for (const words of [
      'harder',
      'add a level',
      'make it winter',
      'another layout',
      'make the hero red',
      'make the hero tiny',
    ]) {
      const tweaked = tweakGame(game, words);
      expect(tweaked.changes, words).not.toEqual([]);
      game = tweaked.game;
    }
    expect(member(game, 'hero').art).toMatchObject({ own: blob(), tint: 'red', build: 'tiny' });
    expect(member(tweakGame(game, 'make the hero a dog').game, 'hero').art.own).toBeUndefined();
  });
});

describe('a picture', () => {
  const { game } = makeGame(SENTENCES.platformer, 1);

  test('is a change with a name, and the same one again is none', () => {
    const edit = { op: 'picture', cast: 'hero', picture: blob(), name: ' Be\u0301 Na\n' };
    const first = applyEdits(game, [edit]);
    expect(first.changes.slice(0, 2)).toMatchObject([{ what: 'cast.hero', to: 'Bé Na' }, { what: 'cast.hero.art' }]);
    expect(applyEdits(first.game, [edit]).changes).toEqual([]);
    expect(() => wearing(game, ['nobody'])).toThrow('no "nobody"');
  });

  test('has its box traced', () => {
    const boxOf = (picture) => member(wearing(game, ['hero'], picture).game, 'hero').box;
    expect(boxOf(blob(10, 30))).toEqual({ width: 8, height: 28 });
    expect(boxOf(blob(34, 12))).toEqual({ width: 26, height: 12 });
  });

  test('is followed by the king of its enemy, and goes into another kind of game', () => {
    const worn = wearing(game, ['hero', 'enemy-1']).game;
    for (const each of [worn, tweakGame(worn, 'make it a space shooter').game]) {
      expect(member(each, 'hero').art.own).toEqual(blob());
      expect(drawSprite(member(each, 'boss').art, 'boss').box.height).toBeGreaterThan(50);
      expect(member(each, 'boss').art).toMatchObject({ own: blob(), hat: 'crown' });
    }
    expect(tweakGame(worn, 'make it a space shooter').game.kind).toBe('shooter');
  });

  test('stays on a captain when the enemies change', () => {
    const worn = wearing(makeGame('a top-down dungeon with slimes and bats and a boss, 2 levels', 1).game, [
      'captain-1',
    ]).game;
    expect(member(applyEdits(worn, [{ op: 'add', role: 'enemy' }]).game, 'captain-1').art.own).toEqual(blob());
  });

  test.each([
    ['an unlisted colour', { frames: [{ action: 'idle', rows: ['09'] }] }],
    ['ragged rows', { frames: [{ action: 'idle', rows: ['0', '00'] }] }],
    ['nothing drawn', { frames: [{ action: 'idle', rows: ['..'] }] }],
    ['frames of two sizes', { frames: [...blob(2, 2).frames, ...blob(3, 2).frames] }],
    ['too many pixels', blob(65, 2)],
    ['anything of its file', { exif: 'x' }],
  ])('with %s makes a game damaged', (_, fault) => {
    const cast = game.cast.map((each) => ({ ...each, art: { ...each.art, own: { ...blob(), ...fault } } }));
    expect(() => readGame({ ...game, cast })).toThrow('damaged');
  });
});

describe('drawing one', () => {
  test('gives every motion frames that differ, and builds sizes that differ', () => {
    for (const motion of MOTIONS) {
      const { clips } = drawSprite({ id: 'cat', own: { ...blob(20, 26), motion } }, 'actor');
      expect(new Set(clips.run.frames).size, motion).toBeGreaterThan(2);
    }
    const heights = ['tiny', undefined, 'giant'].map((build) => heightOf({ id: 'cat', own: blob(20, 28), build }));
    expect(heights[0] + 6).toBeLessThan(heights[1]);
    expect(heights[1] + 6).toBeLessThan(heights[2]);
  });

  const heightOf = (art) => drawSprite(art, 'actor').anchor.y;

  test('shows bare pixel art in its own colours alone, at whole pixels', () => {
    const own = {
      motion: 'hop',
      bare: true,
      colours: ['#102030', '#f0e0d0'],
      frames: [{ action: 'idle', rows: Array(16).fill('0101010101') }],
    };
    const { width, pixels } = drawIcon({ id: 'cat', own }, 32);
    expect([...pixels.subarray(0, 4), width]).toEqual([
      hex('#102030'),
      hex('#102030'),
      hex('#f0e0d0'),
      hex('#f0e0d0'),
      20,
    ]);
  });

  test('takes any modifier, however thin or scattered the picture', () => {
    const dots = {
      ...blob(),
      frames: [
        { action: 'run', rows: ['0'.padEnd(64, '.'), ...Array(62).fill('.'.repeat(64)), '0'.padStart(64, '.')] },
      ],
    };
    for (const shape of [blob(1, 1), blob(1, 64), blob(64, 1), dots]) {
      for (const [index, motion] of MOTIONS.entries()) {
        const art = {
          id: 'cat',
          own: { ...shape, motion },
          variant: VARIANTS[index % 7],
          tint: 'black',
          hat: index % 2 ? 'crown' : undefined,
          build: index % 3 ? undefined : 'tiny',
        };
        for (const use of USES) {
          const { frameWidth, frameHeight, box } = drawSprite(art, use);
          expect(Math.min(frameWidth, frameHeight, box.width, box.height), `${motion} ${use}`).toBeGreaterThan(0);
        }
        expect(drawIcon(art, 32).width).toBeLessThanOrEqual(32);
      }
    }
  });

  test('starts the editor from any catalogue picture, which is then drawn at its own size', () => {
    for (const art of [
      { id: 'fox' },
      { id: 'knight', tint: 'rainbow' },
      { id: 'pizza', hat: 'crown' },
      { id: 'dragon', variant: 'robot' },
    ]) {
      for (const use of USES) {
        const own = OwnPicture.parse(pixelsOf({ art, use }));
        expect(
          Math.abs(drawSprite({ id: art.id, own }, use).box.height - drawSprite(art, use).box.height),
          `${art.id} ${use}`,
        ).toBeLessThan(8);
      }
    }
  });
});
