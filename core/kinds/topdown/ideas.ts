import { createRandom } from '../../../assets-gen/random.ts';
import { levelName } from '../../theme/level-names.ts';
import type { Plan } from '../action/style.ts';

/** What a level can be built around, and the idea whose words suit its name. */
const NAMED_AS = {
  keys: 'keys',
  pools: 'water',
  traps: 'conveyors',
  darkness: 'darkness',
  switches: 'switches',
  kegs: 'chase',
  pillars: 'heights',
} as const;
export type Idea = keyof typeof NAMED_AS;

/** Whoever asked for no hazards gets no traps. */
export function hasTraps({ cast }: Plan): boolean {
  return cast.some(({ role }) => role === 'hazard');
}

export function ideaOf(plan: Plan, index: number, total: number): Idea {
  const isArena = plan.form === 'arena';
  const first: Idea = isArena ? 'pillars' : 'keys';
  const later: Idea[] = [
    'pools',
    ...(isArena ? [] : (['switches'] as const)),
    ...(hasTraps(plan) ? (['traps'] as const) : []),
    ...(plan.cast.some(({ role }) => role === 'enemy') ? (['kegs'] as const) : []),
    // Small children should not be left in the dark.
    ...(plan.difficulty > 1 && total > 1 ? (['darkness'] as const) : []),
  ];
  const shuffled = createRandom(plan.seed, 'ideas').shuffle(later);
  const order = total === 1 ? shuffled : [first, ...shuffled];
  return order[index % order.length] ?? first;
}

export function nameOf({ look, language }: Plan, idea: string, index: number): string {
  return levelName({ place: look.place, language }, NAMED_AS[idea as Idea] ?? idea, index);
}
