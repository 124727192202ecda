/** Grades words said of a thing that was pointed at. `node evals/pointed.ts` prints the score and the misses. */
import { isDeepStrictEqual } from 'node:util';
import { placedActors } from '../core/assemble/cast.ts';
import { shotName, shotOf } from '../core/edit/fires.ts';
import { wayOf } from '../core/edit/ways.ts';
import { sayOf } from '../core/inspect/say.ts';
import { makeGame } from '../core/make.ts';
import { granting, paceOf } from '../core/schema/components.ts';
import type { Game } from '../core/schema/game.ts';
import { countCast } from '../core/summary.ts';
import { readSet } from './json-lines.ts';

type Facts = Record<string, string | number | boolean | undefined>;

export interface PointedRow {
  game: keyof typeof SENTENCES;
  /** The cast member, whose first placed actor is pointed at. */
  at: string;
  text: string;
  /** A number is a factor for health 0.5 or 2, speed, jump and price, and otherwise the value. */
  expect: Facts;
  batch?: number;
}

const SENTENCES = {
  crabs: 'a platformer where a fox collects apples and avoids crabs, with springs, 1 level',
  aliens: 'a shooter where a rocket fights aliens, 1 level',
  slimes: 'a top-down game where a knight fights slimes, 1 level',
  zombies: 'a survivor game where a wizard fights zombies',
  farm: 'a farm with carrots, two cows and crows',
  chuột: 'game đi cảnh chú mèo nhặt cá và tránh chuột, 1 màn',
};
/** What another thing, size or way of moving brings with it. */
const FOLLOWS: Record<string, string[]> = {
  art: ['name', 'health', 'speed', 'way', 'jump', 'score', 'shot', 'rate'],
  size: ['health', 'score', 'speed'],
  way: ['speed', 'jump'],
  shot: ['rate'],
};

const games = new Map<string, Game>();

export function gameFor(name: PointedRow['game']): Game {
  const game = games.get(name) ?? makeGame(SENTENCES[name], 1).game;
  games.set(name, game);
  return game;
}

export function pointedRows(): PointedRow[] {
  return readSet('pointed');
}

function factsOf(game: Game, cast: string, actor: string | undefined): Facts {
  const placed = game.levels.flatMap((level) => placedActors(game.cast, level)).find(({ id }) => id === actor);
  const member = game.cast.find(({ id }) => id === (actor ? placed?.cast : cast));
  if (!member) return { gone: true };
  const { art, name } = member;
  const parts = placed?.components ?? member.components;
  const [gun] = granting(parts, 'shoot').map((each) => parts[each]);
  const shot = shotOf(game, member);
  return {
    art: art.id,
    size: art.build,
    tint: art.tint,
    hat: art.hat,
    name: name.replace(/^Special | Đặc Biệt$/, ''),
    health: parts.health?.points,
    speed: (paceOf(parts) ?? parts.shuttle)?.speed,
    jump: (parts.jump ?? parts.hop ?? parts.spring)?.heightTiles,
    shot: shot ? (shotName(shot) ? shot.art.id : 'usual') : 'none',
    rate: gun && 'everyTicks' in gun ? 1 / gun.everyTicks : undefined,
    way: wayOf({ components: parts }),
    harm: parts.harm?.damage,
    score: parts.collectible?.score,
    price: parts.goods?.price,
  };
}

/** What is wrong with the game after a row's words. Empty if all that was asked for changed, and nothing else. */
export function missesOf({ game: name, at, text, expect }: PointedRow): string[] {
  const before = gameFor(name);
  const [actor, neighbour] = (before.levels[0]?.actors ?? []).filter(({ cast }) => cast === at).map(({ id }) => id);
  const { game, notes, changes } = sayOf(before, { level: 0, cast: at, actor, all: false }, text);
  const count = (of: Game): number =>
    [...countCast(of)].reduce((sum, [id, each]) => sum + (id.startsWith(at.replace(/\d+$/, '')) ? each : 0), 0);
  // Fewer may well take the one that was pointed at.
  const facts = (of: Game): Facts => ({ ...factsOf(of, at, expect.count ? undefined : actor), count: count(of) });
  const [was, is]: [Facts, Facts] = [facts(before), { ...facts(game), note: notes.length > 0 || undefined }];
  const free = expect.gone ? Object.keys(was) : Object.keys(expect).flatMap((key) => FOLLOWS[key] ?? []);
  const holds = (key: string): boolean => {
    const wanted = expect[key];
    const factor = Number(is[key]) / Number(was[key]);
    if (wanted === undefined) return free.includes(key) || is[key] === was[key];
    if (wanted === 'up' || wanted === 'down') return wanted === 'up' ? factor > 1 : factor < 1;
    const isFactor = ['speed', 'jump', 'price'].includes(key) || (key === 'health' && (wanted === 2 || wanted === 0.5));
    return isFactor ? Math.abs(factor / Number(wanted) - 1) < 0.05 : is[key] === wanted;
  };
  const misses = Object.keys({ ...was, ...is, ...expect })
    .filter((key) => !holds(key))
    .map((key) => `${key}: ${was[key]} → ${is[key]}`);
  const isSpared =
    !neighbour ||
    expect.count ||
    expect.all ||
    isDeepStrictEqual(factsOf(before, at, neighbour), factsOf(game, at, neighbour));
  const strays = changes.filter(({ what }) => !/^(cast|levels|quota|title|repairs|shot|abilities\.shoot)/.test(what));
  return [
    ...misses.filter((miss) => !miss.startsWith('all:')),
    ...(isSpared ? [] : ['another of its sort changed']),
    ...strays.map(({ what }) => `${what} changed`),
  ];
}

if (import.meta.main) {
  for (const [batch, rows] of Map.groupBy(pointedRows(), (row) => row.batch ?? 1)) {
    const missed = rows.map((row) => ({ row, misses: missesOf(row) })).filter(({ misses }) => misses.length > 0);
    console.log(`Batch ${batch}: ${rows.length - missed.length} of ${rows.length} fully right`);
    for (const { row, misses } of missed) console.log(`  ${row.at} "${row.text}": ${misses.join('; ')}`);
  }
}
