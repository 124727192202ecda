import { createRandom, type Random } from '../../../assets-gen/random.ts';
import type { Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { HORDE, PORTAL } from './cast.ts';
import { type Cell, FENCE, feetIn, isWalkable, reachableFrom } from './ground.ts';
import { FIELD_IDEAS, type FieldIdea, grove, LANDMARK_REACH, type Landmark } from './landmarks.ts';

const WIDTH = 77;
const HEIGHT = 57;
const MIDDLE: Cell = [38, 28];
/** In cells: how far the middle of a landmark is from the next at the least, and from the edge. */
const APART = { across: 11, down: 9 };
const MARGIN = 10;
const OFFSETS = Array.from({ length: LANDMARK_REACH * 2 + 1 }, (_, index) => index - LANDMARK_REACH);
const LIGHTS: Level['light'][] = [
  ['day', 'dusk'],
  ['dawn', 'day'],
  ['day', 'day'],
];

type Ground = string[][];

function put(ground: Ground, column: number, row: number, tile: string | undefined): void {
  const cells = ground[row];
  if (tile && cells?.[column] !== undefined) cells[column] = tile;
}

function fenceIn(ground: Ground, random: Random): void {
  const turn = random.between(0, 6);
  for (const [row, cells] of ground.entries()) {
    for (const column of cells.keys()) {
      const fromEdge = Math.min(column, row, WIDTH - 1 - column, HEIGHT - 1 - row);
      if (fromEdge < (Math.sin(column * 0.55 + row * 0.62 + turn) > 0.35 ? FENCE + 1 : FENCE)) cells[column] = '#';
    }
  }
}

/** Two winding roads that cross in the middle, and so always lead back to it. */
function layRoads(ground: Ground, random: Random): void {
  const bend = (): ((along: number) => number) => {
    const [size, rate] = [random.between(2, 3.5) * random.pick([-1, 1]), random.between(0.11, 0.17)];
    return (along) => Math.round(size * Math.sin(along * rate));
  };
  const [eastward, southward] = [bend(), bend()];
  const pave = (column: number, row: number): void => {
    for (const [across, down] of [0, 1].flatMap((x) => [0, 1].map((y) => [x, y] as const))) {
      put(ground, column + across, row + down, ':');
    }
  };
  for (let column = 0; column < WIDTH; column++) pave(column, MIDDLE[1] + eastward(column - MIDDLE[0]));
  for (let row = 0; row < HEIGHT; row++) pave(MIDDLE[0] + southward(row - MIDDLE[1]), row);
}

/** Places at random, each as near another as it may be, so that every view holds a few. */
function landmarkSpots(random: Random): Cell[] {
  const span = (size: number): number[] =>
    Array.from({ length: Math.floor((size - 2 * MARGIN) / 2) + 1 }, (_, index) => MARGIN + index * 2);
  const spots = [MIDDLE];
  for (const [column, row] of random.shuffle(span(WIDTH).flatMap((x) => span(HEIGHT).map((y): Cell => [x, y])))) {
    if (spots.every(([x, y]) => Math.abs(x - column) >= APART.across || Math.abs(y - row) >= APART.down)) {
      spots.push([column, row]);
    }
  }
  return spots.slice(1);
}

function raiseLandmarks(ground: Ground, idea: FieldIdea, random: Random): void {
  // In reading order, so that neighbours differ.
  const spots = landmarkSpots(random).sort(([, one], [, other]) => one - other);
  const order = random.shuffle(FIELD_IDEAS[idea]);
  for (const [index, [column, row]] of spots.entries()) {
    const cellsOf = (landmark: Landmark): { x: number; y: number; tile: string | undefined }[] =>
      OFFSETS.flatMap((down) =>
        OFFSETS.map((across) => ({ x: column + across, y: row + down, tile: landmark(across, down) })),
      );
    const wanted = cellsOf((order[index % order.length] ?? grove)(random));
    // A road would cut a pond into scraps.
    const isCut = wanted.some(({ x, y, tile }) => tile === '~' && ground[y]?.[x] === ':');
    for (const { x, y, tile } of isCut ? cellsOf(grove(random)) : wanted) {
      if (ground[y]?.[x] === '.') put(ground, x, y, tile);
    }
  }
}

function layPlaza(ground: Ground): void {
  for (let down = -2; down <= 3; down++) {
    for (let across = -3; across <= 4; across++) {
      if (Math.abs(across - 0.5) + Math.abs(down - 0.5) < 5.5) put(ground, MIDDLE[0] + across, MIDDLE[1] + down, '_');
    }
  }
}

/** A gem must never fall where nobody can fetch it. */
function fillPockets(ground: Ground): void {
  const reached = new Set(reachableFrom(ground, MIDDLE).map(([column, row]) => row * WIDTH + column));
  for (const [row, cells] of ground.entries()) {
    for (const [column, tile] of cells.entries()) {
      if (isWalkable(tile) && !reached.has(row * WIDTH + column)) cells[column] = '#';
    }
  }
}

export function layOut({ seed }: Plan, index: number, total: number, random: Random): Level {
  const ideas = createRandom(seed, 'field-ideas').shuffle(Object.keys(FIELD_IDEAS) as FieldIdea[]);
  const idea = ideas[index % ideas.length] ?? 'ponds';
  const ground = Array.from({ length: HEIGHT }, () => Array<string>(WIDTH).fill('.'));
  layRoads(ground, random.fork('roads'));
  raiseLandmarks(ground, idea, random.fork('landmarks'));
  layPlaza(ground);
  fenceIn(ground, random.fork('fence'));
  fillPockets(ground);
  return {
    id: `level-${index + 1}`,
    name: '',
    idea,
    light: LIGHTS[(total - 1 - index) % LIGHTS.length] ?? ['day', 'day'],
    tiles: ground.map((cells) => cells.join('')),
    actors: [
      { id: 'hero', cast: 'hero', ...feetIn(MIDDLE) },
      { id: HORDE, cast: HORDE, ...feetIn([MIDDLE[0], MIDDLE[1] + 3]) },
      { id: PORTAL, cast: PORTAL, ...feetIn([MIDDLE[0] + 4, MIDDLE[1]]) },
    ],
    hints: [],
  };
}
