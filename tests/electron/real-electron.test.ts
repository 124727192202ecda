import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { _electron, chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { findElectron, hasDisplay } from '../../core/electron-binary.ts';
import { distFolder } from '../../core/paths.ts';
import { scratchFolder } from '../build/scratch.ts';

/** The release workflow sets these: the installed program, its edition, and that a skip is a failure. */
const { PLAYSEED_APP, PLAYSEED_EDITION, PLAYSEED_REQUIRE_ELECTRON, ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
const PATIENCE = { timeout: 300_000 };

async function playsAGame(page) {
  const prompt = page.getByRole('textbox').first();
  await prompt.fill('a giraffe collects pizzas in a snowy forest, watch out for crabs');
  await prompt.press('Enter');
  await page.getByText(/a bot beat this/i).waitFor(PATIENCE);
  await page.frameLocator('iframe').locator('canvas').waitFor();
  expect(await page.evaluate(() => [isSecureContext, typeof process])).toEqual([true, 'undefined']);
}

/** Choosing a model asks it a question, and the choice is shown only once it has answered. */
async function bundledModelAnswers(page) {
  await page.getByRole('button', { name: 'Playseed’s brain' }).click();
  const dialog = page.getByRole('dialog');
  const inUse = dialog.getByText(/^Reading with/);
  await inUse.waitFor();
  await dialog.getByRole('radio', { name: 'No model' }).check();
  await dialog.getByRole('button', { name: 'Use no model' }).click();
  await inUse.waitFor({ state: 'detached' });
  await dialog.getByRole('radio', { name: 'Included' }).check();
  await dialog.getByRole('button', { name: 'Use it' }).click();
  await inUse.waitFor(PATIENCE);
}

/** Playwright's own launcher needs Node's inspector, which a fuse turns off. Chromium's port stays. */
async function openInstalled() {
  const app = spawn(PLAYSEED_APP, ['--remote-debugging-port=0'], {
    env: { ...env, PLAYSEED_HOME: scratchFolder(), PLAYSEED_CACHE: scratchFolder() },
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  const exited = once(app, 'exit');
  onTestFinished(async () => {
    app.kill();
    await exited;
  });
  const address = await new Promise((resolve, reject) => {
    createInterface({ input: app.stderr }).on('line', (line) => {
      console.error(line);
      if (line.startsWith('DevTools listening on ')) resolve(line.split(' ').at(-1));
    });
    exited.then(([status]) => reject(new Error(`${PLAYSEED_APP} ended at once, with status ${status}.`)), reject);
  });
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  return { page: context.pages()[0] ?? (await context.waitForEvent('page')), exited };
}

test.skipIf(PLAYSEED_APP)(
  'real Electron opens the studio, and a sentence starts the engine in its preview',
  async ({ skip }) => {
    const executablePath = findElectron();
    if (!executablePath || !hasDisplay()) {
      const reason = `Real Electron smoke test skipped: ${executablePath ? 'no display' : 'its binary is not installed'}.`;
      if (PLAYSEED_REQUIRE_ELECTRON) throw new Error(reason);
      console.warn(reason);
      skip(reason);
    }
    const app = await _electron.launch({
      executablePath,
      args: [join(distFolder, 'main.cjs')],
      env: { ...env, PLAYSEED_HOME: scratchFolder() },
    });
    try {
      await playsAGame(await app.firstWindow());
    } finally {
      await app.close();
    }
  },
  2 * PATIENCE.timeout,
);

test.runIf(PLAYSEED_APP)(
  'the installed app makes a game that a bot beats, with an empty cache, and ends with its window',
  async () => {
    const { page, exited } = await openInstalled();
    await playsAGame(page);
    if (PLAYSEED_EDITION === 'full') await bundledModelAnswers(page);
    await page.close();
    expect(await exited).toEqual([0, null]);
  },
  3 * PATIENCE.timeout,
);
