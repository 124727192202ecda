import { capWithSnow, outlineAt } from '../farm/strip.ts';
import type { Region } from '../image.ts';
import { type Season, TILE } from '../look.ts';
import { Canvas } from '../scenery/paint/canvas.ts';
import { shift } from '../scenery/paint/inks.ts';
import { isShadow, type Land, type Prop, shadowAt } from './land.ts';

const FRAME = 64;
const [ABOVE, BELOW] = [52, 6];
const SHEET_WIDTH = 512;
const VARIANTS = 2;
/** A prop's foot is this far above the bottom of its cell. */
const FOOTING = 2;

export interface PropRegion extends Region {
  /** Where it is drawn, from the top left of its cell. That of a large prop is its lower left cell. */
  left: number;
  top: number;
}

export type Role = 'small' | 'large' | 'deepLarge' | 'loneSmall' | 'loneLarge' | 'fitting' | 'afloat';

export interface PropSheet {
  inks: Uint8Array;
  width: number;
  regions: PropRegion[];
  /** The regions that can play each role. */
  roles: Record<Role, number[]>;
}

interface Cutout {
  inks: Uint8Array;
  region: PropRegion;
}

/** Outlines the prop, lays its shadow and trims it. One of no `cells` is flat, and has neither. */
function cutOut(prop: Prop, variant: number, cells: number, season: Season, snowy: boolean): Cutout {
  const canvas = new Canvas(FRAME, -ABOVE, BELOW, season);
  prop(canvas, FRAME / 2 + variant * FRAME);
  if (snowy && cells) capWithSnow(canvas);
  const painted = canvas.paintedRows();
  const [first, end] = [Math.max(-ABOVE, painted.first - 1), cells ? BELOW : painted.end];
  const whole = new Uint8Array(FRAME * (end - first));
  const reach = cells * 9;
  let [left, right] = [FRAME, 0];
  for (let y = first; y < end; y++) {
    for (let x = 8; x < FRAME - 6; x++) {
      const shaded = ((x - FRAME / 2 - 1) / reach) ** 2 + ((y + cells * 2 - 1.5) / (reach * 0.45)) ** 2 < 1;
      const ink = canvas.at(x, y) || (cells && (outlineAt(canvas, x, y, 0) || (shaded ? shadowAt(x, y) : 0)));
      if (!ink) continue;
      whole[(y - first) * FRAME + x] = ink;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
    }
  }
  const [width, height] = [Math.max(0, right - left), end - first];
  const inks = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) inks.set(whole.subarray(y * FRAME + left, y * FRAME + left + width), y * width);
  const middle = (Math.max(1, cells) * TILE) / 2;
  return { inks, region: { x: 0, y: 0, width, height, left: left - FRAME / 2 + middle, top: first + TILE - FOOTING } };
}

function darkened({ inks, region }: Cutout): Cutout {
  return { inks: inks.map((ink) => (isShadow(ink) ? ink : shift(ink, -1))), region: { ...region } };
}

/** Every prop of a land on one sheet. Those deep in a thicket are darker, which keeps the eye on the clearings. */
export function inkProps({ walls, lone, afloat, snowy }: Land, season: Season): PropSheet {
  const known = new Map<Prop, Cutout[]>();
  const cutouts = (props: readonly Prop[], cells: number): Cutout[] =>
    props.flatMap((prop) => {
      const variants =
        known.get(prop) ??
        Array.from({ length: VARIANTS }, (_, variant) =>
          cutOut(prop, variant, cells, season, season === 'winter' && snowy > 0.5),
        );
      known.set(prop, variants);
      return variants;
    });
  const [small, large] = [cutouts(walls.small, 1), cutouts(walls.large, 2)];
  const cast: Record<Role, Cutout[]> = {
    small,
    large,
    deepLarge: large.map(darkened),
    loneSmall: cutouts(lone.small, 1),
    loneLarge: cutouts(lone.large, 2),
    fitting: cutouts(walls.fittings ?? [], 0),
    afloat: cutouts(afloat, 0),
  };
  const all = [...new Set(Object.values(cast).flat())];
  let [x, y, bottom] = [0, 0, 1];
  for (const { region } of all) {
    if (x + region.width > SHEET_WIDTH) [x, y] = [0, bottom];
    Object.assign(region, { x, y });
    x += region.width;
    bottom = Math.max(bottom, y + region.height);
  }
  const sheet = new Uint8Array(SHEET_WIDTH * bottom);
  for (const { inks, region } of all) {
    for (let row = 0; row < region.height; row++)
      sheet.set(inks.subarray(row * region.width, (row + 1) * region.width), (region.y + row) * SHEET_WIDTH + region.x);
  }
  const roles = Object.entries(cast).map(([role, own]) => [role, own.map((cutout) => all.indexOf(cutout))]);
  return {
    inks: sheet,
    width: SHEET_WIDTH,
    regions: all.map(({ region }) => region),
    roles: Object.fromEntries(roles),
  };
}
