import sharp from 'sharp';
import type { Colour } from '../image.ts';
import { blankCel, type Cel, trimmed } from './cel.ts';
import { luma } from './colours.ts';
import { MASTER_DETAIL, type Master, type Speck } from './masters.ts';

/** Shapes may reach 8 units outside their 32×32 box. */
const [BOX_START, BOX_SIZE] = [-8, 48];
const MAX_COLOURS = 255;

async function render(svg: string): Promise<Cel> {
  const side = BOX_SIZE * MASTER_DETAIL;
  const page = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="${BOX_START} ${BOX_START} ${BOX_SIZE} ${BOX_SIZE}" shape-rendering="crispEdges">${svg}</svg>`;
  const bytes = await sharp(Buffer.from(page)).ensureAlpha().raw().toBuffer();
  const start = BOX_START * MASTER_DETAIL;
  const cel = blankCel({ left: start, top: start, right: start + side, bottom: start + side });
  for (let at = 0; at < cel.pixels.length; at++) {
    const colour = bytes.readUInt32LE(at * 4);
    if (colour >>> 24 >= 100) cel.pixels[at] = colour | 0xff000000;
  }
  return trimmed(cel);
}

/** Gradients make more colours than a byte can index, so low bits are dropped until they fit. */
function indexColours(pixels: Uint32Array, droppedBits = 0): Pick<Master, 'palette' | 'indices'> {
  const mask = ~(((1 << droppedBits) - 1) * 0x010101);
  const indexOf = new Map<Colour, number>([[0, 0]]);
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const colour = ((pixels[at] ?? 0) & mask) >>> 0;
    if (!indexOf.has(colour)) indexOf.set(colour, indexOf.size);
    indices[at] = indexOf.get(colour) ?? 0;
  }
  return indexOf.size > MAX_COLOURS ? indexColours(pixels, droppedBits + 1) : { palette: [...indexOf.keys()], indices };
}

/** Finds dark islands that are small, roundish and wholly inside the picture. */
function findSpecks({ left, top, width, palette, indices }: Omit<Master, 'specks'>): Speck[] {
  const dark = palette.map((colour) => colour !== 0 && luma(colour) < 0.33);
  const visited = new Uint8Array(indices.length);
  const specks: Speck[] = [];
  indices.forEach((index, start) => {
    if (!dark[index] || visited[start]) return;
    const island = [start];
    visited[start] = 1;
    let enclosed = true;
    for (const at of island) {
      for (const next of [at - 1, at + 1, at - width, at + width]) {
        if (!indices[next]) enclosed = false;
        if (indices[next] !== index || visited[next]) continue;
        visited[next] = 1;
        island.push(next);
      }
    }
    const area = island.length / MASTER_DETAIL ** 2;
    if (!enclosed || area < 0.35 || area > 9) return;
    const xs = island.map((at) => at % width);
    const ys = island.map((at) => Math.floor(at / width));
    const [minX, maxX, minY, maxY] = [Math.min(...xs), Math.max(...xs) + 1, Math.min(...ys), Math.max(...ys) + 1];
    if (maxX - minX > (maxY - minY) * 1.5 || maxY - minY > (maxX - minX) * 3) return;
    if (island.length < (maxX - minX) * (maxY - minY) * 0.55) return;
    specks.push({
      x: (left + (minX + maxX) / 2) / MASTER_DETAIL,
      y: (top + (minY + maxY) / 2) / MASTER_DETAIL,
      colour: palette[index] ?? 0,
    });
  });
  return specks;
}

export async function rasterise(svg: string): Promise<Master> {
  const { left, top, width, height, pixels } = await render(svg);
  const picture = { left, top, width, height, ...indexColours(pixels) };
  return { ...picture, specks: findSpecks(picture) };
}
