import { createImage, type Image, type Region } from '../../../assets-gen/image.ts';
import { INK } from '../../../assets-gen/sprites/colours.ts';
import { BLANK, type Inked, LINE, NOTHING } from './inks.ts';
import { maskOf, piecesOf, widened } from './mask.ts';

/** The least share of a pixel that a line, a dot, or a thin stroke of colour, must cover to be kept. */
const [THIN_LINE, SMALL_DOT, THIN_STROKE] = [0.035, 0.2, 0.22];
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y] as const)).filter(([x, y]) => x || y);
/** Crayon leaves much of the paper showing, so the paper's vote counts for less. */
const BLANK_WEIGHT = 0.4;

/** For each entry of the palette, the share that it covers of each pixel of the smaller picture. */
function sharesIn(inked: Inked, region: Region, width: number, height: number): Float32Array[] {
  const shares = inked.palette.map(() => new Float32Array(width * height));
  const samples = Math.max(3, Math.ceil(region.width / width));
  for (let y = 0; y < height * samples; y++) {
    const row = (region.y + Math.floor(((y + 0.5) * region.height) / (height * samples))) * inked.width + region.x;
    for (let x = 0; x < width * samples; x++) {
      const index = inked.values[row + Math.floor(((x + 0.5) * region.width) / (width * samples))] ?? NOTHING;
      const share = shares[index] as Float32Array;
      const at = Math.floor(y / samples) * width + Math.floor(x / samples);
      share[at] = (share[at] ?? 0) + 1 / samples ** 2;
    }
  }
  return shares;
}

/** Whether a thin thing runs through this pixel more than through those on either side, so that it comes out one wide. */
function isRidge(share: Float32Array, at: number, width: number, least: number): boolean {
  const own = share[at] ?? 0;
  const isBetween = (before = 0, after = 0): boolean =>
    own >= before && own > after && Math.min(before, after) < own * 0.45 && Math.max(before, after) < 0.5;
  const [left, right] = [at % width > 0 ? share[at - 1] : 0, at % width < width - 1 ? share[at + 1] : 0];
  return own >= least && (isBetween(left, right) || isBetween(share[at - width], share[at + width]));
}

/** The game gives every sprite an outline, so a drawn one round a filled shape would make two. */
function withoutRim(image: Image): Image {
  const { width, pixels } = image;
  const beside = (at: number): number[] => [
    at % width > 0 ? (pixels[at - 1] ?? 0) : 0,
    at % width < width - 1 ? (pixels[at + 1] ?? 0) : 0,
    pixels[at - width] ?? 0,
    pixels[at + width] ?? 0,
  ];
  const isRim = (at: number): boolean =>
    beside(at).includes(0) && beside(at).some((colour) => colour && colour !== INK);
  const peeled = pixels.map((colour, at) => (colour === INK && isRim(at) ? 0 : colour));
  // The corners of the rim touch no filling, and would be left behind as spurs.
  const isSpur = (at: number): boolean =>
    beside(at).includes(INK) &&
    [1, -1, width, -width].every((step) => !peeled[at + step]) &&
    AROUND.every(([across, down]) => peeled[at + down * width + across] !== INK);
  return { ...image, pixels: peeled.map((colour, at) => (colour === INK && isSpur(at) ? 0 : colour)) };
}

function withoutSpecks(image: Image): Image {
  const pieces = piecesOf(
    widened(
      maskOf(image, (at) => image.pixels[at]),
      1,
    ),
  );
  const solid = pieces.map((piece) => piece.filter((at) => image.pixels[at]));
  const largest = Math.max(...solid.map(({ length }) => length));
  for (const piece of solid) if (piece.length < largest * 0.02) for (const at of piece) image.pixels[at] = 0;
  return image;
}

/** Part of a picture at `scale`, in flat colours. Thin lines and dots come out a whole pixel wide, not as a blur. */
export function reduce(inked: Inked, region: Region, scale: number): Image {
  const image = createImage(
    Math.max(1, Math.round(region.width * scale)),
    Math.max(1, Math.round(region.height * scale)),
  );
  const { width, height, pixels } = image;
  const shares = sharesIn(inked, region, width, height);
  const cover = (shares[NOTHING] as Float32Array).map((share) => 1 - share);
  const line = shares[LINE] as Float32Array;
  const fills = Array.from(cover, (covered, at) => {
    const votes = shares.map((share, index) =>
      index === NOTHING || index === LINE ? 0 : (share[at] ?? 0) * (index === BLANK ? BLANK_WEIGHT : 1),
    );
    return covered < 0.45 ? NOTHING : votes.indexOf(Math.max(...votes));
  });
  // Two colours that meet need no line between them, and at this size it would eat an eye or a mouth.
  const partsColours = (at: number): boolean =>
    [1, width].some((step) => {
      const [before, after] = [fills[at - step], fills[at + step]];
      return before && after && before !== after && Math.max(line[at - step] ?? 0, line[at + step] ?? 0) < 0.5;
    });
  for (let at = 0; at < pixels.length; at++) {
    const [covered, dark, fill] = [cover[at] ?? 0, line[at] ?? 0, fills[at] ?? NOTHING];
    if (covered < 0.45 && !isRidge(cover, at, width, THIN_LINE)) continue;
    const isAlone = AROUND.every(([across, down]) => (line[at + down * width + across] ?? 0) < dark * 0.4);
    const isThinLine = isRidge(line, at, width, isAlone ? SMALL_DOT : THIN_LINE * 2) && (isAlone || !partsColours(at));
    const isLine = isThinLine || dark > covered * (covered < 0.8 ? 0.25 : 0.5);
    const stroke = shares.findIndex((share, index) => index > LINE && isRidge(share, at, width, THIN_STROKE));
    const commonest = (): number => {
      const votes = shares.map((share, index) => (index === NOTHING ? 0 : (share[at] ?? 0)));
      return votes.indexOf(Math.max(...votes));
    };
    pixels[at] = inked.palette[isLine ? LINE : stroke > 0 ? stroke : fill || commonest()] ?? 0;
  }
  return withoutRim(withoutSpecks(image));
}
