import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { expect, test } from 'vitest';
import { findElectron, hasDisplay } from '../../core/electron-binary.ts';
import { distFolder } from '../../core/paths.ts';
import { scratchFolder } from '../build/scratch.ts';

test('real Electron opens the studio, and a sentence starts the engine in its preview', async ({ skip }) => {
  const executablePath = findElectron();
  if (!executablePath || !hasDisplay()) {
    const reason = `Real Electron smoke test skipped: ${executablePath ? 'no display' : 'its binary is not installed'}.`;
    console.warn(reason);
    skip(reason);
  }
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const app = await _electron.launch({
    executablePath,
    args: [join(distFolder, 'main.cjs')],
    env: { ...env, PLAYSEED_HOME: scratchFolder() },
  });
  try {
    const page = await app.firstWindow();
    const prompt = page.getByRole('textbox').first();
    await prompt.fill('a giraffe collects pizzas in a snowy forest, watch out for crabs');
    await prompt.press('Enter');
    await page.getByText(/a bot beat this/i).waitFor({ timeout: 120_000 });
    await page.frameLocator('iframe').locator('canvas').waitFor();
    expect(await page.evaluate(() => [isSecureContext, typeof process])).toEqual([true, 'undefined']);
  } finally {
    await app.close();
  }
});
