import type { Random } from '../../../assets-gen/random.ts';
import type { Placed } from '../../assemble/cast.ts';
import type { Actor, Level } from '../../schema/game.ts';
import { around, type Cell, cellOf, cellsIn, cellsUnder, distance, feetIn, keyOf } from './grid.ts';
import { floorOf, type StandingRoom, waysInto } from './rooms.ts';

export type Spot = Omit<Actor, 'id' | 'cast'>;

function groundOf(actor: Placed): Cell[] {
  const { shuttle, barrier, spikeTrap, exit } = actor.components;
  const at = cellOf(actor);
  if (barrier ?? spikeTrap) return cellsUnder(actor);
  if (!shuttle) return around(at, exit || actor.role === 'hero' ? 1 : 0);
  const ends = [at.x, at.x + shuttle.acrossTiles];
  return cellsIn(Math.min(...ends), at.y - 1, Math.max(...ends), at.y + 1);
}

/** One room while it is being filled. */
export class Space {
  readonly room: StandingRoom;
  readonly share: number;
  readonly ways: Cell[];
  readonly floor: Cell[];
  readonly taken: Set<number>;
  /** What a hazard must not stand beside. */
  readonly obstacles: Set<number>;
  /** The waves of those in the role that is being stocked. */
  readonly waves: number[];
  private far?: Cell[];

  constructor(level: Level, room: StandingRoom, share: number, role: string, random: Random) {
    this.room = room;
    this.share = share;
    this.ways = waysInto(level, room);
    this.floor = random.shuffle(floorOf(level, room));
    this.waves = room.actors
      .filter((actor) => actor.role === role)
      .map((actor) => actor.components.entrance?.wave ?? 0);
    const keysOf = (actors: Placed[]): Set<number> => new Set(actors.flatMap(groundOf).map(keyOf));
    const isMoving = (actor: Placed): boolean => actor.role === 'enemy' || actor.role === 'boss';
    this.taken = keysOf(room.actors.filter((actor) => role === 'enemy' || !isMoving(actor)));
    this.obstacles = keysOf(room.actors.filter((actor) => actor.role !== 'pickup' && !isMoving(actor)));
  }

  isFree(cell: Cell): boolean {
    return !this.taken.has(keyOf(cell));
  }

  /** A space is filled with one role, so `cells` never changes. */
  beyondWays(cells: number): Cell[] {
    this.far ??= this.floor.filter((cell) => this.ways.every((way) => distance(way, cell) >= cells));
    return this.far;
  }

  /** The wave, from `first`, that is furthest short of its size. Later waves are larger. */
  thinnestWave(first: number, last: number): number {
    const fullness = (wave: number): number => this.waves.filter((other) => other === wave).length / (2 + wave);
    const choices = Array.from({ length: last - first + 1 }, (_, step) => first + step);
    return choices.reduce((best, wave) => (fullness(wave) < fullness(best) ? wave : best));
  }

  take(cell: Cell, wave = 0, twist = 0): Spot {
    this.taken.add(keyOf(cell));
    this.waves.push(wave);
    return { ...feetIn(cell), ...(wave + twist > 0 && { components: { entrance: { wave, twist } } }) };
  }
}
