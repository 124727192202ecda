import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import { components } from '../../schema/components.ts';
import type { Level } from '../../schema/game.ts';
import type { Place } from '../../schema/vocabulary.ts';
import type { Plan } from '../action/style.ts';
import { carve, type Doorway } from './carve.ts';
import { type FloorPlan, type Link, planFloor, type Room } from './floor-plan.ts';
import { furnish, type Piece } from './furnish.ts';
import { type Cell, INSIDE, plus, ROOM, spanning } from './grid.ts';
import { hasTraps, ideaOf, nameOf } from './ideas.ts';

const INDOORS: readonly Place[] = ['castle', 'city', 'house', 'space'];
const LIGHTS: readonly Level['light'][] = [
  ['day', 'day'],
  ['dawn', 'day'],
  ['day', 'dusk'],
];
const LOCKS = { key: 'door', switch: 'rune-gate', crates: 'crates' } as const;

function doorwayOf({ from, to }: Link, room: Room, along: number): Doorway {
  const side = room === from ? plus(to.place, from.place, -1) : plus(from.place, to.place, -1);
  if (side.x !== 0) return { side, at: { x: side.x > 0 ? ROOM.width - 1 : 0, y: along } };
  return { side, at: { x: along, y: side.y > 0 ? ROOM.height - 1 : INSIDE.top - 1 } };
}

function barrierIn({ at, side }: Doorway, corner: Cell, cast: string): Piece {
  const along = { x: Math.abs(side.y), y: Math.abs(side.x) };
  return { cast, ...spanning(plus(plus(corner, at), along, -1), plus(plus(corner, at), along)) };
}

/** Long games have smaller levels, and a game of one level has the largest. */
function sizeOf(index: number, total: number): number {
  if (index === total - 1) return 2;
  return total > 4 ? index % 2 : Math.min(index, 1);
}

export function layOut(plan: Plan, index: number, total: number, random: Random): Level {
  const idea = ideaOf(plan, index, total);
  const traps = hasTraps(plan);
  const built = INDOORS.includes(plan.look.place);
  const arena: FloorPlan = {
    rooms: [{ place: { x: 0, y: 0 }, sort: 'arena', depth: 0, zone: 0, holds: [] }],
    links: [],
  };
  const { rooms, links } =
    plan.form === 'arena' ? arena : planFloor(sizeOf(index, total), idea, traps, random.fork('plan'));
  const extent = (axis: 'x' | 'y'): number => Math.max(...rooms.map(({ place }) => place[axis])) + 1;
  const rows = Array.from({ length: extent('y') * ROOM.height }, () =>
    Array<string>(extent('x') * ROOM.width).fill('#'),
  );
  const doors = links.map((link) => {
    const [middle, sway] = link.from.place.y === link.to.place.y ? [8, 2] : [14, 6];
    return { link, along: middle + (built || link.to.sort === 'lair' ? 0 : random.int(-sway, sway)) };
  });
  const switches = rooms.flatMap(({ holds }) => holds).filter((thing) => thing === 'switch').length;

  const pieces = rooms.flatMap((room, number): Piece[] => {
    const own = doors.filter(({ link }) => link.from === room || link.to === room);
    const order = {
      sort: room.sort,
      idea,
      built,
      doorways: own.map(({ link, along }) => doorwayOf(link, room, along)),
    };
    const stream = random.fork(`room-${number}`);
    const carving = carve(order, stream);
    const corner = { x: room.place.x * ROOM.width, y: room.place.y * ROOM.height };
    for (const [y, row] of carving.rows.entries()) rows[corner.y + y]?.splice(corner.x, ROOM.width, ...row);
    const barriers = own.flatMap(({ link, along }): Piece[] => {
      const lock = link.from === room && link.lock;
      const cast = lock ? LOCKS[lock] : (room.sort === 'ambush' || room.sort === 'lair') && 'shutter';
      const counted = lock === 'switch' && { components: components({ barrier: { opensBy: lock, count: switches } }) };
      return cast ? [{ ...barrierIn(doorwayOf(link, room, along), corner, cast), ...counted }] : [];
    });
    return [...furnish({ ...order, room, carving, difficulty: plan.difficulty, traps }, stream), ...barriers];
  });
  if (idea === 'darkness') {
    // Wider than the level, since darkness thins out towards its ends.
    const box = { width: (extent('x') + 1) * ROOM.width * TILE, height: rows.length * TILE };
    pieces.push({ cast: 'darkness', x: (extent('x') * ROOM.width * TILE) / 2, y: box.height, box });
  }
  return {
    id: `level-${index + 1}`,
    name: nameOf(plan, idea, index),
    idea,
    light: idea === 'darkness' ? ['dusk', 'night'] : (LIGHTS[index % LIGHTS.length] ?? ['day', 'day']),
    tiles: rows.map((row) => row.join('')),
    actors: pieces.map((piece, number) => ({
      id: piece.cast === 'hero' || piece.cast === 'exit' ? piece.cast : `${piece.cast}-${number}`,
      ...piece,
    })),
    hints: [],
  };
}
