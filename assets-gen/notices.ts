import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fontFolder } from './font-folder.ts';

export interface Notice {
  name: string;
  /** An SPDX identifier. */
  licence: string;
  text: string;
}

export const NOTICES_FILE = 'notices.json';

/** The third-party art and fonts that an export can contain. `bakeFonts` collects the texts. */
export function artNotices(): Notice[] {
  return JSON.parse(readFileSync(join(fontFolder, NOTICES_FILE), 'utf8'));
}
