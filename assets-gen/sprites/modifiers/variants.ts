import { type Colour, hex } from '../../image.ts';
import {
  block,
  type Cel,
  centreOf,
  colourAt,
  grown,
  moved,
  paint,
  repaint,
  stacked,
  stepOf,
  surfaceAt,
} from '../cel.ts';
import { isInk, isMostlyInk, luma, mix, perColour, shaded, WHITE, withAlpha } from '../colours.ts';
import type { Still } from '../pixelise.ts';
import type { Art } from '../types.ts';
import { findCrown } from './hats.ts';
import { onRamp, type Ramp, ramp } from './ramp.ts';

export type Variant = NonNullable<Art['variant']>;

const SKINS: Record<Variant, Ramp> = {
  fire: ramp('#7a1630 #d92f2f #ff7a26 #ffc233 #fff3a6'),
  ice: ramp('#2f56b0 #4d9df0 #8fdcff #d2f6ff #ffffff'),
  ghost: ramp('#6f73c4 #a3b4ee #d5e4ff #f2f8ff #ffffff'),
  robot: ramp('#3e4463 #6b7597 #a3aec7 #d3dbea #f4f8ff'),
  zombie: ramp('#3b3f52 #4d7355 #7fa862 #b0cc86 #dbe6b4'),
};
const GLOW: Partial<Record<Variant, Colour>> = { robot: hex('#ff3347'), zombie: hex('#c21f45') };
const BRUISE = hex('#7d5a96');
const GHOST_ALPHA = 205;

function meanLuma({ pixels }: Cel): number {
  const opaque = pixels.filter(Boolean);
  return opaque.reduce((sum, colour) => sum + luma(colour), 0) / (opaque.length || 1);
}

/** Markings in a picture's own frame of reference, so that they travel with it. */
const MARKINGS: Partial<Record<Variant, (colour: Colour, across: number, down: number, step: number) => Colour>> = {
  robot: (colour, across, down, step) => {
    const [column, row] = [(across + 700) % (7 * step), (down + 600) % (6 * step)];
    if (down < 0) return colour;
    if (row === 0 || column === 0) return shaded(colour);
    return row === 2 && column === 2 ? WHITE : colour;
  },
  zombie: (colour, across, down, step) => {
    const [x, y] = [Math.floor(across / step), Math.floor(down / step)];
    const stitch = (y === 3 && x >= -5 && x <= -1) || (Math.abs(y - 3) === 1 && (x === -4 || x === -2));
    if (stitch) return SKINS.zombie[0] ?? colour;
    return Math.hypot(x - 3, y - 6) < 2 || Math.hypot(x + 4, y + 5) < 2 ? mix(colour, BRUISE, 0.7) : colour;
  },
  ice: (colour, across, down, step) => ((across + down + 900) % (9 * step) < step ? mix(colour, WHITE, 0.5) : colour),
};

/** Returns a way to give a thing's poses the skin of a variant. `first` is its first pose. */
export function skinner(variant: Variant, first: Still, hasHat: boolean): (still: Still) => Still {
  const mean = meanLuma(first.cel);
  const step = stepOf(first.cel);
  const skin = perColour((colour) => onRamp(SKINS[variant], 0.52 + (luma(colour) - mean) * 1.15));
  const inky = isMostlyInk(first.cel);
  const middle = centreOf(first.cel);
  const crown = findCrown(first);
  return (still) => {
    const { cel, eyes } = still;
    const bob = still.head && first.head ? still.head.bottom - first.head.bottom : 0;
    const isEye = (x: number, y: number): boolean =>
      eyes.some((eye) => Math.abs(eye.x - x) <= step && Math.abs(eye.y - y) <= step);
    const skinned = repaint(cel, (colour, x, y) => {
      if (isInk(colour) && !inky) return isEye(x, y) ? (GLOW[variant] ?? colour) : colour;
      return MARKINGS[variant]?.(skin(colour), x - middle.x, y - middle.y - bob, step) ?? skin(colour);
    });
    if (variant !== 'robot' || hasHat) return { ...still, cel: skinned };
    const top = surfaceAt(cel, crown.x);
    const mast = block(SKINS.robot[2] ?? 0, crown.x, top - 3 * step, step, 3 * step);
    const lamp = block(GLOW.robot ?? 0, crown.x - 1, top - 5 * step, step + 2, 2 * step);
    return { ...still, cel: top < cel.bottom ? stacked(skinned, mast, lamp) : skinned };
  };
}

/** Tongues of flame along whatever faces up, different in each frame. */
function ablaze(cel: Cel, frame: number): Cel {
  const step = stepOf(cel);
  const size = Math.min(step, cel.height / 18);
  const tongues = Array.from({ length: cel.width }, (_, column) => {
    const x = (cel.left + column) / step;
    const flicker = Math.sin(x * 1.15 + frame * 2.1) + Math.sin(x * 0.47 - frame * 1.3) * 0.6;
    const base = surfaceAt(cel, cel.left + column);
    return { base, height: base < cel.top + cel.height * 0.7 ? (2.2 + flicker * 2) * size : 0 };
  });
  const flames = paint(grown(cel, 0, 6 * step), (x, y) => {
    const { base = 0, height = 0 } = tongues[x - cel.left] ?? {};
    const rise = base - y;
    if (rise < 1 || rise > height) return 0;
    return SKINS.fire[rise > height - step ? 2 : rise > height - 3 * step ? 3 : 4] ?? 0;
  });
  return stacked(flames, cel);
}

/** Shards grow from the back, and icicles from the underside. */
function frosted(cel: Cel): Cel {
  const step = stepOf(cel);
  const shards = paint(grown(cel, 0, 3 * step), (x, y) => {
    const length = ([0, 1, 3, 1, 0, 0][(Math.floor(x / step) + 600) % 6] ?? 0) * step;
    const touches = colourAt(cel, x, y + length) || (y < -2 * step && length > step && colourAt(cel, x, y - 2 * step));
    return length && touches ? (SKINS.ice[3] ?? 0) : 0;
  });
  return stacked(shards, cel);
}

/** The legs give way to a wavy hem. */
function wispy(cel: Cel, frame: number): Cel {
  const step = stepOf(cel);
  const hem = (x: number): number => cel.bottom - step * (2 + 1.4 * Math.sin((x / step) * 1.2 + frame * 1.6));
  return moved(
    repaint(cel, (colour, x, y) => (y < hem(x) ? colour : 0)),
    0,
    frame % 4 < 2 ? 0 : -1,
  );
}

/** What a variant adds to each frame once it is posed. */
export const AURAS: Partial<Record<Variant, (cel: Cel, frame: number) => Cel>> = {
  fire: ablaze,
  ice: frosted,
  ghost: wispy,
};

export function seeThrough(cel: Cel): Cel {
  return repaint(cel, (colour) => (luma(colour) < 0.35 ? colour : withAlpha(colour, GHOST_ALPHA)));
}
