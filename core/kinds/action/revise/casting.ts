import { isDeepStrictEqual } from 'node:util';
import { isSingledOut } from '../../../edit/singled.ts';
import { components } from '../../../schema/components.ts';
import type { CastMember } from '../../../schema/game.ts';
import { heroAbilities } from '../../../summary.ts';
import type { Patch } from '../../kind.ts';
import { type Casting, isNamedRole } from '../../revise/casting.ts';
import { totalOf } from '../../revise/count.ts';
import { heroOf } from '../cast.ts';
import { stockGame } from '../stock.ts';
import type { ActionStyle } from '../style.ts';

export function castingOf(style: ActionStyle): Casting {
  const recount = ({ game, random }: Patch, member: CastMember, count: number): void =>
    stockGame(style, game, member, count, random);
  return {
    create: ({ game }, role, id, wish) => style.member(role, id, wish, game.difficulty),
    heroBox: ({ game }, wish) => style.hero(wish, game.difficulty).box,
    keptInSwap: style.keptInSwap,
    recount,
    usualCount: ({ game }, member) =>
      game.levels.reduce((sum, _, index) => sum + style.usualCount(game, index, member), 0),
    fitEnds: ({ game }) => style.finish(game),
    rehouse(patch, member, was) {
      if (isDeepStrictEqual(Object.keys(member.components).sort(), Object.keys(was.components).sort())) return;
      if (isSingledOut(patch.game, member.id)) return;
      const count = totalOf(patch.game, member.id);
      recount(patch, member, 0);
      recount(patch, member, count);
    },
    gun(member, difficulty) {
      // A boss gets its patterns back, since an enemy's gun may work only in a wave or a horde.
      const { barrage } = member.role === 'boss' ? style.member('boss', member.id, member, difficulty).components : {};
      return barrage ? { barrage } : (style.gun?.(difficulty) ?? {});
    },
    usualAt({ game }, member, difficulty) {
      const { id, role } = member;
      if (role === 'hero') return heroOf(style, member, heroAbilities(game), difficulty).components;
      if (role === 'tower' && style.armoury) return style.armoury.usual(member);
      if (!isNamedRole(role)) return style.fixtures(difficulty).find((each) => each.id === id)?.components ?? {};
      return { ...components(style.gun?.(difficulty) ?? {}), ...style.member(role, id, member, difficulty).components };
    },
  };
}
