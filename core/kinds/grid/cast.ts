import type { Use } from '../../../assets-gen/sprites/types.ts';
import { type ChosenComponents, castMember, fixture } from '../../assemble/cast.ts';
import { captive } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { CastMember } from '../../schema/game.ts';
import type { Role } from '../../schema/vocabulary.ts';
import { usualRules } from '../action/rules.ts';
import type { ActionStyle } from '../action/style.ts';

const HEARTS = [3, 2, 2, 2, 1];

/** Whatever its picture, a thing touches only what is in its own cell. */
export function piece(id: string, role: Role, use: Use, wish: Wish, chosen: ChosenComponents): CastMember {
  return { ...castMember(id, role, use, wish, chosen), box: { width: 10, height: 10 } };
}

export function gridHero(wish: Wish, difficulty: number, chosen: ChosenComponents): CastMember {
  const health = { points: HEARTS[difficulty - 1], graceTicks: 130 - difficulty * 10 };
  return piece('hero', 'hero', 'piece', wish, { ...chosen, health });
}

export function gridFriend(wish: Wish): CastMember {
  const member = captive(wish);
  return { ...member, use: member.use === 'actor' ? 'piece' : member.use, box: { width: 14, height: 12 } };
}

export function gridFixtures(difficulty: number): CastMember[] {
  return [
    fixture('exit', 10, 10, { exit: {} }, 'little-door'),
    fixture('wormhole', 10, 10, { wormhole: {} }, 'wormhole-ring'),
    fixture('treat', 12, 12, { treat: { offerTicks: 660 - difficulty * 60 } }, 'golden-fruit'),
  ];
}

/** What the styles of the grid kinds have in common. */
export const GRID_STYLE = {
  scenery: 'overhead',
  forms: [],
  lives: 3,
  rules: usualRules('goal-reached'),
  bosses: 'last',
  abilities: { shield: { shield: { rechargeTicks: 1500 } } },
  attacks: [],
  usualAbilities: () => [],
  guide: () => [],
} satisfies Partial<ActionStyle>;
