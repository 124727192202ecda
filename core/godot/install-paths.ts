import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SETUP_COMMAND } from '../checkout.ts';
import { PlayseedError } from '../errors.ts';
import { cacheFolder, resourcePath } from '../paths.ts';

export const GODOT_VERSION = '4.6.3';

export type WebFlavour = 'release' | 'debug';

/** The executable's path inside the native engine's folder. */
export const NATIVE_EXECUTABLE: string =
  process.platform === 'win32'
    ? 'godot.exe'
    : process.platform === 'darwin'
      ? 'Godot.app/Contents/MacOS/Godot'
      : 'godot';

export type EnginePart = 'native' | `web-${WebFlavour}` | 'notice.txt';

/** Where an installer or set-up puts a part of the engine. Each appears by one rename, so one that exists is whole. */
export function enginePartPath(part: EnginePart): string {
  return join(resourcePath('godot') ?? join(cacheFolder(), `godot-${GODOT_VERSION}`), part);
}

function installed(path: string, name: string): string {
  if (existsSync(path)) return path;
  throw new PlayseedError(
    'not-installed',
    resourcePath('godot')
      ? `${name} is missing from ${path}. Install Playseed again.`
      : `${name} is not installed. Run "${SETUP_COMMAND}" to install it.`,
  );
}

export function nativeGodotPath(): string {
  return installed(join(enginePartPath('native'), NATIVE_EXECUTABLE), 'The Godot engine');
}

/** Holds godot.js, godot.wasm and the two audio worklets. */
export function webEngineFolder(flavour: WebFlavour = 'release'): string {
  return installed(enginePartPath(`web-${flavour}`), `The ${flavour} build of the web engine`);
}

/** Godot's licence and the notices of the libraries inside it. */
export function godotNotice(): string {
  return readFileSync(installed(enginePartPath('notice.txt'), "Godot's licence text"), 'utf8');
}
