/** What the page and the core both know of a picture on its way in. */
import { imageSize } from 'image-size';
import { z } from 'zod';

export const MAX_FILE_BYTES: number = 25 * 1024 * 1024;
export const MAX_MEGAPIXELS = 64;
/** The longest side at which pixels reach the core: of a photograph, and of what may be pixel art or a sheet. */
export const PHOTO_SIDE = 800;
export const MAX_SENT_SIDE = 2048;
export const MAX_GRID = 16;

const SIGNATURES = {
  png: /^\x89PNG\r\n/,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF....WEBP/s,
};
const HEIF = /^....ftyp(hei|hev|mif|msf|avi)/s;

export type PictureType = keyof typeof SIGNATURES;
export type FileFault = 'not-a-picture' | 'heif' | 'too-heavy' | 'too-many-pixels' | 'damaged';

export interface Header {
  type: PictureType;
  width: number;
  height: number;
}

/** Goes by the bytes and never by the name, and decodes nothing. */
export function readHeader(file: Uint8Array): Header | FileFault {
  if (file.length > MAX_FILE_BYTES) return 'too-heavy';
  const start = String.fromCharCode(...file.subarray(0, 12));
  const type = (Object.keys(SIGNATURES) as PictureType[]).find((each) => SIGNATURES[each].test(start));
  if (!type) return HEIF.test(start) ? 'heif' : 'not-a-picture';
  try {
    const { width, height } = imageSize(file);
    if (!(width > 0 && height > 0)) return 'damaged';
    return width * height > MAX_MEGAPIXELS * 1e6 ? 'too-many-pixels' : { type, width, height };
  } catch {
    return 'damaged';
  }
}

const Count = z.int().min(1).max(MAX_GRID);
export const Grid = z.strictObject({ columns: Count, rows: Count });
export type Grid = z.infer<typeof Grid>;

export interface TraceOptions {
  /** Guessed if it is left out. */
  grid?: Grid;
  /** Keeps the middle of the picture as a disc, and takes no background away. */
  round?: boolean;
  /** From -2, which keeps only bold marks on paper, to 2, which keeps the faintest. */
  keep?: number;
}

/** An OwnPicture before the maker has said how it moves, or what each row of its sheet shows. */
export interface Traced {
  bare: boolean;
  colours: string[];
  frames: { row: number; rows: string[] }[];
  detail?: string[];
}

export interface Tracing {
  sort: 'paper' | 'pixels' | 'cut-out' | 'round';
  grid: Grid;
  /** One for each drawing on the page, the largest first. */
  choices: Traced[];
}
