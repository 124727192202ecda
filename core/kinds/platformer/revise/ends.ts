import { TILE } from '../../../../assets-gen/look.ts';
import { membersOf } from '../../../assemble/roster.ts';
import { isHandPicked, isShapedByHand } from '../../../edit/by-hand.ts';
import { forget } from '../../../edit/set-by.ts';
import type { Actor, Game, Level } from '../../../schema/game.ts';
import { levelName } from '../../../theme/level-names.ts';
import type { Patch } from '../../kind.ts';
import { arena } from '../beats/ends.ts';
import { cellOf } from '../course.ts';
import { limitsFor } from '../layout.ts';
import { LOW, ROWS, Sketch } from '../sketch.ts';
import { exitOf, keeperOf, place } from './roster.ts';

type Keeper = 'boss' | 'siege';

/** In tiles, over the start of an arena that is added. */
const HEADROOM = 6;

export function wantedKeeper(game: Game, index: number): Keeper | undefined {
  if (index === game.levels.length - 1 && membersOf(game, 'boss').length > 0) return 'boss';
  return game.goal === 'survive' ? 'siege' : undefined;
}

export function nameOf({ look, language }: Game, level: Level, index: number): string {
  return levelName({ ...look, language }, keeperOf(level)?.cast === 'boss' ? 'boss' : level.idea, index);
}

/** Gives each level the keeper and the exit that the cast and the goal call for. An emptied arena stays as ground. */
export function fitEnds(patch: Patch): void {
  const { game } = patch;
  for (const [index, level] of game.levels.entries()) {
    const exit = exitOf(level);
    if (!exit) continue;
    exit.cast = index === game.levels.length - 1 && membersOf(game, 'friend').length > 0 ? 'friend' : 'exit';
    const [present, wanted] = [keeperOf(level), wantedKeeper(game, index)];
    if (present?.cast === wanted) continue;
    level.actors = level.actors.filter((actor) => actor !== present);
    if (wanted) seat(patch, level, exit, wanted);
    clearTask(game, level);
    level.name = nameOf(game, level, index);
  }
}

export function clearTask(game: Game, level: Level): void {
  delete exitOf(level)?.components;
  forget(game, `levels.${level.id}.quota`);
}

function seat({ game, random }: Patch, level: Level, exit: Actor, keeper: Keeper): void {
  const sketchFrom = (ground: number): Sketch => {
    const sketch = new Sketch(random.fork('arena'), limitsFor(game.difficulty, false));
    sketch.ground = ground;
    arena(sketch, keeper);
    return sketch;
  };
  const bare = sketchFrom(LOW + 2);
  const ground = (row = ''): string => row.slice(-bare.column).replaceAll('=', '.');
  const hasArena = bare.tiles().every((row, at) => ground(row) === ground(level.tiles[at]));
  const width = level.tiles[0]?.length ?? 0;
  // None of a level that was shaped by hand is cut off: the arena comes after all of it.
  const isKept = isShapedByHand(game, level);
  const sketch = hasArena ? bare : sketchFrom(isKept ? heightAtEnd(level) : ROWS - cellOf(exit.y));
  const start = hasArena ? width - bare.column : isKept ? width : endOfGround(level, exit);
  if (!hasArena) {
    const added = sketch.tiles();
    level.tiles = level.tiles.map((row, at) => row.slice(0, start) + (added[at] ?? ''));
  }
  // The arena is the keeper's alone.
  level.actors = level.actors.filter(
    (actor) =>
      actor.x < start * TILE || [exit.cast, 'darkness'].includes(actor.cast) || isHandPicked(game, level, actor),
  );
  for (const { cast, x, y } of sketch.fixtures) {
    const spot = { x: x + start * TILE, y };
    if (cast === 'exit') Object.assign(exit, spot);
    else place(level, cast, spot);
  }
}

function heightAtEnd({ tiles }: Level): number {
  const height = tiles.length - 1 - tiles.findLastIndex((row) => !row.endsWith('#'));
  return Math.min(Math.max(height, LOW), ROWS - HEADROOM);
}

/** The first column beyond the level ground that the exit stands on. */
function endOfGround({ tiles }: Level, { x, y }: Actor): number {
  let column = cellOf(x) + 1;
  while (tiles[cellOf(y)]?.[column] === '#' && tiles[cellOf(y) - 1]?.[column] === '.') column++;
  return column;
}
