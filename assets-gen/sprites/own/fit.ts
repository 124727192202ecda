import type { Image } from '../../image.ts';
import { type Cel, centreOf, moved, trimmed, union } from '../cel.ts';
import type { Action, Art, Box, Drawing, Use } from '../types.ts';
import { fromRows } from './marks.ts';
import { resample } from './resample.ts';

/** Larger than the catalogue's, which were drawn to be read at their size. Without the outline. */
export const ROOMS: Record<Use, Box> = {
  actor: { width: 36, height: 30 },
  boss: { width: 64, height: 58 },
  pickup: { width: 18, height: 16 },
  landmark: { width: 40, height: 36 },
  prop: { width: 18, height: 18 },
  piece: { width: 23, height: 22 },
};
const BUILD_FACTORS = { tiny: 0.66, giant: 1.4 };
/** Pixel art may outgrow its room by this much before it loses pixels. */
const LENIENCE: Record<Use, number> = { actor: 1.6, boss: 1.2, pickup: 1.5, prop: 1.35, landmark: 1.2, piece: 1.4 };

export interface Frame {
  action: Action;
  cel: Cel;
}

function celOf(image: Image): Cel {
  return trimmed({ ...image, left: 0, top: 0, right: image.width, bottom: image.height });
}

function ratioToFill(images: readonly Image[], room: Box): number {
  const { left, top, right, bottom } = union(images.map(celOf));
  return Math.min(room.width / (right - left), room.height / (bottom - top));
}

/** A whole multiple or a whole fraction, which keeps every pixel square. */
function snapped(ratio: number, use: Use): number {
  if (ratio < 1) return 1 / Math.ceil(1 / (ratio * LENIENCE[use]) - 0.001);
  // A boss had better be too large than no larger than its subjects.
  return Math.floor(ratio + (use === 'boss' ? 0.5 : 0.15));
}

/** Frames keep their places beside one another, with the weight of the first over the feet. */
function standing(frames: readonly Frame[]): Frame[] {
  const grounded = frames.filter(({ action }) => action === 'idle' || action === 'run');
  const { bottom } = union((grounded.length > 0 ? grounded : frames).map(({ cel }) => cel));
  const { x } = centreOf(restOf(frames));
  return frames.map(({ action, cel }) => ({ action, cel: moved(cel, -x, -bottom) }));
}

export function restOf(frames: readonly Frame[]): Cel {
  return ((frames.find(({ action }) => action === 'idle') ?? frames[0]) as Frame).cel;
}

function scaled({ colours, frames, detail }: Drawing, room: Box, scaleFor: (ratio: number) => number): Frame[] {
  const images = frames.map(({ rows }) => fromRows(rows, colours));
  const ratio = ratioToFill(images, room);
  const fits = (fill: number): boolean => fill >= 1 && fill < 1.2;
  const large = detail && frames.length === 1 && !fits(ratio) ? fromRows(detail, colours) : undefined;
  const largeRatio = large ? ratioToFill([large], room) : 1;
  const sized = large
    ? [resample(large, fits(largeRatio) ? 1 : largeRatio)]
    : images.map((image) => resample(image, scaleFor(ratio)));
  return standing(
    sized.map((image, index) => {
      const cel = celOf(image);
      // A few scattered dots can vanish as they shrink.
      return { action: frames[index]?.action ?? 'idle', cel: cel.width > 0 ? cel : celOf(dotOf(colours)) };
    }),
  );
}

function dotOf(colours: readonly string[]): Image {
  return fromRows(['00', '00'], colours);
}

/** A maker's frames in flat colours, at the size that suits their use. */
export function framesFor(drawing: Drawing, use: Use, build?: Art['build']): Frame[] {
  const factor = build ? Math.min(BUILD_FACTORS[build], use === 'boss' || use === 'piece' ? 1.2 : 2) : 1;
  const room = { width: ROOMS[use].width * factor, height: ROOMS[use].height * factor };
  return scaled(drawing, room, (ratio) => snapped(ratio / factor, use) * factor);
}

/** The resting frame, as large as fits in a square. */
export function restWithin(drawing: Drawing, side: number): Cel {
  const rest = drawing.frames.find(({ action }) => action === 'idle') ?? drawing.frames[0];
  const alone = {
    ...drawing,
    frames: rest ? [rest] : [],
    detail: drawing.frames.length === 1 ? drawing.detail : undefined,
  };
  const fits = (ratio: number): number => (ratio >= 1 ? Math.floor(ratio) : ratio);
  return restOf(scaled(alone, { width: side, height: side }, fits));
}
