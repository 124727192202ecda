import type { Colour } from '../image.ts';
import { type Bounds, blankCel, type Cel, type Point, trimmed, union } from './cel.ts';
import { luma } from './colours.ts';
import { loadMaster, MASTER_DETAIL, type Master } from './masters.ts';
import type { Layer, Pose } from './types.ts';

/** How SVG units become pixels. */
export interface Lens {
  /** Pixels to a unit. */
  zoom: number;
  /** The height, in units, that lands on the ground. */
  ground: number;
  /** The shapes are squares on the pixel grid, so one sample a pixel is enough. */
  onGrid?: boolean;
}

/** A pose in flat colours, and what later steps need to know of it. */
export interface Still {
  cel: Cel;
  eyes: Point[];
  head?: Bounds;
}

/** Takes (x, y) to (a·x + c·y + e, b·x + d·y + f). */
type Matrix = Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f', number>;

const FEET = [16, 32] as const;
/** A dark sample's vote, where any other has 10. */
const DARK_WEIGHT = 22;
/** The share of a pixel that must be covered. Under a half, so that thin legs and tails survive. */
const COVER = 0.42;

/** From master pixels to picture pixels. Offsets move by whole pixels, or a bobbing face would shimmer. */
function placement(layer: Layer, { zoom, ground }: Lens, snap: (pixels: number) => number = Math.round): Matrix {
  const { pivot = FEET, angle = 0, scaleX = 1, scaleY = 1, dx = 0, dy = 0 } = layer;
  const sin = Math.sin((angle * Math.PI) / 180) * zoom;
  const cos = Math.cos((angle * Math.PI) / 180) * zoom;
  const a = cos * scaleX;
  const b = sin * scaleX;
  const c = -sin * scaleY;
  const d = cos * scaleY;
  return {
    a: a / MASTER_DETAIL,
    b: b / MASTER_DETAIL,
    c: c / MASTER_DETAIL,
    d: d / MASTER_DETAIL,
    e: (pivot[0] - FEET[0]) * zoom - a * pivot[0] - c * pivot[1] + snap(dx * zoom),
    f: (pivot[1] - ground) * zoom - b * pivot[0] - d * pivot[1] + snap(dy * zoom),
  };
}

function extent({ left, top, width, height }: Master, { a, b, c, d, e, f }: Matrix): Bounds {
  const x = a * left + c * top + e;
  const y = b * left + d * top + f;
  return {
    left: x + Math.min(0, a * width) + Math.min(0, c * height),
    top: y + Math.min(0, b * width) + Math.min(0, d * height),
    right: x + Math.max(0, a * width) + Math.max(0, c * height),
    bottom: y + Math.max(0, b * width) + Math.max(0, d * height),
  };
}

function wholePixels({ left, top, right, bottom }: Bounds): Bounds {
  return { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
}

/** Where a pose's ink lies, in units: x from the middle, y from the top of the SVG box. */
export function measure(pose: Pose): Bounds {
  const lens = { zoom: 1, ground: 0 };
  const inked = pose.filter(({ svg }) => loadMaster(svg).width > 0);
  return union(inked.map((layer) => extent(loadMaster(layer.svg), placement(layer, lens, Number))));
}

/** Several samples to a pixel, each an index into a palette that the pose's layers share. */
interface Canvas {
  bounds: Bounds;
  samples: number;
  stride: number;
  indices: Uint16Array;
  palette: Colour[];
}

function paletteIndex({ palette }: Canvas, colour: Colour): number {
  const index = palette.indexOf(colour);
  return index >= 0 ? index : palette.push(colour) - 1;
}

function sampleLayer(canvas: Canvas, master: Master, matrix: Matrix): void {
  const { bounds, samples, stride, indices: target } = canvas;
  const { width, height, indices: source } = master;
  const { a, b, c, d, e, f } = matrix;
  const shared = master.palette.map((colour) => paletteIndex(canvas, colour));
  const area = wholePixels(extent(master, matrix));
  const determinant = a * d - b * c;
  const stepU = d / determinant / samples;
  const stepV = -b / determinant / samples;
  const first = (area.left - bounds.left) * samples;
  const last = (area.right - bounds.left) * samples;
  const x = area.left + 0.5 / samples - e;
  for (let row = (area.top - bounds.top) * samples; row < (area.bottom - bounds.top) * samples; row++) {
    const y = bounds.top + (row + 0.5) / samples - f;
    let u = (d * x - c * y) / determinant - master.left;
    let v = (a * y - b * x) / determinant - master.top;
    for (let at = row * stride + first, end = row * stride + last; at < end; at++, u += stepU, v += stepV) {
      if (u < 0 || v < 0 || u >= width || v >= height) continue;
      const index = source[(v | 0) * width + (u | 0)];
      if (index) target[at] = shared[index] ?? 0;
    }
  }
}

/** Gives each pixel its commonest colour. Dark ones count for more, so that lines and mouths survive. */
function vote({ bounds, samples, stride, indices, palette }: Canvas, darkWeight: number): Cel {
  const cel = blankCel(bounds);
  const weights = palette.map((colour) => (luma(colour) < 0.3 ? darkWeight : 10));
  const votes = palette.map(() => 0);
  const needed = samples * samples * COVER;
  for (let y = 0; y < cel.height; y++) {
    for (let x = 0; x < cel.width; x++) {
      let covered = 0;
      let winner = 0;
      let most = 0;
      for (let row = 0, start = y * samples * stride + x * samples; row < samples; row++, start += stride) {
        for (let at = start; at < start + samples; at++) {
          const index = indices[at];
          if (!index) continue;
          covered++;
          const count = (votes[index] ?? 0) + (weights[index] ?? 0);
          votes[index] = count;
          if (count > most) {
            most = count;
            winner = index;
          }
        }
      }
      if (covered >= needed) cel.pixels[y * cel.width + x] = palette[winner] ?? 0;
      if (covered) for (let index = 1; index < votes.length; index++) votes[index] = 0;
    }
  }
  return cel;
}

/** Plots the specks that no later layer hides, and returns where. */
function keepSpecks(cel: Cel, canvas: Canvas, master: Master, { a, b, c, d, e, f }: Matrix): Point[] {
  return master.specks.flatMap((speck) => {
    const x = (a * speck.x + c * speck.y) * MASTER_DETAIL + e - cel.left;
    const y = (b * speck.x + d * speck.y) * MASTER_DETAIL + f - cel.top;
    const seen = canvas.indices[Math.floor(y * canvas.samples) * canvas.stride + Math.floor(x * canvas.samples)];
    const at = Math.floor(y) * cel.width + Math.floor(x);
    if (canvas.palette[seen ?? 0] !== speck.colour || !cel.pixels[at]) return [];
    cel.pixels[at] = speck.colour;
    return [{ x: Math.floor(x) + cel.left, y: Math.floor(y) + cel.top }];
  });
}

export function pixelise(pose: Pose, lens: Lens): Still {
  const placed = pose
    .map((layer) => ({ layer, master: loadMaster(layer.svg), matrix: placement(layer, lens) }))
    .filter(({ master }) => master.width > 0);
  if (placed.length === 0) return { cel: blankCel({ left: 0, top: 0, right: 0, bottom: 0 }), eyes: [] };
  const extents = placed.map(({ master, matrix }) => wholePixels(extent(master, matrix)));
  const bounds = union(extents);
  const samples = lens.onGrid ? 1 : lens.zoom > 1.3 ? 2 : lens.zoom > 0.65 ? 3 : 5;
  const stride = (bounds.right - bounds.left) * samples;
  const indices = new Uint16Array(stride * (bounds.bottom - bounds.top) * samples);
  const canvas: Canvas = { bounds, samples, stride, indices, palette: [0] };
  for (const { master, matrix } of placed) sampleLayer(canvas, master, matrix);
  // At a pixel or more to the unit, lines are wide enough to survive unaided.
  const cel = vote(canvas, lens.zoom < 1 ? DARK_WEIGHT : 11);
  const eyes = placed.flatMap(({ master, matrix }) => keepSpecks(cel, canvas, master, matrix));
  const heads = extents.filter((_, index) => placed[index]?.layer.head);
  return { cel: trimmed(cel), eyes, head: heads.length > 0 ? union(heads) : undefined };
}
