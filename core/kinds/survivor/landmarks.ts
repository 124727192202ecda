import type { Random } from '../../../assets-gen/random.ts';

/** The tile at an offset from a landmark's middle, or nothing where it leaves the ground as it is. */
export type Landmark = (across: number, down: number) => string | undefined;

/** No landmark reaches further from its middle. */
export const LANDMARK_REACH = 5;

/** From 0 at its middle to 1 at its lumpy edge. */
function blob(random: Random, width: number, height: number): (across: number, down: number) => number {
  const [turn, lobes] = [random.between(0, 6), random.int(2, 3)];
  return (across, down) =>
    Math.hypot(across / width, down / height) / (1 + 0.16 * Math.sin(lobes * Math.atan2(down, across) + turn));
}

function pond(random: Random): Landmark {
  const depth = blob(random, random.between(2.4, 3.2), random.between(1.7, 2.2));
  return (across, down) => (depth(across, down) < 1 ? '~' : undefined);
}

function bridgedPond(random: Random): Landmark {
  const depth = blob(random, 4.2, 2.5);
  return (across, down) => {
    const isCrossing = across === 0 || across === 1;
    if (depth(across, down) < 1) return isCrossing ? '=' : '~';
    return isCrossing && Math.abs(down) <= 4 ? ':' : undefined;
  };
}

/** Clumps small enough for a horde to flow round, about a trodden clearing. */
export function grove(random: Random): Landmark {
  const corners = random.shuffle([-4, 0, 3].flatMap((left) => [-3, 1].map((top) => [left, top] as const)));
  const clumps = corners
    .slice(0, random.int(3, 5))
    .map(([left, top]) => ({ left, top: top + random.int(0, 1), size: random.pick([1, 2, 2]) }));
  const clearing = blob(random, 2.2, 1.5);
  return (across, down) => {
    const isWithin = ({ left, top, size }: (typeof clumps)[number]): boolean =>
      across >= left && across < left + size && down >= top && down < top + size;
    if (clumps.some(isWithin)) return '#';
    return clearing(across, down) < 1 ? ':' : undefined;
  };
}

function ruin(random: Random): Landmark {
  const [width, height] = [random.int(3, 4), random.int(2, 3)];
  const fallen = random.int(0, 5);
  return (across, down) => {
    if (Math.abs(across) > width || Math.abs(down) > height) return undefined;
    const isCorner = Math.abs(across) === width && Math.abs(down) === height;
    return isCorner && Number(across > 0) + 2 * Number(down > 0) !== fallen ? '#' : '_';
  };
}

function circle(random: Random): Landmark {
  const stones = random.pick(['0,4 4,0 3,3', '2,3 4,0']).split(' ');
  return (across, down) => {
    if (stones.includes(`${Math.abs(across)},${Math.abs(down)}`)) return '#';
    return Math.hypot(across, down) < 2.4 ? ':' : undefined;
  };
}

function fountain(): Landmark {
  return (across, down) => {
    const [x, y] = [Math.abs(across - 0.5), Math.abs(down - 0.5)];
    if (x < 2 && y < 1) return '~';
    return x < 4 && y < 3 && x + y < 6 ? '_' : undefined;
  };
}

/** What each sort of field is dotted with. */
export const FIELD_IDEAS = {
  ponds: [pond, pond, bridgedPond, bridgedPond, grove, grove, circle],
  groves: [grove, grove, grove, pond, pond, circle, ruin],
  ruins: [ruin, ruin, fountain, grove, grove, pond, circle],
  circles: [circle, circle, grove, grove, bridgedPond, pond, fountain],
} satisfies Record<string, ((random: Random) => Landmark)[]>;
export type FieldIdea = keyof typeof FIELD_IDEAS;
