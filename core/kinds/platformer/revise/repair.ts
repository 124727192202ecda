import { placedActors } from '../../../assemble/cast.ts';
import { paint, takeOut } from '../../../edit/by-hand.ts';
import type { Actor, Game, Level } from '../../../schema/game.ts';
import type { Patch, Problem } from '../../kind.ts';
import { checkRoute } from '../check.ts';
import { mend } from '../mend.ts';
import { moverOf } from '../physics.ts';
import { Reach } from '../reach.ts';
import { bringWithinReach, lowerFoes, slowSurges } from './ease.ts';
import { heroOf } from './hero.ts';
import { repairNote } from './notes.ts';
import { hasQuota } from './quotas.ts';
import { exitOf } from './roster.ts';

const MOST_MENDS = 120;
/** A level that has to be mended is mended for a slightly weaker hero, so that no jump is left needing every pixel. */
const MARGIN = 0.9;
const LOWEST_JUMP = 1.1;

/** What the search is given in place of a level, to ask it something else. The tiles are the level's own. */
type Trial = (level: Level) => Level;

export function repair(patch: Patch, before: Game): number {
  const { game, notes } = patch;
  const known = new Set(before.levels.map((level) => routeKey(before, level)));
  const lowered = lowerFoes(game);
  const mends = game.levels.map((level) => {
    const foes = Number(level.actors.some(({ cast }) => lowered.includes(cast)));
    if (known.has(routeKey(game, level))) return foes;
    return foes + mendLevel(game, level) + slowSurges(game, level) + bringWithinReach(patch, level, before);
  });
  const mended = mends.flatMap((count, index) => (count > 0 ? [index + 1] : []));
  if (mended.length > 0) notes.push(repairNote(game.language, mended));
  return mends.reduce((sum, count) => sum + count, 0);
}

/** All that decides where the hero can go, and whether they may have to go back. */
function routeKey(game: Game, level: Level): string {
  const { box, components } = heroOf(game);
  const fixed = placedActors(game.cast, level).filter(({ role }) => role === 'hazard' || role === 'fixture');
  return JSON.stringify([
    moverOf(box, components),
    level.tiles,
    fixed.map(({ x, y, box }) => [x, y, box]),
    hasQuota(level),
  ]);
}

function mendLevel(game: Game, level: Level): number {
  const weaker = weakened(game);
  const mendWay = (trial: Trial, codes?: string[]): number =>
    problemOf(game, trial(level), codes)
      ? mendAll(weaker, game, level, trial, codes) + mendAll(game, game, level, trial, codes)
      : 0;
  const onward = mendWay(withoutTask);
  const back = hasQuota(level) ? mendWay(reversed, ['exit-unreachable']) : 0;
  return onward + back + (back > 0 ? mendWay(withoutTask) : 0);
}

function mendAll(played: Game, game: Game, level: Level, trial: Trial, codes?: string[]): number {
  for (let count = 0; count < MOST_MENDS; count++) {
    const at = problemOf(played, trial(level), codes)?.at;
    // The last way spares the hazards.
    const edits = at && mend(played, trial(level), at).at(-1);
    if (!edits) return count;
    for (const edit of edits) {
      if (edit.op === 'paint') paint(game, edit);
      if (edit.op === 'take-out') takeOut(game, edit);
    }
  }
  return MOST_MENDS;
}

function problemOf({ cast }: Game, level: Level, codes?: string[]): Problem | undefined {
  const actors = placedActors(cast, level);
  const reach = Reach.of(level.tiles, actors);
  const problem = reach && checkRoute(reach, actors);
  return problem && (!codes || codes.includes(problem.code)) ? problem : undefined;
}

function weakened(game: Game): Game {
  const hero = structuredClone(heroOf(game));
  const { run, jump } = hero.components;
  if (run) run.speed *= MARGIN;
  if (jump) jump.heightTiles = Math.max(jump.heightTiles * MARGIN, Math.min(jump.heightTiles, LOWEST_JUMP));
  return { ...game, cast: game.cast.map((member) => (member.id === hero.id ? hero : member)) };
}

function withoutTask(level: Level): Level {
  const exit = exitOf(level);
  return { ...level, actors: level.actors.map((actor) => (actor === exit ? { ...actor, components: {} } : actor)) };
}

/** From the exit to the start, with every gate open, as for a hero who goes back for what was missed. */
function reversed(level: Level): Level {
  const [hero, exit] = [level.actors.find(({ cast }) => cast === 'hero'), exitOf(level)];
  if (!hero || !exit) return level;
  const turned = (actor: Actor): Actor[] => {
    const gate = actor.components?.gate;
    if (actor === hero) return [{ ...hero, x: exit.x, y: exit.y }];
    if (actor === exit) return [{ ...exit, x: hero.x, y: hero.y, components: {} }];
    if (gate) return [{ ...actor, components: { gate: { ...gate, count: 0 } } }];
    return actor.cast === 'key' || actor.cast === 'switch' ? [] : [actor];
  };
  return { ...level, actors: level.actors.flatMap(turned) };
}
