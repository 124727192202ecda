import type { Region } from '../../../assets-gen/image.ts';
import { TILE } from '../../../assets-gen/look.ts';
import type { Placed } from '../../assemble/cast.ts';
import type { Handling, Point } from '../../schema/easel.ts';
import { type Level, SOLID_TILES } from '../../schema/game.ts';
import { type Easel, FEET, isPrincipal, OVERHEAD_BRUSHES, presentSeat, stockOf } from '../easel.ts';
import { fixtures } from './cast.ts';
import { endings } from './check.ts';
import { cellOf, cornerOf, feetIn, INSIDE, keyOf, plus, ROOM } from './grid.ts';

const FURNITURE = 'heart chest pot keg spike-trap key';

function insideOf(actor: Placed): Region {
  const { left, top, right, bottom } = INSIDE;
  const corner = plus(cornerOf(cellOf(actor)), { x: left, y: top });
  return { ...corner, width: right - left + 1, height: bottom - top + 1 };
}

/** Each room's floor, and the wall between two rooms. The view never goes where there is no room. */
function areas(_level: Level, actors: readonly Placed[]): Region[] {
  const rooms = actors.filter(({ components }) => components.chamber).map(insideOf);
  const isRoom = (x: number, y: number): boolean => rooms.some((room) => room.x === x && room.y === y);
  return rooms.flatMap((room) => [
    { ...room, width: isRoom(room.x + ROOM.width, room.y) ? ROOM.width : room.width },
    ...(isRoom(room.x, room.y + ROOM.height)
      ? [{ ...room, y: room.y + room.height, height: ROOM.height - room.height }]
      : []),
  ]);
}

function handling(actor: Placed): Handling {
  const { role, box, components } = actor;
  const { chamber, darkness, barrier, entrance } = components;
  if (darkness) return { stance: 'loose', body: FEET, hidden: true, fixed: true };
  if (chamber) return { stance: 'loose', body: FEET, hidden: true, within: insideOf(actor) };
  if (barrier) {
    const isDoor = Math.max(box.width, box.height) > TILE;
    const isShutter = barrier.opensBy === 'fight';
    return { stance: 'loose', body: box, blocks: true, spared: isDoor, fixed: isShutter, late: isShutter };
  }
  return {
    stance: 'loose',
    body: role === 'hero' ? box : FEET,
    needed: isPrincipal(actor),
    late: Boolean(entrance?.wave) && role !== 'boss',
    // The last room is won by beating its boss.
    ...(role === 'boss' && { within: insideOf(actor) }),
  };
}

function seat(actor: Placed): Point {
  const { barrier, spikeTrap } = actor.components;
  if (!(barrier ?? spikeTrap)) return feetIn({ x: 0, y: 0 });
  return actor.box.width > TILE ? presentSeat(actor) : { x: TILE / 2, y: TILE };
}

function reach(level: Level, actors: readonly Placed[]): (actor: Placed) => boolean {
  const hero = actors.find(({ role }) => role === 'hero');
  const ways = hero ? endings(level, [...actors], cellOf(hero)) : [];
  return (actor) => ways.some((reached) => reached.has(keyOf(cellOf(actor))));
}

export const EASEL: Easel = {
  brushes: OVERHEAD_BRUSHES,
  walls: `${SOLID_TILES}~`,
  areas,
  stock: (game) => stockOf(game, 'pickup enemy hazard', fixtures(game.difficulty), FURNITURE),
  handling,
  seat,
  reach,
};
