import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { cacheFolder } from '../../core/paths.ts';
import { doOnce } from '../lock.js';

/** Apart from set-up's copies, which may come from sources that an installer must not ship. */
export function shippedFolder(name: string): string {
  return join(cacheFolder(), 'package', name);
}

/**
 * Gives a folder that `fill` has filled, now or on an earlier run. It appears by one rename, so one that exists is whole.
 * What `fill` leaves in `scratch` is kept after a failure, so a download carries on.
 */
export async function cachedPart(
  name: string,
  fill: (folder: string, scratch: string) => Promise<void>,
): Promise<string> {
  const target = shippedFolder(name);
  const [folder, scratch] = [`${target}.partial`, `${target}.scratch`];
  await doOnce(
    `${target}.lock`,
    () => existsSync(target),
    async () => {
      await rm(folder, { recursive: true, force: true });
      await mkdir(folder);
      await fill(folder, scratch);
      await rename(folder, target);
      await rm(scratch, { recursive: true, force: true });
    },
  );
  return target;
}
