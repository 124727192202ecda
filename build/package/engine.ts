import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { GODOT_VERSION } from '../../core/godot/install-paths.ts';
import { debianSource } from '../engine/debian.ts';
import { installPart, mirrorFolder } from '../engine/install.ts';
import { mirrorSource } from '../engine/mirror.ts';
import { officialSource } from '../engine/official.ts';
import { OFFICIAL_RELEASE } from '../engine/release.ts';
import { shippedFolder } from './cache.ts';

/** The slim build has 18 MB, and the official template 37. */
const MAX_SLIM_BYTES = 25e6;

/** Never Debian's build, which has no pinned checksum and brings libraries under other licences. */
export async function shippedNativeEngine(): Promise<string> {
  const folder = shippedFolder(`godot-${GODOT_VERSION}-native`);
  await installPart('native', folder, async () => [
    mirrorSource(mirrorFolder(), OFFICIAL_RELEASE),
    officialSource(OFFICIAL_RELEASE),
  ]);
  return folder;
}

/** Never the official template, which would double the size of every export. */
export async function shippedWebEngine(): Promise<string> {
  const folder = shippedFolder(`godot-${GODOT_VERSION}-web`);
  await installPart('web', folder, async () => [mirrorSource(mirrorFolder(), OFFICIAL_RELEASE), debianSource]);
  if ((await stat(join(folder, 'godot.wasm'))).size <= MAX_SLIM_BYTES) return folder;
  throw new Error(`${folder} is not the slim web engine. Delete it, and put the slim web.zip in ${mirrorFolder()}.`);
}
