import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { artNotices } from '../../assets-gen/notices.ts';
import { godotNotice } from '../godot/install-paths.ts';
import { appRoot } from '../paths.ts';

export interface Notice {
  name: string;
  text: string;
}

/** The licences that travel with every export. */
export async function licenceNotices(): Promise<Notice[]> {
  return [
    { name: 'Playseed', text: await readFile(join(appRoot, 'LICENSE'), 'utf8') },
    { name: 'Godot Engine', text: godotNotice() },
    ...artNotices(),
  ];
}

export async function licenceText(): Promise<string> {
  return noticesAsText(await licenceNotices());
}

export function noticesAsText(notices: Notice[]): string {
  return notices.map(({ name, text }) => `${name}\n${'='.repeat(name.length)}\n\n${text.trim()}\n`).join('\n\n');
}
