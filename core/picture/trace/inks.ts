import type { Colour, Image } from '../../../assets-gen/image.ts';
import { type Lab, toColour, toLab } from '../../../assets-gen/palette/oklab.ts';
import { INK, WHITE } from '../../../assets-gen/sprites/colours.ts';
import { blurred, type Plane } from './mask.ts';

export const [NOTHING, BLANK, LINE] = [0, 1, 2];
const MOST_HUES = 20;

/** A picture in a few flat colours. Each value is an index into `palette`, which starts with the three above. */
export interface Inked extends Plane {
  palette: Colour[];
}

interface Shade {
  lab: Lab;
  /** Where it lies among the others. Near ones are one colour. */
  place: Lab;
  weight: number;
  index: number;
}

export const chromaOf = ({ a, b }: Lab): number => Math.hypot(a, b);
const gap = (one: Lab, other: Lab): number => Math.hypot(one.l - other.l, one.a - other.a, one.b - other.b);
const binOf = (colour: Colour): Colour => ((colour & 0xf8f8f8) | 0xff040404) >>> 0;

/** A crayon is one colour however hard it is pressed, so its hue counts for more than its strength. */
function crayonPlace(lab: Lab): Lab {
  const boost = chromaOf(lab) < 0.025 ? 0 : 0.15 / Math.max(0.05, chromaOf(lab));
  return { l: lab.l * 0.3, a: lab.a * boost, b: lab.b * boost };
}

/** Wax on paper in a dim room is duller than the crayon that the child chose. */
function lively({ l, a, b }: Lab): Lab {
  const chroma = Math.hypot(a, b);
  const boost = chroma < 0.025 ? 0 : Math.max(chroma, Math.min(0.2, chroma * 1.3 + 0.02)) / chroma;
  return { l, a: a * boost, b: b * boost };
}

function meanOf(shades: readonly Shade[], of: (shade: Shade) => Lab, weigh: (shade: Shade) => number): Lab {
  const total = shades.reduce((sum, shade) => sum + weigh(shade), 0);
  const mean = (part: keyof Lab): number =>
    shades.reduce((sum, shade) => sum + of(shade)[part] * weigh(shade), 0) / total;
  return { l: mean('l'), a: mean('a'), b: mean('b') };
}

/** k-means, started from the commonest shades that are `apart`. */
function families(shades: Shade[], apart: number): Shade[][] {
  const total = shades.reduce((sum, { weight }) => sum + weight, 0);
  let centres: Lab[] = [];
  for (const { place } of shades.toSorted((a, b) => b.weight - a.weight)) {
    if (centres.length < MOST_HUES && centres.every((centre) => gap(centre, place) > apart)) centres.push(place);
  }
  const group = (): Shade[][] => [
    ...Map.groupBy(shades, ({ place }) =>
      centres.reduce((best, centre) => (gap(centre, place) < gap(best, place) ? centre : best)),
    ).values(),
  ];
  for (let round = 0; round < 3; round++) {
    centres = group()
      .filter((family) => family.reduce((sum, { weight }) => sum + weight, 0) > total * 0.004)
      .map((family) =>
        meanOf(
          family,
          ({ place }) => place,
          ({ weight }) => weight,
        ),
      )
      .filter((centre, index, all) => all.slice(0, index).every((other) => gap(centre, other) > apart * 0.75));
  }
  return group();
}

/** `size` is that of one figure, in pixels. On paper, pencil becomes ink and colours are made lively. */
export function ink({ width, height, pixels }: Image, size: number, isOnPaper: boolean): Inked {
  const shades = new Map<Colour, Shade>();
  const shadeOf = (colour: Colour): Shade => {
    const bin = binOf(colour);
    let shade = shades.get(bin);
    if (!shade) {
      const lab = toLab(bin);
      shade = { lab, place: isOnPaper ? crayonPlace(lab) : lab, weight: 0, index: BLANK };
      shades.set(bin, shade);
    }
    return shade;
  };
  const lightness = Float32Array.from(pixels, (colour) => (colour ? shadeOf(colour).lab.l : 1));
  const around = blurred({ width, height, values: lightness }, Math.ceil(size / 60));
  const chromas = Float32Array.from(pixels, (colour) => (colour ? chromaOf(shadeOf(colour).lab) : 0));
  const colourAround = blurred({ width, height, values: chromas }, Math.ceil(size / 60));
  const values = new Uint8Array(pixels.length);
  const coloured: number[] = [];
  for (let at = 0; at < pixels.length; at++) {
    const colour = pixels[at];
    if (!colour) continue;
    const shade = shadeOf(colour);
    const [{ l }, chroma] = [shade.lab, chromaOf(shade.lab)];
    // Wax has dark grains of its own, so a line across it must be darker to count.
    const darker = (around[at] ?? 0) - l - (colourAround[at] ?? 0) * 1.5 + 0.015;
    const isPencil = isOnPaper && (chroma < 0.03 ? darker > 0.045 : chroma < 0.055 && darker > 0.12 && l < 0.55);
    if (isPencil || (chroma < 0.06 && l < (isOnPaper ? 0.42 : 0.27))) values[at] = LINE;
    else if (chroma < 0.025 && l > (isOnPaper ? 0.88 : 0.96)) values[at] = BLANK;
    else {
      shade.weight++;
      coloured.push(at);
    }
  }
  const palette = [0, WHITE, INK];
  for (const family of families(
    [...shades.values()].filter(({ weight }) => weight > 0),
    isOnPaper ? 0.048 : 0.07,
  )) {
    for (const shade of family) shade.index = palette.length;
    const pressure = ({ lab }: Shade): number => (isOnPaper ? (chromaOf(lab) + 0.01) ** 3 : 1);
    const mean = meanOf(
      family,
      ({ lab }) => lab,
      (shade) => shade.weight * pressure(shade),
    );
    palette.push(toColour(isOnPaper ? lively(mean) : mean));
  }
  for (const at of coloured) values[at] = shadeOf(pixels[at] ?? 0).index;
  return { width, height, values, palette };
}
