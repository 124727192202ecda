import { TILE } from '../../../../assets-gen/look.ts';
import { placedActors } from '../../../assemble/cast.ts';
import { limit } from '../../../edit/numbers.ts';
import type { CastMember, Game, Level } from '../../../schema/game.ts';
import type { Patch } from '../../kind.ts';
import { checkRoute } from '../check.ts';
import { approachOf } from '../guide.ts';
import { moverOf } from '../physics.ts';
import { Reach } from '../reach.ts';
import { heroOf, highestJump, usualHero } from './hero.ts';
import { actorsOf } from './roster.ts';
import { freeSpots, moveToNearest } from './spots.ts';

// What a weaker hero needs besides a way to the exit. The route search knows of none of it.

/** The part of the hero's highest jump that a foe may stand, to be jumped on or over. */
const FOE_SHARE = 0.7;
/** The most that a slow hero can outrun, as a part of their speed. */
const SURGE_SHARES = { across: 0.7, up: 0.1 };
const POWERS = ['speed', 'jumpPixels', 'airJumps', 'glideSpeed', 'slideSpeed', 'dashSpeed'] as const;

function isWeaker(hero: CastMember, other: CastMember): boolean {
  const [is, was] = [hero, other].map(({ box, components }) => moverOf(box, components));
  return POWERS.some((power) => (is?.[power] ?? 0) < (was?.[power] ?? 0));
}

/** Returns the ids of those whose boxes were lowered. */
export function lowerFoes(game: Game): string[] {
  const hero = heroOf(game);
  const { jump } = hero.components;
  if (!jump || jump.heightTiles >= (usualHero(hero).components.jump?.heightTiles ?? 0)) return [];
  const tallest = Math.floor(highestJump(hero) * TILE * FOE_SHARE);
  const tall = game.cast.filter(({ role, box }) => (role === 'boss' || role === 'enemy') && box.height > tallest);
  for (const foe of tall) foe.box = { ...foe.box, height: tallest };
  return tall.map(({ id }) => id);
}

export function slowSurges(game: Game, { actors }: Level): number {
  const hero = heroOf(game);
  const pace = hero.components.run?.speed ?? 0;
  if (pace >= (usualHero(hero).components.run?.speed ?? 0)) return 0;
  let slowed = 0;
  for (const surge of actors.flatMap(({ components }) => components?.surge ?? [])) {
    const share = surge.acrossTiles ? SURGE_SHARES.across : SURGE_SHARES.up;
    const fastest = limit({ component: 'surge', parameter: 'speed' }, pace * share).allowed;
    if (surge.speed > fastest) slowed++;
    surge.speed = Math.min(surge.speed, fastest);
  }
  return slowed;
}

/** Pickups, the medal and enemies that must be defeated come down to the hero, which leaves the terrain alone. */
export function bringWithinReach({ game, random }: Patch, level: Level, before: Game): number {
  const hero = heroOf(game);
  const placed = placedActors(game.cast, level);
  const reach = Reach.of(level.tiles, placed);
  if (!reach) return 0;
  const isShort = checkRoute(reach, placed)?.code === 'task-impossible';
  if (!isShort && !isWeaker(hero, heroOf(before)) && !isWeaker(hero, usualHero(hero))) return 0;
  const beyond = new Set(placed.filter((actor) => approachOf(reach, actor) < 0).map(({ id }) => id));
  const isWanted = ({ role, components }: CastMember): boolean =>
    components.collectible !== undefined || (role === 'enemy' && game.goal === 'defeat');
  let moved = 0;
  for (const member of game.cast.filter(isWanted)) {
    const stranded = actorsOf(level, member.id).filter(({ id }) => beyond.has(id));
    if (stranded.length === 0) continue;
    const left = moveToNearest(stranded, freeSpots(game, level, member, random.fork(level.id)));
    moved += stranded.length - left.length;
  }
  return moved;
}
