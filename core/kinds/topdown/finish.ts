import { TILE } from '../../../assets-gen/look.ts';
import { type Placed, placedActors, worthTo } from '../../assemble/cast.ts';
import type { Components } from '../../schema/components.ts';
import type { Hint, Level } from '../../schema/game.ts';
import type { Goal } from '../../schema/vocabulary.ts';
import { heroAbilities } from '../../summary.ts';
import { isCaptain } from '../action/cast.ts';
import type { Plan } from '../action/style.ts';
import { exitSpot } from './furnish.ts';
import { cellOf, cornerOf, feetIn, nearest, plus, ROOM } from './grid.ts';
import { nameOf } from './ideas.ts';
import { bossFor, floorOf, roomsOf, type StandingRoom, waysInto } from './rooms.ts';

type Task = NonNullable<Components['exit']>;

const COUNTED: Partial<Record<Goal, Task['needs']>> = {
  collect: 'collected',
  defeat: 'enemy-defeated',
  score: 'score',
};
const QUOTA = 0.75;
const SCORE_STEP = 50;
const DOOR_HINTS: Record<string, string> = { door: 'key', 'rune-gate': 'switch', crates: 'crates' };
const IDEA_HINTS = ['kegs', 'pools', 'traps'];

/** How much an actor can count towards a task. Pots and doors give a little score too, which is left as slack. */
export function worth(needs: Task['needs'], actor: Placed): number {
  const { collectible, health, hoard, ordeal } = actor.components;
  if (needs === 'survived') return Number(ordeal !== undefined);
  if (needs !== 'score') return worthTo({ needs, count: 0 }, actor);
  return (collectible?.score ?? 0) + (hoard?.score ?? 0) + (actor.role === 'fixture' ? 0 : (health?.score ?? 0));
}

function taskOf(plan: Plan, level: Level): Task {
  const actors = placedActors(plan.cast, level);
  const needs = COUNTED[plan.goal];
  if (plan.goal === 'survive') return { needs: 'survived', count: 1 };
  if (!needs) return { needs: 'boss-defeated', count: Number(actors.some(({ role }) => role === 'boss')) };
  const supply = actors.reduce((sum, actor) => sum + worth(needs, actor), 0);
  if (needs === 'score') return { needs, count: Math.floor((supply * QUOTA) / SCORE_STEP) * SCORE_STEP };
  const needsAll = plan.everyOne || (plan.form === 'arena' && needs === 'enemy-defeated');
  return { needs, count: needsAll ? supply : Math.ceil(supply * QUOTA) };
}

function seatBoss(plan: Plan, index: number, level: Level, last: StandingRoom): void {
  const boss = bossFor(plan, index);
  level.actors = level.actors.filter(({ cast }) => cast === boss?.id || (cast !== 'boss' && !isCaptain({ id: cast })));
  if (boss && !level.actors.some(({ cast }) => cast === boss.id)) {
    level.actors.push({ id: boss.id, cast: boss.id, x: last.marker.x, y: last.marker.y });
  }
}

function setOrdeal({ goal, difficulty, levels }: Plan, level: Level, { marker, sort }: StandingRoom): void {
  const parts = level.actors.find(({ id }) => id === marker.id)?.components;
  if (!parts) return;
  const seconds = (25 + difficulty * 5) * (sort === 'arena' ? (levels.length === 1 ? 4 : 2) : 1);
  if (goal === 'survive') parts.ordeal = { seconds, everyTicks: 120 - difficulty * 12 };
  else delete parts.ordeal;
}

/** A placed component replaces its cast member's whole, so these follow the difficulty here. */
function setPace({ cast, difficulty }: Plan, level: Level): void {
  for (const { cast: id, components: own } of level.actors) {
    const usual = cast.find((member) => member.id === id)?.components;
    if (own?.chamber) own.chamber.atOnce = (own.chamber.sort === 'arena' ? 5 : 3) + difficulty;
    if (own?.spikeTrap && usual?.spikeTrap) own.spikeTrap.everyTicks = usual.spikeTrap.everyTicks;
    if (own?.shuttle && usual?.shuttle) own.shuttle.speed = usual.shuttle.speed;
  }
}

/** The friend waits where the last level's exit would be. */
function setExit(plan: Plan, index: number, level: Level, room: StandingRoom): void {
  const friend = index === plan.levels.length - 1 ? plan.cast.find(({ role }) => role === 'friend') : undefined;
  let exit = level.actors.find(({ id }) => id === 'exit');
  if (!exit) {
    const hasDoorBelow = waysInto(level, room).some(({ y }) => y === room.corner.y + ROOM.height - 1);
    const cell = nearest(plus(room.corner, exitSpot(hasDoorBelow)), floorOf(level, room)) ?? cellOf(room.marker);
    exit = { id: 'exit', cast: 'exit', ...feetIn(cell) };
    level.actors.push(exit);
  }
  exit.cast = friend?.id ?? 'exit';
  exit.components = { exit: taskOf(plan, level) };
}

function hintsFor(plan: Plan, index: number, level: Level, rooms: StandingRoom[]): Hint[] {
  const within = ({ corner }: StandingRoom, teach: string): Hint => ({
    teach,
    x: (corner.x + ROOM.width / 2) * TILE,
    y: (corner.y + ROOM.height - 2) * TILE,
  });
  const abilities = heroAbilities(plan);
  const [start] = rooms;
  const [first = start, second = first] = rooms.filter(({ sort }) => sort === 'fight');
  if (!start || !first || !second) return [];
  const attacks = (['shoot', 'sword'] as const).filter((ability) => abilities.includes(ability)).slice(0, 1);
  const extras = (['dash', 'bomb', 'shield'] as const).filter((ability) => abilities.includes(ability));
  const lessons = [
    within(start, 'move'),
    ...[...new Set([start, first])].flatMap((room) => attacks.map((attack) => within(room, attack))),
    ...extras.map((ability) => within(ability === 'dash' ? first : second, ability)),
  ];
  const doors = level.actors.flatMap(({ cast, x, y }): Hint[] => {
    const teach = DOOR_HINTS[cast];
    const corner = cornerOf(cellOf({ x, y }));
    const inward = (at: number, from: number, size: number): number =>
      Math.min(Math.max(at, (from + 4) * TILE), (from + size - 3) * TILE);
    return teach ? [{ teach, x: inward(x, corner.x, ROOM.width), y: inward(y, corner.y, ROOM.height) }] : [];
  });
  const idea = IDEA_HINTS.includes(level.idea) && (level.idea !== 'pools' || attacks[0] === 'shoot');
  return [...doors, ...(index === 0 ? lessons : []), ...(idea ? [within(start, level.idea)] : [])];
}

export function finish(plan: Plan): void {
  for (const [index, level] of plan.levels.entries()) {
    const rooms = roomsOf(plan.cast, level);
    const last = rooms.find(({ sort }) => sort === 'lair' || sort === 'arena');
    level.name = nameOf(plan, level.idea, index);
    setPace(plan, level);
    if (!last) continue;
    seatBoss(plan, index, level, last);
    setOrdeal(plan, level, last);
    setExit(plan, index, level, last);
    level.hints = hintsFor(plan, index, level, rooms);
  }
}
