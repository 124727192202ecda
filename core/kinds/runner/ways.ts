import { type Placed, placedActors } from '../../assemble/cast.ts';
import type { RunMove } from '../../schema/catalogue/runner.ts';
import type { Game, Level } from '../../schema/game.ts';
import { Course } from '../platformer/course.ts';
import { type Path, runnerOf, trace, WAYS, type Way } from './line.ts';
import { type Cue, cuesOf } from './track.ts';

/** A jump begun this much later, and held for this share of the usual distance. The designed one comes first. */
const VARIANTS = [1, 0.6, 0.35, 0.2].flatMap((hold) => [0, 8, -8, 16, 24, -16].map((later) => ({ later, hold })));
/** Whole ticks at speed move a press by a few pixels. */
const SLOP = 4;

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
export function waysThrough(game: Game, level: Level): { cue: Cue; way?: Way }[] {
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
