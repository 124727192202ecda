import {
  type FileFault,
  type Grid,
  type Header,
  MAX_FILE_BYTES,
  MAX_SENT_SIDE,
  PHOTO_SIDE,
  readHeader,
} from '../../../core/schema/picture-file.ts';

const MOST_GIF_FRAMES = 12;

export interface Decoded {
  pixels: ImageData;
  /** For an animation, whose frames are laid out as a sheet. */
  grid?: Grid;
}

export type Unread = FileFault | 'unreadable';

/** A file that is too large is refused before a byte of it is read. */
export async function headerOf(file: Blob): Promise<(Header & { bytes: Uint8Array<ArrayBuffer> }) | Unread> {
  if (file.size > MAX_FILE_BYTES) return 'too-heavy';
  const bytes = await file.bytes().catch(() => undefined);
  if (!bytes) return 'unreadable';
  const header = readHeader(bytes);
  return typeof header === 'string' ? header : { ...header, bytes };
}

function surface(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot draw.');
  context.imageSmoothingQuality = 'high';
  return context;
}

const scaled = (side: number, scale: number): number => Math.max(1, Math.floor(side * Math.min(1, scale)));

async function still(bytes: Uint8Array<ArrayBuffer>, { type }: Header): Promise<Decoded> {
  const bitmap = await createImageBitmap(new Blob([bytes], { type: `image/${type}` }), {
    imageOrientation: 'from-image',
  });
  const longest = Math.max(bitmap.width, bitmap.height);
  // Shrinking would blur pixel art, which is never a JPEG.
  const scale = type !== 'jpeg' && longest <= MAX_SENT_SIDE ? 1 : PHOTO_SIDE / longest;
  const [width, height] = [scaled(bitmap.width, scale), scaled(bitmap.height, scale)];
  const context = surface(width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { pixels: context.getImageData(0, 0, width, height) };
}

async function animation(data: Uint8Array<ArrayBuffer>, header: Header): Promise<Decoded | undefined> {
  const decoder = new ImageDecoder({ data, type: `image/${header.type}` });
  try {
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const total = decoder.tracks.selectedTrack?.frameCount ?? 1;
    if (total < 2) return undefined;
    const count = Math.min(total, MOST_GIF_FRAMES);
    const columns = [4, 3, 5].find((each) => count % each === 0) ?? count;
    const grid = { columns, rows: count / columns };
    const scale = MAX_SENT_SIDE / Math.max(header.width * columns, header.height * grid.rows);
    const [width, height] = [scaled(header.width, scale), scaled(header.height, scale)];
    const context = surface(width * columns, height * grid.rows);
    for (let index = 0; index < count; index++) {
      const { image } = await decoder.decode({ frameIndex: Math.floor((index * total) / count) });
      context.drawImage(image, (index % columns) * width, Math.floor(index / columns) * height, width, height);
      image.close();
    }
    return { pixels: context.getImageData(0, 0, width * columns, height * grid.rows), grid };
  } finally {
    decoder.close();
  }
}

/** Upright pixels and nothing else: the file, with its place and date, never leaves the page. */
export async function decode(file: Blob): Promise<Decoded | Unread> {
  const header = await headerOf(file);
  if (typeof header === 'string') return header;
  const mayMove = (header.type === 'gif' || header.type === 'webp') && 'ImageDecoder' in window;
  try {
    return (mayMove && (await animation(header.bytes, header))) || (await still(header.bytes, header));
  } catch {
    return 'damaged';
  }
}

/** A quarter turn clockwise. */
export function turned({ width, height, data }: ImageData): ImageData {
  const image = new ImageData(height, width);
  const [from, to] = [new Uint32Array(data.buffer), new Uint32Array(image.data.buffer)];
  for (let at = 0; at < from.length; at++)
    to[(at % width) * height + height - 1 - Math.floor(at / width)] = from[at] ?? 0;
  return image;
}
