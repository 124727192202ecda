import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '../../core/chromium.ts';
import { findElectron } from '../../core/electron-binary.ts';
import { enginePartPath, NATIVE_EXECUTABLE } from '../../core/godot/install-paths.ts';
import { cacheFolder, distFolder, homeFolder } from '../../core/paths.ts';
import type { Result } from '../output.ts';

interface Part {
  name: string;
  neededFor: string;
  installed: boolean;
  path: string | null;
}

function part(name: string, neededFor: string, path: string | undefined): Part {
  const installed = path !== undefined && existsSync(path);
  return { name, neededFor, installed, path: installed ? path : null };
}

/** Only looks: it fetches, builds and creates nothing. */
export async function doctor(): Promise<Result> {
  const parts = [
    part('native-engine', 'bots', join(enginePartPath('native'), NATIVE_EXECUTABLE)),
    part('web-engine', 'playing and exports', enginePartPath('web-release')),
    part('engine-notice', 'exports', enginePartPath('notice.txt')),
    part('art', 'making games', join(distFolder, 'art')),
    part('fonts', 'playing and exports', join(distFolder, 'fonts')),
    part('web', 'playing and exports', join(distFolder, 'web')),
    part('renderer', 'the studio', join(distFolder, 'renderer')),
    part('chromium', 'shot, and the tests', await findChromium()),
    part('electron', 'the studio in a window of its own', findElectron()),
  ];
  const json = { node: process.versions.node, home: homeFolder(), cache: cacheFolder(), parts };
  const lines = [
    `Node ${json.node}`,
    `Library folder  ${json.home}`,
    `Cache folder    ${json.cache}`,
    '',
    ...parts.map(
      ({ name, neededFor, path }) =>
        `${path ? 'ok     ' : 'missing'}  ${name.padEnd(13)}  ${path ?? `for ${neededFor}`}`,
    ),
  ];
  if (parts.some(({ installed }) => !installed)) {
    lines.push(
      '',
      'A command installs what it needs. "npm run setup" installs all but Electron, which "npm start" fetches.',
    );
  }
  return { json, text: lines.join('\n') };
}
