import { BREAKOUT_READER } from '../kinds/breakout/read/reader.ts';
import { BUBBLE_READER } from '../kinds/bubble/read/reader.ts';
import { CATCH_READER } from '../kinds/catch/read/reader.ts';
import { FARM_READER } from '../kinds/farm/read/recognise.ts';
import { MAZE_READER } from '../kinds/maze/read/reader.ts';
import { PLATFORMER_READER } from '../kinds/platformer/read/reader.ts';
import { RACER_READER } from '../kinds/racer/read/reader.ts';
import { RUNNER_READER } from '../kinds/runner/read/reader.ts';
import { SHOOTER_READER } from '../kinds/shooter/read/reader.ts';
import { SNAKE_READER } from '../kinds/snake/read/reader.ts';
import { SURVIVOR_READER } from '../kinds/survivor/read/reader.ts';
import { TOPDOWN_READER } from '../kinds/topdown/read/reader.ts';
import { TOWER_DEFENSE_READER } from '../kinds/tower-defense/read/reader.ts';
import { KindName } from '../schema/brief.ts';
import { describedKinds } from './described-kind.ts';
import type { KindReader } from './reading.ts';
import type { Sense } from './sense.ts';
import { holds, NAMED, type Story } from './signs.ts';
import { is, sensesOf, type Term } from './term.ts';

/** The first wins a tie. */
export const READERS: Record<KindName, KindReader> = {
  platformer: PLATFORMER_READER,
  farm: FARM_READER,
  shooter: SHOOTER_READER,
  topdown: TOPDOWN_READER,
  survivor: SURVIVOR_READER,
  'tower-defense': TOWER_DEFENSE_READER,
  bubble: BUBBLE_READER,
  runner: RUNNER_READER,
  catch: CATCH_READER,
  maze: MAZE_READER,
  snake: SNAKE_READER,
  racer: RACER_READER,
  breakout: BREAKOUT_READER,
};

/** What a kind gains by being the nearest to one that cannot be made, where that one is named or only described. */
const STANDS_IN = { named: 9, described: 3 };
const REFUSED = -100;

/** What a kind needs in its own favour to be what the maker meant. */
const SHOWN = 5;

/** The kind with the most in its favour. */
export function chooseKind(story: Story): KindName {
  const described = describedKinds(story).map(({ nearest }) => nearest?.kind);
  const scores = KindName.options.map(
    (kind) => scoreOf(kind, story, STANDS_IN.named) + (described.includes(kind) ? STANDS_IN.described : 0),
  );
  return KindName.options[scores.indexOf(Math.max(...scores))] ?? 'platformer';
}

export function isShown(kind: KindName, story: Story): boolean {
  return scoreOf(kind, story, 0) >= SHOWN;
}

function scoreOf(kind: KindName, story: Story, standingIn: number): number {
  const { signs, leaning } = READERS[kind];
  const names = story.names.flatMap((term) =>
    sensesOf(term).map((sense) => weightOfName(kind, sense, term, standingIn)),
  );
  return (
    Math.max(0, ...names) +
    Math.min(0, ...names) +
    (leaning?.(story) ?? 0) +
    signs.reduce((sum, { weight, clues }) => sum + (holds(clues, story) ? weight : 0), 0)
  );
}

function weightOfName(kind: KindName, sense: Sense, term: Term, standingIn: number): number {
  const isNamed = sense.is === 'kind' && sense.kind === kind;
  if (term.negated) return isNamed && !is(term, 'verb') ? REFUSED : 0;
  const isNearest = sense.is === 'other-kind' && sense.nearest?.kind === kind;
  const weight = isNamed ? (sense.weight ?? NAMED) : isNearest ? standingIn : 0;
  // What the maker's friends play gives way to what the maker asks for.
  return term.talk ? weight / 4 : weight;
}
