import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../core/edit/apply.ts';
import { textsOf } from '../../core/edit/own-words.ts';
import { playHash } from '../../core/hash.ts';
import { readGame } from '../../core/schema/game.ts';
import { tweakGame } from '../../core/tweak.ts';
import { add, edited, made, set, swap } from '../edit/games.ts';
import { gameOf, KINDS, nameLevel, nameOf, picture, rename, word } from './games.ts';

const TEXTS = {
  title: 'bé NA’s 生日 🎂',
  story: 'a cat, <b>$&</b> & "co"',
  ending: 'Happy birthday, Lan!\nlove, bố',
  author: 'chú Minh',
};

function typedInto(game) {
  const level = game.levels[0].name ? [nameLevel('level-1', 'grandma’s garden')] : [];
  const texts = Object.entries(TEXTS).map(([what, text]) => word(what, text));
  return edited(game, ...texts, rename('hero', 'mr. tIBBS'), rename('enemy-1', 'Bad Bob'), ...level).game;
}

function expectTyped(game) {
  expect(game).toMatchObject(TEXTS);
  expect([nameOf(game, 'hero'), nameOf(game, 'enemy-1')]).toEqual(['mr. tIBBS', 'Bad Bob']);
  expect(game.levels[0].name).toBe(game.kind === 'farm' ? '' : 'grandma’s garden');
  expect(textsOf(game).typed).toHaveLength(game.kind === 'farm' ? 6 : 7);
}

describe.each(KINDS)('in a %s', (kind) => {
  test('texts are kept exactly, and leave the play and the old version as they were', () => {
    const before = structuredClone(gameOf(kind));
    expect(before.kind).toBe(kind);
    const game = typedInto(gameOf(kind));
    expectTyped(readGame(game));
    expect(playHash(game)).toBe(playHash(before));
    expect(gameOf(kind)).toEqual(before);
  });

  test('no later change retells them', () => {
    let game = typedInto(gameOf(kind));
    const changes = [
      [set('season', 'winter')],
      [set('place', 'beach'), set('difficulty', 3), swap('hero', 'dog'), swap('enemy-1', 'bat')],
      [set('levels', 3), { op: 'lay-out', level: 'level-1' }],
    ];
    for (const edits of changes) {
      const result = edited(game, ...edits);
      game = result.game;
      expectTyped(game);
      expect(result.notes.filter(({ message }) => message.includes('Undo'))).toEqual([]);
    }
    expect(game.cast[0].art.id).toBe('dog');
  });

  test('emptying gives back what Playseed wrote, which is then nobody’s', () => {
    const first = gameOf(kind);
    const level = first.levels[0].name ? [nameLevel('level-1', '')] : [];
    const texts = Object.keys(TEXTS).map((what) => word(what, ' \u200b '));
    const { game } = edited(typedInto(first), rename('hero', ''), rename('enemy-1', ''), ...texts, ...level);
    expect(textsOf(game)).toEqual(textsOf(first));
    expect(game.title).toBe(first.title);
    expect(game.cast.map(({ name }) => name)).toEqual(first.cast.map(({ name }) => name));
  });
});

test.each(['shooter', 'topdown', 'survivor'])('words and pictures pass from a platformer into a %s', (kind) => {
  const before = edited(typedInto(gameOf('platformer')), picture('hero')).game;
  const { game, notes } = tweakGame(before, `make it a ${kind === 'topdown' ? 'top-down' : kind} game`);
  expect(game.kind).toBe(kind);
  expectTyped(game);
  expect(game.cast[0].art.own).toEqual(before.cast[0].art.own);
  expect(notes.filter(({ message }) => message.includes('Undo'))).toEqual([]);
});

test('Playseed’s own lines use a typed name as it was typed, and a king follows it', () => {
  const { game } = edited(
    gameOf('platformer'),
    rename('hero', 'bé na'),
    rename('pickup-1', 'McSnack'),
    rename('enemy-1', 'Pinchy'),
  );
  expect(game.story).toContain('bé na');
  expect(game.story).toContain('McSnack');
  expect(game.ending).toContain('bé na');
  const first = gameOf('platformer');
  expect(edited(first, rename('hero', 'Lan')).game.title).toBe(first.title.replace('Cat', 'Lan'));
  expect(nameOf(game, 'boss')).toBe('Pinchy King');
});

test('a last level keeps its name when levels are added before it, or its boss comes', () => {
  const named = edited(gameOf('platformer'), nameLevel('level-2', 'The End')).game;
  const { game } = edited(named, set('levels', 3));
  expect(textsOf(game).typed).toEqual(['levels.level-3.name']);
  expect(game.levels.map(({ name }) => name === 'The End')).toEqual([false, false, true]);
  const plain = edited(made({ levels: 1, boss: false }), nameLevel('level-1', 'Home')).game;
  expect(edited(plain, add('boss')).game.levels[0].name).toBe('Home');
});

test('a name that is asked for replaces a typed one', () => {
  const named = edited(gameOf('platformer'), rename('hero', 'Lan')).game;
  const { game, notes } = edited(named, { op: 'swap', cast: 'hero', to: { art: { id: 'dog' }, name: 'Rex' } });
  expect([nameOf(game, 'hero'), notes]).toEqual(['Rex', []]);
});

test('pasted text is the same as clean text', () => {
  const pasted = ` Chúc\tmừng\r\n\r\n sinh nhật `.normalize('NFD');
  const { game } = edited(gameOf('farm'), word('title', pasted), word('ending', pasted));
  expect([game.title, game.ending]).toEqual(['Chúc mừng sinh nhật', 'Chúc mừng\nsinh nhật']);
});

test('a text over its limit is refused, and an emoji counts once', () => {
  const game = gameOf('farm');
  expect(readGame(edited(game, word('title', '🎂'.repeat(60))).game).title).toBe('🎂'.repeat(60));
  expect(() => edited(game, word('title', 'a'.repeat(61)))).toThrow('60 characters at most');
  expect(() => edited(game, word('author', 'a'.repeat(41)))).toThrow('40 characters at most');
  expect(() => edited(game, rename('nobody', 'Lan'))).toThrow('no "nobody"');
});

test('a farm says that it has no level to name', () => {
  expect(edited(gameOf('farm'), nameLevel('level-1', 'Home'))).toMatchObject({
    changes: [],
    notes: [{ code: 'unsupported' }],
  });
});

test('the tuner may not touch a typed text', () => {
  expect(() => applyEdits(typedInto(gameOf('farm')), [word('ending', 'Bye')], 'tuner')).toThrow(
    'The maker chose ending',
  );
});
