import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { bakeArt } from '../../assets-gen/sprites/bake.ts';
import { findThing, THINGS } from '../../assets-gen/sprites/catalogue.ts';
import { foreignNames } from '../../assets-gen/sprites/names.ts';
import { RELATIVES } from '../../assets-gen/sprites/relatives.ts';
import { TABLE_THINGS } from '../../assets-gen/sprites/tables/index.ts';
import { OTHER_EMOJI } from '../../assets-gen/sprites/tables/other-emoji.ts';
import { FLOOR, NOUNS_FILE, readNouns, tryNoun } from '../../evals/nouns-score.ts';

const releasedIds = readFileSync(new URL('ids.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\s+/);
const repeated = (words: string[]) => words.filter((word, index) => words.indexOf(word) !== index);

beforeAll(() => bakeArt());

describe('the catalogue', () => {
  it('has at least 900 things besides the fixtures', () => {
    expect(THINGS.filter(({ category }) => category !== 'fixture').length).toBeGreaterThanOrEqual(900);
  });

  it('keeps every id that a saved game may hold', () => {
    expect(releasedIds.filter((id) => !findThing(id))).toEqual([]);
  });

  it('keeps the picture of an id whose word has gone to another', () => {
    expect(findThing('tower')?.emoji).toBe('🗼');
    expect(findThing('stone-tower')?.names.en).toContain('tower');
  });

  it('has each of its ids in ids.txt', () => {
    expect(THINGS.map(({ id }) => id).filter((id) => !releasedIds.includes(id))).toEqual([]);
  });

  it('has well-formed ids, each on one row', () => {
    expect(THINGS.filter(({ id }) => !/^[a-z]+(-[a-z]+)*$/.test(id))).toEqual([]);
    expect(repeated(TABLE_THINGS.map(({ id }) => id))).toEqual([]);
  });

  it.each(['en', 'vi'] as const)('gives no %s name to two things or relatives', (language) => {
    const names = [...THINGS, ...RELATIVES].flatMap((entry) => entry.names[language]);
    expect(repeated(names)).toEqual([]);
    expect(names.filter((name) => !name || name !== name.normalize('NFC').toLowerCase().trim())).toEqual([]);
  });

  it('points every relative at a thing', () => {
    expect(RELATIVES.filter(({ nearest }) => !findThing(nearest))).toEqual([]);
  });

  it('knows an animal by the emoji of its face', () => {
    expect(findThing('cat')?.names.vi).toContain('🐱');
    expect(Object.keys(OTHER_EMOJI).filter((id) => !findThing(id))).toEqual([]);
  });

  it('lets a rig inherit the emoji and names of the row that it replaces', () => {
    expect(findThing('t-rex')?.figure().side.run).toBeDefined();
    expect(findThing('t-rex')).toMatchObject({ emoji: '🦖', names: { en: expect.arrayContaining(['trex']) } });
  });
});

describe('names in other languages', () => {
  it.each([
    ['de', 'cat', 'katze'],
    ['es', 'apple', 'manzana'],
    ['fr', 'cheese', 'fromage'],
    ['ru', 'apple', 'яблоко'],
    ['ja', 'cat', '猫'],
    ['zh', 'bat', '蝙蝠'],
    ['es', 'dragon', 'dragón'],
    ['de', 'dragon', 'drache'],
    ['ru', 'dragon', 'дракон'],
  ])('in %s calls a %s %s', (language, id, name) => {
    expect(foreignNames()[language]?.[id]).toContain(name);
  });

  it('does not take the adjective of a label for a name', () => {
    expect(foreignNames().es?.apple).not.toContain('roja');
    expect(foreignNames().ru?.apple).not.toContain('красное');
  });
});

describe('the nouns a child might type', () => {
  it('get their own picture at least nine times in ten', () => {
    const outcomes = readNouns(NOUNS_FILE).map(tryNoun);
    expect(outcomes).toHaveLength(300);
    expect(outcomes.filter(({ own }) => own).length / 300).toBeGreaterThanOrEqual(FLOOR);
  });

  it.each(['okapi', 'snorfblat', 'gummy worm'])('do not count a stand-in for "%s"', (noun) => {
    expect(tryNoun(noun).own).toBe(false);
  });
});
