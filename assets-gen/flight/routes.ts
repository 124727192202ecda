import { type Place, TILE, VIEW_WIDTH } from '../look.ts';
import { LANDS } from '../overhead/lands/index.ts';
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

/** Floor, with now and then a block by itself. */
function open(x: number, y: number): string {
  const luck = hash(Math.floor(x / 4), Math.floor(y / 4));
  const size = luck < 0.16 ? 2 : luck < 0.3 ? 1 : 0;
  return x % 4 >= 1 && x % 4 <= size && y % 4 >= 1 && y % 4 <= size ? '#' : '.';
}

const valley: Route = (random) => {
  const [bend, height] = [meander(random, 6), relief(random)];
  return (x, y) => {
    const out = Math.abs(x + 0.5 - MIDDLE - bend(y));
    const crossing = y % 36 === 10 || y % 36 === 11;
    if (out < 2.4 + height(x, y)) return crossing ? '=' : '~';
    if (crossing) return ':';
    return out + height(x, y) * 5 > 10.5 ? '#' : out > 5 ? open(x, y) : '.';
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

/** Blocks on both sides of an avenue, or of a canal. Some are squares and ponds. */
function town(middle: string): Route {
  return (random) => {
    const salt = random.int(0, 9999);
    return (x, y) => {
      const side = x < MIDDLE ? 0 : 1;
      const out = Math.abs(x + 0.5 - MIDDLE);
      const along = (y + side * 12) % ROWS;
      const [luck, down] = [hash(Math.floor(along / 12) + salt, side), along % 12];
      if (out < 2) return middle === '~' && y % 24 > 0 && y % 24 < 3 ? '=' : middle;
      const kerb = 5 + (Math.floor(luck * 97) % 3);
      if (down < 3 || out < kerb) return down === 6 && out > 3 && out < 4 ? '#' : '.';
      if (down === 3 || down === 11 || out < kerb + 1) return ':';
      if (luck < 0.3)
        return out > 9 && out < 13 && down > 5 && down < 9 && luck < 0.15 ? '~' : open(x, y) === '#' ? '#' : '_';
      return '#';
    };
  };
}

const WILD = [valley, trail, isles];
const OWN_ROUTES: Partial<Record<Place, Route[]>> = {
  beach: [isles, valley, trail],
  sky: [isles, valley, trail],
  desert: [trail, valley, isles],
  city: [town('.'), town('~'), town('_')],
};

/** The lands that pass under the first levels of an upward flight. Each loops, and later levels meet them again. */
export function routesOver(place: Place, seed: number, levels: number): string[][] {
  const routes = OWN_ROUTES[place] ?? (LANDS[place].walls.form === 'built' ? [town(':'), town('~'), town('_')] : WILD);
  return routes.slice(0, levels).map((route, index) => {
    const markAt = route(createRandom(seed, `flight/route-${index}`));
    return Array.from({ length: ROWS }, (_, y) => Array.from({ length: COLUMNS }, (_, x) => markAt(x, y)).join(''));
  });
}
