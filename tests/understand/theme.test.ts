import { describe, expect, it } from 'vitest';
import { PLACES, SEASONS } from '../../assets-gen/look.ts';
import { createRandom } from '../../assets-gen/random.ts';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { Idea } from '../../core/kinds/platformer/brief.ts';
import { abilitiesOf } from '../../core/kinds/platformer/cast.ts';
import { makeGame } from '../../core/make.ts';
import { Brief } from '../../core/schema/brief.ts';
import { completeBrief } from '../../core/theme/complete.ts';
import { HABITATS } from '../../core/theme/habitats.ts';
import { levelName } from '../../core/theme/level-names.ts';
import { LOCALS, WINTER_LOCALS } from '../../core/theme/places.ts';
import { STAND_INS } from '../../core/theme/stand-ins.ts';
import { readSentence } from '../../core/understand/read.ts';

const complete = (text, seed = 1) => completeBrief(readSentence(text).brief, createRandom(seed));
const ids = (wishes) => wishes.map((wish) => wish.art.id);

describe('completeBrief', () => {
  it('draws only on pictures that exist', () => {
    const listed = [...Object.values(LOCALS), WINTER_LOCALS, STAND_INS].flatMap((table) => Object.values(table).flat());
    const housed = [...HABITATS].flatMap(([id, { pickup = id }]) => [id, pickup]);
    expect([...listed, ...housed].filter((id) => !findThing(id))).toEqual([]);
  });

  it('suits the theme', () => {
    expect(complete('penguin')).toMatchObject({ season: 'winter', pickups: [{ name: 'Fish' }], palette: 'natural' });
    expect(complete('con khỉ')).toMatchObject({ place: 'jungle', pickups: [{ name: 'Chuối' }] });
    expect(ids(complete('a cave').enemies)).toContain('bat');
    expect(ids(complete('a cave').pickups)).toEqual(['gem']);
  });

  it('adds nothing to what the maker named or emptied', () => {
    expect(ids(complete('a fox avoids bees').enemies)).toEqual(['bee']);
    expect(complete('a fox, no enemies').enemies).toEqual([]);
  });

  it("keeps the hero's picture out of other roles", () => {
    expect(ids(complete('a bat in a cave').enemies)).not.toContain('bat');
  });

  it('fills every look with a valid game, varied enemies and texts that fit', () => {
    const looks = PLACES.flatMap((place) => SEASONS.map((season) => ({ place, season })));
    for (const [seed, look] of looks.entries()) {
      for (const language of ['en', 'vi']) {
        const { story, ending, ...brief } = completeBrief(
          { kind: 'platformer', language, ...look },
          createRandom(seed),
        );
        const { hero, enemies, pickups, hazards, title } = Brief.parse(brief);
        const cast = ids([hero, ...enemies, ...pickups, ...hazards]);
        const motions = ids(enemies).map((id) => findThing(id).motion);
        expect(new Set(cast).size).toBe(cast.length);
        expect(new Set(motions).size).toBeGreaterThanOrEqual(2);
        expect(['flap', 'float', 'swim', 'hop']).not.toContain(motions[0]);
        expect(title.length).toBeLessThan(30);
        expect(story).toContain(hero.name);
        expect(Math.max(story.length, ending.length)).toBeLessThanOrEqual(90);
      }
    }
  });

  it('writes plurals and names properly', () => {
    expect(complete('a cat collects cheese and avoids mice and UFOs').story).toMatch(/the cheese.* the mice and UFOs/);
    expect(complete('a knight rescues a princess, no enemies').story).toContain('rescue the princess');
    expect(complete('a knight rescues a princess named Rose from a dragon called Smaug').story).toMatch(
      / Smaug and rescue Rose/,
    );
  });

  it.each([
    ['a knight', ['sword']],
    ['a cat samurai', ['sword']],
    ['a ninja', ['wall-jump', 'dash']],
    ['a wizard', ['shoot']],
    ['xe tăng', ['shoot']],
    ['a bat', ['glide']],
    ['a duck', ['glide']],
    ['a penguin', []],
    ['a ninja who cannot dash', ['wall-jump']],
    ['a knight, no weapons', []],
    ["an owl that can't fly", []],
  ])('gives %s the abilities that it is known for, unless refused', (text, extra) => {
    expect(abilitiesOf(complete(text)).filter((one) => one !== 'double-jump' && one !== 'stomp')).toEqual(extra);
  });

  it.each([
    ['a ninja rescues his mother', /rescue Mother/, /Mother.* thank/],
    ['ninja giải cứu mẹ', /giải cứu mẹ/, /Mẹ.* cảm ơn/],
    ['a knight fights the dragon at the end', /defeat the dragon/, /dragon/],
    ['a fox avoids crabs, with a boss', /defeat the Crab King/, /Crab King/],
    ['a cat must defeat all the rats', /defeat the rats/, /quiet/],
    ['a platformer where a cowboy must survive the zombies', /hold out against the zombies/, /held out/],
    ['mèo ghi điểm cao', /điểm/, /Điểm/],
    ['a cat, no enemies, defeat all enemies', /^(?!.*defeat)/, /home/],
  ])('tells the plot of "%s"', (text, story, ending) => {
    for (const seed of [1, 2, 3, 4, 5, 6])
      expect(complete(text, seed)).toMatchObject({
        story: expect.stringMatching(story),
        ending: expect.stringMatching(ending),
      });
  });

  it('finds someone to rescue when nobody is named', () => {
    const { hero, friend } = complete('a rescue game with a dog');
    expect(friend.art.id).not.toBe(hero.art.id);
  });

  it('varies titles by seed, and changes no other choice when one field is given', () => {
    expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => complete('a fox', seed).title)).size).toBeGreaterThan(3);
    expect(complete('a fox collects coins').enemies).toEqual(complete('a fox').enemies);
  });
});

describe('levelName', () => {
  it('names a level for its place and idea', () => {
    expect(levelName({ place: 'forest', language: 'en' }, 'ice', 1)).toBe('Slippery Glade');
    expect(levelName({ place: 'castle', language: 'en' }, 'keys', 2)).toBe('The Locked Gate');
    expect(levelName({ place: 'castle', language: 'vi' }, 'keys', 2)).toBe('Cổng thành khóa kín');
  });

  it.each(['en', 'vi'])('never repeats a name in a game in %s, whatever its ideas', (language) => {
    for (const place of PLACES) {
      const names = [...Idea.options, 'plain'].flatMap((idea) =>
        Array.from({ length: 12 }, (_, index) => levelName({ place, language }, idea, index)),
      );
      names.push(levelName({ place, language }, 'boss', 11));
      expect(new Set(names).size).toBe(names.length);
      expect(names.filter((name) => name.includes('undefined') || name.length > 24)).toEqual([]);
    }
  });
});

it.each([
  ['hứng lì xì rơi, tránh pháo', { place: 'meadow', season: 'spring' }],
  ['rắn săn mồi ăn bánh tét', { place: 'meadow', season: 'spring' }],
  ['tower defense: cats guard a birthday cake from ants', { place: 'sweets' }],
  ['a Halloween game in a forest', { place: 'forest', season: 'autumn' }],
  ['tower defense: mice defend a village', { place: 'meadow' }],
])('sets "%s" where its things belong', (text, look) => {
  expect(makeGame(text).game.look).toMatchObject(look);
});
