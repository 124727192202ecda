import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodePng } from '../../assets-gen/png.ts';
import { IS_SWEEP } from '../sweep.ts';
import { maker } from './playseed.ts';

test.runIf(IS_SWEEP)('shot writes a real frame of the last level, and refuses one past it', async () => {
  const { json, make, folder } = maker();
  const { id, levels } = await make();
  const { value } = await json('shot', id, '--out', 'frame.png', '--level', String(levels), '--at', '1.5');
  expect(value).toEqual({ path: join(folder, 'frame.png') });
  const { width, height, pixels } = decodePng(readFileSync(value.path));
  expect(width / height).toBeCloseTo(16 / 9);
  expect(new Set(pixels).size).toBeGreaterThan(20);
  expect((await json('shot', id, '--out', 'frame.png', '--level', String(levels + 1))).status).toBe(2);
});
