import { expect, test } from 'vitest';
import { killRepeatedly } from '../../evals/kills-run.ts';
import { temporaryHome } from '../studio/home.ts';

test.runIf(process.platform === 'linux')('a killed studio loses no version and leaves no child', async () => {
  const { acknowledged, withChildren, faults } = await killRepeatedly(temporaryHome(), 3);
  expect(faults).toEqual([]);
  expect(acknowledged).toBeGreaterThanOrEqual(3);
  expect(withChildren).toBeGreaterThan(0);
});
