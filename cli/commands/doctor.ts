import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isCheckout } from '../../core/checkout.ts';
import { findChromium } from '../../core/chromium.ts';
import { findElectron } from '../../core/electron-binary.ts';
import { enginePartPath, NATIVE_EXECUTABLE } from '../../core/godot/install-paths.ts';
import { LIBRARY_FILE } from '../../core/library/library.ts';
import type { Choice } from '../../core/model/choice.ts';
import { findOllama } from '../../core/model/ollama/program.ts';
import { cacheFolder, distFolder, homeFolder } from '../../core/paths.ts';
import type { Result } from '../output.ts';
import { withStudio } from '../with-studio.ts';
import { describeChoice } from './model-actions.ts';

const HOW_TO_INSTALL = isCheckout
  ? '"npm run setup" installs all but Electron, which "npm start" fetches, and Ollama, which "model download" does.'
  : '"playseed setup" installs the engine now, and "playseed model download" installs Ollama.';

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

/** Null if the library cannot be read, which must not stop a diagnosis. */
async function chosenModel(): Promise<Choice | null> {
  if (!existsSync(join(homeFolder(), LIBRARY_FILE))) return { source: 'none' };
  return withStudio(({ models }) => models.status().choice).catch(() => null);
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
    part('chromium', isCheckout ? 'shot, GIFs and the tests' : 'shot and GIFs', await findChromium()),
    ...(isCheckout ? [part('electron', 'the studio in a window of its own', findElectron())] : []),
    part('ollama', 'a language model on this computer, which is optional', findOllama()),
  ];
  const model = await chosenModel();
  const json = { node: process.versions.node, home: homeFolder(), cache: cacheFolder(), model, parts };
  const lines = [
    `Node ${json.node}`,
    `Library folder  ${json.home}`,
    `Cache folder    ${json.cache}`,
    `Model           ${model ? describeChoice(model) : 'unknown, since the library cannot be read'}`,
    '',
    ...parts.map(
      ({ name, neededFor, path }) =>
        `${path ? 'ok     ' : 'missing'}  ${name.padEnd(13)}  ${path ?? `for ${neededFor}`}`,
    ),
  ];
  if (parts.some(({ installed }) => !installed)) lines.push('', `A command installs what it needs. ${HOW_TO_INSTALL}`);
  return { json, text: lines.join('\n') };
}
