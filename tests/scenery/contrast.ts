import { channels } from '../../assets-gen/image.ts';

/** A step in CIE lightness, out of 100, that is plain in greyscale. */
const PLAIN_STEP = 20;

const greys = new Map();

/** CIE lightness. The product grades in Oklab, so this does not share its arithmetic. */
export function grey(colour) {
  const known = greys.get(colour);
  if (known !== undefined) return known;

  const [red, green, blue] = channels(colour).map((byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4);
  greys.set(colour, 116 * Math.cbrt(Math.max(0.003, 0.2126 * red + 0.7152 * green + 0.0722 * blue)) - 16);
  return greys.get(colour);
}

/** Each pixel just outside the first frame, with the greys of the outline and of the body next to it. */
export function edgeOf(sheet, frameWidth) {
  const at = (x, y) => (x < 0 || x >= frameWidth ? 0 : (sheet.pixels[y * sheet.width + x] ?? 0));
  const edge = [];
  for (let y = 0; y < sheet.height; y++) {
    for (let x = 0; x < frameWidth; x++) {
      for (const [across, down] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        if (!at(x, y) || at(x + across, y + down)) continue;
        const body = at(x - across, y - down) || at(x, y);
        edge.push({ x: x + across, y: y + down, outline: grey(at(x, y)), body: grey(body) });
      }
    }
  }
  return edge;
}

/** The share of a sprite's edge that shows, at spots all over the play area, worst first. */
export function visibility({ anchor }, edge, frame) {
  const shares = [];
  for (let feet = 110; feet <= 222; feet += 16) {
    for (let left = 4; left < frame.width - 60; left += 37) {
      let shown = 0;
      for (const { x, y, outline, body } of edge) {
        const behind = grey(frame.pixels[(feet - anchor.y + y) * frame.width + left + x]);
        if (Math.abs(outline - behind) >= PLAIN_STEP || Math.abs(body - behind) >= PLAIN_STEP) shown++;
      }
      shares.push(shown / edge.length);
    }
  }
  return shares.sort((a, b) => a - b);
}
