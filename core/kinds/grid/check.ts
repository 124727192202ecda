import { type Placed, placedActors } from '../../assemble/cast.ts';
import type { Edit } from '../../schema/edit.ts';
import type { Game, Level } from '../../schema/game.ts';
import type { Problem } from '../kind.ts';
import { type Cell, cellOf, keyOf, nearest } from '../topdown/grid.ts';
import { allCells, BOARD, isOpen, reachOf } from './board.ts';

/** With fewer cells than this there is nothing to play in. */
const LEAST_ROOM = 12;

function isNeeded({ components: { opener, exit, morsel, collectible } }: Placed, actors: readonly Placed[]): boolean {
  const isOptional = actors.some(({ components }) => components.labyrinth?.toEat === 'nothing');
  return Boolean(opener ?? exit ?? morsel ?? (collectible && !isOptional));
}

export function check(game: Game, level: Level): Problem[] {
  const actors = placedActors(game.cast, level);
  const hero = actors.find(({ role }) => role === 'hero');
  if (!hero) return [];
  if (!actors.some(({ components }) => components.labyrinth ?? components.feast)) {
    return [{ code: 'no-way-to-win', hint: 'Put back the fixture that runs the level.' }];
  }
  const reach = reachOf(level, actors);
  if (!isOpen(level, cellOf(hero)) || reach.size < LEAST_ROOM) {
    return [{ code: 'hero-stranded', hint: 'Give the hero room to move.', at: { x: hero.x, y: hero.y } }];
  }
  // A switch comes first, since the rest may be behind its gates.
  const lost = actors
    .filter((actor) => isNeeded(actor, actors) && !reach.has(keyOf(cellOf(actor))))
    .sort((a, b) => Number(b.components.opener?.sort === 'switch') - Number(a.components.opener?.sort === 'switch'));
  return lost.slice(0, 1).map(({ x, y, components: { exit, opener } }) => ({
    code: exit ? 'unreachable-exit' : opener ? 'locked-out' : 'unreachable-food',
    hint: 'Clear a way to everything that the level asks for.',
    at: { x, y },
  }));
}

/** Digs from the place to where the hero can get, or for a hero who is shut in, towards the far side. */
export function mend(game: Game, level: Level, at: Cell): Edit[][] {
  const actors = placedActors(game.cast, level);
  const reach = reachOf(level, actors);
  const from = cellOf(at);
  const reached = allCells(level).filter((cell) => reach.has(keyOf(cell)));
  const away = { x: from.x + (from.x > BOARD.width / 2 ? -LEAST_ROOM : LEAST_ROOM), y: from.y };
  const to = reach.size < LEAST_ROOM || !isOpen(level, from) ? away : (nearest(from, reached) ?? from);
  const trench = [from];
  for (const { x, y } of trench) {
    if (x !== to.x) trench.push({ x: x + Math.sign(to.x - x), y });
    else if (y !== to.y) trench.push({ x, y: y + Math.sign(to.y - y) });
  }
  const cells = trench
    .filter((cell) => level.tiles[cell.y]?.[cell.x] && !isOpen(level, cell))
    .map(({ x, y }): [number, number] => [x, y]);
  const isInTrench = (actor: Placed): boolean => trench.some((cell) => keyOf(cell) === keyOf(cellOf(actor)));
  const bars = actors.filter(
    (actor) => (actor.role === 'hazard' || actor.components.mazeGate || actor.components.wormhole) && isInTrench(actor),
  );
  return [
    ...(cells.length > 0 ? [[{ op: 'paint', level: level.id, tile: '.', cells } as const]] : []),
    ...bars.map(({ id }): Edit[] => [{ op: 'take-out', level: level.id, actor: id }]),
  ];
}
