import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import type { Colour } from '../image.ts';
import { memoise } from '../memoise.ts';
import { ART_FOLDER } from './art-folder.ts';

/** Master pixels to one SVG unit. */
export const MASTER_DETAIL = 6;

/** A small dark spot, nearly always an eye, that must survive at any size. In SVG units. */
export interface Speck {
  x: number;
  y: number;
  colour: Colour;
}

/** One SVG shape group rasterised in flat colours, and cropped. Measured in master pixels. */
export interface Master {
  left: number;
  top: number;
  width: number;
  height: number;
  /** Entry 0 is transparent. */
  palette: Colour[];
  specks: Speck[];
  indices: Uint8Array;
}

export const MASTERS_FOLDER: string = join(ART_FOLDER, 'masters');

export function masterName(svg: string): string {
  return hash('sha1', svg).slice(0, 20);
}

/** A line of JSON and then the indices, deflated together. */
export function encodeMaster({ indices, ...header }: Master): Uint8Array {
  return deflateSync(Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), indices]));
}

function readMaster(svg: string): Master {
  const path = join(MASTERS_FOLDER, masterName(svg));
  if (!existsSync(path)) {
    throw new Error(
      'The pictures are missing or out of date. Install Playseed again, or in a checkout run "npm run setup".',
    );
  }
  const bytes = inflateSync(readFileSync(path));
  const headerEnd = bytes.indexOf('\n');
  return { ...JSON.parse(bytes.toString('utf8', 0, headerEnd)), indices: bytes.subarray(headerEnd + 1) };
}

export const loadMaster: (svg: string) => Master = memoise(200, readMaster, (svg) => svg);
