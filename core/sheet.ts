import { findThing } from '../assets-gen/sprites/catalogue.ts';
import {
  contactSheetPng,
  paradeGif,
  type Selection,
  type SheetOptions,
  selectThings,
} from '../assets-gen/sprites/contact-sheet.ts';
import { CATEGORIES } from '../assets-gen/sprites/types.ts';
import { PlayseedError } from './errors.ts';

export type SheetRequest = Selection & SheetOptions;

/** A part of the picture catalogue: standing still as a PNG, or on parade as a GIF. */
export async function drawSheet(
  format: 'png' | 'gif',
  { category, ids, search, ...options }: SheetRequest,
): Promise<{ bytes: Uint8Array; ids: string[] }> {
  if (category !== undefined && !CATEGORIES.some((known) => known === category)) {
    throw new PlayseedError('bad-input', `"${category}" is not a category. They are: ${CATEGORIES.join(', ')}.`);
  }
  const unknown = ids?.find((id) => !findThing(id));
  if (unknown !== undefined) throw new PlayseedError('not-found', `No picture has the id "${unknown}".`);
  const things = selectThings({ category, ids, search });
  if (things.length === 0) throw new PlayseedError('not-found', 'No picture matches that.');
  const bytes = format === 'gif' ? await paradeGif(things, options) : contactSheetPng(things, options);
  return { bytes, ids: things.map(({ id }) => id) };
}
