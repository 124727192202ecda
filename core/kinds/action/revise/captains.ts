import { isDeepStrictEqual } from 'node:util';
import { membersOf } from '../../../assemble/roster.ts';
import { forget, isMakers } from '../../../edit/set-by.ts';
import { isSingledOut } from '../../../edit/singled.ts';
import type { Wish } from '../../../schema/brief-base.ts';
import type { Change } from '../../../schema/edit.ts';
import type { CastMember, Game } from '../../../schema/game.ts';
import type { Patch } from '../../kind.ts';
import { recast } from '../../revise/recast.ts';
import { captainsOf, isCaptain } from '../cast.ts';
import type { ActionStyle } from '../style.ts';
import { castingOf } from './casting.ts';

/** Only these call for more captains: a new enemy should not replace the bosses that the maker knows. */
const RECRUITING = ['levels', 'goal', 'cast.boss'];

/** Captains come and go with the boss, the levels and their own sort of enemy, unless the maker chose them. */
export function followCaptains(style: ActionStyle, patch: Patch, justMade: readonly Change[]): void {
  const { game } = patch;
  const made = justMade.map(({ what }) => what);
  const isChosen = (id: string): boolean => isMakers(game, `cast.${id}`) || made.includes(`cast.${id}`);
  const posts = game.cast.some(({ id }) => id === 'boss') ? game.levels.length - 1 : 0;
  const sorts = membersOf(game, 'enemy').filter(({ id }) => !isSingledOut(game, id));
  const candidates = captainsOf(sorts, Number.POSITIVE_INFINITY, game.language);
  const holds = ({ art, name }: CastMember, wish: Wish): boolean => isDeepStrictEqual({ art, name }, wish);
  const free = (): Wish | undefined => candidates.find((wish) => !game.cast.some((member) => holds(member, wish)));
  for (const [index, captain] of game.cast.filter(isCaptain).entries()) {
    const stays = isChosen(captain.id) || candidates.some((wish) => holds(captain, wish));
    const heir = free();
    if (index >= posts || !(stays || heir)) dismiss(game, captain.id);
    else if (!stays && heir) recast(castingOf(style), patch, captain, heir);
  }
  if (!made.some((what) => RECRUITING.includes(what))) return;
  for (let post = 1; post <= posts; post++) {
    const [id, wish] = [`captain-${post}`, free()];
    if (!wish || isChosen(id) || game.cast.some((member) => member.id === id)) continue;
    game.cast.push(style.member('boss', id, wish, game.difficulty));
  }
}

function dismiss(game: Game, id: string): void {
  game.cast = game.cast.filter((member) => member.id !== id);
  for (const level of game.levels) level.actors = level.actors.filter(({ cast }) => cast !== id);
  forget(game, `cast.${id}`);
}
