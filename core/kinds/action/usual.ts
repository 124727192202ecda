import { createRandom } from '../../../assets-gen/random.ts';
import type { Components } from '../../schema/components.ts';
import type { CastMember, Game } from '../../schema/game.ts';
import { castingOf } from './revise/casting.ts';
import type { ActionStyle } from './style.ts';

export function usual(style: ActionStyle, game: Game, member: CastMember): Components {
  return castingOf(style).usualAt({ game, notes: [], random: createRandom(game.seed) }, member, game.difficulty);
}
