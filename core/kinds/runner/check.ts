import { TILE } from '../../../assets-gen/look.ts';
import { type Placed, placedActors } from '../../assemble/cast.ts';
import type { FlapMove, RunMove } from '../../schema/catalogue/runner.ts';
import type { Edit } from '../../schema/edit.ts';
import type { Game, Level } from '../../schema/game.ts';
import type { Problem } from '../kind.ts';
import { Course } from '../platformer/course.ts';
import { JUMP } from './cast.ts';
import { worthOfLap } from './finish.ts';
import { pillarTiles } from './gaps.ts';
import { type Path, runnerOf, type Stroke, trace, WAYS, type Way } from './line.ts';
import { type Cue, cuesOf } from './track.ts';

/** A jump begun this much later, and held for this share of the usual distance. The designed one comes first. */
const VARIANTS = [1, 0.6, 0.35, 0.2].flatMap((hold) => [0, 8, -8, 16, 24, -16].map((later) => ({ later, hold })));
/** Whole ticks at speed move a press by a few pixels. */
const SLOP = 4;
/** A flapping hero's height, and room to spare. */
const FLAPPER_PIXELS = 24;

function touches({ points, box }: Path, { x, y, box: own }: Placed): boolean {
  return points.some(
    (feet) => Math.abs(feet.x - x) * 2 < box.width + own.width && feet.y > y - own.height && feet.y - box.height < y,
  );
}

function shifted(way: Way, later: number, hold = 1): Way {
  if (way.stroke?.button !== 'jump') return way;
  const { from, to } = way.stroke;
  return { ...way, stroke: { button: 'jump', from: from + later, to: from + later + (to - from) * hold } };
}

/** For each move of a run, the way in which this hero can take it with the most pickups, if there is one. */
function waysThrough(game: Game, level: Level): { cue: Cue; way?: Way }[] {
  const actors = placedActors(game.cast, level);
  const hero = actors.find(({ role }) => role === 'hero');
  const runner = hero && runnerOf(hero.box, hero.components);
  const terrain = new Course(level.tiles, []);
  return cuesOf<RunMove>(level).map((cue) => {
    const designed = WAYS[cue.move];
    if (!runner || !designed) return { cue };
    const near = actors.filter(({ x }) => x > cue.x + designed.from && x < cue.x + designed.to);
    const [foes, pickups] = [near.filter((each) => each.components.harm), near.filter(({ role }) => role === 'pickup')];
    const passes = (way: Way): boolean => {
      const path = trace(terrain, runner, cue, way);
      return path.isClear && !foes.some((foe) => touches(path, foe));
    };
    let best: { way: Way; gathered: number } | undefined;
    for (const { later, hold } of designed.stroke?.button === 'jump' ? VARIANTS : VARIANTS.slice(0, 1)) {
      const way = shifted(designed, later, hold);
      if (!passes(way) || !passes(shifted(way, SLOP)) || !passes(shifted(way, -SLOP))) continue;
      const path = trace(terrain, runner, cue, way);
      const gathered = pickups.filter((pickup) => touches(path, pickup)).length;
      if (!best || gathered > best.gathered) best = { way, gathered };
      if (gathered === pickups.length) break;
    }
    return { cue, way: best?.way };
  });
}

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

/** Three numbers for each move. A run has where to press, where to let go, and 1 to jump or 0 to slide. */
export function guide(game: Game, level: Level): number[] {
  if (game.form === 'flap') {
    // A flight has 0, where the gap ends, and its height.
    return cuesOf<FlapMove>(level).flatMap(({ move, x, y }) => [0, x + (pillarTiles(move) * TILE) / 2 + 8, y]);
  }
  return waysThrough(game, level).flatMap(({ cue, way }) => {
    const stroke: Stroke | undefined = (way ?? WAYS[cue.move as RunMove])?.stroke;
    return stroke ? [cue.x + stroke.from, Math.round(cue.x + stroke.to), Number(stroke.button === 'jump')] : [];
  });
}
