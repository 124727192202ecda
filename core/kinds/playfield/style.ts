import { type ChosenComponents, castMember } from '../../assemble/cast.ts';
import { captive } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { CastMember } from '../../schema/game.ts';
import { usualRules } from '../action/rules.ts';
import type { ActionStyle, NamedRole } from '../action/style.ts';
import { withFewExtras } from '../arcade/suggest.ts';

export const PLAYFIELD_PICTURES = [
  'playfield-post',
  'playfield-beam',
  'playfield-knob',
  'playfield-slab',
  'ride-cloud',
  'large-ride-cloud',
];

/** What the kinds that are played on a framed board have in common. */
export const PLAYFIELD_STYLE = {
  scenery: 'side',
  goals: ['clear', 'collect', 'defeat', 'rescue', 'boss', 'score'],
  lives: 3,
  rules: usualRules('goal-reached'),
  bosses: 'last',
  suggest: withFewExtras,
  // The bots see all there is.
  guide: () => [],
} satisfies Partial<ActionStyle>;

/** `own` holds what the kind adds to an enemy and to a boss. */
export function playfieldMember(
  role: NamedRole,
  id: string,
  wish: Wish,
  difficulty: number,
  own: Record<'enemy' | 'boss', ChosenComponents>,
): CastMember {
  switch (role) {
    case 'enemy': {
      const health = { points: wish.art.build === 'giant' ? 2 : 1, score: 100 };
      return castMember(id, role, 'actor', wish, { health, intruder: { speed: 20 + difficulty * 5 }, ...own.enemy });
    }
    case 'boss':
      return castMember(id, role, 'boss', wish, own.boss);
    case 'hazard':
      return castMember(id, role, 'pickup', wish, {});
    case 'pickup':
      return castMember(id, role, 'pickup', wish, { collectible: { score: 30 } });
    case 'friend':
      return { ...captive(wish), components: {} };
  }
}
