import { traceBox } from '../../../../assets-gen/sprites/draw.ts';
import { captive, hazard, pickup } from '../../../assemble/roles.ts';
import { membersOf } from '../../../assemble/roster.ts';
import { forget } from '../../../edit/set-by.ts';
import type { Wish } from '../../../schema/brief-base.ts';
import { ROUTES } from '../../../schema/catalogue/routes.ts';
import { type Components, components } from '../../../schema/components.ts';
import type { CastMember } from '../../../schema/game.ts';
import type { Role } from '../../../schema/vocabulary.ts';
import type { Patch } from '../../kind.ts';
import type { Casting, NamedRole } from '../../revise/casting.ts';
import { fixtures, HEARTS } from '../cast.ts';
import { cellOf } from '../course.ts';
import { boss, bossShotSpeed, enemy, enemyShots } from '../foes.ts';
import { liftOf } from '../populate.ts';
import type { Spot } from '../sketch.ts';
import { recount } from './crowd.ts';
import { fitEnds } from './ends.ts';
import { actorsOf } from './roster.ts';
import { freeSpots, moveToNearest } from './spots.ts';

/** How many of a newcomer a level gets: as the first of its role, and beside others. */
const USUAL: Partial<Record<Role, number[]>> = { enemy: [7, 3], pickup: [48, 16], hazard: [3, 2] };

export const CASTING: Casting = {
  create,
  heroBox: (_patch, { art }) => traceBox(art, 'actor'),
  recount,
  usualCount: ({ game }, { role }) =>
    (USUAL[role]?.[Number(membersOf(game, role).length > 1)] ?? 0) * game.levels.length,
  fitEnds,
  rehouse,
  gun: ({ role }, difficulty) =>
    role === 'boss' ? { volley: { speed: bossShotSpeed(difficulty) } } : { shoot: enemyShots(difficulty) },
  usualAt,
};

function create({ game: { difficulty }, random }: Patch, role: NamedRole, id: string, wish: Wish): CastMember {
  const makers = {
    enemy: () => enemy(id, wish, difficulty),
    boss: () => boss(wish, difficulty, random.fork('boss')),
    pickup: () => pickup(id, wish),
    hazard: () => hazard(id, wish),
    friend: () => captive(wish),
  };
  return makers[role]();
}

function routeOf(parts: Components): string | undefined {
  return Object.keys(ROUTES).find((route) => route in parts);
}

/** Each stays where it was, at its new height. Those in the water come out, and swimmers take the pools there are. */
function rehouse({ game, random }: Patch, member: CastMember, was: CastMember): void {
  if (routeOf(was.components) === routeOf(member.components)) return;
  for (const level of game.levels) {
    const isWet = ({ x, y }: Spot): boolean => level.tiles[cellOf(y - 1)]?.[cellOf(x)] === '~';
    const actors = actorsOf(level, member.id);
    const misplaced = actors.filter((actor) => isWet(actor) !== Boolean(member.components.swim));
    for (const actor of actors) {
      actor.y += liftOf(was) - liftOf(member);
      // Its own numbers were for the old way of moving.
      delete actor.components;
      forget(game, `levels.${level.id}.actors.${actor.id}`);
    }
    if (misplaced.length === 0) continue;
    const spots = freeSpots(game, level, member, random.fork(level.id));
    const left = moveToNearest(misplaced, member.components.swim ? spots.filter(isWet) : spots);
    if (!member.components.swim) level.actors = level.actors.filter((actor) => !left.includes(actor));
  }
}

function usualAt({ random }: Patch, member: CastMember, difficulty: number): Components {
  const shots = { speed: bossShotSpeed(difficulty) };
  switch (member.role) {
    case 'hero':
      return components({ health: { points: HEARTS[difficulty - 1] } });
    case 'enemy':
      return { ...components({ shoot: enemyShots(difficulty) }), ...enemy(member.id, member, difficulty).components };
    case 'boss':
      return {
        ...boss(member, difficulty, random.fork('boss')).components,
        ...components({ volley: shots, rain: shots }),
      };
    default:
      return fixtures(difficulty).find(({ id }) => id === member.id)?.components ?? {};
  }
}
