import type { Patch } from '../kinds/kind.ts';
import { CASTING } from '../kinds/platformer/revise/casting.ts';
import { ROUTES } from '../schema/catalogue/routes.ts';
import { Manner } from '../schema/catalogue/shooter.ts';
import { Tactic } from '../schema/catalogue/topdown.ts';
import { components, granting, paceOf } from '../schema/components.ts';
import type { Change, EditOf, Way } from '../schema/edit.ts';
import type { CastMember } from '../schema/game.ts';
import { byId, refusal } from './lookup.ts';
import { declared, limit } from './numbers.ts';
import { forget, isMakers, movePaths } from './set-by.ts';

type Route = keyof typeof ROUTES;

const ROUTE_NAMES = Object.keys(ROUTES) as Route[];
const AIRBORNE: readonly Way[] = ['swoop', 'haunt'];

/** The ways in which this one could get about. Those of a horde or a short kind, and pests, have only their own. */
export function waysOpenTo(member: CastMember): Way[] {
  const { role, components: parts } = member;
  if (role !== 'enemy' || parts.march || parts.pursue || parts.pest) return [];
  if (parts.foe) return Tactic.options.filter((each) => each !== 'snipe' || granting(parts, 'shoot').length > 0);
  if (parts.flier) return [...Manner.options];
  const mover = paceOf(parts)?.component;
  return mover === undefined || mover in ROUTES ? [...ROUTE_NAMES, 'still'] : [];
}

export function wayOf({ components: parts }: Pick<CastMember, 'components'>): Way {
  const { foe, entrance } = parts;
  const tactic = foe && [foe.tactic, foe.secondTactic, foe.thirdTactic][entrance?.twist ?? 0];
  return tactic ?? parts.flier?.manner ?? ROUTE_NAMES.find((route) => parts[route]) ?? 'still';
}

export function setWay(patch: Patch, { cast, way }: EditOf<'way'>): Change {
  const { game } = patch;
  const member = byId(game.cast, cast);
  if (!waysOpenTo(member).includes(way)) throw refusal(`"${cast}" cannot get about as "${way}".`);
  const { foe, flier } = member.components;
  const actors = game.levels.flatMap((level) => level.actors);
  // Some fight or fly otherwise than their sort, so to name its own way is still a change.
  const waves = actors.flatMap(({ components: own }) => (own?.wave?.member === cast ? [own.wave] : []));
  const others = foe ? [foe.secondTactic, foe.thirdTactic] : waves.map(({ manner }) => manner);
  const from = [wayOf(member), ...others].find((each) => each !== way && each !== 'own') ?? way;
  if (foe) {
    const fights = [foe, ...actors.flatMap((actor) => (actor.cast === cast && actor.components?.foe) || [])];
    const flies = AIRBORNE.includes(way) || (foe.flies && !AIRBORNE.includes(foe.tactic));
    for (const each of fights) Object.assign(each, { tactic: way, secondTactic: way, thirdTactic: way, flies });
  } else if (flier) {
    flier.manner = Manner.parse(way);
    for (const wave of waves) wave.manner = 'own';
  } else if (from !== way)
    reroute(
      patch,
      member,
      ROUTE_NAMES.find((route) => route === way),
    );
  return { what: `cast.${cast}.way`, from, to: way };
}

/** It keeps a speed that the maker set, and is otherwise as quick for its new route as it was for the old. */
function reroute(patch: Patch, member: CastMember, route: Route | undefined): void {
  const { game } = patch;
  const was = structuredClone(member);
  const pace = paceOf(was.components);
  const path = `cast.${member.id}`;
  for (const old of ROUTE_NAMES) delete member.components[old];
  const part = route && components({ [route]: {} })[route];
  if (route && part) Object.assign(member.components, { [route]: part });
  if (route && part && pace && 'speed' in part) {
    const old = `${path}.${pace.component}.speed`;
    const usual = Number(declared({ component: pace.component, parameter: 'speed' }).default);
    const speed = isMakers(game, old) ? pace.speed : Math.round((part.speed * pace.speed) / usual);
    part.speed = limit({ component: route, parameter: 'speed' }, speed).allowed;
    movePaths(game, old, `${path}.${route}.speed`);
  }
  for (const old of ROUTE_NAMES.filter((each) => each !== route)) forget(game, `${path}.${old}`);
  // Routes belong to levels seen from the side, where each has a height and a ground of its own.
  CASTING.rehouse(patch, member, was);
}
