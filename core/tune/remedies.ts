import { TILE } from '../../assets-gen/look.ts';
import { type Placed, placedActors, worthTo } from '../assemble/cast.ts';
import { makersClaim } from '../edit/claims.ts';
import { KINDS } from '../kinds/index.ts';
import type { Diagnostic } from '../kinds/kind.ts';
import { type ComponentName, paceOf } from '../schema/components.ts';
import type { Edit } from '../schema/edit.ts';
import type { Game, Level } from '../schema/game.ts';
import type { Run } from '../schema/verdict.ts';

// Each function here lists remedies, the most fitting first. A remedy is a list of Edits that go together.

type Spot = { x: number; y: number };

const NEAR = 14 * TILE;
const SLOWER = 0.75;
const QUOTA_KEPT = 0.7;
/** A boss keeps a hit for each of its three phases. */
const BOSS_HITS = { least: 3, most: 6 };

export function forProblem(game: Game, level: Level, { code, at }: Diagnostic): Edit[][] {
  if (code === 'task-impossible') return lowerQuota(game, level);
  return at ? KINDS[game.kind].mend(game, level, at) : [];
}

export function forDeath(game: Game, level: Level, death: Run['deathPlaces'][number]): Edit[][] {
  const { ease } = KINDS[game.kind];
  if (ease) return ease(game, level, death.cause);
  const actors = nearestFirst(game, level, death);
  const terrain = KINDS[game.kind].mend(game, level, death);
  if (death.y > level.tiles.length * TILE) return terrain;
  const near = actors.filter((actor) => isNear(actor, death));
  const keeper = near.find(isKeeper);
  const killer =
    actors.find(({ cast }) => cast === death.cause) ??
    keeper ??
    actors.find((actor) => actor.components.surge && isInPath(actor, death)) ??
    near.find(isThreat);
  return killer ? [...tame(game, level, killer), ...terrain] : terrain;
}

/** A bot that gives up does not say why, so each of these is a guess. */
export function forStandstill(game: Game, level: Level, at: Spot): Edit[][] {
  const near = nearestFirst(game, level, at).filter((actor) => isNear(actor, at));
  const [keeper, threat] = [near.find(isKeeper), near.find(isThreat)];
  if (keeper) return tame(game, level, keeper);
  return [
    ...lowerQuota(game, level),
    ...KINDS[game.kind].mend(game, level, at).slice(0, 1),
    ...(KINDS[game.kind].ease?.(game, level) ?? []),
    ...(threat ? tame(game, level, threat) : []),
  ];
}

function nearestFirst(game: Game, level: Level, { x, y }: Spot): Placed[] {
  const distance = (actor: Placed): number => Math.hypot(actor.x - x, actor.y - y);
  return placedActors(game.cast, level).sort((a, b) => distance(a) - distance(b));
}

function isNear(actor: Placed, { x }: Spot): boolean {
  return Math.abs(actor.x - x) < NEAR;
}

function isInPath({ x, box, components }: Placed, at: Spot): boolean {
  const travel = (components.surge?.acrossTiles ?? 0) * TILE;
  return Math.abs(at.x - x - travel / 2) < (Math.abs(travel) + box.width) / 2 + TILE;
}

function isKeeper({ components }: Placed): boolean {
  return Boolean(components.boss ?? components.siege);
}

function isThreat({ role, components }: Placed): boolean {
  return role !== 'hero' && Boolean(components.harm ?? components.shoot);
}

/** What a level is built around is eased. Anything else is taken out, or slowed if the maker counted it. */
function tame(game: Game, level: Level, actor: Placed): Edit[][] {
  if (isKeeper(actor)) return [easeKeeper(game, actor)];
  const only = { level: level.id, actor: actor.id };
  const component = actor.components.surge ? 'surge' : paceOf(actor.components)?.component;
  const slow: Edit[][] = component
    ? [[{ op: 'scale', cast: actor.cast, component, parameter: 'speed', factor: SLOWER, only }]]
    : [];
  return actor.components.surge ? slow : [[{ op: 'take-out', ...only }], ...slow];
}

function easeKeeper(game: Game, { cast, components }: Placed): Edit[] {
  const hits = components.health?.points ?? 1;
  const fewerHits = Math.min(hits, BOSS_HITS.most, Math.max(BOSS_HITS.least, Math.round(hits * SLOWER)));
  const levers: [ComponentName, string, number][] = [
    ['health', 'points', fewerHits / hits],
    ['boss', 'warningTicks', 1 / SLOWER],
    ['boss', 'dizzyTicks', 1 / SLOWER],
    ['charge', 'speed', SLOWER],
    ['volley', 'speed', SLOWER],
    ['rain', 'speed', SLOWER],
    ['siege', 'everyTicks', 1 / SLOWER ** 2],
    ['siege', 'seconds', SLOWER],
  ];
  return levers
    .filter(([component]) => component in components)
    .map(([component, parameter, factor]): Edit => ({ op: 'scale', cast, component, parameter, factor }))
    .filter((edit) => !makersClaim(game, edit));
}

/** Never to nothing, which would take the goal away. */
function lowerQuota(game: Game, level: Level): Edit[][] {
  const actors = placedActors(game.cast, level);
  const exit = actors.find(({ components }) => components.exit)?.components.exit;
  if (!exit || exit.count <= 1) return [];
  const present = actors.reduce((sum, actor) => sum + worthTo(exit, actor), 0);
  const count = Math.max(1, Math.floor(Math.min(exit.count, present) * QUOTA_KEPT));
  return [[{ op: 'quota', level: level.id, count }]];
}
