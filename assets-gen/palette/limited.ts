import { type Colour, hex } from '../image.ts';
import type { Palette } from '../look.ts';
import { clamp, type Lab, toColour, toLab } from './oklab.ts';

const HANDHELD = ['#10281c', '#38643c', '#88ac48', '#d8e89c'].map(hex);

const RETRO = [
  ['#140f24', '#2a2c5c', '#5e3474', '#5c3430'],
  ['#1c5c54', '#3460b4', '#6c7094', '#a86440'],
  ['#d8404c', '#48a44c', '#64b0ec', '#f08cac'],
  ['#f8bc44', '#94d868', '#b8cce0', '#fff4d8'],
]
  .flat()
  .map((text) => ({ colour: hex(text), lab: toLab(hex(text)) }));

export function isLimited(palette: Palette): boolean {
  return palette === 'handheld' || palette === 'retro';
}

function green(level: number): Colour {
  return HANDHELD[level] ?? 0;
}

/** Where a lightness falls among the four greens, from 0 to 3. */
function greenLevel(lightness: number): number {
  return clamp((lightness - 0.27) / 0.2, 0, 3);
}

/** Fits the backdrop into the two darkest or the two lightest greens, which leaves the others to the actors. */
export function handheldBackdrop(lightness: number, dark: boolean, glows: boolean): number {
  if (dark) return clamp(lightness, 0, glows ? 0.64 : 0.47);
  return clamp(lightness, 0.62, 1);
}

function distance(from: Lab, l: number, a: number, b: number): number {
  return (from.l - l) ** 2 + 1.6 * ((from.a - a) ** 2 + (from.b - b) ** 2);
}

/** The nearest colour that the palette can show. */
export function settle(lab: Lab, palette: Palette): Colour {
  if (palette === 'handheld') return green(Math.round(greenLevel(lab.l)));
  if (palette !== 'retro') return toColour(lab);
  const error = ({ l, a, b }: Lab): number => distance(lab, l, a, b);
  return RETRO.reduce((best, entry) => (error(entry.lab) < error(best.lab) ? entry : best)).colour;
}

/** Two colours for a chequer, which differ only where a limited palette has nothing near enough. */
export function settlePair(lab: Lab, palette: Palette): [Colour, Colour] {
  const nearest = settle(lab, palette);
  let pair: [Colour, Colour] = [nearest, nearest];
  if (palette === 'handheld') {
    const level = greenLevel(lab.l);
    if (Math.abs((level % 1) - 0.5) < 0.17) pair = [green(Math.floor(level)), green(Math.ceil(level))];
  } else if (palette === 'retro') {
    const base = toLab(nearest);
    let least = distance(lab, base.l, base.a, base.b);
    for (const { colour, lab: other } of RETRO) {
      // Mixing colours that are far apart looks like noise, so their distance counts against them.
      const error =
        distance(lab, (base.l + other.l) / 2, (base.a + other.a) / 2, (base.b + other.b) / 2) +
        0.07 * distance(base, other.l, other.a, other.b);
      if (error < least) [least, pair] = [error, [Math.min(nearest, colour), Math.max(nearest, colour)]];
    }
  }
  return pair;
}
