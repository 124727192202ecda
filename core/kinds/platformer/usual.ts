import { createRandom } from '../../../assets-gen/random.ts';
import { type Components, components } from '../../schema/components.ts';
import type { CastMember, Game } from '../../schema/game.ts';
import { ABILITY_PARTS, HERO_GRACE_TICKS } from './cast.ts';
import { CASTING } from './revise/casting.ts';
import { usualHero } from './revise/hero.ts';

export function usual(game: Game, member: CastMember): Components {
  const parts = CASTING.usualAt({ game, notes: [], random: createRandom(game.seed) }, member, game.difficulty);
  if (member.role !== 'hero') return parts;
  const { run, jump } = usualHero(member).components;
  const health = { points: parts.health?.points, graceTicks: HERO_GRACE_TICKS };
  return components(Object.assign({ run, jump, health }, ...Object.values(ABILITY_PARTS)));
}
