import { type Colour, createImage, type Image } from '../../image.ts';
import { INK, luma } from '../colours.ts';

/** The share of a pixel that must be covered. Well under a half, so that thin legs survive. */
const COVER = 0.3;
const DARK_WEIGHT = 1.3;

/** Gives each pixel the colour that covers most of it, so that no new colour and no blur appear. */
export function resample(source: Image, scale: number): Image {
  if (scale === 1) return source;
  const image = createImage(
    Math.max(1, Math.round(source.width * scale)),
    Math.max(1, Math.round(source.height * scale)),
  );
  const [across, down] = [source.width / image.width, source.height / image.height];
  const overlap = (cell: number, from: number, span: number): number =>
    Math.min(cell + 1, from + span) - Math.max(cell, from);
  for (let at = 0; at < image.pixels.length; at++) {
    const [left, top] = [(at % image.width) * across, Math.floor(at / image.width) * down];
    const votes = new Map<Colour, number>();
    let covered = 0;
    for (let y = Math.floor(top); y < Math.min(source.height, top + down); y++) {
      for (let x = Math.floor(left); x < Math.min(source.width, left + across); x++) {
        const colour = source.pixels[y * source.width + x];
        if (!colour) continue;
        const area = overlap(x, left, across) * overlap(y, top, down);
        covered += area * (scale < 1 && colour === INK ? 2 : 1);
        votes.set(colour, (votes.get(colour) ?? 0) + area * (luma(colour) < 0.3 ? DARK_WEIGHT : 1));
      }
    }
    if (covered < across * down * (scale < 1 ? COVER : 0.5)) continue;
    image.pixels[at] = [...votes].reduce((best, vote) => (vote[1] > best[1] ? vote : best))[0];
  }
  return image;
}
