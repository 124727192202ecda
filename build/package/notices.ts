import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { licenceNotices, type Notice, noticesAsText } from '../../core/export/notices.ts';
import { NAME_FILE } from '../../core/model/bundled.ts';
import { MODEL_LICENCE } from './model.ts';
import { npmNotices } from './npm-notices.ts';
import { OLLAMA_LICENCES } from './ollama.ts';
import type { Parts } from './parts.ts';

export const CLDR_NOTICE: Notice = {
  name: 'Unicode CLDR',
  text: 'The names of emoji are Copyright © Unicode, Inc., under the licence at https://www.unicode.org/license.txt',
};

const POINTERS: Notice[] = [
  {
    name: 'Electron and Chromium',
    text: 'See LICENSE.electron.txt and LICENSES.chromium.html, which come with the app.',
  },
  { name: 'SQLite', text: 'In the public domain.' },
  CLDR_NOTICE,
];

const VC_RUNTIME: Notice = {
  name: 'Microsoft Visual C++ runtime',
  text: "Copyright © Microsoft Corporation. Distributable code under Visual Studio's licence terms.",
};

const read = (folder: string, name: string): Promise<string> => readFile(join(folder, name), 'utf8');

/** The licences of everything in an installer, as one text. */
export async function installerNotices({ ollama, model }: Parts): Promise<string> {
  const notices = [...(await licenceNotices()), ...POINTERS];
  for (const [file, name] of Object.entries(OLLAMA_LICENCES)) notices.push({ name, text: await read(ollama, file) });
  if (process.platform === 'win32') notices.push(VC_RUNTIME);
  if (model) notices.push({ name: await read(model, NAME_FILE), text: await read(model, MODEL_LICENCE) });
  notices.push(...(await npmNotices()));
  return noticesAsText(notices);
}
