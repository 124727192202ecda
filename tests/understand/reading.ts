import { expect, it } from 'vitest';
import { Brief } from '../../core/schema/brief.ts';
import { readSentence } from '../../core/understand/read.ts';

/** The brief with each role as picture ids, and each note as "code: about". Fails unless the brief is valid. */
export function read(text) {
  const { brief, notes } = readSentence(text);
  const { hero, friend, enemies, pickups, hazards, boss, crops, animals, towers, ...rest } = Brief.parse(brief);
  const ids = (wishes) => wishes?.map((wish) => wish.art.id);
  return {
    ...rest,
    hero: hero?.art.id,
    name: hero?.name,
    friend: friend?.art.id,
    boss: boss?.art?.id ?? boss,
    enemies: ids(enemies),
    pickups: ids(pickups),
    hazards: ids(hazards),
    crops: ids(crops),
    animals: ids(animals),
    towers: ids(towers),
    notes: notes.map(({ code, about }) => `${code}: ${about}`),
  };
}

/** A test for each row, that its sentence gives at least these fields, and no note. */
export function readsFully(rows) {
  it.each(rows)('%s', (text, expected) => {
    const brief = read(text);
    expect(brief.notes).toEqual([]);
    expect(Object.fromEntries(Object.keys(expected).map((field) => [field, brief[field]]))).toEqual(expected);
  });
}
