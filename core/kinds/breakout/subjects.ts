import { createRandom } from '../../../assets-gen/random.ts';
import type { CastMember } from '../../schema/game.ts';
import type { Role } from '../../schema/vocabulary.ts';
import { wishOf } from '../../theme/cast.ts';
import { LOCALS } from '../../theme/places.ts';
import type { ActionBrief } from '../action/brief.ts';
import type { Plan } from '../action/style.ts';

/** Whom a wall portrays. One from outside the cast has no `id`. */
export type Subject = Pick<CastMember, 'id' | 'art' | 'name'>;

const ORDER: readonly Role[] = ['pickup', 'hero', 'enemy', 'friend', 'hazard', 'boss'];
/** Bold shapes, for when the cast and the place have run out. */
const SPARES = 'heart mushroom rocket watermelon star crown fish cupcake butterfly balloon house strawberry'.split(' ');

/** A game that is being designed does not yet say whom its maker named. */
export function noteNamed(plan: Plan, { hero, friend, boss, enemies, pickups, hazards }: ActionBrief): void {
  const asked: Partial<Record<Role, unknown>> = {
    hero,
    friend,
    boss: boss !== true && boss,
    enemy: enemies,
    pickup: pickups,
    hazard: hazards,
  };
  const named = plan.cast.filter(({ role }) => asked[role]);
  plan.setBy = Object.fromEntries(named.map(({ id }) => [`cast.${id}`, 'maker']));
}

/** Those whom the maker named, the rest of the cast, and then things that belong in the place. */
export function subjectsOf({ cast, setBy = {}, look, seed, language }: Plan): Subject[] {
  const rank = ({ id, role }: CastMember): number => ORDER.indexOf(role) + (setBy[`cast.${id}`] ? 0 : ORDER.length);
  const members = cast.filter(({ role }) => ORDER.includes(role)).sort((a, b) => rank(a) - rank(b));
  const others = [...LOCALS[look.place].pickups, ...createRandom(seed, 'subjects').shuffle(SPARES)];
  const all = [...members, ...others.map((id) => ({ ...wishOf(id, language), id: '' }))];
  return all.filter(({ art }, at) => all.findIndex((other) => other.art.id === art.id) === at);
}
