import { TILE } from '../../../assets-gen/look.ts';
import { type Placed, placedActors } from '../../assemble/cast.ts';
import type { Edit } from '../../schema/edit.ts';
import type { Game, Level } from '../../schema/game.ts';
import type { Problem } from '../kind.ts';
import { JUMP } from './cast.ts';
import { worthOfLap } from './finish.ts';
import { type Cue, cuesOf } from './track.ts';
import { waysThrough } from './ways.ts';

/** A flapping hero's height, and room to spare. */
const FLAPPER_PIXELS = 24;

function tooNarrow(level: Level, { components }: Placed): Cue[] {
  const beat = ((components.jump?.heightTiles ?? 0) * TILE * (components.flap?.liftPercent ?? 0)) / 100;
  const room = ({ x }: Cue): number => level.tiles.filter((row) => row[Math.floor(x / TILE)] === '.').length * TILE;
  return cuesOf(level).filter((cue) => beat + FLAPPER_PIXELS > room(cue));
}

export function check(game: Game, level: Level): Problem[] {
  const placed = placedActors(game.cast, level);
  const hero = placed.find(({ role }) => role === 'hero');
  const exit = placed.find(({ components }) => components.exit)?.components.exit;
  if (!placed.some(({ components }) => components.course && components.chain)) {
    return [{ code: 'no-course', hint: 'Place an actor with `course` and `chain`, to run the stage.' }];
  }
  if (!hero?.components.sprint || !hero.components.jump || !hero.components.body) {
    return [{ code: 'cannot-run', hint: 'Give the hero `sprint`, `jump` and `body`.' }];
  }
  if (!exit) return [{ code: 'no-exit', hint: 'Place a finish line.' }];
  // Each lap scores again.
  if (exit.needs !== 'score' && exit.count > worthOfLap(game, level, exit.needs)) {
    return [{ code: 'task-impossible', hint: `The finish needs ${exit.count}, which is more than the stage holds.` }];
  }
  const [stuck] = hero.components.flap
    ? tooNarrow(level, hero)
    : waysThrough(game, level).flatMap(({ cue, way }) => (way ? [] : cue));
  if (!stuck) return [];
  return [
    { code: 'unreachable', hint: `The hero cannot get past this ${stuck.move}.`, at: { x: stuck.x, y: stuck.y } },
  ];
}

/** The course was designed for the usual jump. */
export function mend(): Edit[][] {
  const usual = Object.entries(JUMP).map(
    ([parameter, value]): Edit => ({ op: 'assign', cast: 'hero', component: 'jump', parameter, value }),
  );
  return [...usual.map((edit) => [edit]), usual];
}
