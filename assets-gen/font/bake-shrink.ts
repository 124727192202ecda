import { type Colour, channels } from '../image.ts';

const MIN_COVERAGE = 0.4;
const OPAQUE = 0xff000000;
/** Dark lines carry a picture, so they get more than their share of votes. */
const DARK_BONUS = 1.5;
/** A dark patch of between these many pixels' worth of samples is a detail, such as an eye. */
const DETAIL_AREA = { min: 0.25, max: 1.8 };
const DETAIL_DARKNESS = 0.65;

/** Reduces a square of flat colours to `size` pixels a side. It picks colours, since averaging would blur them. */
export function shrink(samples: Uint32Array, size: number, samplesPerPixel: number): Uint32Array {
  const side = size * samplesPerPixel;
  const pixelOf = (x: number, y: number): number =>
    Math.floor(y / samplesPerPixel) * size + Math.floor(x / samplesPerPixel);
  const ballots = Array.from({ length: size * size }, (): Colour[] => []);
  samples.forEach((sample, index) => {
    if (isSolid(sample)) ballots[pixelOf(index % side, index / side)]?.push(sample);
  });
  const pixels = Uint32Array.from(ballots, (votes) =>
    votes.length < MIN_COVERAGE * samplesPerPixel ** 2 ? 0 : elect(votes) | OPAQUE,
  );

  // An eye that straddles four pixels loses the vote in all of them.
  for (const { colour, indices } of darkPatches(samples, side)) {
    const area = indices.length / samplesPerPixel ** 2;
    if (area < DETAIL_AREA.min || area > DETAIL_AREA.max) continue;
    if (indices.some((index) => pixels[pixelOf(index % side, index / side)] === colour)) continue;
    const middle = (place: (index: number) => number): number =>
      indices.reduce((sum, index) => sum + place(index) + 0.5, 0) / indices.length;
    const x = middle((index) => index % side);
    const y = middle((index) => Math.floor(index / side));
    // Ties go towards the middle of the picture, so that a pair of eyes stays symmetrical.
    pixels[pixelOf(x + Math.sign(side / 2 - x) * 0.01, y)] = colour | OPAQUE;
  }
  return pixels;
}

function isSolid(colour: Colour): boolean {
  return colour >>> 24 >= 128;
}

function darkness(colour: Colour): number {
  const [red, green, blue] = channels(colour);
  return 1 - (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

function elect(votes: Colour[]): Colour {
  const scores = [...new Set(votes)].sort().map((colour) => ({
    colour,
    score: votes.filter((vote) => vote === colour).length * (1 + DARK_BONUS * darkness(colour) ** 2),
  }));
  return scores.reduce((best, other) => (other.score > best.score ? other : best)).colour;
}

/** Connected areas of one dark colour. */
function darkPatches(samples: Uint32Array, side: number): { colour: Colour; indices: number[] }[] {
  const unvisited = samples.slice();
  const patches = [];
  for (let start = 0; start < unvisited.length; start++) {
    const colour = unvisited[start] ?? 0;
    if (!isSolid(colour) || darkness(colour) < DETAIL_DARKNESS) continue;
    const indices = [start];
    unvisited[start] = 0;
    for (const index of indices) {
      const column = index % side;
      for (const next of [
        index - side,
        index + side,
        column > 0 ? index - 1 : -1,
        column < side - 1 ? index + 1 : -1,
      ]) {
        if (unvisited[next] !== colour) continue;
        unvisited[next] = 0;
        indices.push(next);
      }
    }
    patches.push({ colour, indices });
  }
  return patches;
}
