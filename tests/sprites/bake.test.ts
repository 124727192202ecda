import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ART_FOLDER } from '../../assets-gen/sprites/art-folder.ts';
import { bakeArt } from '../../assets-gen/sprites/bake.ts';
import { IS_SWEEP } from '../sweep.ts';

async function countBaked() {
  let baked = 0;
  await bakeArt(() => baked++);
  return baked;
}

it.runIf(IS_SWEEP)(
  'bakes the emoji again, once, when they came from another version of the set',
  async () => {
    await bakeArt();
    writeFileSync(join(ART_FOLDER, 'emoji-version.txt'), '0.0.1');
    expect(await countBaked()).toBeGreaterThan(300);
    expect(await countBaked()).toBe(0);
  },
  60_000,
);
