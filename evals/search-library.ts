import { createRandom, type Random } from '../assets-gen/random.ts';
import { findThing, THINGS } from '../assets-gen/sprites/catalogue.ts';
import type { Category } from '../assets-gen/sprites/types.ts';
import type { Library } from '../core/library/library.ts';
import { type Made, makeGame } from '../core/make.ts';
import { KindName } from '../core/schema/brief.ts';
import { type Language, Palette, Place, Season } from '../core/schema/vocabulary.ts';
import { FAMILIES } from '../core/search/families.ts';
import { capitalise, plural } from '../core/theme/grammar.ts';
import { PLACE_WORDS } from '../core/theme/scene.ts';
import { writeTitle } from '../core/theme/title.ts';
import { KIND_NAMES } from '../core/understand/notes.ts';

const LOOK_ALIKES = [
  'Level 482070',
  'Level 148207',
  '48207 Level',
  'Level 48207 Remix',
  ...Array.from({ length: 96 }, (_, index) => `Level ${48_208 + index}`),
];

const pictures = (...wanted: Category[]): string[] =>
  THINGS.filter(({ category }) => wanted.includes(category)).map(({ id }) => id);
const CREATURES = pictures('animal', 'person', 'monster', 'machine');
const PRIZES = pictures('food', 'treasure', 'toy', 'plant');
const BIRDS = FAMILIES.find(({ members }) => members.includes('penguin') && !members.includes('cat'))?.members ?? [];

/**
 * Fills a library with a game for each of `sentences`, made as a maker's is, at random places among others. The others are
 * one game of each kind with a random cast, look and language, titled as the studio would. Returns the ids by sentence.
 */
export function fillWithVariedGames(library: Library, sentences: readonly string[], count: number): string[] {
  const random = createRandom(11, 'search');
  const templates = KindName.options.map((kind) => makeGame(`a ${KIND_NAMES[kind].en} with a cat, 1 level`));
  const ids: string[] = [];
  library.store.transaction(() => {
    for (const number of random.shuffle(Array.from({ length: count }, (_, index) => index))) {
      const sentence = sentences[number];
      const title = LOOK_ALIKES[number - sentences.length];
      const made = sentence ? makeGame(sentence) : vary(random.pick(templates), random, title);
      const { gameId } = library.games.create({ ...made, words: made.sentence, edits: [], changes: [] });
      if (sentence) ids[number] = gameId;
    }
  });
  return ids;
}

function vary(template: Made, random: Random, title: string | undefined): Made {
  const language: Language = random.chance(0.3) ? 'vi' : 'en';
  const look = {
    place: random.pick(Place.options),
    season: random.pick(Season.options),
    palette: random.chance(0.5) ? 'natural' : random.pick(Palette.options),
  };
  const cast = template.game.cast.map((member) => {
    if (member.role === 'fixture') return member;
    const id = random.pick(['pickup', 'crop', 'hazard'].includes(member.role) ? PRIZES : CREATURES);
    return { ...member, art: { id }, name: capitalise(findThing(id)?.names[language][0] ?? id, language) };
  });
  // "That snowy one with the bird" gives two clues, and has one right answer only if no other game fits both.
  if (look.season === 'winter' && cast.some(({ art }) => BIRDS.includes(art.id))) return vary(template, random, title);
  const inRoles = (...roles: string[]): typeof cast => cast.filter(({ role }) => roles.includes(role));
  const [hero, enemies, pickups] = [inRoles('hero')[0], inRoles('enemy'), inRoles('pickup', 'crop')];
  if (!hero) throw new Error(`A ${template.game.kind} has no hero.`);
  const { kind, goal } = template.game;
  const some = (members: typeof cast): typeof cast => (members.length > 0 ? members : [hero]);
  const scene = { ...look, language, goal, hero, enemies, pickups: some(pickups), hazards: [], boss: undefined };
  const [who, prize, foe] = [hero, ...[pickups, enemies].map((members) => some(members)[0])].map((member) =>
    (member?.name ?? '').toLowerCase(),
  ) as [string, string, string];
  const [, where, , , viWhere] = PLACE_WORDS[look.place];
  const sentence =
    language === 'en'
      ? `a ${KIND_NAMES[kind].en} where a ${who} collects ${plural(prize)} ${where}, watch out for ${plural(foe)}`
      : `${KIND_NAMES[kind].vi}, ${who} nhặt ${prize} ${viWhere}, tránh ${foe}`;
  const game = { ...template.game, language, look, cast, difficulty: random.int(1, 5) };
  return { ...template, sentence, game: { ...game, title: title ?? writeTitle(scene, random) } };
}
