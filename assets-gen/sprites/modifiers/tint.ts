import { type Colour, channels, hex } from '../../image.ts';
import { type Cel, colourAt, repaint } from '../cel.ts';
import { isInk, isMostlyInk, luma, perColour } from '../colours.ts';
import { only } from '../motion/bend.ts';
import type { Still } from '../pixelise.ts';
import type { Art } from '../types.ts';
import { onRamp, type Ramp, ramp } from './ramp.ts';

type Tint = NonNullable<Art['tint']>;

const RAMPS: Record<Exclude<Tint, 'rainbow'>, Ramp> = {
  red: ramp('#7d1636 #ee3b3f #ffab94'),
  orange: ramp('#a8401f #ff8f2e #ffd9a0'),
  yellow: ramp('#c98a1e #ffe14d #fffbd0'),
  green: ramp('#1b6647 #4cc552 #ccf59a'),
  blue: ramp('#27368c #3b8cf0 #b5e6ff'),
  purple: ramp('#45267a #9a5fe6 #e3c6ff'),
  pink: ramp('#b8367e #ff8fc0 #ffe2ee'),
  brown: ramp('#4f2c26 #9c6238 #e3b684'),
  black: ramp('#262238 #403d57 #77759a'),
  white: ramp('#9fa6c4 #f4f4f8 #ffffff'),
  grey: ramp('#4d506b #9a9fb3 #e2e5ee'),
  gold: ramp('#9c5a14 #ffc233 #fff8c4'),
};
const RAINBOW = [RAMPS.red, RAMPS.orange, RAMPS.yellow, RAMPS.green, RAMPS.blue, RAMPS.purple];
const NIGHT_EYE = hex('#ffe75e');
/** Degrees of hue within which colours count as shades of one another. */
const FAMILY_SPREAD = 32;
const LEAST_SHARE = 0.45;

type Area = readonly [colour: Colour, pixels: number];

function total(areas: readonly Area[]): number {
  return areas.reduce((sum, [, pixels]) => sum + pixels, 0);
}

/** In degrees, or undefined for whites, greys and blacks. */
function hueOf(colour: Colour): number | undefined {
  const [red, green, blue] = channels(colour);
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 48) return undefined;
  return (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
}

function areRelated(first: Colour, second: Colour): boolean {
  const [a, b] = [hueOf(first), hueOf(second)];
  if (a === undefined || b === undefined) return a === b && Math.abs(luma(first) - luma(second)) < 0.33;
  return Math.abs(((a - b + 540) % 360) - 180) < FAMILY_SPREAD;
}

/** The colour whose family covers most. A hue wins over a somewhat larger area of white or grey. */
function mainColour(areas: readonly Area[]): Colour | undefined {
  const scored = areas.map(([colour, own]) => {
    const family = total(areas.filter(([other]) => areRelated(colour, other)));
    return { colour, score: (family + own) * (hueOf(colour) === undefined ? 0.6 : 1) };
  });
  return scored.toSorted((a, b) => b.score - a.score)[0]?.colour;
}

/** One colour for each family, largest first, until enough of the picture is covered for a tint to be plain. */
function mainColours(areas: readonly Area[], wanted: number): Colour[] {
  const main = mainColour(areas);
  if (main === undefined || wanted <= 0) return [];
  const others = areas.filter(([colour]) => !areRelated(colour, main));
  return [main, ...mainColours(others, wanted - total(areas) + total(others))];
}

function areasOf({ pixels }: Cel): Area[] {
  const areas = new Map<Colour, number>();
  for (const colour of pixels) if (colour) areas.set(colour, (areas.get(colour) ?? 0) + 1);
  return [...areas];
}

/** The warm colours round a person's nose, whatever the shade of their skin. */
function skinOf({ cel, head = cel }: Still): Colour[] {
  const reach = Math.ceil(cel.height / 6);
  const face = only(cel, (x, y) => Math.abs(x) <= reach && y < head.bottom && y >= head.bottom - reach);
  const isWarm = (colour: Colour): boolean => Math.abs((hueOf(colour) ?? 0) - 24) < 15;
  return [...new Set(face.pixels)].filter(isWarm);
}

/**
 * Returns a way to recolour the main hues of a thing's frames, keeping its eyes, markings and shading.
 * For a person those are the clothes: a "blue princess" has a blue dress.
 */
export function tinter(tint: Tint, first: Still, isPerson: boolean): (still: Still) => Still {
  const { cel, head } = first;
  const skin = isPerson ? skinOf(first) : [];
  const inky = isMostlyInk(cel);
  const eligible = (colour: Colour): boolean => (inky || !isInk(colour)) && !skin.includes(colour);
  const clothes = isPerson && head ? only(cel, (_, y) => y >= head.bottom) : cel;
  const areas = areasOf(clothes.width > 0 ? clothes : cel).filter(([colour]) => eligible(colour));
  const mains = mainColours(areas, total(areas) * LEAST_SHARE);
  const painters = (tint === 'rainbow' ? RAINBOW : [RAMPS[tint]]).map((colours) =>
    perColour((colour) => {
      const main = mains.find((each) => eligible(colour) && areRelated(colour, each));
      return main ? onRamp(colours, 0.5 + (luma(colour) - luma(main)) * 1.6) : colour;
    }),
  );
  return (still) => {
    const { top, height } = still.cel;
    const painted = repaint(
      still.cel,
      (colour, _, y) => painters[Math.floor(((y - top) / height) * painters.length)]?.(colour) ?? colour,
    );
    if (tint !== 'black' || isPerson) return { ...still, cel: painted };
    const isEye = (x: number, y: number): boolean =>
      isInk(colourAt(painted, x, y)) && still.eyes.some((eye) => Math.abs(eye.x - x) <= 1 && Math.abs(eye.y - y) <= 1);
    return { ...still, cel: repaint(painted, (colour, x, y) => (isEye(x, y) ? NIGHT_EYE : colour)) };
  };
}
