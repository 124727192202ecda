import { KindName } from '../core/schema/brief.ts';
import type { Game } from '../core/schema/game.ts';
import type { Note } from '../core/schema/vocabulary.ts';
import { describeGame, type GameDescription } from '../core/summary.ts';
import { readSet } from './json-lines.ts';

const FIELDS = [
  'kind',
  'goal',
  'place',
  'season',
  'palette',
  'difficulty',
  'levels',
  'lives',
  'title',
  'language',
  'assist',
  'feel',
  'form',
] as const;

/** What must hold of a sentence's game. `sentences/README.md` explains each key. */
type Expectation = Partial<Record<(typeof FIELDS)[number], (string | number | boolean)[]>> & {
  abilities?: string[];
  noAbilities?: string[];
  ideas?: string[];
  noIdeas?: string[];
  cast?: Record<string, string[][]>;
  absent?: Record<string, string[] | '*'>;
  /** Names for the picture of what the hero fires. */
  shot?: string[];
  /** The pictures of enemies that shoot. */
  shooters?: string[];
  heroName?: string[];
  note?: boolean;
};

export interface Row {
  text: string;
  lang: string;
  tags: string[];
  expect: Expectation;
}

export type Summary = GameDescription & {
  feel: string;
  form?: string;
  shotArt: string;
  ideas: string[];
  notes: Note[];
};

export function readRows(set: string): Row[] {
  return readSet(set);
}

export function summarise({ game, notes }: { game: Game; notes: Note[] }): Summary {
  const shotArt = game.cast.find(({ id, art }) => id === 'hero-shot' && art.id !== id)?.art.id ?? '';
  const ideas = game.levels.map(({ idea }) => idea);
  return { ...describeGame(game), feel: feelOf(game), form: game.form, shotArt, ideas, notes };
}

/** Told from how the hero moves: slow to come down, quick to start, or slow to start. */
function feelOf({ cast }: Game): string {
  const { run, jump } = cast.find(({ role }) => role === 'hero')?.components ?? {};
  if (!run || !jump) return 'usual';
  if (jump.riseTicks > 27) return 'floaty';
  return run.startTicks < 5 ? 'snappy' : run.startTicks > 10 ? 'heavy' : 'usual';
}

/** Rows with no kind are open to any, unless all that they expect is to be turned down. */
export function allowsOurKinds({ expect }: Row): boolean {
  return expect.kind?.some((kind) => KindName.safeParse(kind).success) ?? expect.note !== true;
}

/** Each expectation that does not hold, in words. */
export function missesOf(expect: Expectation, summary: Summary): string[] {
  const misses: string[] = [];
  const check = (holds: boolean, what: string, found: unknown): void => {
    if (!holds) misses.push(`${what}, found ${JSON.stringify(found)}`);
  };
  const artOf = (role: string): string[] => summary.cast.filter((member) => member.role === role).map(({ art }) => art);
  const abilities: string[] = summary.abilities;
  for (const field of FIELDS) {
    check(
      expect[field]?.some((value) => value === summary[field]) ?? true,
      `${field} ${expect[field]}`,
      summary[field],
    );
  }
  for (const ability of expect.abilities ?? []) check(abilities.includes(ability), `ability ${ability}`, abilities);
  for (const ability of expect.noAbilities ?? []) check(!abilities.includes(ability), `no ${ability}`, abilities);
  for (const idea of expect.ideas ?? []) check(summary.ideas.includes(idea), `idea ${idea}`, summary.ideas);
  for (const idea of expect.noIdeas ?? []) check(!summary.ideas.includes(idea), `no ${idea}`, summary.ideas);
  for (const [role, members] of Object.entries(expect.cast ?? {})) {
    for (const names of members) check(shows(artOf(role), names), `${role} ${names[0]}`, artOf(role));
  }
  for (const [role, names] of Object.entries(expect.absent ?? {})) {
    check(names === '*' ? artOf(role).length === 0 : !shows(artOf(role), names), `no ${role} ${names}`, artOf(role));
  }
  check(!expect.shot || shows([summary.shotArt], expect.shot), `shot ${expect.shot}`, summary.shotArt);
  const shooters = summary.cast.filter(({ shoots }) => shoots).map(({ art }) => art);
  for (const name of expect.shooters ?? []) check(shows(shooters, [name]), `${name} to shoot`, shooters);
  const heroName = summary.cast.find((member) => member.role === 'hero')?.name ?? '';
  check(expect.heroName?.includes(heroName) ?? true, `hero's name ${expect.heroName}`, heroName);
  const abouts = summary.notes.map((note) => note.about);
  check(expect.note === undefined || expect.note === abouts.length > 0, expect.note ? 'a note' : 'no note', abouts);
  return misses;
}

/** For a sentence that asks for another kind of game: what can still be asked of the game made in its place. */
export function fallbackMissesOf({ place, season, palette, cast = {} }: Expectation, summary: Summary): string[] {
  const { hero, ...others } = cast;
  const everyone = summary.cast.map((member) => member.art);
  const unseen = Object.values(others)
    .flat()
    .filter((names) => !shows(everyone, names));
  return [
    ...missesOf({ place, season, palette, cast: hero && { hero } }, summary),
    ...unseen.map((names) => `${names[0]} in any role, found ${JSON.stringify(everyone)}`),
  ];
}

function shows(arts: string[], names: string[]): boolean {
  return arts.some((art) => names.some((name) => `-${art}-`.includes(`-${name}-`)));
}
