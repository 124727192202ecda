import { type Place, TILE, VIEW_WIDTH } from '../look.ts';
import { createRandom, type Random } from '../random.ts';
import { hash } from '../scenery/paint/noise.ts';

const COLUMNS = VIEW_WIDTH / TILE;
/** A whole number of floors, so that the floor loops with the map. */
const ROWS = 72;
const MIDDLE = COLUMNS / 2;

type Route = (random: Random) => (x: number, y: number) => string;

/** A line down the map that swings from side to side and ends where it began. */
function meander(random: Random, swing: number): (y: number) => number {
  const [first, second] = [random.between(0, 7), random.between(0, 7)];
  const turn = (Math.PI * 2) / ROWS;
  return (y) => (Math.sin(y * turn * 2 + first) * 0.7 + Math.sin(y * turn * 5 + second) * 0.3) * swing;
}

/** Smooth hills from -1 to 1, about six cells across. */
function relief(random: Random): (x: number, y: number) => number {
  const salt = random.int(0, 9999);
  return (x, y) => {
    const [column, row, across, down] = [Math.floor(x / 6), Math.floor(y / 6), (x % 6) / 6, (y % 6) / 6];
    const along = (line: number): number =>
      hash(column + salt, line % (ROWS / 6)) * (1 - across) + hash(column + salt + 1, line % (ROWS / 6)) * across;
    return (along(row) * (1 - down) + along(row + 1) * down) * 2 - 1;
  };
}

/** The ground, with now and then a block by itself. `crowding` is from 0 to 1. */
function open(x: number, y: number, crowding = 0.3, ground = '.'): string {
  const [column, row] = [Math.floor(x / 4), Math.floor(y / 4)];
  const luck = hash(column, row) / crowding;
  const size = luck < 0.7 ? 2 : luck < 1 ? 1 : 0;
  const [across, down] = [(x % 4) - (row & 1), (y % 4) - (column & 1)];
  return Math.min(across, down) >= 0 && Math.max(across, down) < size ? '#' : ground;
}

const valley: Route = (random) => {
  const [bend, height] = [meander(random, 6), relief(random)];
  const crossing = random.int(4, 30);
  const offshore = (x: number, y: number): number => Math.abs(x + 0.5 - MIDDLE - bend(y)) - 2.4 - height(x, y);
  return (x, y) => {
    const bridge = y - ((y + 36 - crossing) % 36);
    if (y - bridge < 2) return Math.min(offshore(x, bridge), offshore(x, bridge + 1)) < 0 ? '=' : ':';
    const out = offshore(x, y);
    return out < 0 ? '~' : out + height(x, y) * 5 > 7 ? '#' : out > 2 ? open(x, y) : '.';
  };
};

const trail: Route = (random) => {
  const [bend, height] = [meander(random, 5), relief(random)];
  return (x, y) => {
    const out = Math.abs(x + 0.5 - MIDDLE - bend(y));
    if (Math.abs(x + 0.5 - Math.round(MIDDLE + bend(40))) < 5 && Math.abs(y - 40) < 4) return '_';
    if (out < 1.2) return ':';
    if (out > 3 && height(x, y) < -0.45) return '~';
    return out + height(x, y) * 9 > 9 ? '#' : out > 3 && height(x, y) > -0.2 ? open(x, y) : '.';
  };
};

const isles: Route = (random) => {
  const height = relief(random);
  return (x, y) => {
    const level = height(x, y) + Math.abs(x - MIDDLE) * 0.045 - 0.4;
    return level < 0 ? '~' : level > 0.42 ? '#' : level > 0.2 ? open(x, y) : '.';
  };
};

/** Blocks on both sides of an avenue, or of a canal, each with a `kerb` round it. Some are squares and ponds. */
function town(middle: string, kerb: string): Route {
  return (random) => {
    const salt = random.int(0, 9999);
    return (x, y) => {
      const side = x < MIDDLE ? 0 : 1;
      const out = Math.abs(x + 0.5 - MIDDLE);
      const along = (y + side * 4) % ROWS;
      const [luck, down] = [hash(Math.floor(along / 12) + salt, side), along % 12];
      if (out < 2) return middle === '~' && y % 24 > 0 && y % 24 < 3 ? '=' : middle;
      if (down < 3) return down > 0 && (out - 0.5 + Math.floor(luck * 97)) % 11 < 2 && out > 4 ? '#' : '.';
      if (out < 3) return '.';
      if (down === 3 || down === 11 || out < 4) return kerb;
      if (luck < 0.12 && out > 7 && out < 13 && down > 4 && down < 10) return '~';
      return luck < 0.4 ? open(x, y, 0.9, '_') : '#';
    };
  };
}

/** Furnished rooms, with doors between them. */
function rooms(middle: string): Route {
  return (random) => {
    const salt = random.int(0, 9999);
    return (x, y) => {
      const [room, down, out] = [Math.floor(y / 18), y % 18, Math.abs(x + 0.5 - MIDDLE)];
      if (out < 2) return middle;
      if (down < 3 || out > 14) return '#';
      const isTiled = hash(room + salt, x < MIDDLE ? 0 : 1) < 0.4 && out > 4 && down > 4 && down < 16;
      const ground = isTiled ? '_' : '.';
      return down > 3 && down < 17 && out > 3 && out < 13 ? open(x, y, 0.6, ground) : ground;
    };
  };
}

const WILD = [valley, trail, isles];
const OWN_ROUTES: Partial<Record<Place, Route[]>> = {
  beach: [isles, valley, trail],
  underwater: [trail, isles, valley],
  sky: [isles, valley, trail],
  desert: [trail, valley, isles],
  // A sea of lava would swallow the shots.
  volcano: [valley, trail, valley],
  castle: [town('~', '.'), town(':', '.'), rooms(':')],
  city: [town('.', ':'), town('~', ':'), town('_', ':')],
  house: [rooms(':'), rooms('.'), rooms('_')],
};

/** The lands that pass under the first levels of an upward flight. Each loops, and later levels meet them again. */
export function routesOver(place: Place, seed: number, levels: number): string[][] {
  const routes = OWN_ROUTES[place] ?? WILD;
  return routes.slice(0, levels).map((route, index) => {
    const markAt = route(createRandom(seed, `flight/route-${index}`));
    return Array.from({ length: ROWS }, (_, y) => Array.from({ length: COLUMNS }, (_, x) => markAt(x, y)).join(''));
  });
}
