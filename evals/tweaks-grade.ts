import { isDeepStrictEqual } from 'node:util';
import { KindName } from '../core/schema/brief.ts';
import type { CastSummary } from '../core/summary.ts';
import { readSentence } from '../core/understand/read.ts';
import { readSet } from './json-lines.ts';
import { missesOf, type Row, type Summary } from './understanding-grade.ts';

const GUARDED = [
  'title',
  'kind',
  'goal',
  'place',
  'season',
  'palette',
  'difficulty',
  'levels',
  'lives',
  'abilities',
  'jumpHeight',
  'layout',
  'daySeconds',
  'rainPercent',
  'form',
  'fireRate',
  'length',
] as const;
const ROLES = ['hero', 'enemy', 'boss', 'pickup', 'hazard', 'friend', 'crop', 'animal', 'tower'];
const TOLERANCE = 0.05;
const OTHER_KIND = /another kind of game|kiểu trò chơi khác/;

/** `up`, `down`, `new`, a factor, or a choice that more of the cast now have. */
type Move = string | number;

/** The values of each of a kind's own parameters, by the cast member or placed actor that has it. */
export type Knobs = Record<string, Record<string, unknown>>;

/** `sentences/README.md` explains each key. */
export interface TweakRow extends Omit<Row, 'expect'> {
  base: string;
  expect?: Row['expect'];
  moves?: Record<string, Move>;
  may?: string[];
}

export function readTweakRows(set: string): TweakRow[] {
  return readSet(set);
}

/** Whether both the kind that a row starts from and any that it asks for exist. */
export function counts({ base, expect }: TweakRow): boolean {
  const isMade = !readSentence(base).notes.some(({ message }) => OTHER_KIND.test(message));
  return isMade && (expect?.kind?.some((kind) => KindName.safeParse(kind).success) ?? true);
}

/** Each expectation that does not hold, and each thing that changed unasked, in words. */
export function tweakMissesOf(row: TweakRow, before: Summary, after: Summary): string[] {
  const moved = Object.entries(row.moves ?? {}).flatMap(([path, move]) => {
    const [from, to] = [valueAt(path, before, move), valueAt(path, after, move)];
    return hasMoved(isChoice(move) ? 'up' : move, from, to) ? [] : [`${path} ${move}, found ${from} → ${to}`];
  });
  const free = freedBy(row);
  const states = (name: string): unknown[] => [before, after].map((summary) => stateOf(name, summary));
  const strayed = [...GUARDED, ...ROLES]
    .filter((name) => !free.has(name) && !isDeepStrictEqual(...(states(name) as [unknown, unknown])))
    .map(
      (name) =>
        `${name} unchanged, found ${states(name)
          .map((state) => JSON.stringify(state))
          .join(' → ')}`,
    );
  return [...missesOf(row.expect ?? {}, after), ...moved, ...strayed, ...turnedUnasked(row, free, before, after)];
}

function knobsOf(summary: Summary): Knobs {
  return Reflect.get(summary, 'knobs') ?? {};
}

/** A difficulty, a form or a kind moves any of them, and another cast those of its own role. */
function turnedUnasked({ moves = {} }: TweakRow, free: Set<string>, before: Summary, after: Summary): string[] {
  if (['difficulty', 'form', 'kind', 'layout'].some((name) => free.has(name))) return [];
  return Object.entries(knobsOf(before)).flatMap(([path, values]) =>
    Object.entries(values).flatMap(([id, from]) => {
      const to = knobsOf(after)[path]?.[id] ?? from;
      const isFree = `@${path}` in moves || free.has(id.replace(/(-\d+)?( .*)?$/, ''));
      return isFree || from === to ? [] : `${path} unchanged, found ${from} → ${to}`;
    }),
  );
}

function isChoice(move: Move): boolean {
  return typeof move === 'string' && !['up', 'down', 'new'].includes(move);
}

function freedBy({ expect = {}, moves = {}, may = [] }: TweakRow): Set<string> {
  return new Set([
    ...may,
    ...Object.keys(expect),
    ...Object.keys({ ...expect.cast, ...expect.absent }),
    ...(expect.heroName ? ['hero'] : []),
    ...(expect.abilities || expect.noAbilities || expect.shot || expect.kind || may.includes('abilities')
      ? ['fireRate']
      : []),
    ...(expect.kind ? ['form', 'length'] : []),
    ...(expect.noAbilities ? ['abilities'] : []),
    ...Object.keys(moves).map((path) => path.split(/[.:]/)[0] ?? path),
  ]);
}

function stateOf(name: string, summary: Summary): unknown {
  if (!ROLES.includes(name)) return summary[name as keyof Summary];
  return summary.cast.filter(({ role }) => role === name).map(({ art, health, speed }) => [art, health, speed]);
}

function valueAt(path: string, summary: Summary, move: Move): unknown {
  if (path.startsWith('@')) {
    const values = Object.values(knobsOf(summary)[path.slice(1)] ?? {});
    return values.reduce<number>((sum, value) => sum + Number(isChoice(move) ? String(value) === move : value), 0);
  }
  if (path.endsWith('.sorts')) return summary.cast.filter(({ role }) => path === `${role}.sorts`).length;
  const [, role, art, number] = /^([a-z]+)(?::([a-z-]+))?\.(speed|health|count)$/.exec(path) ?? [];
  if (!number) return summary[path as keyof Summary];
  const isMeant = (member: CastSummary): boolean =>
    member.role === role && (!art || `-${member.art}-`.includes(`-${art}-`));
  return summary.cast.filter(isMeant).reduce((sum, member) => sum + (member[number as 'speed'] ?? 0), 0);
}

function hasMoved(move: Move, from: unknown, to: unknown): boolean {
  if (move === 'new') return from !== to;
  if (typeof from !== 'number' || typeof to !== 'number') return false;
  if (typeof move === 'string') return move === 'up' ? to > from : to < from;
  return Math.abs(to / from / move - 1) <= TOLERANCE;
}
