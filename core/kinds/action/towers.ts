import { isDeepStrictEqual } from 'node:util';
import { byId, refusal, requirePicture } from '../../edit/lookup.ts';
import { isSingledOut } from '../../edit/singled.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Components } from '../../schema/components.ts';
import type { Change } from '../../schema/edit.ts';
import type { CastMember, Game } from '../../schema/game.ts';
import type { Language } from '../../schema/vocabulary.ts';
import type { Patch } from '../kind.ts';
import type { Casting } from '../revise/casting.ts';
import { crowdedNote, freeId } from '../revise/members.ts';
import { recast, swap } from '../revise/recast.ts';
import type { ActionBrief } from './brief.ts';
import type { Plan } from './style.ts';

/** What a kind with towers says of them. Each one's job depends on the others', so they are not made one by one. */
export interface Armoury {
  most: number;
  /** Those that were asked for, and others for the jobs that are left. */
  muster(brief: ActionBrief, look: Plan['look']): CastMember[];
  /** One more, chosen to suit the game if the maker named none. */
  recruit(game: Game, id: string, wish?: Wish): CastMember;
  usual(member: CastMember): Components;
  /** What a tower would be if it were modelled on another. */
  kinOf(model: Wish, member: CastMember, language: Language): Wish | undefined;
}

/** The sorts that the player can build. */
export function towersOf(plan: Pick<Plan, 'cast' | 'setBy'>): CastMember[] {
  return plan.cast.filter(({ id, role }) => role === 'tower' && !isSingledOut(plan, id));
}

export function addTower(armoury: Armoury, { game, notes }: Patch, wish?: Wish): Change[] {
  if (wish) requirePicture(wish.art);
  const tower = armoury.recruit(game, freeId(game, 'tower'), wish);
  if (towersOf(game).length >= armoury.most) {
    notes.push(crowdedNote(game.language, tower.name));
    return [];
  }
  game.cast.push(tower);
  return [{ what: `cast.${tower.id}`, from: null, to: tower.name }];
}

/** Those who were modelled on it change with it. */
export function swapTower(armoury: Armoury, casting: Casting, patch: Patch, id: string, to: Wish): Change[] {
  const { game } = patch;
  const model = byId(game.cast, id);
  const kin = towersOf(game).filter((member) =>
    isDeepStrictEqual({ art: member.art, name: member.name }, armoury.kinOf(model, member, game.language)),
  );
  const changes = swap(casting, patch, { cast: id, to });
  for (const member of kin) recast(casting, patch, member, armoury.kinOf(to, member, game.language) ?? member);
  return changes;
}

export function requireAnotherTower(game: Game, id: string): void {
  const towers = towersOf(game);
  if (towers.length === 1 && towers[0]?.id === id) throw refusal('This game cannot do without a tower to build.');
}
