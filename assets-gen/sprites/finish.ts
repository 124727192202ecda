import { blit } from '../image.ts';
import { blankCel, type Cel, grown } from './cel.ts';
import { INK, isInk, lit, outlineOf, perColour, shaded } from './colours.ts';

/**
 * Returns the last step of a sprite's frames: light from above, shade below and a tinted outline.
 * With `fineLines`, ink is outlined on two sides only, so that a stick leg is two pixels wide and not three.
 */
export function createFinisher({ fineLines = false } = {}): (cel: Cel) => Cel {
  const light = perColour((colour) => (isInk(colour) ? colour : lit(colour)));
  const shade = perColour(shaded);
  const outlineFor = perColour(outlineOf);
  return (cel) => {
    const padded = blankCel(grown(cel, 1));
    blit(padded, cel, 1, 1);
    const { width, pixels: flat } = padded;
    const pixels = new Uint32Array(flat.length);
    // Large pictures take a deeper shade, or they look like paper.
    const depth = cel.height > 36 ? 2 * width : width;
    for (let at = width; at < flat.length - width; at++) {
      const colour = flat[at];
      if (!colour) continue;
      const above = flat[at - width];
      const below = flat[at + width];
      if (!above && below) pixels[at] = light(colour);
      else if (above && !(below && at + depth < flat.length && flat[at + depth])) pixels[at] = shade(colour);
      else pixels[at] = colour;
      if (above && below && flat[at - 1] && flat[at + 1]) continue;
      const outline = outlineFor(colour);
      const isFine = fineLines && colour === INK;
      if (!above && !isFine) pixels[at - width] = outline;
      if (!below) pixels[at + width] = outline;
      if (!flat[at - 1] && !isFine) pixels[at - 1] = outline;
      if (!flat[at + 1]) pixels[at + 1] = outline;
    }
    return { ...padded, pixels };
  };
}
