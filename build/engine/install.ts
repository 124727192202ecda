import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { replaceFile } from '../../assets-gen/replace-file.ts';
import { isCheckout } from '../../core/checkout.ts';
import { enginePartPath, NATIVE_EXECUTABLE } from '../../core/godot/install-paths.ts';
import { appRoot, cacheFolder } from '../../core/paths.ts';
import { doOnce } from '../lock.js';
import { OFFICIAL_RELEASE } from './release.ts';
import type { EngineSource } from './source.ts';

const DEBUG_ARCHIVE = 'web-debug.zip';

export function mirrorFolder(): string {
  // Beside an installed Playseed are other people's packages, which must not be taken for a mirror.
  const usual = isCheckout ? join(appRoot, '../shared/engine') : join(cacheFolder(), 'mirror');
  return resolve(process.env.PLAYSEED_ENGINE_MIRROR || usual);
}

/** Loaded only when something is missing, like everything else that fetching needs. */
async function sourcesInOrder(): Promise<EngineSource[]> {
  const mirror = (await import('./mirror.ts')).mirrorSource(mirrorFolder(), OFFICIAL_RELEASE);
  const { debianSource } = await import('./debian.ts');
  const choice = process.env.PLAYSEED_ENGINE_SOURCE;
  if (choice === 'mirror') return [mirror];
  if (choice === 'debian') return [mirror, debianSource];
  if (choice) throw new Error(`PLAYSEED_ENGINE_SOURCE is "${choice}". It may be "debian", "mirror" or unset.`);
  return [mirror, (await import('./official.ts')).officialSource(OFFICIAL_RELEASE), debianSource];
}

export function installPart(
  part: 'native' | 'web',
  target: string,
  sources: () => Promise<EngineSource[]>,
): Promise<void> {
  return doOnce(
    `${target}.lock`,
    () => existsSync(join(target, part === 'native' ? NATIVE_EXECUTABLE : 'godot.wasm')),
    async () => (await import('./place.ts')).placeEngine(part, target, await sources()),
  );
}

export function installNative(): Promise<void> {
  return installPart('native', enginePartPath('native'), sourcesInOrder);
}

export function installWeb(): Promise<void> {
  return installPart('web', enginePartPath('web-release'), sourcesInOrder);
}

/** Only tests use it, and only where the mirror has one. */
export async function installDebugWeb(): Promise<void> {
  if (!existsSync(join(mirrorFolder(), DEBUG_ARCHIVE))) return;
  await installPart('web', enginePartPath('web-debug'), async () => [
    (await import('./mirror.ts')).mirrorSource(mirrorFolder(), OFFICIAL_RELEASE, DEBUG_ARCHIVE),
  ]);
}

/** The web build comes with no licence file, so the native engine is asked for the texts. */
export async function installNotice(): Promise<void> {
  const target = enginePartPath('notice.txt');
  await doOnce(
    `${target}.lock`,
    () => existsSync(target),
    async () => {
      await installNative();
      const { runGodot } = await import('../../core/godot/process.ts');
      const { lines, errors, exit } = await runGodot({
        files: { 'project.godot': '', 'notice.gd': await readFile(join(appRoot, 'build/engine/notice.gd')) },
        args: ['--headless', '--no-header', '--path', '.', '--script', 'notice.gd'],
        deadlineMs: 60_000,
        stallMs: 60_000,
      });
      const notice = lines.find((line) => line.startsWith('"'));
      if (!notice) throw new Error(`Godot did not give its licence (${exit}). ${errors.join('\n')}`);
      replaceFile(target, JSON.parse(notice));
    },
  );
}
