import type { Random } from '../../../assets-gen/random.ts';
import type { Level } from '../../schema/game.ts';
import type { Ability, Place } from '../../schema/vocabulary.ts';
import type { CompleteBrief } from '../../theme/complete.ts';
import { ABILITY_BEATS } from './beats/abilities.ts';
import { Idea } from './brief.ts';

const USUAL_LEVELS = 5;

/** The ideas that suit each place. The first two are gentle enough to open a game. */
const IDEAS_BY_PLACE: Record<Place, readonly Idea[]> = {
  meadow: ['leaps', 'springs', 'water', 'wind', 'lifts', 'chase', 'keys', 'crumbles'],
  forest: ['heights', 'springs', 'ladders', 'crumbles', 'water', 'darkness', 'chase', 'keys'],
  jungle: ['ladders', 'springs', 'water', 'chase', 'crumbles', 'switches', 'heights', 'darkness'],
  desert: ['leaps', 'heights', 'wind', 'crumbles', 'chase', 'keys', 'switches', 'darkness'],
  beach: ['leaps', 'water', 'springs', 'wind', 'lifts', 'crumbles', 'keys', 'ladders'],
  underwater: ['heights', 'springs', 'wind', 'lifts', 'darkness', 'keys', 'crumbles', 'switches'],
  mountain: ['heights', 'ladders', 'wind', 'chase', 'ice', 'crumbles', 'lifts', 'leaps'],
  cave: ['leaps', 'ladders', 'darkness', 'water', 'chase', 'lifts', 'crumbles', 'flood'],
  volcano: ['leaps', 'heights', 'flood', 'crumbles', 'wind', 'chase', 'lifts', 'switches'],
  castle: ['ladders', 'heights', 'keys', 'switches', 'lifts', 'flood', 'darkness', 'crumbles'],
  graveyard: ['leaps', 'heights', 'darkness', 'keys', 'crumbles', 'lifts', 'wind', 'switches'],
  city: ['ladders', 'leaps', 'conveyors', 'lifts', 'switches', 'springs', 'keys', 'wind'],
  sky: ['springs', 'heights', 'wind', 'lifts', 'crumbles', 'switches', 'leaps', 'ladders'],
  space: ['leaps', 'springs', 'lifts', 'conveyors', 'switches', 'wind', 'darkness', 'keys'],
  sweets: ['springs', 'leaps', 'conveyors', 'crumbles', 'ice', 'lifts', 'chase', 'water'],
  house: ['heights', 'springs', 'ladders', 'keys', 'conveyors', 'switches', 'darkness', 'water'],
};

/** A hero who must be able to go back for what was missed is not hurried on. */
const HURRIED: readonly Idea[] = ['flood', 'chase'];

const DAY: readonly Level['light'][] = [
  ['day', 'day'],
  ['day', 'dusk'],
  ['dusk', 'night'],
  ['night', 'dawn'],
  ['dawn', 'day'],
];

/** What the choice of ideas depends on. */
export type Setting = Pick<CompleteBrief, 'place' | 'season' | 'goal' | 'ideas'>;

export interface Plan {
  /** The idea of each stage, from its safe introduction to its test. The first is the level's own. */
  ideas: Idea[];
  /** The abilities that this level calls for. */
  abilities: Ability[];
  light: Level['light'];
}

/** Each level brings a new idea, and recalls an earlier one as its twist. Ideas that were asked for come early. */
export function planCampaign(brief: CompleteBrief, abilities: readonly Ability[], random: Random): Plan[] {
  const count = brief.levels ?? USUAL_LEVELS;
  const asked = Idea.options.filter((idea) => brief.ideas?.[idea]);
  const order = ideasInOrder(brief, asked, count, random);
  // Asked-for ideas with no level of their own take the twists instead.
  const spare = asked.filter((idea) => order.indexOf(idea) >= count);
  return Array.from({ length: count }, (_, index) => {
    const own = order[index % order.length] ?? 'leaps';
    // The first level has nothing to recall, so it borrows an idea that no level has.
    const earlier = (index === 0 ? order.slice(count) : order.slice(0, index)).filter(
      (idea) => idea !== own && idea !== 'darkness',
    );
    const twist = spare.shift() ?? (earlier.length > 0 ? random.pick(earlier) : own);
    const other = spare.shift() ?? own;
    return planLevel([own, other, twist, own], abilities, index, count);
  });
}

export function planLevel(ideas: Idea[], abilities: readonly Ability[], index: number, count: number): Plan {
  const called = abilities.filter((ability) => ability in ABILITY_BEATS);
  return {
    ideas,
    abilities: called.filter((_ability, at) => at % count === index || (called.length + index) % called.length === at),
    light: DAY[index % DAY.length] ?? ['day', 'day'],
  };
}

/** Keeps only the first hint of each sort in the game, but for the shout to run. */
export function teachOnce(levels: Level[]): Level[] {
  const taught = new Set<string>();
  return levels.map((level) => ({
    ...level,
    hints: level.hints.filter(({ teach }) => teach === 'run' || (!taught.has(teach) && taught.add(teach))),
  }));
}

export function ideasInOrder(brief: Setting, asked: Idea[], count: number, random: Random): Idea[] {
  const backtracks = brief.goal === 'collect' || brief.goal === 'defeat' || brief.goal === 'score';
  const isAllowed = (idea: Idea): boolean => brief.ideas?.[idea] !== false && !(backtracks && HURRIED.includes(idea));
  const local = IDEAS_BY_PLACE[brief.place];
  const opening = asked.length < count ? random.shuffle(local.slice(0, 2)).filter(isAllowed).slice(0, 1) : [];
  const seasonal: Idea[] = brief.season === 'winter' ? ['ice'] : [];
  // The place's own specialities, which come next in its list, are the likeliest.
  const suited = [...random.shuffle([...seasonal, ...local.slice(2, 4)]), ...random.shuffle(local)].filter(isAllowed);
  const chosen = [...new Set([...opening, ...asked, ...suited])];
  const middle = random.shuffle(chosen.slice(1, count));
  const order = [...chosen.slice(0, 1), ...middle, ...chosen.slice(count)];
  return order.length > 0 ? order : ['leaps'];
}
